// The parts of a pattern that match one character: literals, escapes, properties and bracketed sets.
#include <strings.h>
#include <utf8proc.h>

#include "core/text/dialect.h"

// PCRE2's sets do not nest, so what cannot be one of the members becomes an alternative to them.
typedef struct {
    String *members;
    String *alternatives; // each followed by `|`
} Set;

typedef struct {
    const char *name;
    const char *unicode_members; // NULL if it never reaches beyond ASCII
} PosixClass;

enum { LONGEST_POSIX_NAME = 20 }; // anything longer between `[:` and `:]` is plain members

#define GRAPHIC "\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}\\p{Cf}\\p{Co}"
#define WORD "\\w\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}"

static const PosixClass posix_classes[] = {
    {"alnum", "\\p{Alphabetic}\\p{Nd}"},
    {"alpha", "\\p{Alphabetic}"},
    {"ascii", NULL},
    {"blank", "\\t\\p{Zs}"},
    {"cntrl", "\\p{Cc}"},
    {"digit", "\\p{Nd}"},
    {"graph", GRAPHIC},
    {"lower", "\\p{Lowercase}"},
    {"print", GRAPHIC "\\p{Zs}"},
    {"punct", "\\p{P}$+<=>\\^`|~"},
    {"space", "\\p{White_Space}"},
    {"upper", "\\p{Uppercase}"},
    {"word", WORD},
    {"xdigit", NULL},
};

// The general categories, of which PCRE2 knows only the short names.
static const char *const category_names[][2] = {
    {"letter", "L"},
    {"casedletter", "L&"},
    {"lc", "L&"},
    {"uppercaseletter", "Lu"},
    {"lowercaseletter", "Ll"},
    {"titlecaseletter", "Lt"},
    {"modifierletter", "Lm"},
    {"otherletter", "Lo"},
    {"mark", "M"},
    {"combiningmark", "M"},
    {"nonspacingmark", "Mn"},
    {"spacingmark", "Mc"},
    {"enclosingmark", "Me"},
    {"number", "N"},
    {"decimalnumber", "Nd"},
    {"letternumber", "Nl"},
    {"othernumber", "No"},
    {"punctuation", "P"},
    {"punct", "P"},
    {"connectorpunctuation", "Pc"},
    {"dashpunctuation", "Pd"},
    {"openpunctuation", "Ps"},
    {"closepunctuation", "Pe"},
    {"initialpunctuation", "Pi"},
    {"finalpunctuation", "Pf"},
    {"otherpunctuation", "Po"},
    {"symbol", "S"},
    {"mathsymbol", "Sm"},
    {"currencysymbol", "Sc"},
    {"modifiersymbol", "Sk"},
    {"othersymbol", "So"},
    {"separator", "Z"},
    {"spaceseparator", "Zs"},
    {"lineseparator", "Zl"},
    {"paragraphseparator", "Zp"},
    {"other", "C"},
    {"control", "Cc"},
    {"format", "Cf"},
    {"unassigned", "Cn"},
    {"privateuse", "Co"},
    {"surrogate", "Cs"},
};

static Set set_new(VM *vm) { return (Set){string_with_capacity(vm, 40), string_with_capacity(vm, 0)}; }

static void append_code(VM *vm, String *output, uint32_t code) {
    if (is_ascii_alphanumeric(code)) string_append_byte(vm, output, (char)code);
    else if (is_ascii_printable(code)) string_append(vm, output, (char[]){'\\', (char)code}, 2);
    else string_append_format(vm, output, "\\x{%x}", code);
}

static void add_range(Translator *translator, Set set, uint32_t first, uint32_t last) {
    VM *vm = translator->vm;
    if (last < first) reject(translator, "empty range in char class");
    append_code(vm, set.members, first);
    if (last > first) {
        string_append_byte(vm, set.members, '-');
        append_code(vm, set.members, last);
    }
    if (translator->alphabet != ALPHABET_LATIN_1 || !(translator->modes & REGEXP_IGNORE_CASE)) return;
    for (int32_t code = (int32_t)MAXIMUM(first, 0xc0); code <= (int32_t)last; code++) { // PCRE2 folds only ASCII here
        if (utf8proc_tolower(code) == utf8proc_tolower(code ^ 0x20)) append_code(vm, set.members, code ^ 0x20);
    }
}

