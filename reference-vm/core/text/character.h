// Strings as characters. An *offset* counts bytes and an *index* counts characters. A byte that begins no valid
// character is a character by itself. Nothing here calls Ruby or raises.
#pragma once

#include "object/string.h"

#define NOT_FOUND SIZE_MAX

// The bytes from `start` up to, and without, `end`.
typedef struct {
    size_t start, end;
} Span;

#define NO_SPAN ((Span){NOT_FOUND, 0})

typedef struct {
    uint32_t code; // or the byte, if it is not valid
    uint8_t length;
    bool is_valid;
} Character;

enum { LAST_CODE_POINT = 0x10ffff };

static inline bool is_ascii_digit(uint32_t code) { return code - '0' < 10; }
static inline bool is_ascii_lower(uint32_t code) { return code - 'a' < 26; }
static inline bool is_ascii_upper(uint32_t code) { return code - 'A' < 26; }
static inline bool is_ascii_letter(uint32_t code) { return is_ascii_lower(code | 0x20); }
static inline bool is_ascii_alphanumeric(uint32_t code) { return is_ascii_letter(code) || is_ascii_digit(code); }
static inline bool is_ascii_space(uint32_t code) { return code == ' ' || code - '\t' < 5; }
static inline bool is_ascii_printable(uint32_t code) { return code - ' ' < 95; }
static inline bool is_surrogate(uint32_t code) { return code - 0xd800 < 0x800; }

// 36 for what is no digit in any base.
static inline unsigned digit_value(uint32_t code) {
    return is_ascii_digit(code) ? code - '0' : is_ascii_letter(code) ? (code | 0x20) - 'a' + 10 : 36;
}

// Reads at most `most` digits from `*cursor` on. The text must end with a NUL.
uint32_t read_digits(const char **cursor, unsigned base, int most);

static inline bool is_single_byte(String *string) {
    return string->encoding != ENCODING_UTF_8 || string_is_ascii(string);
}

// Whether it is known to be whole characters of UTF-8, of which ASCII is a part.
static inline bool is_known_utf8(const String *string) {
    return string->content == CONTENT_ASCII || (string->content == CONTENT_VALID && string->encoding == ENCODING_UTF_8);
}

// For a string that was put together from whole characters of such strings. It spares a long one a full scan, without
// which a loop that edits it would check every character at every turn.
static inline void note_whole_characters(String *string) {
    if (string->content != CONTENT_UNKNOWN || string->length < SHORTEST_SHARED || string->encoding != ENCODING_UTF_8)
        return;
    bool ends_in_ascii = bytes_are_ascii(string->bytes + string->length - SHORTEST_SHARED, SHORTEST_SHARED);
    string->content = ends_in_ascii && bytes_are_ascii(string->bytes, string->length) ? CONTENT_ASCII : CONTENT_VALID;
}

Character decode_character(const char *bytes, size_t available, Encoding encoding);

static inline Character character_at(const String *string, size_t offset) {
    uint8_t byte = string->bytes[offset];
    if (LIKELY(byte < 0x80)) return (Character){byte, 1, true};
    return decode_character(string->bytes + offset, string->length - offset, string->encoding);
}

// Sets `character` to each one in turn, with its offset in `at`.
#define EACH_CHARACTER(character, at, string)                                                          \
    for (size_t at = 0, step_ = 0; at < (string)->length; at += step_)                                 \
        for (Character character = character_at(string, at), *once_ = &character; once_; once_ = NULL) \
            if ((step_ = character.length))

// Where the character that holds the byte at `offset` starts.
size_t character_start(const String *string, size_t offset);

static inline bool is_character_boundary(const String *string, size_t offset) {
    return (string->bytes[offset] & 0xc0) != 0x80 || character_start(string, offset) == offset;
}

bool encoding_has_code(Encoding encoding, int64_t code);
bool is_printable(Encoding encoding, uint32_t code);

// Writes up to six bytes, since pack goes beyond Unicode, and returns how many.
size_t utf8_encode(uint32_t code, char *bytes);
void string_append_character(VM *vm, String *string, uint32_t code);

static inline void string_append_byte(VM *vm, String *string, char byte) {
    if (UNLIKELY(string->length >= string->capacity)) string_reserve(vm, string, string->length + 1);
    string->bytes[string->length] = byte;
    string_set_length(string, string->length + 1);
}

void string_append_repeated(VM *vm, String *string, char byte, size_t count);

// In a long UTF-8 string these carry on from the place last asked for, so a walk by index takes linear time.
size_t count_characters(VM *vm, String *string);
size_t offset_of_index(VM *vm, String *string, size_t index); // NOT_FOUND if it lies beyond the end
size_t offset_from_end(VM *vm, String *string, size_t count); // NOT_FOUND if it lies before the start
size_t index_of_offset(VM *vm, String *string, size_t offset);

static inline size_t character_count(VM *vm, String *string) {
    return is_single_byte(string) ? string->length : count_characters(vm, string);
}

// The offset `count` characters further on, or the end.
size_t skip_characters(String *string, size_t offset, size_t count);

static inline Value substring_copy(VM *vm, const String *string, size_t start, size_t end) {
    Value part = string_encoded(vm, string->bytes + start, end - start, string->encoding);
    if (string->content == CONTENT_ASCII) as_string(part)->content = CONTENT_ASCII;
    return part;
}

// A long tail borrows its bytes, so a loop that eats a string from the front takes linear time.
static inline Value substring(VM *vm, const String *string, size_t start, size_t end) {
    if (UNLIKELY(end - start >= SHORTEST_SHARED) && end == string->length)
        return string_share(vm, (String *)string, start);
    return substring_copy(vm, string, start, end);
}

static inline String *string_like(VM *vm, const String *model, size_t capacity) {
    String *string = string_with_capacity(vm, capacity);
    string->encoding = model->encoding;
    return string;
}

// The string if it is frozen, or else a frozen copy.
String *string_snapshot(VM *vm, String *string);

// These find `part` only where a character starts: first at or after `offset`, or last at or before it.
size_t string_find(const String *string, const String *part, size_t offset);
size_t string_find_last(const String *string, const String *part, size_t offset);
bool string_has_part_at(const String *string, const String *part, size_t offset);
