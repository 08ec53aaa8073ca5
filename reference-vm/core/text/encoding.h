// Encoding objects, and whether two strings can be combined.
//
// Only the four members of the enum Encoding can be given to a string. The other objects exist so that code which names
// them loads, and expect_encoding() raises NotImplementedError for them.
#pragma once

#include "object/string.h"

Value encoding_value(VM *vm, Encoding encoding);
const char *encoding_name(Encoding encoding);
const char *encoding_label(const VM *vm, Encoding encoding); // how messages name it

// Of an Encoding or a name. The second gives nil for an unknown name.
Encoding expect_encoding(VM *vm, Value value);
Value find_encoding(VM *vm, Value value);

Encoding default_external_encoding(const VM *vm);
Value default_internal_encoding(const VM *vm); // an Encoding or nil

// A class under Encoding, such as "CompatibilityError".
Class *encoding_error(VM *vm, const char *name);
NORETURN void raise_incompatible_encodings(VM *vm, Encoding first, Encoding second);

// The encoding of the two strings joined, or Encoding::CompatibilityError.
static inline Encoding common_encoding(VM *vm, String *string, String *other) {
    if (LIKELY(string->encoding == other->encoding) || string_is_ascii(other)) return string->encoding;
    if (!string_is_ascii(string)) raise_incompatible_encodings(vm, string->encoding, other->encoding);
    return other->encoding;
}

// `string << other`, without the check for a frozen string.
static inline void string_concat(VM *vm, String *string, String *other) {
    if (UNLIKELY(!string_try_concat(vm, string, other)))
        raise_incompatible_encodings(vm, string->encoding, other->encoding);
}

NORETURN void raise_invalid_bytes(VM *vm, Encoding encoding);

static inline void check_valid(VM *vm, String *string) {
    if (UNLIKELY(string_content(string) == CONTENT_BROKEN)) raise_invalid_bytes(vm, string->encoding);
}
