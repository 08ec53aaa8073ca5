// Translates Ruby's dialect of regular expressions into PCRE2's.
//
// The translation is all ASCII, has no free spacing, and is compiled with PCRE2_MULTILINE, PCRE2_DOTALL and
// PCRE2_DUPNAMES but not PCRE2_UCP, so that \w, \d and \s mean ASCII as they do in Ruby. A malformed source raises
// RegexpError with CRuby's message, and a construct that PCRE2 cannot express raises NotImplementedError.
#pragma once

#include "core/text/regexp.h"

// Fills in the pattern's groups, options and encoding.
void dialect_analyse(VM *vm, Pattern *pattern);
String *dialect_translate(VM *vm, Pattern *pattern, Alphabet alphabet);
NORETURN void raise_bad_pattern(VM *vm, const Pattern *pattern, const char *why);

// Whether PCRE2 knows \p{name}.
bool engine_has_property(VM *vm, const char *name);

// The rest is shared by dialect.c, which handles structure, and dialect_set.c, which handles single characters.

// Modes are the three options, and these.
enum { MODE_ALL_ASCII = 1 << 3, MODE_ALL_UNICODE = 1 << 4, MODE_BITS = 5 };

typedef struct OpenGroup {
    int64_t number;
    const struct OpenGroup *outer;
} OpenGroup;

typedef struct {
    VM *vm;
    Pattern *pattern;
    const char *cursor, *end;
    String *output;
    Alphabet alphabet;
    Encoding encoding; // of the source, and of the bytes that it escapes
    int modes;
    int level;         // of groups around the cursor
    bool is_analysing; // the first pass, which only finds the groups and the encoding
    bool has_unicode, has_high_characters, has_property;
    const OpenGroup *open_groups;
    Array *owners;
    size_t copied_bytes; // of the source, for calls; a limit keeps a large grammar within what PCRE2 can compile
} Translator;

static inline NORETURN void reject(const Translator *translator, const char *why) {
    raise_bad_pattern(translator->vm, translator->pattern, why);
}

static inline bool at_end(const Translator *translator) { return translator->cursor >= translator->end; }

static inline bool accept_text(Translator *translator, const char *text) {
    size_t length = strlen(text);
    bool is_next = strncmp(translator->cursor, text, length) == 0;
    if (is_next) translator->cursor += length;
    return is_next;
}

static inline void emit_text(Translator *translator, const char *text) {
    string_append_text(translator->vm, translator->output, text);
}

// Each translates what is at the cursor.
void translate_set(Translator *translator);       // after its `[`
void translate_character(Translator *translator); // plain or escaped, or a shorthand such as \d or \p{L}
void emit_word_boundary(Translator *translator, bool is_negated);
