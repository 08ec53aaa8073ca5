#include "core/text/character.h"

#include <utf8proc.h>

#include "object/instance.h"

enum { MEMO_COUNT = 8, SHORTEST_MEMOIZED = 96 };

typedef int8_t Lanes __attribute__((vector_size(16)));

// Notes on a long string, which hold while it has STRING_UNCHANGED. The string is only compared, and may be dead.
typedef struct {
    const String *string;
    size_t count, counted; // the characters in so many bytes from the start
    size_t index, offset;
} Memo;

struct Memos {
    Memo slots[MEMO_COUNT];
    size_t oldest;
};

static Memo *memo_for(VM *vm, String *string) {
    struct Memos *memos = vm->text->memos;
    Memo *memo = memos->slots;
    while (memo < memos->slots + MEMO_COUNT && memo->string != string) memo++;
    if (memo == memos->slots + MEMO_COUNT) memo = &memos->slots[memos->oldest++ % MEMO_COUNT];
    else if (string->object.extra & STRING_UNCHANGED) return memo;
    *memo = (Memo){.string = string};
    string->object.extra |= STRING_UNCHANGED;
    return memo;
}

static void free_memos(VM *vm) { free(vm->text->memos); }

void character_init(VM *vm) {
    vm->text->memos = memory_zeroed(1, sizeof(struct Memos));
    vm_add_subsystem(vm, (Subsystem){.destroy = free_memos});
}

String *string_snapshot(VM *vm, String *string) {
    if (is_frozen(object_value(string))) return string;
    string_content(string); // so that the copy knows
    return as_string(mark_frozen(string_share(vm, string, 0)));
}

uint32_t read_digits(const char **cursor, unsigned base, int most) {
    uint32_t number = 0;
    for (; most > 0 && digit_value(**cursor) < base; most--) number = number * base + digit_value(*(*cursor)++);
    return number;
}

Character decode_character(const char *bytes, size_t available, Encoding encoding) {
    uint8_t lead = bytes[0];
    if (lead < 0x80 || encoding != ENCODING_UTF_8)
        return (Character){lead, 1, lead < 0x80 || encoding != ENCODING_US_ASCII};
    size_t length;
    if (utf8_prefix_length(bytes, available, &length) != length) return (Character){lead, 1, false};
    uint32_t code = lead & 0x7f >> length;
    for (size_t i = 1; i < length; i++) code = code << 6 | (bytes[i] & 0x3f);
    return (Character){code, length, true};
}

static inline bool is_continuation(char byte) { return (byte & 0xc0) == 0x80; }

size_t character_start(const String *string, size_t offset) {
    if (string->encoding != ENCODING_UTF_8) return offset;
    size_t start = offset;
    while (start > 0 && offset - start < 3 && is_continuation(string->bytes[start])) start--;
    return start < offset && start + character_at(string, start).length > offset ? start : offset;
}

bool encoding_has_code(Encoding encoding, int64_t code) {
    if (encoding == ENCODING_UTF_8) return code >= 0 && code <= LAST_CODE_POINT && !is_surrogate(code);
    return code >= 0 && code < (encoding == ENCODING_US_ASCII ? 0x80 : 0x100);
}

bool is_printable(Encoding encoding, uint32_t code) {
    if (code < 0x80) return is_ascii_printable(code);
    if (encoding != ENCODING_UTF_8) return encoding == ENCODING_ISO_8859_1 && code >= 0xa0;
    utf8proc_category_t category = utf8proc_category((int32_t)code);
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CN && category != UTF8PROC_CATEGORY_CS &&
           category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
}

size_t utf8_encode(uint32_t code, char *bytes) {
    if (code < 0x80) {
        bytes[0] = (char)code;
        return 1;
    }
    size_t length = 2;
    while (length < 6 && code >> (5 * length + 1)) length++;
    for (size_t i = length - 1; i > 0; i--, code >>= 6) bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(0xff00 >> length | code);
    return length;
}

void string_append_character(VM *vm, String *string, uint32_t code) {
    char bytes[6];
    if (code < 0x80 || string->encoding != ENCODING_UTF_8) string_append_byte(vm, string, (char)code);
    else string_append(vm, string, bytes, utf8_encode(code, bytes));
}

void string_append_repeated(VM *vm, String *string, char byte, size_t count) {
    string_reserve(vm, string, string->length + count);
    memset(string->bytes + string->length, byte, count);
    string_set_length(string, string->length + count);
}

// How many of the eight bytes start a character.
static inline size_t count_leads(const char *bytes) {
    const uint64_t ones = 0x0101010101010101;
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return ((~word >> 7 | word >> 6) & ones) * ones >> 56;
}

static size_t count_between(String *string, size_t start, size_t end) {
    size_t count = 0;
    if (string_content(string) == CONTENT_BROKEN) {
        for (; start < end; start += character_at(string, start).length) count++;
        return count;
    }
    while (start + sizeof(Lanes) <= end) {
        Lanes leads = {0}, bytes;
        for (int left = INT8_MAX; left > 0 && start + sizeof bytes <= end; left--, start += sizeof bytes) {
            memcpy(&bytes, string->bytes + start, sizeof bytes);
            leads -= bytes >= (int8_t)0xc0; // as signed numbers, continuation bytes are the least
        }
        for (size_t lane = 0; lane < sizeof leads; lane++) count += (uint8_t)leads[lane];
    }
    for (; start + 8 <= end; start += 8) count += count_leads(string->bytes + start);
    for (; start < end; start++) count += !is_continuation(string->bytes[start]);
    return count;
}

