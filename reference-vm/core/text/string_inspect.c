// Strings as literals: inspect, dump and undump.
#include "core/text/text.h"

static const char special_bytes[] = "\n\r\t\f\v\b\a\033\"\\";
static const char escape_letters[] = "nrtfvbae\"\\";

// What follows the backslash, for a byte that has a short escape here; otherwise 0.
static char escape_letter(const char *byte) {
    if (*byte == '#') return byte[1] == '{' || byte[1] == '$' || byte[1] == '@' ? '#' : 0;
    const char *special = *byte ? strchr(special_bytes, *byte) : NULL;
    return (char)(special ? escape_letters[special - special_bytes] : 0);
}

static bool is_plain(char byte) { return is_ascii_printable(byte) && byte != '"' && byte != '\\' && byte != '#'; }

// `shown` is the encoding whose printable characters stay as they are. With `is_dump`, none beyond ASCII do.
static String *quote(VM *vm, const String *string, Encoding shown, bool is_dump) {
    String *quoted = string_with_capacity(vm, string->length + 2);
    quoted->encoding = shown;
    string_append_byte(vm, quoted, '"');
    for (size_t at = 0; at < string->length;) {
        size_t start = at;
        while (is_plain(string->bytes[at])) at++;
        string_append(vm, quoted, string->bytes + start, at - start);
        if (at == string->length) break;

        Character character = character_at(string, at);
        uint32_t code = character.code;
        char letter = escape_letter(string->bytes + at);
        bool is_shown = code < 0x80 || (!is_dump && string->encoding == shown);
        bool is_unicode = string->encoding == ENCODING_UTF_8 && (!is_dump || code >= 0x80);
        if (letter) string_append(vm, quoted, (char[]){'\\', letter}, 2);
        else if (character.is_valid && is_shown && is_printable(shown, code))
            string_append(vm, quoted, string->bytes + at, character.length);
        else if (character.is_valid && is_unicode)
            string_append_format(vm, quoted, code > 0xffff ? "\\u{%X}" : "\\u%04X", code);
        else string_append_format(vm, quoted, "\\x%02X", code);
        at += character.length;
    }
    string_append_byte(vm, quoted, '"');
    return quoted;
}

Encoding inspect_encoding(VM *vm) {
    Value internal = default_internal_encoding(vm);
    return internal == NIL ? default_external_encoding(vm) : expect_encoding(vm, internal);
}

Value string_inspect(VM *vm, String *string) { return object_value(quote(vm, string, inspect_encoding(vm), false)); }

static Value string_inspect_method(VM *vm, Value self, Args args) { return string_inspect(vm, as_string(self)); }

static Value string_dump(VM *vm, Value self, Args args) {
    return object_value(quote(vm, as_string(self), as_string(self)->encoding, true));
}

typedef struct {
    VM *vm;
    const char *cursor;
    String *result;
    bool has_unicode, has_bytes;
} Undumper;

static NORETURN void refuse(const Undumper *undumper, const char *why) {
    vm_raise(undumper->vm, undumper->vm->errors.runtime, "%s", why);
}

static void undump_code_point(Undumper *undumper, int least_digits, int most_digits) {
    const char *start = undumper->cursor;
    uint32_t code = read_digits(&undumper->cursor, 16, most_digits);
    if (undumper->cursor - start < least_digits || undumper->cursor - start > 6)
        refuse(undumper, "invalid Unicode escape");
    if (code > LAST_CODE_POINT) refuse(undumper, "invalid Unicode codepoint (too large)");
    if (is_surrogate(code)) refuse(undumper, "invalid Unicode codepoint");
    undumper->result->encoding = ENCODING_UTF_8;
    string_append_character(undumper->vm, undumper->result, code);
}

static void undump_unicode(Undumper *undumper) {
    undumper->has_unicode = true;
    if (*undumper->cursor != '{') {
        undump_code_point(undumper, 4, 4);
        return;
    }
    for (undumper->cursor++; *undumper->cursor != '}';) {
        if (!*undumper->cursor) refuse(undumper, "unterminated Unicode escape");
        if (is_ascii_space(*undumper->cursor)) undumper->cursor++;
        else undump_code_point(undumper, 1, 7);
    }
    undumper->cursor++;
}

static void undump_escape(Undumper *undumper) {
    char letter = *undumper->cursor++;
    if (!letter) refuse(undumper, "invalid escape");
    const char *known = strchr(escape_letters, letter);
    if (letter == 'u') {
        undump_unicode(undumper);
    } else if (letter == 'x') {
        const char *start = undumper->cursor;
        uint32_t byte = read_digits(&undumper->cursor, 16, 2);
        if (undumper->cursor - start != 2) refuse(undumper, "invalid hex escape");
        undumper->has_bytes |= byte >= 0x80;
        string_append_byte(undumper->vm, undumper->result, (char)byte);
    } else {
        if (!known && letter != '#') string_append_byte(undumper->vm, undumper->result, '\\');
        string_append_byte(undumper->vm, undumper->result,
                           (char)(known ? special_bytes[known - escape_letters] : letter));
    }
    if (undumper->has_unicode && undumper->has_bytes) refuse(undumper, "hex escape and Unicode escape are mixed");
}

static const char not_a_dump[] =
    "invalid dumped string; not wrapped with '\"' nor '\"...\".force_encoding(\"...\")' form";

static bool skip_text(Undumper *undumper, const char *text) {
    bool is_there = strncmp(undumper->cursor, text, strlen(text)) == 0;
    if (is_there) undumper->cursor += strlen(text);
    return is_there;
}

static void undump_encoding(Undumper *undumper) {
    VM *vm = undumper->vm;
    skip_text(undumper, ".dup");
    if (!skip_text(undumper, ".force_encoding(\"")) refuse(undumper, not_a_dump);
    if (undumper->has_unicode) refuse(undumper, "dumped string contained Unicode escape but used force_encoding");
    size_t length = strcspn(undumper->cursor, "\"");
    if (strcmp(undumper->cursor + length, "\")") != 0) refuse(undumper, not_a_dump);
    Value encoding = find_encoding(vm, string_new(vm, undumper->cursor, length));
    if (encoding == NIL) refuse(undumper, "dumped string has unknown encoding name");
    undumper->result->encoding = expect_encoding(vm, encoding);
}

static Value string_undump(VM *vm, Value self, Args args) {
    String *string = as_string(self);
    Undumper undumper = {.vm = vm, .cursor = string->bytes, .result = string_like(vm, string, string->length)};
    if (!string_is_ascii(string)) refuse(&undumper, "non-ASCII character detected");
    if (strlen(string->bytes) != string->length) refuse(&undumper, "string contains null byte");
    if (string->length < 2 || !skip_text(&undumper, "\"")) refuse(&undumper, not_a_dump);
    while (!skip_text(&undumper, "\"")) {
        char byte = *undumper.cursor++;
        if (!byte) refuse(&undumper, "unterminated dumped string");
        if (byte == '\\') undump_escape(&undumper);
        else string_append_byte(vm, undumper.result, byte);
    }
    if (*undumper.cursor) undump_encoding(&undumper);
    return object_value(undumper.result);
}

static const Builtin inspect_builtins[] = {
    {"inspect", string_inspect_method, ARITY(0, 0)},
    {"dump", string_dump, ARITY(0, 0)},
    {"undump", string_undump, ARITY(0, 0)},
    {0},
};

void string_inspect_init(VM *vm) { define_builtins(vm, vm->classes.string, inspect_builtins); }
