// String: finding a part or a pattern in it.
#include "core/text/regexp.h"

void check_boundary(VM *vm, const String *string, size_t offset) {
    if (!is_character_boundary(string, offset))
        vm_raise(vm, vm->errors.index, "offset %zu does not land on character boundary", offset);
}

static Value needle_argument(VM *vm, Value value) {
    return is_regexp(value) ? value : object_value(string_argument(vm, value));
}

// The span starts at NOT_FOUND if there is none. A Regexp sets `$~`.
static Span locate(VM *vm, String *string, Value needle, size_t offset, bool is_backward) {
    if (!is_string(needle)) {
        const Match *match =
            remember_match(vm, regexp_search(vm, needle, string, offset, is_backward ? SEARCH_BACKWARD : 0));
        return match ? (Span){match->groups[0].start, match->groups[0].end} : NO_SPAN;
    }
    String *part = as_string(needle);
    common_encoding(vm, string, part);
    if (string_content(part) == CONTENT_BROKEN) return NO_SPAN;
    size_t start = is_backward ? string_find_last(string, part, offset) : string_find(string, part, offset);
    return (Span){start, start + part->length};
}

ALWAYS_INLINE Value find_position(VM *vm, Value self, Args args, bool is_backward, bool in_bytes) {
    int64_t position = args.count > 1 ? expect_int64(vm, args.at[1]) : is_backward ? INT64_MAX : 0;
    Value needle = needle_argument(vm, args.at[0]);
    String *string = as_string(self);
    if (position < 0) position += (int64_t)(in_bytes ? string->length : character_count(vm, string));
    size_t offset = in_bytes || position == 0 ? (size_t)position : offset_of_index(vm, string, position);
    if (is_backward && position >= 0) offset = MINIMUM(offset, string->length);
    if (offset > string->length) {
        if (!is_string(needle)) remember_match(vm, NULL);
        return NIL;
    }
    if (in_bytes) check_boundary(vm, string, offset);
    offset = locate(vm, string, needle, offset, is_backward).start;
    return size_or_nil(offset == NOT_FOUND || in_bytes ? offset : index_of_offset(vm, string, offset));
}

static Value string_index(VM *vm, Value self, Args args) { return find_position(vm, self, args, false, false); }
static Value string_rindex(VM *vm, Value self, Args args) { return find_position(vm, self, args, true, false); }
static Value string_byteindex(VM *vm, Value self, Args args) { return find_position(vm, self, args, false, true); }
static Value string_byterindex(VM *vm, Value self, Args args) { return find_position(vm, self, args, true, true); }

static Value string_includes(VM *vm, Value self, Args args) {
    Value part = object_value(string_argument(vm, args.at[0]));
    return boolean_value(locate(vm, as_string(self), part, 0, false).start != NOT_FOUND);
}

static Value string_starts_with(VM *vm, Value self, Args args) {
    String *string = as_string(self);
    for (int i = 0; i < args.count; i++) {
        if (is_regexp(args.at[i])
                ? remember_match(vm, regexp_search(vm, args.at[i], string, 0, SEARCH_ANCHORED)) != NULL
                : string_has_part_at(string, compatible_argument(vm, string, args.at[i]), 0))
            return TRUE;
    }
    return FALSE;
}

static Value string_ends_with(VM *vm, Value self, Args args) {
    String *string = as_string(self);
    for (int i = 0; i < args.count; i++) {
        const String *suffix = compatible_argument(vm, string, args.at[i]);
        if (string_has_part_at(string, suffix, string->length - suffix->length)) return TRUE;
    }
    return FALSE;
}

static Value partition(VM *vm, Value self, Value given, bool is_backward) {
    Value needle = is_regexp(given) ? given : try_string(vm, given);
    if (needle == NIL)
        vm_raise(vm, vm->errors.type, "type mismatch: %s given", class_text(vm, real_class_of(vm, given)));
    String *string = as_string(self);
    Span span = locate(vm, string, needle, is_backward ? string->length : 0, is_backward);
    bool is_found = span.start != NOT_FOUND;
    if (!is_found) span.start = span.end = is_backward ? 0 : string->length;
    Value middle = is_found && is_string(needle) ? string_copy(vm, as_string(needle))
                                                 : substring(vm, string, span.start, span.end);
    return ARRAY_OF(vm, substring(vm, string, 0, span.start), middle, substring(vm, string, span.end, string->length));
}

static Value string_partition(VM *vm, Value self, Args args) { return partition(vm, self, args.at[0], false); }
static Value string_rpartition(VM *vm, Value self, Args args) { return partition(vm, self, args.at[0], true); }

static const Builtin search_builtins[] = {
    {"index", string_index, ARITY(1, 2)},
    {"rindex", string_rindex, ARITY(1, 2)},
    {"byteindex", string_byteindex, ARITY(1, 2)},
    {"byterindex", string_byterindex, ARITY(1, 2)},
    {"include?", string_includes, ARITY(1, 1)},
    {"start_with?", string_starts_with, ARITY(0, MANY)},
    {"end_with?", string_ends_with, ARITY(0, MANY)},
    {"partition", string_partition, ARITY(1, 1)},
    {"rpartition", string_rpartition, ARITY(1, 1)},
    {0},
};

void string_search_init(VM *vm) { define_builtins(vm, vm->classes.string, search_builtins); }
