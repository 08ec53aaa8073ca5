// Strings as bytes with an encoding. Characters are the core library's business.
//
// A long string may borrow its bytes from a hidden lender, as may its copies and its tails. Its capacity is then 0, and
// string_reserve() gives it bytes of its own again: call that before writing to a string that a program has seen.
#pragma once

#include <stdarg.h>

#include "heap/aging_table.h"
#include "object/symbol.h"
#include "object/vm.h"

typedef enum { ENCODING_UTF_8, ENCODING_US_ASCII, ENCODING_BINARY, ENCODING_ISO_8859_1 } Encoding;

// What a scan of the bytes found. Whoever changes them resets it with string_changed().
typedef enum { CONTENT_UNKNOWN, CONTENT_ASCII, CONTENT_VALID, CONTENT_BROKEN } Content;

typedef struct {
    Object object;
    char *bytes; // followed by a NUL
    size_t length;
    uint32_t capacity;
    uint8_t encoding;
    uint8_t content;
    char embedded[];
} String;

#define STRING_LONGEST ((size_t)UINT32_MAX - 1)

// Object.extra
enum {
    STRING_UNCHANGED = 1 << 0,  // but for whole characters at its end, since the core library took notes on it
    STRING_HAS_LENDER = 1 << 1, // whose address is in `embedded`
};

enum { SHORTEST_SHARED = 256 };

typedef struct Text {
    AgingTable interned; // hash code -> String; weak
    struct Memos *memos;
    struct Encodings *encodings;
    struct Matcher *matcher;
} Text;

extern const TypeInfo string_type;

void text_state_init(VM *vm);

static inline bool is_string(Value value) { return has_type(value, TYPE_STRING); }
static inline String *as_string(Value value) { return as_pointer(value); }

// Of no subclass, and with no singleton class.
static inline bool is_plain_string(const VM *vm, Value value) {
    return is_object(value) && as_object(value)->klass == vm->classes.string;
}

static inline void string_changed(String *string) {
    string->content = CONTENT_UNKNOWN;
    string->object.extra &= ~STRING_UNCHANGED;
}

// These make UTF-8 strings, apart from the copies.
String *string_with_capacity(VM *vm, size_t capacity);
Value string_allocate(VM *vm, Class *klass);
Value string_new(VM *vm, const char *bytes, size_t length);
Value string_encoded(VM *vm, const char *bytes, size_t length, Encoding encoding);
Value string_from_text(VM *vm, const char *text);
Value string_from_symbol(VM *vm, Symbol symbol);
Value string_copy(VM *vm, const String *string);
Value string_share(VM *vm, String *string, size_t offset); // a copy from `offset` on, which borrows if it is long
PRINTF(2, 3) Value string_format(VM *vm, const char *format, ...);

// Makes room for `capacity` bytes in all. It may move the bytes.
void string_reserve(VM *vm, String *string, size_t capacity);
void string_trim(VM *vm, String *string); // gives back a big buffer that is mostly unused

void string_stop_borrowing(String *string, size_t length);

static inline void string_set_length(String *string, size_t length) {
    if (UNLIKELY(string->capacity == 0)) string_stop_borrowing(string, length);
    string->length = length;
    string->bytes[length] = '\0';
    string_changed(string);
}

// The first takes constant time for a long string. The second may borrow, and takes the encoding too.
void string_drop_first(VM *vm, String *string, size_t count);
void string_assign(VM *vm, String *string, String *source);

// These add bytes and leave the encoding as it is. `bytes` may point into the string itself.
void string_append(VM *vm, String *string, const char *bytes, size_t length);
void string_append_text(VM *vm, String *string, const char *text);
void string_append_integer(VM *vm, String *string, int64_t number);
PRINTF(3, 4) void string_append_format(VM *vm, String *string, const char *format, ...);
PRINTF(3, 0) void string_append_format_list(VM *vm, String *string, const char *format, va_list arguments);

// Appends and settles the encoding of the result. Returns false, changing nothing, if the encodings are incompatible.
bool string_try_concat(VM *vm, String *string, String *other);

bool bytes_are_ascii(const char *bytes, size_t length);
Content string_scan(String *string);

static inline Content string_content(String *string) {
    return LIKELY(string->content != CONTENT_UNKNOWN) ? string->content : string_scan(string);
}
static inline bool string_is_ascii(String *string) { return string_content(string) == CONTENT_ASCII; }

// How many bytes at `bytes` begin a well-formed character of UTF-8. `*needed` gets the length of the whole of it.
size_t utf8_prefix_length(const char *bytes, size_t available, size_t *needed);

bool string_equal(String *string, String *other);
Symbol string_to_symbol(const String *string); // which is then kept for good
Value collectible_symbol_from(VM *vm, const String *string);

// The one frozen plain String with these bytes and this encoding. A frozen plain `string` may itself become that one.
Value string_intern(VM *vm, String *string);