static void append_set(VM *vm, String *output, Set set, bool is_negated) {
    if (set.alternatives->length == 0 && set.members->length > 0) {
        string_append_text(vm, output, is_negated ? "[^" : "[");
        string_append(vm, output, set.members->bytes, set.members->length);
        string_append_byte(vm, output, ']');
        return;
    }
    String *choices = as_string(string_copy(vm, set.alternatives));
    if (set.members->length > 0) string_append_format(vm, choices, "[%s]", set.members->bytes);
    else if (choices->length > 0) string_set_length(choices, choices->length - 1);
    else string_append_text(vm, choices, "[^\\s\\S]");
    string_append_format(vm, output, is_negated ? "(?:(?!%s).)" : "(?>%s)", choices->bytes);
}

static void add_posix_class(Translator *translator, Set set, const PosixClass *posix, bool is_negated, bool is_ascii) {
    VM *vm = translator->vm;
    const char *members = posix->unicode_members;
    if ((translator->modes & REGEXP_IGNORE_CASE) && members && strstr(members, "case}")) members = "\\p{Cased}";
    if (is_ascii || translator->alphabet == ALPHABET_BYTES || !members)
        string_append_format(vm, set.members, "[:%s%s:]", is_negated ? "^" : "", posix->name);
    else if (is_negated) string_append_format(vm, set.alternatives, "[^%s]|", members);
    else string_append_text(vm, set.members, members);
}

static const PosixClass *posix_class_named(const char *name, size_t length) {
    for (const PosixClass *posix = posix_classes; posix < posix_classes + COUNT_OF(posix_classes); posix++) {
        if (strlen(posix->name) == length && memcmp(posix->name, name, length) == 0) return posix;
    }
    return NULL;
}

static bool read_posix_bracket(Translator *translator, Set set) {
    if (strncmp(translator->cursor, "[:", 2) != 0) return false;
    bool is_negated = translator->cursor[2] == '^';
    const char *name = translator->cursor + 2 + is_negated;
    size_t length = strcspn(name, ":]");
    const PosixClass *posix = posix_class_named(name, length);
    if (strncmp(name + length, ":]", 2) != 0 || length > LONGEST_POSIX_NAME) return false;
    if (!posix) reject(translator, "invalid POSIX bracket type");
    translator->cursor = name + length + 2;
    add_posix_class(translator, set, posix, is_negated, translator->modes & MODE_ALL_ASCII);
    return true;
}

// A bare script name would also take in the characters that the script only shares with others.
static const char *property_called(Translator *translator, const char *name) {
    for (size_t i = 0; i < COUNT_OF(category_names); i++) {
        if (strcmp(category_names[i][0], name) == 0) return category_names[i][1];
    }
    const char *script = as_string(string_format(translator->vm, "sc:%s", name))->bytes;
    if (engine_has_property(translator->vm, script)) return script;
    return engine_has_property(translator->vm, name) ? name : NULL;
}

// From after `\p{` or `\P{`.
static void read_property(Translator *translator, Set set, bool is_negated) {
    VM *vm = translator->vm;
    is_negated ^= accept_text(translator, "^");
    const char *start = translator->cursor;
    String *name = string_with_capacity(vm, 24);
    for (; !at_end(translator) && *translator->cursor != '}'; translator->cursor++) {
        char byte = *translator->cursor;
        if (byte != ' ' && byte != '_' && byte != '-')
            string_append_byte(vm, name, (char)(is_ascii_upper(byte) ? byte | 0x20 : byte));
    }
    int length = (int)(translator->cursor - start);
    bool is_closed = accept_text(translator, "}");
    translator->has_property = true;

    const PosixClass *posix = posix_class_named(name->bytes, name->length);
    if (strcmp(name->bytes, "xposixpunct") == 0) posix = posix_class_named("punct", 5);
    if (is_closed && posix && strcmp(name->bytes, "punct") != 0) {
        add_posix_class(translator, set, posix, is_negated, false);
        return;
    }
    bool is_assigned = strcmp(name->bytes, "assigned") == 0;
    const char *property = is_assigned ? "Cn" : property_called(translator, name->bytes);
    if (!property && (strchr(name->bytes, '=') || strncmp(name->bytes, "in", 2) == 0))
        raise_unsupported(vm, as_string(string_format(vm, "the character property {%.*s}", length, start))->bytes);
    bool is_unicode = translator->is_analysing || translator->pattern->source->encoding == ENCODING_UTF_8;
    if (!property || !is_closed || strlen(name->bytes) < name->length || (!is_unicode && !posix))
        reject(translator,
               as_string(string_format(vm, "invalid character property name {%.*s}", length, start))->bytes);
    if ((translator->modes & REGEXP_IGNORE_CASE) &&
        (strcasecmp(property, "Lu") == 0 || strcasecmp(property, "Ll") == 0))
        property = "L&"; // PCRE2 does not fold properties
    string_append_format(vm, set.members, "\\%c{%s}", is_negated != is_assigned ? 'P' : 'p', property);
}

