// Names as the arguments and results of reflection.
#include <utf8proc.h>

#include "core/reflection/reflection.h"

static bool is_between(char byte, char first, char last) { return byte >= first && byte <= last; }

static bool is_identifier(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        bool is_letter = is_between((char)(text[i] | 0x20), 'a', 'z') || text[i] == '_' || (text[i] & 0x80);
        if (!is_letter && (i == 0 || !is_between(text[i], '0', '9'))) return false;
    }
    return length > 0;
}

static bool starts_with_capital(const char *text, size_t length) {
    if (!(text[0] & 0x80)) return is_between(text[0], 'A', 'Z');
    utf8proc_int32_t first;
    if (utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)length, &first) < 0)
        first = (unsigned char)text[0]; // ISO-8859-1
    return utf8proc_category(first) == UTF8PROC_CATEGORY_LU || utf8proc_category(first) == UTF8PROC_CATEGORY_LT;
}

NameKind name_kind(const char *text, size_t length) {
    size_t sigils = 0;
    while (sigils < 2 && sigils < length && text[sigils] == '@') sigils++;
    if (!is_identifier(text + sigils, length - sigils)) return NAME_OTHER;
    if (sigils > 0) return sigils == 1 ? NAME_INSTANCE_VARIABLE : NAME_CLASS_VARIABLE;
    return starts_with_capital(text, length) ? NAME_CONSTANT : NAME_LOCAL;
}

static Value complaint(VM *vm, Value receiver, const char *text, NameKind kind) {
    switch (kind) {
    case NAME_CONSTANT: return string_format(vm, "wrong constant name %s", text);
    case NAME_LOCAL:
        return string_format(vm, "wrong local variable name %s%s' for %s", open_quote(vm), text,
                             inspect_text(vm, receiver));
    default:
        return string_format(vm, "%s%s' is not allowed as %s variable name", open_quote(vm), text,
                             kind == NAME_CLASS_VARIABLE ? "a class" : "an instance");
    }
}

Symbol expect_name(VM *vm, Value receiver, Value name, NameKind kind) {
    Symbol symbol = expect_symbol(vm, name);
    const SymbolName *spelling = symbol_name(symbol);
    if (name_kind(spelling->text, spelling->length) == kind) return symbol;
    Value error = error_new(vm, vm->errors.name, complaint(vm, receiver, spelling->text, kind));
    field_set(vm, error, SYM("name"), is_string(name) ? name : symbol_value(symbol));
    field_set(vm, error, SYM("receiver"), receiver);
    raise_error(vm, error);
}

Value list_noted_names(VM *vm, Table *names) {
    Array *listed = array_with_capacity(vm, names->count);
    EACH_ENTRY (entry, names) {
        if (entry->word) array_push(vm, listed, symbol_value(entry->key));
    }
    table_free(names);
    return object_value(listed);
}
