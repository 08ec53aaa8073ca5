// String: reading, replacing and removing the part that an index, a range, a string or a pattern selects.
#include "core/collection/range.h"
#include "core/text/regexp.h"

typedef enum { IN_CHARACTERS, IN_BYTES } Unit;

// What becomes of a selector that selects nothing: a span that starts at NOT_FOUND, or an error.
typedef enum { MAY_MISS, MUST_HIT } Strictness;

ALWAYS_INLINE Span select_run(VM *vm, String *string, int64_t given, int64_t count, Unit unit, Strictness strictness) {
    if (count < 0 && strictness == MUST_HIT) vm_raise(vm, vm->errors.index, "negative length %ld", count);
    bool is_direct = unit == IN_BYTES || is_single_byte(string);
    size_t start = is_direct   ? given + (given < 0 ? string->length : 0)
                   : given < 0 ? offset_from_end(vm, string, -(uint64_t)given)
                               : offset_of_index(vm, string, given);
    if (start > string->length && strictness == MUST_HIT)
        vm_raise(vm, vm->errors.index, "index %ld out of string", given);
    if (start > string->length || count < 0) return NO_SPAN;
    return (Span){start, is_direct ? MINIMUM(start + count, string->length) : skip_characters(string, start, count)};
}

// Whether the range selects the same from the string however long that is taken to be, unless too short.
static bool counts_from_start(const Range *range) {
    int64_t least_end = range->excludes_end ? 0 : -1;
    return is_fixnum(range->begin) && as_fixnum(range->begin) >= 0 &&
           (range->end == NIL || (is_fixnum(range->end) && as_fixnum(range->end) >= least_end));
}

static Span select_range(VM *vm, String *string, Value range, Unit unit, Strictness strictness) {
    int64_t start, count;
    bool needs_no_count = unit == IN_BYTES || (strictness == MAY_MISS && counts_from_start(as_range(range)));
    size_t length = needs_no_count ? string->length : character_count(vm, string);
    if (range_span(vm, as_range(range), (int64_t)length, &start, &count))
        return select_run(vm, string, start, count, unit, strictness);
    if (strictness == MUST_HIT) vm_raise(vm, vm->errors.range, "%s out of range", inspect_text(vm, range));
    return NO_SPAN;
}

static Span select_group(VM *vm, String *string, Value regexp, Value reference, Strictness strictness) {
    const Match *match = remember_match(vm, regexp_search(vm, regexp, string, 0, 0));
    if (!match && strictness == MUST_HIT) vm_raise(vm, vm->errors.index, "regexp not matched");
    if (!match) return NO_SPAN;
    vm_keep(vm, object_value(match));
    int64_t given = match_group_number(vm, match, reference), count = (int64_t)match->count;
    int64_t number = given < 0 ? given + count : given;
    bool exists = given < count && given > -count;
    if (exists && match->groups[number].end <= string->length && match->groups[number].start != GROUP_UNSET)
        return (Span){match->groups[number].start, match->groups[number].end};
    if (strictness == MAY_MISS) return NO_SPAN;
    if (exists) vm_raise(vm, vm->errors.index, "regexp group %ld not matched", number);
    vm_raise(vm, vm->errors.index, "index %ld out of regexp", given);
}

static Span select_part(VM *vm, String *string, String *part, Strictness strictness) {
    common_encoding(vm, string, part);
    size_t start = string_find(string, part, 0);
    if (start == NOT_FOUND && strictness == MUST_HIT) vm_raise(vm, vm->errors.index, "string not matched");
    return (Span){start, start + part->length};
}

// The selector is one or two arguments. No Ruby runs once the span is worked out.
ALWAYS_INLINE Span select_span(VM *vm, String *string, const Value *selector, int count, Unit unit,
                               Strictness strictness) {
    Value first = selector[0];
    if (!is_fixnum(first)) {
        if (count == 1 && is_range(first)) return select_range(vm, string, first, unit, strictness);
        if (unit == IN_CHARACTERS && is_regexp(first))
            return select_group(vm, string, first, count > 1 ? selector[1] : fixnum_value(0), strictness);
        if (unit == IN_CHARACTERS && count == 1 && is_string(first))
            return select_part(vm, string, as_string(first), strictness);
    }
    int64_t start = expect_int64(vm, first);
    Span span = select_run(vm, string, start, count > 1 ? expect_int64(vm, selector[1]) : 1, unit, strictness);
    return count == 1 && strictness == MAY_MISS && span.start == string->length ? NO_SPAN : span;
}