static bool read_shorthand(Translator *translator, Set set) {
    const char *escape = translator->cursor;
    if (escape[0] != '\\') return false;
    char letter = (char)(escape[1] | 0x20);
    bool is_negated = is_ascii_upper(escape[1]);
    if (letter == 'p' && escape[2] == '{') {
        translator->cursor += 3;
        read_property(translator, set, is_negated);
        return true;
    }
    const char *name = letter == 'w'   ? "word"
                       : letter == 'd' ? "digit"
                       : letter == 's' ? "space"
                       : letter == 'h' ? "xdigit"
                                       : NULL;
    if (!name) return false;
    translator->cursor += 2;
    if (letter == 'h' || (translator->modes & MODE_ALL_UNICODE))
        add_posix_class(translator, set, posix_class_named(name, strlen(name)), is_negated, false);
    else string_append(translator->vm, set.members, escape, 2);
    return true;
}

// From after the backslash. Returns -1, having read nothing, if the escape does not stand for a byte.
static int read_escaped_byte(Translator *translator) {
    static const char letters[] = "tnrfvae", bytes[] = "\t\n\r\f\v\a\033";
    check_c_stack(translator->vm);
    if (at_end(translator)) reject(translator, "too short escape sequence");
    char letter = *translator->cursor;
    const char *known = letter ? strchr(letters, letter) : NULL;
    if (known) {
        translator->cursor++;
        return bytes[known - letters];
    }
    if (digit_value(letter) < 8) {
        uint32_t byte = read_digits(&translator->cursor, 8, 3);
        if (byte > 0xff) reject(translator, "invalid escape code");
        return (int)byte;
    }
    if (accept_text(translator, "x")) {
        if (digit_value(*translator->cursor) >= 16) reject(translator, "invalid hex escape");
        return (int)read_digits(&translator->cursor, 16, 2);
    }
    if (letter != 'c' && letter != 'C' && letter != 'M') return -1;
    translator->cursor++;
    if ((letter != 'c' && !accept_text(translator, "-")) || at_end(translator) || (*translator->cursor & 0x80))
        reject(translator, letter == 'M' ? "too short meta escape" : "too short escape sequence");
    int byte = (uint8_t)*translator->cursor++;
    if (byte == '\\' && !accept_text(translator, "\\")) byte = read_escaped_byte(translator);
    if (byte < 0) reject(translator, "unexpected escape sequence");
    return letter == 'M' ? byte | 0x80 : byte & 0x9f;
}

// In UTF-8 the escapes that follow must complete the character.
static uint32_t read_escaped_character(Translator *translator, int first) {
    if (first < 0x80) return first;
    translator->has_high_characters = true;
    if (translator->encoding != ENCODING_UTF_8) return first;
    char bytes[4] = {(char)first};
    size_t length = 1;
    for (size_t needed; utf8_prefix_length(bytes, length, &needed) == length && length < needed; length++) {
        int next = accept_text(translator, "\\") ? read_escaped_byte(translator) : -1;
        if (next < 0) reject(translator, "too short escaped multibyte character");
        bytes[length] = (char)next;
    }
    Character character = decode_character(bytes, length, ENCODING_UTF_8);
    if (!character.is_valid) reject(translator, "invalid multibyte escape");
    return character.code;
}

static uint32_t checked_code_point(Translator *translator, uint32_t code) {
    if (!encoding_has_code(ENCODING_UTF_8, code)) reject(translator, "invalid Unicode range");
    translator->has_unicode |= code >= 0x80;
    return code;
}

static void skip_spaces(Translator *translator) {
    while (is_ascii_space(*translator->cursor)) translator->cursor++;
}

// From after `\u`. Of a list such as \u{61 62} it returns the last, and appends the others to `earlier`.
static uint32_t read_unicode_escape(Translator *translator, String *earlier) {
    const char *start = translator->cursor;
    if (!accept_text(translator, "{")) {
        uint32_t code = read_digits(&translator->cursor, 16, 4);
        if (translator->cursor - start != 4) reject(translator, "invalid Unicode escape");
        return checked_code_point(translator, code);
    }
    for (skip_spaces(translator);;) {
        if (digit_value(*translator->cursor) >= 16) reject(translator, "invalid Unicode list");
        uint32_t code = checked_code_point(translator, read_digits(&translator->cursor, 16, 8));
        skip_spaces(translator);
        if (accept_text(translator, "}")) return code;
        append_code(translator->vm, earlier, code);
    }
}

