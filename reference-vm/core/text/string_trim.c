// String: taking characters off its ends, and padding them.
#include "core/text/selector.h"

static Value trim_in_place(VM *vm, Value self, Span kept) {
    String *string = modifiable(vm, self);
    if (kept.end - kept.start == string->length) return NIL;
    string_keep_span(vm, string, kept);
    return self;
}

// Defines string_NAME() and string_NAME_in_place() from NAME(), which returns the span to keep.
#define TRIMMING_METHODS(name)                                                \
    static Value string_##name(VM *vm, Value self, Args args) {               \
        Span kept = name(vm, as_string(self), args);                          \
        return substring(vm, as_string(self), kept.start, kept.end);          \
    }                                                                         \
    static Value string_##name##_in_place(VM *vm, Value self, Args args) {    \
        return trim_in_place(vm, self, name(vm, modifiable(vm, self), args)); \
    }

static inline bool is_blank(char byte) { return byte == '\0' || is_ascii_space(byte); }

static Span strip_selected(VM *vm, String *string, Args selectors, bool at_start, bool at_end) {
    Selection selection;
    select_characters(vm, &selection, string, selectors);
    Span kept = {0, string->length};
    while (at_start && kept.start < kept.end && is_selected(&selection, character_at(string, kept.start).code))
        kept.start += character_at(string, kept.start).length;
    while (at_end && kept.start < kept.end) {
        size_t last = character_start(string, kept.end - 1);
        if (!is_selected(&selection, character_at(string, last).code)) break;
        kept.end = last;
    }
    return kept;
}

static Span lstrip(VM *vm, String *string, Args args) {
    if (args.count > 0) return strip_selected(vm, string, args, true, false);
    size_t start = 0;
    while (start < string->length && is_blank(string->bytes[start])) start++;
    if (string->encoding == ENCODING_UTF_8 && !character_at(string, start).is_valid)
        raise_invalid_bytes(vm, string->encoding);
    return (Span){start, string->length};
}

static Span rstrip(VM *vm, String *string, Args args) {
    if (args.count > 0) return strip_selected(vm, string, args, false, true);
    if (string_content(string) == CONTENT_BROKEN) {
        vm_raise(vm, encoding_error(vm, "CompatibilityError"), "invalid byte sequence in %s",
                 encoding_name(string->encoding));
    }
    size_t end = string->length;
    while (end > 0 && is_blank(string->bytes[end - 1])) end--;
    return (Span){0, end};
}

static Span strip(VM *vm, String *string, Args args) {
    if (args.count > 0) return strip_selected(vm, string, args, true, true);
    size_t start = lstrip(vm, string, args).start;
    size_t end = rstrip(vm, string, args).end;
    return (Span){start, MAXIMUM(start, end)};
}

size_t without_newline(const String *string, size_t start, size_t end) {
    if (end == start || string->bytes[end - 1] != '\n') return end;
    return end - 1 > start && string->bytes[end - 2] == '\r' ? end - 2 : end - 1;
}

Value record_separator(VM *vm) { return global_read(vm, global_named(vm, SYM("$/"))); }

static Span chomp(VM *vm, String *string, Args args) {
    Value given = args.count > 0 ? args.at[0] : record_separator(vm);
    if (given == NIL) return (Span){0, string->length};
    String *separator = string_argument(vm, given);
    size_t end = string->length;
    if (separator->length == 0) {
        while (end > 0 && string->bytes[end - 1] == '\n') end = without_newline(string, 0, end);
    } else if (separator->length == 1 && separator->bytes[0] == '\n') {
        end = end > 0 && string->bytes[end - 1] == '\r' ? end - 1 : without_newline(string, 0, end);
    } else if (separator->length <= end) {
        common_encoding(vm, string, separator);
        if (string_has_part_at(string, separator, end - separator->length)) end -= separator->length;
    }
    return (Span){0, end};
}

static Span chop(VM *vm, String *string, Args args) {
    size_t end = without_newline(string, 0, string->length);
    return (Span){0, end == string->length && end > 0 ? character_start(string, end - 1) : end};
}

