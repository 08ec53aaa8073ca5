// The structure of a pattern: alternatives, repetition, groups and references to them.
//
// Every capturing group N becomes `(?<gN>...)`, whatever its name. PCRE2 forgets what a subroutine captured and Ruby
// does not, so a call such as \g<name> becomes one more copy of the group unless it is recursive.
#include "core/text/dialect.h"

enum { MOST_REPEATS = 100000, MOST_LEVELS = 4096, MOST_COPIED_BYTES = 6000 };

static void translate_alternatives(Translator *translator);

void raise_bad_pattern(VM *vm, const Pattern *pattern, const char *why) {
    String *message = as_string(string_format(vm, "%s: ", why));
    append_regexp_literal(vm, message, pattern->source, pattern->given_options & ~REGEXP_NO_ENCODING);
    raise_error(vm, error_new(vm, vm->errors.regexp, object_value(message)));
}

static NORETURN void reject_name(const Translator *translator, const char *before, const String *name,
                                 const char *after) {
    reject(translator, as_string(string_format(translator->vm, "%s <%s>%s", before, name->bytes, after))->bytes);
}

static int64_t group_count(const Translator *translator) { return (int64_t)translator->pattern->starts->length; }

static const char *group_body(const Translator *translator, int64_t number) {
    const Pattern *pattern = translator->pattern;
    return pattern->source->bytes + (as_fixnum(pattern->starts->items[number - 1]) >> MODE_BITS);
}

static int64_t groups_opened(const Translator *translator) {
    int64_t least = 0, most = group_count(translator);
    while (least < most) {
        int64_t middle = (least + most + 1) / 2;
        if (group_body(translator, middle) <= translator->cursor) least = middle;
        else most = middle - 1;
    }
    return least;
}

static void translate_body(Translator *translator, const char *opening) {
    if (++translator->level >= MOST_LEVELS) reject(translator, "parse depth limit over");
    emit_text(translator, opening);
    translate_alternatives(translator);
    translator->level--;
    if (!accept_text(translator, ")")) reject(translator, "end pattern with unmatched parenthesis");
    emit_text(translator, ")");
}

static void translate_numbered_body(Translator *translator, int64_t number) {
    OpenGroup group = {number, translator->open_groups};
    translator->open_groups = &group;
    array_push(translator->vm, translator->owners, fixnum_value(number));
    emit_text(translator, "(?<g");
    string_append_integer(translator->vm, translator->output, number);
    translate_body(translator, ">");
    translator->open_groups = group.outer;
}

// `name` is nil for a plain group, which captures only if no group has a name.
static void translate_capture(Translator *translator, Value name) {
    Pattern *pattern = translator->pattern;
    if (translator->is_analysing) {
        int64_t offset = translator->cursor - pattern->source->bytes;
        array_push(translator->vm, pattern->starts, fixnum_value(offset << MODE_BITS | translator->modes));
        array_push(translator->vm, pattern->names, name);
    }
    if (translator->is_analysing || (name == NIL && pattern->names)) translate_body(translator, "(?:");
    else translate_numbered_body(translator, groups_opened(translator));
}

// The cursor is just after the `<` or the `'`.
static String *read_name(Translator *translator) {
    const char *start = translator->cursor;
    const char *end = memchr(start, start[-1] == '<' ? '>' : '\'', translator->end - start);
    String *name =
        as_string(string_encoded(translator->vm, start, (end ? end : translator->end) - start, translator->encoding));
    if (!end) reject_name(translator, "invalid group name", name, "");
    if (end == start) reject(translator, "group name is empty");
    translator->cursor = end + 1;
    return name;
}

static void translate_named_capture(Translator *translator) {
    const String *name = read_name(translator);
    if (is_ascii_digit(name->bytes[0]) || name->bytes[0] == '-')
        reject_name(translator, "invalid group name", name, "");
    translate_capture(translator, symbol_value(string_to_symbol(name)));
}

