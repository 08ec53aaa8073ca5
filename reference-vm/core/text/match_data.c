// MatchData, and `$~` with the variables that read it.
#include "core/text/regexp.h"

static void visit_match(Visitor *visitor, void *object) {
    const Match *match = object;
    visit_value(visitor, match->pattern);
    visit_object(visitor, match->subject);
    visit_object(visitor, match->storage);
}

const DataType match_type = {"MatchData", sizeof(Match), visit_match, NULL};

static void fill_match(VM *vm, Match *match, Value pattern, String *subject, size_t count) {
    match->pattern = is_string(pattern) ? object_value(string_snapshot(vm, as_string(pattern))) : pattern;
    if (subject) match->subject = string_snapshot(vm, subject);
    else match->data.instance.object.flags |= OBJECT_HIDDEN;
    match->count = count;
    match->groups = match->embedded;
    if (count > MOST_EMBEDDED_GROUPS) { // the spare room of an empty array, which the collector does not read
        _Static_assert(sizeof(Group) == sizeof(Value), "a group takes the place of one item");
        match->storage = hide(array_with_capacity(vm, count));
        match->groups = (Group *)match->storage->items;
    }
    for (size_t i = 1; i < count; i++) match->groups[i] = NO_GROUP;
}

Match *match_new(VM *vm, Value pattern, String *subject, size_t count) {
    Match *match = data_new(vm, vm->classes.match_data, &match_type);
    fill_match(vm, match, pattern, subject, count);
    return match;
}

// For `dup`, which fills it in at once.
static Value match_allocate(VM *vm, Class *klass) { return object_value(data_new(vm, klass, &match_type)); }

static Match *expect_match(VM *vm, Value value) {
    Match *match = expect_data(vm, value, &match_type);
    if (!match->subject) vm_raise(vm, vm->errors.type, "uninitialized MatchData");
    return match;
}

Value match_group(VM *vm, const Match *match, int64_t number) {
    if (number < 0 && (number += (int64_t)match->count) <= 0) return NIL;
    if ((size_t)number >= match->count || match->groups[number].start == GROUP_UNSET) return NIL;
    return substring(vm, match->subject, match->groups[number].start, match->groups[number].end);
}

Value match_captures(VM *vm, const Match *match, size_t first) {
    Array *captures = array_with_capacity(vm, match->count - first);
    for (size_t i = first; i < match->count; i++) array_push(vm, captures, match_group(vm, match, (int64_t)i));
    return object_value(captures);
}

// The last group of that name that took part in the match, or else any, or 0.
static int64_t group_named(const Match *match, Symbol name) {
    const Array *names = is_regexp(match->pattern) ? as_regexp(match->pattern)->pattern->names : NULL;
    int64_t found = 0;
    for (int64_t number = 1; names && (size_t)number < match->count; number++) {
        if (names->items[number - 1] == symbol_value(name) && (!found || match->groups[number].start != GROUP_UNSET))
            found = number;
    }
    return found;
}

int64_t match_group_number(VM *vm, const Match *match, Value reference) {
    if (!is_symbol(reference) && !is_string(reference)) return expect_int(vm, reference);
    Symbol name = expect_symbol(vm, reference);
    int64_t number = group_named(match, name);
    if (!number) vm_raise(vm, vm->errors.index, "undefined group name reference: %s", symbol_text(name));
    return number;
}

static Match *last_match(VM *vm) {
    Value match = special_get(vm, SPECIAL_LAST_MATCH);
    return match == NIL ? NULL : as_pointer(match);
}

Value last_match_group(VM *vm, Value reference) {
    const Match *match = last_match(vm);
    if (!match) return NIL;
    vm_keep(vm, object_value(match));
    return match_group(vm, match, match_group_number(vm, match, reference));
}

static Value match_initialize_copy(VM *vm, Value self, Args args) {
    const Match *original = expect_match(vm, args.at[0]);
    Match *match = as_pointer(self);
    if (match == original) return self;
    check_frozen(vm, self);
    if (match->subject) vm_raise(vm, vm->errors.type, "already initialized MatchData"); // `gsub` may be using it
    write_barrier(vm, match);
    fill_match(vm, match, original->pattern, original->subject, original->count);
    memcpy(match->groups, original->groups, original->count * sizeof(Group));
    return self;
}

static Value match_at(VM *vm, Value self, Args args) {
    const Match *match = expect_match(vm, self);
    Value selector = args.at[0];
    if (arg_or(args, 1, NIL) == NIL) {
        if (is_symbol(selector) || is_string(selector))
            return match_group(vm, match, match_group_number(vm, match, selector));
        if (is_fixnum(selector))
            return match_group(vm, match, as_fixnum(selector) == -(int64_t)match->count ? 0 : as_fixnum(selector));
        args.count = 1;
    }
    return vm_call(vm, match_captures(vm, match, 0), SYM("[]"), args);
}

// Where a group starts or ends, in characters or in bytes.
static Value position(VM *vm, Value self, Value reference, bool is_end, bool in_bytes) {
    const Match *match = expect_match(vm, self);
    int64_t number = match_group_number(vm, match, reference);
    if ((size_t)number >= match->count) vm_raise(vm, vm->errors.index, "index %ld out of matches", number);
    size_t offset = is_end ? match->groups[number].end : match->groups[number].start;
    if (offset == GROUP_UNSET) return NIL;
    return size_or_nil(in_bytes ? offset : index_of_offset(vm, match->subject, offset));
}

static Value positions(VM *vm, Value self, Value reference, bool in_bytes) {
    Value number = fixnum_value(match_group_number(vm, expect_match(vm, self), reference));
    return ARRAY_OF(vm, position(vm, self, number, false, in_bytes), position(vm, self, number, true, in_bytes));
}