static Span delete_prefix(VM *vm, String *string, Args args) {
    const String *prefix = compatible_argument(vm, string, args.at[0]);
    return (Span){string_has_part_at(string, prefix, 0) ? prefix->length : 0, string->length};
}

static Span delete_suffix(VM *vm, String *string, Args args) {
    String *suffix = compatible_argument(vm, string, args.at[0]);
    size_t start = string->length - suffix->length;
    bool is_there = string_content(suffix) != CONTENT_BROKEN && string_has_part_at(string, suffix, start);
    return (Span){0, is_there ? start : string->length};
}

TRIMMING_METHODS(lstrip)
TRIMMING_METHODS(rstrip)
TRIMMING_METHODS(strip)
TRIMMING_METHODS(chomp)
TRIMMING_METHODS(chop)
TRIMMING_METHODS(delete_prefix)
TRIMMING_METHODS(delete_suffix)

// With no `padding` it appends spaces.
static void append_padding(VM *vm, String *string, String *padding, size_t count) {
    if (!padding || padding->length == 1) {
        string_append_repeated(vm, string, (char)(padding ? padding->bytes[0] : ' '), count);
        return;
    }
    for (size_t each = character_count(vm, padding); count >= each; count -= each)
        string_append(vm, string, padding->bytes, padding->length);
    string_append(vm, string, padding->bytes, skip_characters(padding, 0, count));
}

// `halves_before` says how much of the padding goes in front: none, half or all.
static Value justify(VM *vm, Value self, Args args, size_t halves_before) {
    int64_t width = expect_int64(vm, args.at[0]);
    String *string = as_string(self);
    String *padding = args.count > 1 ? compatible_argument(vm, string, args.at[1]) : NULL;
    if (padding && padding->length == 0) vm_raise(vm, vm->errors.argument, "zero width padding");
    size_t count = character_count(vm, string);
    if (width <= (int64_t)count) return string_copy(vm, string);
    size_t missing = width - count;
    if (missing > STRING_LONGEST) vm_raise(vm, vm->errors.argument, "argument too big");
    size_t before = missing * halves_before / 2;
    String *padded = string_with_capacity(vm, string->length + missing);
    padded->encoding = padding ? common_encoding(vm, string, padding) : string->encoding;
    append_padding(vm, padded, padding, before);
    string_append(vm, padded, string->bytes, string->length);
    append_padding(vm, padded, padding, missing - before);
    return object_value(padded);
}

static Value string_ljust(VM *vm, Value self, Args args) { return justify(vm, self, args, 0); }
static Value string_center(VM *vm, Value self, Args args) { return justify(vm, self, args, 1); }
static Value string_rjust(VM *vm, Value self, Args args) { return justify(vm, self, args, 2); }

static const Builtin trim_builtins[] = {
    {"lstrip", string_lstrip, ARITY(0, MANY)},
    {"lstrip!", string_lstrip_in_place, ARITY(0, MANY)},
    {"rstrip", string_rstrip, ARITY(0, MANY)},
    {"rstrip!", string_rstrip_in_place, ARITY(0, MANY)},
    {"strip", string_strip, ARITY(0, MANY)},
    {"strip!", string_strip_in_place, ARITY(0, MANY)},
    {"chomp", string_chomp, ARITY(0, 1)},
    {"chomp!", string_chomp_in_place, ARITY(0, 1)},
    {"chop", string_chop, ARITY(0, 0)},
    {"chop!", string_chop_in_place, ARITY(0, 0)},
    {"delete_prefix", string_delete_prefix, ARITY(1, 1)},
    {"delete_prefix!", string_delete_prefix_in_place, ARITY(1, 1)},
    {"delete_suffix", string_delete_suffix, ARITY(1, 1)},
    {"delete_suffix!", string_delete_suffix_in_place, ARITY(1, 1)},
    {"ljust", string_ljust, ARITY(1, 2)},
    {"center", string_center, ARITY(1, 2)},
    {"rjust", string_rjust, ARITY(1, 2)},
    {0},
};

void string_trim_init(VM *vm) { define_builtins(vm, vm->classes.string, trim_builtins); }
