#include "core/text/template.h"

const char base64_alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum { NATIVE = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__, LITTLE = false, BIG = true };

static const struct {
    uint8_t number, size, order;
} numbers[128] = {
    ['c'] = {SIGNED, 1, NATIVE},   ['C'] = {UNSIGNED, 1, NATIVE}, ['s'] = {SIGNED, 2, NATIVE},
    ['S'] = {UNSIGNED, 2, NATIVE}, ['i'] = {SIGNED, 4, NATIVE},   ['I'] = {UNSIGNED, 4, NATIVE},
    ['l'] = {SIGNED, 4, NATIVE},   ['L'] = {UNSIGNED, 4, NATIVE}, ['q'] = {SIGNED, 8, NATIVE},
    ['Q'] = {UNSIGNED, 8, NATIVE}, ['j'] = {SIGNED, 8, NATIVE},   ['J'] = {UNSIGNED, 8, NATIVE},
    ['n'] = {UNSIGNED, 2, BIG},    ['N'] = {UNSIGNED, 4, BIG},    ['v'] = {UNSIGNED, 2, LITTLE},
    ['V'] = {UNSIGNED, 4, LITTLE}, ['f'] = {FLOATING, 4, NATIVE}, ['F'] = {FLOATING, 4, NATIVE},
    ['d'] = {FLOATING, 8, NATIVE}, ['D'] = {FLOATING, 8, NATIVE}, ['e'] = {FLOATING, 4, LITTLE},
    ['E'] = {FLOATING, 8, LITTLE}, ['g'] = {FLOATING, 4, BIG},    ['G'] = {FLOATING, 8, BIG},
};

Template template_from(VM *vm, Value text, const char *purpose) {
    const String *frozen = string_snapshot(vm, string_argument(vm, text));
    vm_keep(vm, object_value(frozen));
    return (Template){frozen, frozen->bytes, purpose};
}

static void read_modifiers(VM *vm, Template *template, Directive *directive) {
    static const char modifiable_letters[] = "sSiIlLqQjJ";
    bool has_order = false;
    for (char modifier; (modifier = *template->cursor) && strchr("_!<>", modifier); template->cursor++) {
        if (!strchr(modifiable_letters, directive->letter))
            vm_raise(vm, vm->errors.argument, "'%c' allowed only after types %s", modifier, modifiable_letters);
        if (modifier == '<' || modifier == '>') {
            if (has_order) vm_raise(vm, vm->errors.range, "Can't use both '<' and '>'");
            has_order = true;
            directive->is_big_endian = modifier == '>';
        } else if ((directive->letter | 0x20) == 'l') {
            directive->size = sizeof(long);
        }
    }
}

static void read_count(VM *vm, Template *template, Directive *directive) {
    directive->is_starred = *template->cursor == '*';
    directive->has_count = is_ascii_digit(*template->cursor);
    directive->count = !directive->has_count;
    if (directive->is_starred) template->cursor++;
    while (directive->has_count && is_ascii_digit(*template->cursor)) {
        if (__builtin_mul_overflow(directive->count, 10, &directive->count) ||
            __builtin_add_overflow(directive->count, *template->cursor++ - '0', &directive->count))
            vm_raise(vm, vm->errors.range, "pack length too big");
    }
}

static NORETURN void raise_unknown_directive(VM *vm, const Template *template, uint8_t letter) {
    if (letter == '%') vm_raise(vm, vm->errors.argument, "%% is not supported");
    if (letter == 'p' || letter == 'P') raise_unsupported(vm, "packing or unpacking a pointer");
    String *message = as_string(string_format(vm, "unknown %s directive '", template->purpose));
    string_append_format(vm, message, is_ascii_printable(letter) ? "%c' in '" : "\\x%02X' in '", letter);
    for (size_t i = 0; i < template->text->length; i++) {
        uint8_t byte = template->text->bytes[i];
        string_append_format(vm, message, is_ascii_printable(byte) ? "%c" : "\\x%02X", byte);
    }
    vm_raise(vm, vm->errors.argument, "%s'", message->bytes);
}

bool next_directive(VM *vm, Template *template, Directive *directive) {
    const char *end = template->text->bytes + template->text->length;
    for (bool is_comment = false; template->cursor < end; template->cursor++) {
        is_comment = *template->cursor == '#' || (is_comment && *template->cursor != '\n');
        if (!is_comment && !is_ascii_space(*template->cursor)) break;
    }
    if (template->cursor == end) return false;
    uint8_t letter = *template->cursor++;
    if (!is_ascii_printable(letter) || (!numbers[letter].number && !strchr("aAZbBhHUwumMxX@", letter)))
        raise_unknown_directive(vm, template, letter);
    *directive = (Directive){.letter = (char)letter,
                             .number = numbers[letter].number,
                             .size = numbers[letter].size,
                             .is_big_endian = numbers[letter].order};
    read_modifiers(vm, template, directive);
    read_count(vm, template, directive);
    return true;
}