ALWAYS_INLINE Value selected_text(VM *vm, Value self, Value selector, Span span) {
    if (span.start == NOT_FOUND) return NIL;
    return is_string(selector) ? string_copy(vm, as_string(selector))
                               : substring(vm, as_string(self), span.start, span.end);
}

static Value string_slice(VM *vm, Value self, Args args) {
    return selected_text(vm, self, args.at[0],
                         select_span(vm, as_string(self), args.at, args.count, IN_CHARACTERS, MAY_MISS));
}

static Value string_byteslice(VM *vm, Value self, Args args) {
    return selected_text(vm, self, NIL, select_span(vm, as_string(self), args.at, args.count, IN_BYTES, MAY_MISS));
}

static Value string_slice_off(VM *vm, Value self, Args args) {
    Span span = select_span(vm, modifiable(vm, self), args.at, args.count, IN_CHARACTERS, MAY_MISS);
    Value removed = selected_text(vm, self, args.at[0], span);
    if (removed != NIL) string_splice(vm, modifiable(vm, self), span, string_with_capacity(vm, 0));
    return removed;
}

// A conversion since the span was worked out may have shortened the string.
static void replace_span(VM *vm, Value self, Span span, String *replacement) {
    String *string = modifiable(vm, self);
    if (span.end > string->length) vm_raise(vm, vm->errors.runtime, "string modified");
    string_splice(vm, string, span, replacement);
}

static Value string_set_slice(VM *vm, Value self, Args args) {
    Span span = select_span(vm, modifiable(vm, self), args.at, args.count - 1, IN_CHARACTERS, MUST_HIT);
    replace_span(vm, self, span, string_argument(vm, args.at[args.count - 1]));
    return args.at[args.count - 1];
}

static Value string_insert(VM *vm, Value self, Args args) {
    int64_t index = expect_int64(vm, args.at[0]);
    String *inserted = string_argument(vm, args.at[1]);
    String *string = as_string(self);
    Span end = {string->length, string->length};
    replace_span(vm, self, index == -1 ? end : select_run(vm, string, index + (index < 0), 0, IN_CHARACTERS, MUST_HIT),
                 inserted);
    return self;
}

static Span select_whole_characters(VM *vm, String *string, const Value *selector, int count) {
    if (count == 1 && !is_range(selector[0])) raise_wrong_type(vm, selector[0], "Range");
    Span span = select_span(vm, string, selector, count, IN_BYTES, MUST_HIT);
    check_boundary(vm, string, span.start);
    check_boundary(vm, string, span.end);
    return span;
}

// bytesplice(selector, string [, selector of the same form])
static Value string_bytesplice(VM *vm, Value self, Args args) {
    if (args.count != 2 && args.count != 3 && args.count != 5)
        vm_raise(vm, vm->errors.argument, "wrong number of arguments (given %d, expected 2, 3, or 5)", args.count);
    int width = args.count == 2 || (args.count == 3 && !is_integer(args.at[0])) ? 1 : 2;
    Span span = select_whole_characters(vm, as_string(self), args.at, width);
    String *source = string_argument(vm, args.at[width]);
    if (args.count > width + 1) {
        Span part = select_whole_characters(vm, source, args.at + width + 1, width);
        source = as_string(substring(vm, source, part.start, part.end));
    }
    replace_span(vm, self, span, source);
    return self;
}

static const Builtin slice_builtins[] = {
    {"[]", string_slice, ARITY(1, 2)},
    {"slice", string_slice, ARITY(1, 2)},
    {"slice!", string_slice_off, ARITY(1, 2)},
    {"[]=", string_set_slice, ARITY(2, 3)},
    {"insert", string_insert, ARITY(2, 2)},
    {"byteslice", string_byteslice, ARITY(1, 2)},
    {"bytesplice", string_bytesplice, ARITY(0, MANY)},
    {0},
};

void string_slice_init(VM *vm) { define_builtins(vm, vm->classes.string, slice_builtins); }