static Value numbered_group(const Translator *translator, int64_t number, bool is_call) {
    if (translator->pattern->names) reject(translator, "numbered backref/call is not allowed. (use name)");
    if (number >= 1 && number <= group_count(translator)) return ARRAY_OF(translator->vm, fixnum_value(number));
    if (!is_call) reject(translator, "invalid backref number/name");
    reject_name(translator, "undefined group", as_string(string_format(translator->vm, "%ld", number)), " reference");
}

// The numbers of the groups that a name, a number or a relative number stands for.
static Array *groups_called(Translator *translator, const String *name, bool is_call) {
    const char *digits = name->bytes + (name->bytes[0] == '-' || (is_call && name->bytes[0] == '+'));
    const char *rest = digits;
    int64_t number = read_digits(&rest, 10, 9);
    if (rest > digits && !*rest) {
        if (name->bytes[0] == '-') number = number == 0 ? 0 : groups_opened(translator) + 1 - number;
        if (name->bytes[0] == '+') number += groups_opened(translator);
        return as_array(numbered_group(translator, number, is_call));
    }
    const char *level = is_call ? NULL : strpbrk(name->bytes + 1, "+-");
    if (level && is_ascii_digit(level[1])) raise_unsupported(translator->vm, "a backreference with a nesting level");
    if (level) reject_name(translator, "invalid group name", name, "");

    Array *numbers = array_new(translator->vm);
    const Array *names = translator->pattern->names;
    Value wanted = symbol_value(string_to_symbol(name));
    for (int64_t i = 0; names && i < group_count(translator); i++) {
        if (names->items[i] == wanted) array_push(translator->vm, numbers, fixnum_value(i + 1));
    }
    if (numbers->length == 0) reject_name(translator, "undefined name", name, " reference");
    return numbers;
}

// Ruby tries the groups of one name from the last to the first.
static void emit_backreference(Translator *translator, const Array *numbers) {
    VM *vm = translator->vm;
    const Array *owners = translator->owners;
    emit_text(translator, "(?:");
    for (size_t i = numbers->length; i-- > 0;) {
        size_t start = translator->output->length;
        for (size_t copy = owners->length; copy > 0; copy--) {
            if (owners->items[copy - 1] == numbers->items[i])
                string_append_format(vm, translator->output, "\\g{%zu}|", copy);
        }
        if (translator->output->length == start)
            string_append_format(vm, translator->output, "\\k<g%ld>|", as_fixnum(numbers->items[i]));
    }
    translator->output->bytes[translator->output->length - 1] = ')';
}

static bool is_open(const Translator *translator, int64_t number) {
    const OpenGroup *group = translator->open_groups;
    while (group && group->number != number) group = group->outer;
    return group;
}

static const char *opening_for(int modes) { return modes & REGEXP_IGNORE_CASE ? "(?i:" : "(?-i:"; }

static void translate_call(Translator *translator, const String *name) {
    if (strcmp(name->bytes, "0") == 0) {
        emit_text(translator, "(?R)");
        return;
    }
    const Array *numbers = groups_called(translator, name, true);
    if (numbers->length > 1) reject_name(translator, "multiplex definition name", name, " call");
    int64_t number = as_fixnum(numbers->items[0]);
    if (is_open(translator, number) || translator->copied_bytes > MOST_COPIED_BYTES) {
        string_append_format(translator->vm, translator->output, "(?&g%ld)", number);
        return;
    }
    Translator copier = *translator;
    copier.cursor = group_body(translator, number);
    copier.modes = (int)as_fixnum(translator->pattern->starts->items[number - 1]) & ((1 << MODE_BITS) - 1);
    emit_text(translator, opening_for(copier.modes));
    translate_numbered_body(&copier, number);
    translator->copied_bytes = copier.copied_bytes + (copier.cursor - group_body(translator, number));
    emit_text(translator, ")");
}

