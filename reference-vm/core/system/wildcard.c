// Matching a file name against a pattern of wildcards, for File.fnmatch and Dir.glob.
#include <ctype.h>

#include "core/system/path.h"

typedef struct {
    int flags;
    bool is_unicode;
} Matcher;

// Reads one character and steps past it. Only ASCII letters have case here.
static uint32_t take_character(const Matcher *matcher, const char **cursor) {
    const uint8_t *byte = (const uint8_t *)*cursor;
    uint32_t character = *byte++;
    while (matcher->is_unicode && character >= 0xc0 && (*byte & 0xc0) == 0x80) character = character << 8 | *byte++;
    *cursor = (const char *)byte;
    return character < 0x80 && (matcher->flags & MATCH_CASEFOLD) ? (uint32_t)tolower((int)character) : character;
}

static uint32_t take_literal(const Matcher *matcher, const char **pattern) {
    if (**pattern == '\\' && (*pattern)[1] && !(matcher->flags & MATCH_NOESCAPE)) ++*pattern;
    return take_character(matcher, pattern);
}

// Matches one character against the `?`, set or literal at `pattern`, and steps past both.
static bool match_character(const Matcher *matcher, const char **pattern, const char **name) {
    uint32_t character = take_character(matcher, name);
    if (**pattern != '[' && **pattern != '?') return take_literal(matcher, pattern) == character;
    if (*(*pattern)++ == '?') return true;
    bool is_negated = **pattern == '!' || **pattern == '^';
    bool is_found = false;
    for (*pattern += is_negated; **pattern != ']';) {
        if (!**pattern) return false;
        uint32_t first = take_literal(matcher, pattern);
        uint32_t last = first;
        if (**pattern == '-' && (*pattern)[1] && (*pattern)[1] != ']') {
            ++*pattern;
            last = take_literal(matcher, pattern);
        }
        is_found |= character == first || character == last || (first < character && character < last);
    }
    ++*pattern;
    return is_found != is_negated;
}

static bool is_segment_end(const Matcher *matcher, const char *cursor) {
    return !*cursor || (*cursor == '/' && (matcher->flags & MATCH_PATHNAME));
}

// On a match, leaves both at the ends of their segments. Only the latest `*` ever needs another try.
static bool match_segment(const Matcher *matcher, const char **pattern, const char **name) {
    const char *first = *pattern;
    if (**name == '.' && !(matcher->flags & MATCH_DOTMATCH) && (!*first || take_literal(matcher, &first) != '.'))
        return false;
    const char *after_star = NULL;
    const char *swallowed = NULL;
    for (;;) {
        if (**pattern == '*') {
            after_star = ++*pattern;
            swallowed = *name;
        } else if (is_segment_end(matcher, *name)) {
            return is_segment_end(matcher, *pattern);
        } else if (is_segment_end(matcher, *pattern) || !match_character(matcher, pattern, name)) {
            if (!after_star) return false;
            take_character(matcher, &swallowed);
            *pattern = after_star;
            *name = swallowed;
        }
    }
}

// The same search one level up, with `**/` for the star and segments for the characters.
static bool match_path(const Matcher *matcher, const char *pattern, const char *name) {
    if (!(matcher->flags & MATCH_PATHNAME)) return match_segment(matcher, &pattern, &name);
    const char *after_stars = NULL;
    const char *swallowed = NULL;
    for (;;) {
        while (strncmp(pattern, "**/", 3) == 0) {
            after_stars = pattern += 3;
            swallowed = name;
        }
        if (match_segment(matcher, &pattern, &name) && *pattern == *name) {
            if (!*pattern++) return true;
            name++;
            continue;
        }
        if (!after_stars || (*swallowed == '.' && !(matcher->flags & MATCH_DOTMATCH))) return false;
        swallowed = strchr(swallowed, '/');
        if (!swallowed) return false;
        pattern = after_stars;
        name = ++swallowed;
    }
}

// File.__match?(pattern, name, flags), for Strings and without braces
static Value file_matches(VM *vm, Value self, Args args) {
    const String *path = expect_string(vm, args.at[1]);
    Matcher matcher = {expect_int(vm, args.at[2]), path->encoding == ENCODING_UTF_8};
    const char *pattern = expect_text(vm, args.at[0]);
    return boolean_value(match_path(&matcher, pattern, path->bytes));
}

static const Builtin file_builtins[] = {
    {"__match?", file_matches, ARITY(3, 3), SINGLETON},
    {0},
};

void wildcard_init(VM *vm) { define_builtins(vm, vm->classes.file, file_builtins); }