static Value match_begin(VM *vm, Value self, Args args) { return position(vm, self, args.at[0], false, false); }
static Value match_end(VM *vm, Value self, Args args) { return position(vm, self, args.at[0], true, false); }
static Value match_byte_begin(VM *vm, Value self, Args args) { return position(vm, self, args.at[0], false, true); }
static Value match_byte_end(VM *vm, Value self, Args args) { return position(vm, self, args.at[0], true, true); }
static Value match_offset(VM *vm, Value self, Args args) { return positions(vm, self, args.at[0], false); }
static Value match_byte_offset(VM *vm, Value self, Args args) { return positions(vm, self, args.at[0], true); }

static Value match_size(VM *vm, Value self, Args args) { return size_or_nil(expect_match(vm, self)->count); }
static Value match_to_s(VM *vm, Value self, Args args) { return match_group(vm, expect_match(vm, self), 0); }
static Value match_to_a(VM *vm, Value self, Args args) { return match_captures(vm, expect_match(vm, self), 0); }
static Value match_groups(VM *vm, Value self, Args args) { return match_captures(vm, expect_match(vm, self), 1); }
static Value match_string(VM *vm, Value self, Args args) { return object_value(expect_match(vm, self)->subject); }

static Value match_before(VM *vm, Value self, Args args) {
    const Match *match = expect_match(vm, self);
    return substring(vm, match->subject, 0, match->groups[0].start);
}

static Value match_after(VM *vm, Value self, Args args) {
    const Match *match = expect_match(vm, self);
    return substring(vm, match->subject, match->groups[0].end, match->subject->length);
}

static Value match_regexp(VM *vm, Value self, Args args) {
    Match *match = expect_match(vm, self);
    if (is_regexp(match->pattern)) return match->pattern;
    Value regexp = regexp_new(vm, as_string(regexp_quote(vm, as_string(match->pattern))), 0);
    write_barrier(vm, match);
    return match->pattern = regexp;
}

static const Builtin match_builtins[] = {
    {"new", SINGLETON, UNDEFINE},
    {"allocate", SINGLETON, UNDEFINE},
    {"initialize_copy", match_initialize_copy, ARITY(1, 1), PRIVATE},
    {"[]", match_at, ARITY(1, 2)},
    {"begin", match_begin, ARITY(1, 1)},
    {"end", match_end, ARITY(1, 1)},
    {"bytebegin", match_byte_begin, ARITY(1, 1)},
    {"byteend", match_byte_end, ARITY(1, 1)},
    {"offset", match_offset, ARITY(1, 1)},
    {"byteoffset", match_byte_offset, ARITY(1, 1)},
    {"size", match_size, ARITY(0, 0)},
    {"length", match_size, ARITY(0, 0)},
    {"to_s", match_to_s, ARITY(0, 0)},
    {"to_a", match_to_a, ARITY(0, 0)},
    {"captures", match_groups, ARITY(0, 0)},
    {"deconstruct", match_groups, ARITY(0, 0)},
    {"string", match_string, ARITY(0, 0)},
    {"pre_match", match_before, ARITY(0, 0)},
    {"post_match", match_after, ARITY(0, 0)},
    {"regexp", match_regexp, ARITY(0, 0)},
    {0},
};

// `$1`, and the variables of `/(?<name>.)/ =~ text`.
static Value syntax_match_group(VM *vm, Value self, Args args) {
    const Match *match = last_match(vm);
    if (!match) return NIL;
    int64_t number = is_fixnum(args.at[0]) ? as_fixnum(args.at[0]) : group_named(match, as_symbol(args.at[0]));
    return number ? match_group(vm, match, number) : NIL;
}

static const Builtin syntax_builtins[] = {
    {"__match_group", syntax_match_group, ARITY(1, 1)},
    {0},
};

static Value from_last_match(VM *vm, BuiltinFunction reader) {
    return last_match(vm) ? reader(vm, object_value(last_match(vm)), NO_ARGS) : NIL;
}

static Value get_match(VM *vm, Global *global) { return object_or_nil(last_match(vm)); }
static Value get_matched(VM *vm, Global *global) { return from_last_match(vm, match_to_s); }
static Value get_before(VM *vm, Global *global) { return from_last_match(vm, match_before); }
static Value get_after(VM *vm, Global *global) { return from_last_match(vm, match_after); }

static Value get_last_group(VM *vm, Global *global) {
    const Match *match = last_match(vm);
    for (size_t number = match ? match->count - 1 : 0; number > 0; number--) {
        if (match->groups[number].start != GROUP_UNSET) return match_group(vm, match, (int64_t)number);
    }
    return NIL;
}

static void set_match(VM *vm, Global *global, Symbol name, Value value) {
    remember_match(vm, value == NIL ? NULL : expect_match(vm, value));
}

void match_data_init(VM *vm) {
    Class *klass = vm->classes.match_data = define_class(vm, vm->classes.object, "MatchData", vm->classes.object);
    klass->allocate = match_allocate;
    define_builtins(vm, klass, match_builtins);
    define_builtins(vm, class_of(vm, vm->core), syntax_builtins);
    define_global(vm, "$~", NIL, get_match, set_match);
    define_global(vm, "$&", NIL, get_matched, global_refuse_write);
    define_global(vm, "$`", NIL, get_before, global_refuse_write);
    define_global(vm, "$'", NIL, get_after, global_refuse_write);
    define_global(vm, "$+", NIL, get_last_group, global_refuse_write);
}