// `(?(1)yes|no)`, from after its second parenthesis.
static void translate_conditional(Translator *translator) {
    const char *start = translator->cursor;
    const String *name;
    if (accept_text(translator, "<") || accept_text(translator, "'")) {
        name = read_name(translator);
    } else {
        read_digits(&translator->cursor, 10, 9);
        name = as_string(string_new(translator->vm, start, translator->cursor - start));
    }
    if (name->length == 0 || !accept_text(translator, ")")) reject(translator, "invalid backref number/name");
    int64_t number = translator->is_analysing ? 0 : as_fixnum(groups_called(translator, name, false)->items[0]);
    string_append_format(translator->vm, translator->output, "(?(<g%ld>)", number);
    translate_body(translator, "");
}

static int read_modes(Translator *translator) {
    int modes = translator->modes;
    for (bool is_on = true;; translator->cursor++) {
        if (at_end(translator)) reject(translator, "end pattern in group");
        char letter = *translator->cursor;
        int option = letter == 'i'   ? REGEXP_IGNORE_CASE
                     : letter == 'x' ? REGEXP_EXTENDED
                     : letter == 'm' ? REGEXP_MULTILINE
                                     : 0;
        if (letter == ':' || letter == ')') return modes;
        if (letter == '-') {
            is_on = false;
        } else if (option) {
            modes = is_on ? modes | option : modes & ~option;
        } else if (is_on && (letter == 'a' || letter == 'u' || letter == 'd')) {
            modes &= ~(MODE_ALL_ASCII | MODE_ALL_UNICODE);
            modes |= letter == 'a' ? MODE_ALL_ASCII : letter == 'u' ? MODE_ALL_UNICODE : 0;
        } else {
            reject(translator, "undefined group option");
        }
    }
}

// `(?i)` takes in the rest of the group around it, later alternatives included.
static void translate_modes(Translator *translator) {
    int outer = translator->modes;
    if (*translator->cursor == ')') reject(translator, "undefined group option");
    translator->modes = read_modes(translator);
    const char *opening = opening_for(translator->modes);
    if (*translator->cursor++ == ':') {
        translate_body(translator, opening);
    } else {
        emit_text(translator, opening);
        translate_alternatives(translator);
        emit_text(translator, ")");
    }
    translator->modes = outer;
}

static void translate_group(Translator *translator) {
    static const char *const shared_openings[] = {"(?:", "(?=", "(?!", "(?>", "(?<=", "(?<!"};
    for (size_t i = 0; i < COUNT_OF(shared_openings); i++) {
        if (!accept_text(translator, shared_openings[i])) continue;
        translate_body(translator, shared_openings[i]);
        return;
    }
    if (accept_text(translator, "(?<") || accept_text(translator, "(?'")) translate_named_capture(translator);
    else if (accept_text(translator, "(?(")) translate_conditional(translator);
    else if (accept_text(translator, "(?~")) raise_unsupported(translator->vm, "the absence operator (?~...)");
    else if (accept_text(translator, "(?")) translate_modes(translator);
    else if (accept_text(translator, "(")) translate_capture(translator, NIL);
}

// \1 to \9 always refer to a group, and higher numbers do if there are that many. The others are octal.
static bool translate_numbered_reference(Translator *translator) {
    const char *after = translator->cursor + 1;
    int64_t number = read_digits(&after, 10, 9);
    if (number > 9 && number > groups_opened(translator)) return false;
    translator->cursor = after;
    if (!translator->is_analysing) emit_backreference(translator, as_array(numbered_group(translator, number, false)));
    return true;
}

// Returns false, having read nothing, if the escape stands for a character.
static bool translate_special_escape(Translator *translator) {
    const char *escape = translator->cursor;
    char letter = escape[1];
    if (letter >= '1' && letter <= '9') return translate_numbered_reference(translator);
    if ((letter == 'k' || letter == 'g') && (escape[2] == '<' || escape[2] == '\'')) {
        translator->cursor += 3;
        const String *name = read_name(translator);
        if (translator->is_analysing) return true;
        if (letter == 'g') translate_call(translator, name);
        else emit_backreference(translator, groups_called(translator, name, false));
        return true;
    }
    if (!letter || !strchr("AzZGKRXbB", letter)) return false;
    translator->cursor += 2;
    translator->pattern->has_search_anchor |= letter == 'G';
    if (letter == 'b' || letter == 'B') emit_word_boundary(translator, letter == 'B');
    else if (letter == 'R' && translator->alphabet == ALPHABET_BYTES) emit_text(translator, "(?>\\r\\n|[\\n-\\r])");
    else string_append(translator->vm, translator->output, escape, 2);
    return true;
}

