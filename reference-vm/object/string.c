#include "object/string.h"

#include <endian.h>
#include <stdio.h>

enum { STRING_HEADER = offsetof(String, embedded), LARGEST_EMBEDDED = 256 - STRING_HEADER - 1 };

static void release_string(VM *vm, Object *object) {
    if (object->flags & OBJECT_OWNS_BUFFER) free(((String *)object)->bytes);
}

static String *lender_of(const String *string) {
    String *lender;
    memcpy(&lender, string->embedded, sizeof(String *));
    return lender;
}

static void visit_string(Visitor *visitor, Object *object) {
    if (object->extra & STRING_HAS_LENDER) visit_object(visitor, lender_of((String *)object));
}

const TypeInfo string_type = {visit_string, release_string};

static bool is_old_entry(const TableEntry *entry) { return heap_is_old(entry->word); }

static void prune_interned(VM *vm) {
    AgingTable *interned = &vm->text->interned;
    EACH_ENTRY_TO_COLLECT (entry, interned, &vm->heap) {
        if (!heap_survives(entry->word)) table_remove_entry(&interned->table, entry);
    }
    aging_table_settle(interned, is_old_entry);
}

static void free_text_state(VM *vm) {
    aging_table_free(&vm->text->interned);
    free(vm->text);
}

void text_state_init(VM *vm) {
    vm->text = memory_zeroed(1, sizeof(Text));
    vm_add_subsystem(vm, (Subsystem){.prune = prune_interned, .destroy = free_text_state});
}