// Returns NOT_FOUND if there are not that many characters.
static size_t walk_forward(String *string, size_t offset, size_t count) {
    if (count >= 8 && string_content(string) != CONTENT_BROKEN) {
        for (; count >= 8 && offset + 8 <= string->length; offset += 8) count -= count_leads(string->bytes + offset);
        while (is_continuation(string->bytes[offset])) offset++;
    }
    for (; count > 0 && offset < string->length; count--) offset += character_at(string, offset).length;
    return count > 0 ? NOT_FOUND : offset;
}

size_t skip_characters(String *string, size_t offset, size_t count) {
    if (count >= string->length - offset) return string->length;
    if (is_single_byte(string)) return offset + count;
    offset = walk_forward(string, offset, count);
    return offset == NOT_FOUND ? string->length : offset;
}

size_t count_characters(VM *vm, String *string) {
    if (string->length < SHORTEST_MEMOIZED) return index_of_offset(vm, string, string->length);
    Memo *memo = memo_for(vm, string);
    memo->count += count_between(string, memo->counted, string->length);
    memo->counted = string->length;
    return memo->count;
}

size_t offset_of_index(VM *vm, String *string, size_t index) {
    if (index > string->length) return NOT_FOUND;
    if (is_single_byte(string)) return index;
    if (string->length < SHORTEST_MEMOIZED) return walk_forward(string, 0, index);
    Memo *memo = memo_for(vm, string);
    if (index < memo->index - memo->index / 8) memo->index = memo->offset = 0; // walking back is that much slower
    for (; memo->index > index; memo->index--) memo->offset = character_start(string, memo->offset - 1);
    size_t offset = walk_forward(string, memo->offset, index - memo->index);
    if (offset == NOT_FOUND) return NOT_FOUND;
    memo->index = index;
    return memo->offset = offset;
}

size_t offset_from_end(VM *vm, String *string, size_t count) {
    enum { MOST_WALKED = 8 };
    if (count > MOST_WALKED) return offset_of_index(vm, string, character_count(vm, string) - count);
    size_t offset = string->length;
    for (; count > 0 && offset > 0; count--) offset = character_start(string, offset - 1);
    return count > 0 ? NOT_FOUND : offset;
}

size_t index_of_offset(VM *vm, String *string, size_t offset) {
    if (is_single_byte(string)) return offset;
    if (string->length < SHORTEST_MEMOIZED || !is_character_boundary(string, offset))
        return count_between(string, 0, offset);
    Memo *memo = memo_for(vm, string);
    if (offset >= memo->offset) memo->index += count_between(string, memo->offset, offset);
    else memo->index -= count_between(string, offset, memo->offset);
    memo->offset = offset;
    return memo->index;
}

// memmem() spends longer on its tables than most searches take. This tries sixteen places at once by the first and the
// last byte of a short part.
static const char *find_bytes(const char *text, size_t length, const char *part, size_t part_length) {
    enum { LONGEST_SHORT_PART = 32 };
    if (part_length == 1) return memchr(text, part[0], length);
    if (part_length == 0 || part_length > LONGEST_SHORT_PART) return memmem(text, length, part, part_length);
    size_t last = part_length - 1, places = length - last;
    for (size_t at = 0; at < places;) {
        if (at + sizeof(Lanes) <= places) {
            Lanes firsts, lasts;
            uint64_t hits[2];
            memcpy(&firsts, text + at, sizeof firsts);
            memcpy(&lasts, text + at + last, sizeof lasts);
            Lanes both = (firsts == (int8_t)part[0]) & (lasts == (int8_t)part[last]);
            memcpy(hits, &both, sizeof hits);
            if (!(hits[0] | hits[1])) {
                at += sizeof(Lanes);
                continue;
            }
        }
        for (size_t stop = MINIMUM(at + sizeof(Lanes), places); at < stop; at++) {
            if (text[at] == part[0] && text[at + last] == part[last] && memcmp(text + at, part, last) == 0)
                return text + at;
        }
    }
    return NULL;
}

size_t string_find(const String *string, const String *part, size_t offset) {
    for (; offset + part->length <= string->length; offset++) {
        const char *found = find_bytes(string->bytes + offset, string->length - offset, part->bytes, part->length);
        if (!found) break;
        offset = found - string->bytes;
        if (is_character_boundary(string, offset)) return offset;
    }
    return NOT_FOUND;
}

size_t string_find_last(const String *string, const String *part, size_t offset) {
    if (part->length > string->length) return NOT_FOUND;
    offset = MINIMUM(offset, string->length - part->length);
    if (part->length == 0) return offset;
    for (const char *found; (found = memrchr(string->bytes, part->bytes[0], offset + 1)); offset--) {
        offset = found - string->bytes;
        if (string_has_part_at(string, part, offset)) return offset;
    }
    return NOT_FOUND;
}

bool string_has_part_at(const String *string, const String *part, size_t offset) {
    return part->length <= string->length && offset <= string->length - part->length &&
           memcmp(string->bytes + offset, part->bytes, part->length) == 0 && is_character_boundary(string, offset) &&
           is_character_boundary(string, offset + part->length);
}