// Returns whether PCRE2 lets a quantifier follow it directly.
static bool translate_atom(Translator *translator) {
    const char *start = translator->cursor;
    switch (*start) {
    case '(': translate_group(translator); return true;
    case '[':
        translator->cursor++;
        translate_set(translator);
        return true;
    case '.':
        translator->cursor++;
        emit_text(translator, translator->modes & REGEXP_MULTILINE ? "." : "[^\\n]");
        return true;
    case '^':
    case '$': string_append(translator->vm, translator->output, translator->cursor++, 1); return false;
    default:
        if (*start == '\\' && translate_special_escape(translator)) return false;
        translate_character(translator);
        return true;
    }
}

static void skip_comments(Translator *translator) {
    while (!at_end(translator)) {
        char next = *translator->cursor;
        bool is_extended = translator->modes & REGEXP_EXTENDED;
        if (is_extended && is_ascii_space(next) && next != '\v') {
            translator->cursor++;
        } else if (is_extended && next == '#') {
            while (!at_end(translator) && *translator->cursor != '\n') translator->cursor++;
        } else if (next == '(' && accept_text(translator, "(?#")) {
            for (; !at_end(translator) && *translator->cursor != ')'; translator->cursor++)
                translator->cursor += *translator->cursor == '\\';
            if (at_end(translator)) reject(translator, "end pattern in group");
            translator->cursor++;
        } else {
            return;
        }
    }
}

typedef struct {
    int64_t least, most; // -1 for no limit
    char manner;         // `?` for lazy, `+` for possessive, or 0
} Quantifier;

// A brace that opens no well-formed interval is an ordinary character.
static bool read_interval(Translator *translator, Quantifier *quantifier) {
    const char *at = translator->cursor + 1;
    bool has_least = is_ascii_digit(*at);
    int64_t least = read_digits(&at, 10, 9), most = least;
    bool has_comma = *at == ',';
    if (has_comma) most = is_ascii_digit(*++at) ? (int64_t)read_digits(&at, 10, 9) : -1;
    if (least > MOST_REPEATS || most > MOST_REPEATS) reject(translator, "too big number for repeat range");
    if (*at != '}' || (!has_least && (!has_comma || most < 0))) return false;
    translator->cursor = at + 1;
    if (most >= 0 && most < least) reject(translator, "upper is smaller than lower in repeat range");
    *quantifier = (Quantifier){least, most, has_comma && accept_text(translator, "?") ? '?' : 0};
    return true;
}

static bool read_quantifier(Translator *translator, Quantifier *quantifier) {
    skip_comments(translator);
    char sign = *translator->cursor;
    if (sign == '{') return read_interval(translator, quantifier);
    if (sign != '*' && sign != '+' && sign != '?') return false;
    *quantifier = (Quantifier){sign == '+', sign == '?' ? 1 : -1, 0};
    translator->cursor++;
    if (*translator->cursor == '?' || *translator->cursor == '+') quantifier->manner = *translator->cursor++;
    return true;
}

static void emit_quantifier(Translator *translator, Quantifier quantifier) {
    VM *vm = translator->vm;
    emit_text(translator, "{");
    string_append_integer(vm, translator->output, quantifier.least);
    emit_text(translator, ",");
    if (quantifier.most >= 0) string_append_integer(vm, translator->output, quantifier.most);
    string_append(vm, translator->output, (char[]){'}', quantifier.manner}, quantifier.manner ? 2 : 1);
}

