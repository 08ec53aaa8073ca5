// String#succ, which counts in the letters and digits of a string, or failing those in all of its characters.
#include <utf8proc.h>

#include "core/text/text.h"

typedef enum { NO_CHARACTER, LETTER, DIGIT, ANY_CHARACTER } Kind;

static Kind kind_of(Encoding encoding, uint32_t code) {
    if (code < 0x80) return is_ascii_letter(code) ? LETTER : is_ascii_digit(code) ? DIGIT : ANY_CHARACTER;
    if (!encoding_has_code(encoding, code)) return NO_CHARACTER;
    if (encoding == ENCODING_BINARY) return ANY_CHARACTER;
    const char *category = utf8proc_category_string((int32_t)code);
    return category[0] == 'L' ? LETTER : strcmp(category, "Nd") == 0 ? DIGIT : ANY_CHARACTER;
}

static void replace_character(VM *vm, String *string, Span span, uint32_t code) {
    if (code < 0x80 && span.end - span.start == 1) {
        string->bytes[span.start] = (char)code;
        string_changed(string);
        return;
    }
    String *character = string_like(vm, string, 4);
    string_append_character(vm, character, code);
    string_splice(vm, string, span, character);
}

// Letters and digits wrap within their run of codes. Returns false if there are none.
static bool count_alphanumerics(VM *vm, String *string) {
    Encoding encoding = string->encoding;
    size_t carried_from = NOT_FOUND;
    uint32_t carry = 0;
    for (size_t end = string->length, start; end > 0; end = start) {
        start = character_start(string, end - 1);
        Character character = character_at(string, start);
        uint32_t code = character.code, first = code;
        Kind kind = character.is_valid ? kind_of(encoding, code) : NO_CHARACTER;
        if (kind != LETTER && kind != DIGIT) continue;
        // Across a gap, a carry goes only to its own kind: "a-9" becomes "a-10".
        if (carried_from != NOT_FOUND && carried_from > end && code < 0x80 && carry < 0x80 &&
            kind != kind_of(encoding, carry))
            break;
        uint32_t next = code < 0x80 || kind_of(encoding, code + 1) == kind ? code + 1 : code + 2;
        if (kind_of(encoding, next) == kind) {
            replace_character(vm, string, (Span){start, end}, next);
            return true;
        }
        while (kind_of(encoding, first - 1) == kind) first--;
        if (first == code) continue;
        replace_character(vm, string, (Span){start, end}, first);
        carry = kind == DIGIT ? first + 1 : first;
        carried_from = start;
    }
    if (carried_from != NOT_FOUND) replace_character(vm, string, (Span){carried_from, carried_from}, carry);
    return carried_from != NOT_FOUND;
}

// A character wraps within those of its length.
static void count_characters_up(VM *vm, String *string) {
    static const uint32_t first_of_length[] = {0, 0, 0x80, 0x800, 0x10000, LAST_CODE_POINT + 1};
    size_t carried_from = 0;
    for (size_t end = string->length, start; end > 0; end = start) {
        start = character_start(string, end - 1);
        Character character = character_at(string, start);
        if (!character.is_valid) continue;
        uint32_t next = is_surrogate(character.code + 1) ? 0xe000 : character.code + 1;
        bool wraps = string->encoding == ENCODING_UTF_8 ? next == first_of_length[character.length + 1]
                                                        : !encoding_has_code(string->encoding, next);
        replace_character(vm, string, (Span){start, end}, wraps ? first_of_length[character.length] : next);
        if (!wraps) return;
        carried_from = start;
    }
    replace_character(vm, string, (Span){carried_from, carried_from}, 1);
}

static Value string_advance(VM *vm, Value self, Args args) {
    String *string = modifiable(vm, self);
    string_reserve(vm, string, string->length);
    if (string->length > 0 && !count_alphanumerics(vm, string)) count_characters_up(vm, string);
    return self;
}

static Value string_successor(VM *vm, Value self, Args args) {
    return string_advance(vm, string_copy(vm, as_string(self)), args);
}

static const Builtin successor_builtins[] = {
    {"succ", string_successor, ARITY(0, 0)},
    {"next", string_successor, ARITY(0, 0)},
    {"succ!", string_advance, ARITY(0, 0)},
    {"next!", string_advance, ARITY(0, 0)},
    {0},
};

void string_successor_init(VM *vm) { define_builtins(vm, vm->classes.string, successor_builtins); }
