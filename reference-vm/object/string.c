#include "object/string.h"

#include <stdio.h>

enum { STRING_HEADER = offsetof(String, embedded), LARGEST_EMBEDDED = 256 - STRING_HEADER - 1 };

static void release_string(VM *vm, Object *object) {
    if (object->flags & OBJECT_OWNS_BUFFER) free(((String *)object)->bytes);
}

const TypeInfo string_type = {NULL, release_string};

String *string_with_capacity(VM *vm, size_t capacity) {
    size_t size = heap_slot_size(STRING_HEADER + 1 + (capacity <= LARGEST_EMBEDDED ? capacity : 0));
    String *string = heap_allocate(&vm->heap, TYPE_STRING, vm->classes.string, size);
    string->bytes = string->embedded;
    string->bytes[0] = '\0';
    string->length = 0;
    string->capacity = size - STRING_HEADER - 1;
    string->encoding = ENCODING_UTF_8;
    string->content = CONTENT_UNKNOWN;
    if (capacity > LARGEST_EMBEDDED) string_reserve(vm, string, capacity);
    return string;
}

void string_reserve(VM *vm, String *string, size_t capacity) {
    if (capacity <= string->capacity) return;
    if (capacity > STRING_LONGEST) memory_exhausted();
    capacity = MINIMUM(MAXIMUM(capacity, (size_t)string->capacity * 2 + 32), STRING_LONGEST);
    bool in_buffer = string->object.flags & OBJECT_OWNS_BUFFER;
    char *bytes = memory_resize(in_buffer ? string->bytes : NULL, capacity + 1, 1);
    if (!in_buffer) memcpy(bytes, string->bytes, string->length + 1);
    heap_note_buffer(&vm->heap, capacity - string->capacity);
    heap_release_when_dead(string);
    string->object.flags |= OBJECT_OWNS_BUFFER;
    string->bytes = bytes;
    string->capacity = capacity;
}

void string_set_length(String *string, size_t length) {
    string->length = length;
    string->bytes[length] = '\0';
    string_changed(string);
}

Value string_allocate(VM *vm, Class *klass) {
    String *string = string_with_capacity(vm, 16);
    string->object.klass = klass;
    string->encoding = ENCODING_BINARY;
    return object_value(string);
}

Value string_encoded(VM *vm, const char *bytes, size_t length, Encoding encoding) {
    String *string = string_with_capacity(vm, length);
    if (length > 0) memcpy(string->bytes, bytes, length);
    string_set_length(string, length);
    string->encoding = encoding;
    return object_value(string);
}

Value string_new(VM *vm, const char *bytes, size_t length) { return string_encoded(vm, bytes, length, ENCODING_UTF_8); }
Value string_from_text(VM *vm, const char *text) { return string_new(vm, text, strlen(text)); }

Value string_from_symbol(VM *vm, Symbol symbol) {
    const SymbolName *name = symbol_name(symbol);
    return string_encoded(vm, name->text, name->length, name->encoding);
}

Value string_copy(VM *vm, const String *string) {
    Value copy = string_encoded(vm, string->bytes, string->length, string->encoding);
    as_string(copy)->content = string->content;
    return copy;
}

void string_append(VM *vm, String *string, const char *bytes, size_t length) {
    if (length == 0) return;
    if (UNLIKELY(string->length + length > string->capacity)) {
        size_t offset = (uintptr_t)bytes - (uintptr_t)string->bytes;
        string_reserve(vm, string, string->length + length);
        if (offset < string->length) bytes = string->bytes + offset;
    }
    memcpy(string->bytes + string->length, bytes, length);
    string_set_length(string, string->length + length);
}

void string_append_text(VM *vm, String *string, const char *text) { string_append(vm, string, text, strlen(text)); }

void string_append_integer(VM *vm, String *string, int64_t number) {
    char digits[20];
    char *start = digits + sizeof digits;
    uint64_t magnitude = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do *--start = (char)('0' + magnitude % 10);
    while (magnitude /= 10);
    if (number < 0) *--start = '-';
    string_append(vm, string, start, digits + sizeof digits - start);
}

void string_append_format_list(VM *vm, String *string, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t room = string->capacity - string->length;
    size_t length = (size_t)vsnprintf(string->bytes + string->length, room + 1, format, arguments);
    if (length > room) {
        string_reserve(vm, string, string->length + length);
        vsnprintf(string->bytes + string->length, length + 1, format, again);
    }
    va_end(again);
    string_set_length(string, string->length + length);
}

void string_append_format(VM *vm, String *string, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    string_append_format_list(vm, string, format, arguments);
    va_end(arguments);
}

Value string_format(VM *vm, const char *format, ...) {
    String *string = string_with_capacity(vm, 56);
    va_list arguments;
    va_start(arguments, format);
    string_append_format_list(vm, string, format, arguments);
    va_end(arguments);
    return object_value(string);
}

bool bytes_are_ascii(const char *bytes, size_t length) {
    size_t at = 0;
    for (uint64_t word; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        if (word & 0x8080808080808080) return false;
    }
    for (; at < length; at++) {
        if (bytes[at] & 0x80) return false;
    }
    return true;
}

bool string_is_ascii(String *string) {
    if (string->content == CONTENT_UNKNOWN && bytes_are_ascii(string->bytes, string->length))
        string->content = CONTENT_ASCII;
    return string->content == CONTENT_ASCII;
}

bool string_try_concat(VM *vm, String *string, String *other) {
    if (string->encoding != other->encoding && !string_is_ascii(other)) {
        if (!string_is_ascii(string)) return false;
        string->encoding = other->encoding;
    }
    // Carrying what is known forward keeps a string that is built in a loop from being scanned again and again.
    Content content = string->length == 0 ? CONTENT_ASCII : string->content;
    if (content == CONTENT_BROKEN) content = CONTENT_UNKNOWN;
    if (content != CONTENT_UNKNOWN && !string_is_ascii(other))
        content = other->content == CONTENT_VALID ? CONTENT_VALID : CONTENT_UNKNOWN;
    string_append(vm, string, other->bytes, other->length);
    string->content = content;
    return true;
}

bool string_equal(String *string, String *other) {
    if (string->length != other->length || memcmp(string->bytes, other->bytes, string->length) != 0) return false;
    return string->encoding == other->encoding || string_is_ascii(string);
}

Symbol string_to_symbol(const String *string) {
    return symbol_intern_encoded(string->bytes, string->length, string->encoding, true);
}
