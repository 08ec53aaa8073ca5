// What the files of String's methods share, and what the rest of the core library may want of them.
#pragma once

#include "core/core.h"
#include "core/keep_hidden.h"
#include "core/text/character.h"
#include "core/text/encoding.h"

static inline String *string_argument(VM *vm, Value value) {
    return LIKELY(is_string(value)) ? as_string(value) : expect_string(vm, value);
}

// An argument whose encoding must go with that of `string`.
static inline String *compatible_argument(VM *vm, String *string, Value value) {
    String *other = string_argument(vm, value);
    common_encoding(vm, string, other);
    return other;
}

static inline String *modifiable(VM *vm, Value string) {
    check_frozen(vm, string);
    return as_string(string);
}

static inline Value size_or_nil(size_t size) { return size == NOT_FOUND ? NIL : fixnum_value((int64_t)size); }

static inline Array *hidden_array(VM *vm) { return hide(array_new(vm)); }

// These leave the check for a frozen string to the caller.

void string_splice(VM *vm, String *string, Span span, String *replacement);
void string_keep_span(VM *vm, String *string, Span span);
void string_append_code(VM *vm, String *string, Value number); // raises if it is no character's

Value string_to_valid_symbol(VM *vm, String *string); // raises if it is broken
int string_compare(String *string, String *other);    // -1, 0 or 1
int symbol_compare(Symbol symbol, Symbol other);
void check_boundary(VM *vm, const String *string, size_t offset);

// Returns the items, or with a block yields each and returns `result`.
Value deliver_items(VM *vm, Array *items, Value block, Value result);

Value record_separator(VM *vm); // `$/`

// Where the span ends once a final "\n" or "\r\n" is left out.
size_t without_newline(const String *string, size_t start, size_t end);

Encoding inspect_encoding(VM *vm); // the one whose characters `inspect` shows as they are
Value string_inspect(VM *vm, String *string);

// Whether `name: value` can be written without quotes.
bool symbol_is_plain_label(Symbol symbol);

// Defines string_NAME() and string_NAME_in_place() from NAME(), which leaves its String argument alone and returns a
// new one. The second gives nil if nothing changed.
#define REWRITING_METHODS(name)                                              \
    static Value string_##name(VM *vm, Value self, Args args) {              \
        return object_value(name(vm, as_string(self), args));                \
    }                                                                        \
    static Value string_##name##_in_place(VM *vm, Value self, Args args) {   \
        return string_adopt(vm, self, name(vm, modifiable(vm, self), args)); \
    }

Value string_adopt(VM *vm, Value self, String *rewritten);