inline String *string_with_capacity(VM *vm, size_t capacity) {
    size_t room = MAXIMUM(capacity <= LARGEST_EMBEDDED ? capacity : 0, sizeof(String *)); // at least for a lender
    size_t size = heap_slot_size(STRING_HEADER + 1 + room);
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

static void move_to_buffer(String *string, size_t capacity) {
    bool in_buffer = string->object.flags & OBJECT_OWNS_BUFFER;
    char *bytes = memory_resize(in_buffer ? string->bytes : NULL, capacity + 1, 1);
    if (!in_buffer) *(char *)mempcpy(bytes, string->bytes, string->length) = '\0';
    heap_release_when_dead(string);
    string->object.flags |= OBJECT_OWNS_BUFFER;
    string->bytes = bytes;
    string->capacity = capacity;
}

void string_reserve(VM *vm, String *string, size_t capacity) {
    if (capacity <= string->capacity && string->capacity > 0) return;
    if (capacity > STRING_LONGEST) memory_exhausted();
    size_t before = string->capacity;
    move_to_buffer(string, MINIMUM(MAXIMUM(MAXIMUM(capacity, string->length), before * 2 + 32), STRING_LONGEST));
    heap_note_buffer(&vm->heap, string->capacity - before);
    if (!(string->object.extra & STRING_HAS_LENDER)) return;
    write_barrier(vm, string);
    string->object.extra &= ~STRING_HAS_LENDER;
}

void string_trim(VM *vm, String *string) {
    enum { SMALLEST_TRIMMED = 4096 };
    if (string->capacity < SMALLEST_TRIMMED || string->length > string->capacity / 4) return;
    size_t capacity = MAXIMUM(string->length, 32);
    heap_note_freed_buffer(&vm->heap, string->capacity - capacity);
    move_to_buffer(string, capacity);
}

// With no VM there is no barrier, so the reference to the lender stays until the string next grows.
void string_stop_borrowing(String *string, size_t length) {
    string->length = MINIMUM(string->length, length);
    move_to_buffer(string, MAXIMUM(length, 32));
}

static void borrow(VM *vm, String *string, const String *lender, const char *bytes, size_t length) {
    write_barrier(vm, string);
    memcpy(string->embedded, &lender, sizeof(String *));
    string->object.flags &= ~OBJECT_OWNS_BUFFER;
    string->object.extra |= STRING_HAS_LENDER;
    string->bytes = (char *)bytes;
    string->length = length;
    string->capacity = 0;
}

// A string that owns its buffer hands it to a new lender, so that no object that a program can see keeps another alive.
static const String *find_lender(VM *vm, String *string) {
    if (string->capacity == 0) return lender_of(string);
    String *lender = string_with_capacity(vm, 0);
    lender->object.flags = OBJECT_OWNS_BUFFER | OBJECT_FROZEN | OBJECT_HIDDEN;
    lender->bytes = string->bytes;
    lender->length = string->length;
    lender->capacity = string->capacity;
    heap_release_when_dead(lender);
    borrow(vm, string, lender, string->bytes, string->length);
    return lender;
}

// Most strings are short, and two overlapping moves cost less than a call.
ALWAYS_INLINE void copy_bytes(char *to, const char *from, size_t length) {
    if (length > 16) {
        memcpy(to, from, length);
    } else if (length >= 8) {
        memcpy(to, from, 8);
        memcpy(to + length - 8, from + length - 8, 8);
    } else if (length >= 4) {
        memcpy(to, from, 4);
        memcpy(to + length - 4, from + length - 4, 4);
    } else if (length > 0) {
        to[0] = from[0];
        to[length / 2] = from[length / 2];
        to[length - 1] = from[length - 1];
    }
}

Value string_allocate(VM *vm, Class *klass) {
    String *string = string_with_capacity(vm, 16);
    string->object.klass = klass;
    string->encoding = ENCODING_BINARY;
    return object_value(string);
}

ALWAYS_INLINE Value string_of(VM *vm, const char *bytes, size_t length, Encoding encoding, Content content) {
    String *string = string_with_capacity(vm, length);
    char *copy = string->bytes;
    string->length = length;
    string->encoding = encoding;
    string->content = content;
    copy_bytes(copy, bytes, length);
    copy[length] = '\0';
    return object_value(string);
}

Value string_encoded(VM *vm, const char *bytes, size_t length, Encoding encoding) {
    return string_of(vm, bytes, length, encoding, CONTENT_UNKNOWN);
}

Value string_new(VM *vm, const char *bytes, size_t length) { return string_encoded(vm, bytes, length, ENCODING_UTF_8); }
Value string_from_text(VM *vm, const char *text) { return string_new(vm, text, strlen(text)); }

Value string_from_symbol(VM *vm, Symbol symbol) {
    const SymbolName *name = symbol_name(symbol);
    Value string = string_encoded(vm, name->text, name->length, name->encoding);
    if (name->encoding == ENCODING_US_ASCII) as_string(string)->content = CONTENT_ASCII;
    return string;
}

Value string_copy(VM *vm, const String *string) {
    return string_of(vm, string->bytes, string->length, string->encoding, string->content);
}

// What is known of the bytes from `offset` on. Valid UTF-8 stays so if that is the start of a character, and it does
// not become ASCII if it still has a high byte. That is sure if what goes before has none, which is quicker to see
// when a loop eats a long string from the front.
static Content tail_content(const String *string, size_t offset) {
    if (offset == 0 || string->content == CONTENT_ASCII) return string->content;
    if (string->content != CONTENT_VALID || (string->bytes[offset] & 0xc0) == 0x80) return CONTENT_UNKNOWN;
    if (offset < string->length / 2 && bytes_are_ascii(string->bytes, offset)) return CONTENT_VALID;
    return bytes_are_ascii(string->bytes + offset, string->length - offset) ? CONTENT_ASCII : CONTENT_VALID;
}

Value string_share(VM *vm, String *string, size_t offset) {
    size_t length = string->length - offset;
    Value tail = string_of(vm, string->bytes + offset, length < SHORTEST_SHARED ? length : 0, string->encoding,
                           tail_content(string, offset));
    if (length >= SHORTEST_SHARED) borrow(vm, as_string(tail), find_lender(vm, string), string->bytes + offset, length);
    return tail;
}

void string_drop_first(VM *vm, String *string, size_t count) {
    Content content = tail_content(string, count);
    size_t length = string->length - count;
    if (length >= SHORTEST_SHARED || string->capacity == 0) {
        borrow(vm, string, find_lender(vm, string), string->bytes + count, length);
        string_changed(string);
    } else {
        memmove(string->bytes, string->bytes + count, length);
        string_set_length(string, length);
    }
    string->content = content;
}

void string_assign(VM *vm, String *string, String *source) {
    if (string == source) return;
    if (source->length >= SHORTEST_SHARED && !(string->object.flags & OBJECT_OWNS_BUFFER)) {
        borrow(vm, string, find_lender(vm, source), source->bytes, source->length);
        string_changed(string);
    } else {
        string_set_length(string, 0);
        string_append(vm, string, source->bytes, source->length);
        string_trim(vm, string);
    }
    string->encoding = source->encoding;
    string->content = source->content;
}

// Leaves what is known of the string to the caller.
ALWAYS_INLINE void append_bytes(VM *vm, String *string, const char *bytes, size_t length) {
    if (length == 0) return;
    if (UNLIKELY(string->length + length > string->capacity)) {
        size_t offset = (uintptr_t)bytes - (uintptr_t)string->bytes;
        string_reserve(vm, string, string->length + length);
        if (offset < string->length) bytes = string->bytes + offset;
    }
    char *end = string->bytes + string->length;
    string->length += length;
    copy_bytes(end, bytes, length);
    end[length] = '\0';
}

void string_append(VM *vm, String *string, const char *bytes, size_t length) {
    append_bytes(vm, string, bytes, length);
    if (length > 0) string_changed(string);
}

void string_append_text(VM *vm, String *string, const char *text) { string_append(vm, string, text, strlen(text)); }

void string_append_integer(VM *vm, String *string, int64_t number) {
    char digits[20];
    char *start = digits + sizeof digits;
    uint64_t magnitude = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do *--start = (char)('0' + magnitude % 10);
    while (magnitude /= 10);
    if (number < 0) *--start = '-';
    Content content = string->length == 0 ? CONTENT_ASCII : string->content;
    string_append(vm, string, start, digits + sizeof digits - start);
    string->content = content;
}

void string_append_format_list(VM *vm, String *string, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    string_reserve(vm, string, string->length);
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

static inline size_t skip_ascii(const char *bytes, size_t at, size_t length) {
    for (uint64_t word; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        if ((word &= 0x8080808080808080)) return at + __builtin_ctzll(le64toh(word)) / 8;
    }
    while (at < length && !(bytes[at] & 0x80)) at++;
    return at;
}

bool bytes_are_ascii(const char *bytes, size_t length) { return skip_ascii(bytes, 0, length) == length; }

inline size_t utf8_prefix_length(const char *bytes, size_t available, size_t *needed) {
    uint8_t lead = bytes[0];
    *needed = lead < 0xc2 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc2 || lead > 0xf4) return lead < 0x80;
    // The second byte rules out overlong forms, surrogates and what lies beyond U+10FFFF.
    uint8_t lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    uint8_t highest = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    if (available < 2 || (uint8_t)bytes[1] < lowest || (uint8_t)bytes[1] > highest) return 1;
    size_t length = 2;
    while (length < MINIMUM(*needed, available) && (bytes[length] & 0xc0) == 0x80) length++;
    return length;
}

Content string_scan(String *string) {
    size_t at = skip_ascii(string->bytes, 0, string->length);
    if (at == string->length) return string->content = CONTENT_ASCII;
    if (string->encoding != ENCODING_UTF_8)
        return string->content = string->encoding == ENCODING_US_ASCII ? CONTENT_BROKEN : CONTENT_VALID;
    const uint8_t *bytes = (uint8_t *)string->bytes;
    for (size_t needed; at < string->length; at = skip_ascii(string->bytes, at + needed, string->length)) {
        bool is_whole_pair = bytes[at] >= 0xc2 && bytes[at] < 0xe0 && (bytes[at + 1] & 0xc0) == 0x80;
        if (is_whole_pair) needed = 2;
        else if (utf8_prefix_length(string->bytes + at, string->length - at, &needed) != needed)
            return string->content = CONTENT_BROKEN;
    }
    return string->content = CONTENT_VALID;
}

bool string_try_concat(VM *vm, String *string, String *other) {
    if (UNLIKELY(string->encoding != other->encoding) && !string_is_ascii(other)) {
        if (!string_is_ascii(string)) return false;
        string->encoding = other->encoding;
    }
    // Carrying what is known forward keeps a string that is built in a loop from being scanned again and again.
    Content content = string->length == 0 ? CONTENT_ASCII : string->content;
    if (content != CONTENT_VALID) string->object.extra &= ~STRING_UNCHANGED;
    if (content != CONTENT_UNKNOWN && !string_is_ascii(other))
        content = content != CONTENT_BROKEN && other->content == CONTENT_VALID ? CONTENT_VALID : CONTENT_UNKNOWN;
    append_bytes(vm, string, other->bytes, other->length);
    string->content = content;
    return true;
}

// As in copy_bytes(). A comparison of a fixed size is no call.
ALWAYS_INLINE bool same_bytes(const char *left, const char *right, size_t length) {
    if (length > 16) return left == right || memcmp(left, right, length) == 0;
    if (length >= 8) return memcmp(left, right, 8) == 0 && memcmp(left + length - 8, right + length - 8, 8) == 0;
    if (length >= 4) return memcmp(left, right, 4) == 0 && memcmp(left + length - 4, right + length - 4, 4) == 0;
    return length == 0 ||
           (left[0] == right[0] && left[length / 2] == right[length / 2] && left[length - 1] == right[length - 1]);
}

bool string_equal(String *string, String *other) {
    if (string->length != other->length || !same_bytes(string->bytes, other->bytes, string->length)) return false;
    return string->encoding == other->encoding || string_is_ascii(string);
}

Symbol string_to_symbol(const String *string) {
    return symbol_intern_encoded(string->bytes, string->length, string->encoding, true);
}

// Only a major collection frees a symbol, and each counts towards one for more than it takes.
Value collectible_symbol_from(VM *vm, const String *string) {
    size_t before = collectible_symbol_count();
    Symbol symbol = symbol_intern_collectible(string->bytes, string->length, string->encoding);
    if (collectible_symbol_count() > before) heap_note_buffer(&vm->heap, string->length + 256);
    return symbol_value(symbol);
}

// Two texts that share a code of 64 bits take turns in the table, which costs only the sharing.
Value string_intern(VM *vm, String *string) {
    uint64_t code = (hash_bytes(string->bytes, string->length) ^ string->encoding << 1) | 1;
    String *known = table_pointer(&vm->text->interned.table, code);
    if (known && known->encoding == string->encoding && string_equal(known, string)) return object_value(known);
    int traits = string->object.flags & (OBJECT_FROZEN | OBJECT_HAS_SIDE_FIELDS | OBJECT_HIDDEN);
    if (traits != OBJECT_FROZEN || string->object.klass != vm->classes.string) {
        string = as_string(string_copy(vm, string));
        string->object.flags |= OBJECT_FROZEN;
    }
    heap_note_weak_reference(object_value(string));
    return aging_table_touch(&vm->text->interned, code)->word = object_value(string);
}