static uint32_t read_character(Translator *translator, String *earlier) {
    if (accept_text(translator, "\\")) {
        if (accept_text(translator, "u")) return read_unicode_escape(translator, earlier);
        if (accept_text(translator, "b")) return '\b';
        int byte = read_escaped_byte(translator);
        if (byte >= 0) return read_escaped_character(translator, byte);
    }
    Character character =
        decode_character(translator->cursor, translator->end - translator->cursor, translator->encoding);
    translator->cursor += character.length;
    translator->has_high_characters |= character.code >= 0x80;
    return character.code;
}

static bool starts_range(const Translator *translator) {
    const char *next = translator->cursor;
    return next[0] == '-' && next + 1 < translator->end && next[1] != ']' && strncmp(next + 1, "&&", 2) != 0;
}

static void read_range(Translator *translator, Set set) {
    uint32_t first = read_character(translator, set.members), last = first;
    const char *next = translator->cursor;
    if (starts_range(translator)) {
        translator->cursor++;
        Set scratch = set_new(translator->vm);
        if (read_shorthand(translator, scratch) || read_posix_bracket(translator, scratch))
            reject(translator, "char-class value at end of range");
        if (next[1] == '[') translator->cursor = next;
        else last = read_character(translator, set.members);
    }
    add_range(translator, set, first, last);
}

static void add_set(VM *vm, Set set, Set inner, bool is_negated) {
    if (is_negated) {
        append_set(vm, set.alternatives, inner, true);
        string_append_byte(vm, set.alternatives, '|');
    } else {
        string_append(vm, set.members, inner.members->bytes, inner.members->length);
        string_append(vm, set.alternatives, inner.alternatives->bytes, inner.alternatives->length);
    }
}

// From after the `[` or the `[^`.
static Set read_bracket(Translator *translator) {
    VM *vm = translator->vm;
    check_c_stack(vm);
    Set set = set_new(vm);
    String *conditions = string_with_capacity(vm, 0); // a lookahead for each operand of `&&` but the last
    if (accept_text(translator, "]")) {
        if (!memchr(translator->cursor, ']', translator->end - translator->cursor))
            reject(translator, "empty char-class");
        add_range(translator, set, ']', ']');
    }
    while (!accept_text(translator, "]")) {
        if (at_end(translator)) reject(translator, "premature end of char-class");
        if (accept_text(translator, "&&")) {
            string_append_text(vm, conditions, "(?=");
            append_set(vm, conditions, set, false);
            string_append_text(vm, conditions, ")");
            set = set_new(vm);
        } else if (read_posix_bracket(translator, set) || read_shorthand(translator, set)) {
            if (starts_range(translator)) reject(translator, "unmatched range specifier in char-class");
        } else if (accept_text(translator, "[")) {
            bool is_negated = accept_text(translator, "^");
            add_set(vm, set, read_bracket(translator), is_negated);
        } else {
            read_range(translator, set);
        }
    }
    if (conditions->length == 0) return set;
    append_set(vm, conditions, set, false);
    string_append_byte(vm, conditions, '|');
    return (Set){string_with_capacity(vm, 0), conditions};
}

void translate_set(Translator *translator) {
    bool is_negated = accept_text(translator, "^");
    append_set(translator->vm, translator->output, read_bracket(translator), is_negated);
}

void translate_character(Translator *translator) {
    VM *vm = translator->vm;
    if (*translator->cursor != '\\' && translator->alphabet != ALPHABET_LATIN_1) {
        append_code(vm, translator->output, read_character(translator, translator->output));
        return;
    }
    Set set = set_new(vm);
    if (!read_shorthand(translator, set)) {
        uint32_t code = read_character(translator, translator->output);
        add_range(translator, set, code, code);
    }
    bool is_bare = set.members->length == 2 && set.members->bytes[0] == '\\' && set.alternatives->length == 0;
    if (is_bare) emit_text(translator, set.members->bytes);
    else append_set(vm, translator->output, set, false);
}

void emit_word_boundary(Translator *translator, bool is_negated) {
    if (translator->alphabet == ALPHABET_BYTES || (translator->modes & MODE_ALL_ASCII))
        emit_text(translator, is_negated ? "\\B" : "\\b");
    else if (is_negated) emit_text(translator, "(?(?<=[" WORD "])(?=[" WORD "])|(?![" WORD "]))");
    else emit_text(translator, "(?(?<=[" WORD "])(?![" WORD "])|(?=[" WORD "]))");
}