static void translate_alternatives(Translator *translator) {
    enum { MOST_STACKED_QUANTIFIERS = 2000 }; // each needs a group, and PCRE2 nests far fewer
    VM *vm = translator->vm;
    check_c_stack(vm);
    for (Quantifier quantifier;;) {
        if (read_quantifier(translator, &quantifier)) reject(translator, "target of repeat operator is not specified");
        if (at_end(translator) || *translator->cursor == ')') return;
        if (accept_text(translator, "|")) {
            emit_text(translator, "|");
            continue;
        }
        size_t start = translator->output->length;
        bool is_repeatable = translate_atom(translator);
        for (int stacked = 0; read_quantifier(translator, &quantifier); stacked++) {
            if (stacked > MOST_STACKED_QUANTIFIERS)
                raise_unsupported(vm, "a regexp with thousands of quantifiers in a row");
            if (!is_repeatable || stacked > 0) {
                string_splice(vm, translator->output, (Span){start, start}, as_string(string_from_text(vm, "(?:")));
                emit_text(translator, ")");
            }
            emit_quantifier(translator, quantifier);
        }
    }
}

static Translator translate(VM *vm, Pattern *pattern, Alphabet alphabet, bool is_analysing) {
    const String *source = pattern->source;
    Encoding encoding = pattern->given_encoding;
    Translator translator = {
        .vm = vm,
        .pattern = pattern,
        .cursor = source->bytes,
        .end = source->bytes + source->length,
        .output = string_with_capacity(vm, 200),
        .alphabet = alphabet,
        .encoding =
            encoding == ENCODING_US_ASCII || (pattern->given_options & REGEXP_NO_ENCODING) ? ENCODING_BINARY : encoding,
        .modes = pattern->given_options & (REGEXP_IGNORE_CASE | REGEXP_EXTENDED | REGEXP_MULTILINE),
        .is_analysing = is_analysing,
        .owners = hidden_array(vm),
    };
    if (translator.modes & REGEXP_IGNORE_CASE) emit_text(&translator, "(?i)");
    translate_alternatives(&translator);
    if (!at_end(&translator)) reject(&translator, "unmatched close parenthesis");
    return translator;
}

static void drop_unnamed_groups(Pattern *pattern) {
    size_t kept = 0;
    for (size_t i = 0; i < pattern->names->length; i++) {
        if (pattern->names->items[i] == NIL) continue;
        pattern->names->items[kept] = pattern->names->items[i];
        pattern->starts->items[kept++] = pattern->starts->items[i];
    }
    if (kept == 0) pattern->names = NULL;
    else pattern->names->length = pattern->starts->length = kept;
}

void dialect_analyse(VM *vm, Pattern *pattern) {
    String *source = pattern->source;
    int options = pattern->given_options;
    if (string_content(source) == CONTENT_BROKEN) raise_bad_pattern(vm, pattern, "invalid multibyte character");
    if ((options & REGEXP_NO_ENCODING) && !string_is_ascii(source) && source->encoding != ENCODING_BINARY)
        raise_bad_pattern(vm, pattern, "/.../n has a non escaped non ASCII character in non ASCII-8BIT script");
    pattern->starts = hidden_array(vm);
    pattern->names = hidden_array(vm);
    Translator found = translate(vm, pattern, ALPHABET_UTF_8, true);
    drop_unnamed_groups(pattern);
    found.has_high_characters |= !string_is_ascii(source); // in a comment or a name

    if (found.has_unicode && found.has_high_characters && found.encoding != ENCODING_UTF_8)
        raise_bad_pattern(vm, pattern, "escaped non ASCII character in UTF-8 regexp");
    if (found.has_unicode) source->encoding = ENCODING_UTF_8;
    else if (found.has_high_characters) source->encoding = found.encoding;
    else if (!(options & REGEXP_FIXED_ENCODING) && !found.has_property) source->encoding = ENCODING_US_ASCII;
    pattern->options = source->encoding == ENCODING_US_ASCII ? options : options | REGEXP_FIXED_ENCODING;
}

String *dialect_translate(VM *vm, Pattern *pattern, Alphabet alphabet) {
    Translator translator = translate(vm, pattern, alphabet, false);
    write_barrier(vm, pattern);
    pattern->owners = translator.owners;
    return translator.output;
}
