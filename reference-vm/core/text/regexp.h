// Regexp and MatchData as the rest of the core library sees them.
#pragma once

#include "core/text/text.h"

enum {
    REGEXP_IGNORE_CASE = 1,
    REGEXP_EXTENDED = 2,
    REGEXP_MULTILINE = 4,
    REGEXP_FIXED_ENCODING = 16,
    REGEXP_NO_ENCODING = 32,
};

// What a program takes a byte beyond ASCII to be.
typedef enum { ALPHABET_BYTES, ALPHABET_UTF_8, ALPHABET_LATIN_1, ALPHABET_COUNT } Alphabet;

// A timed program calls out at each place where it tries to match. An anchored one tries only one.
typedef enum { PROGRAM_FREE, PROGRAM_ANCHORED, PROGRAM_TIMED, PROGRAM_KIND_COUNT } ProgramKind;

typedef struct {
    void *code;    // PCRE2's; NULL until it is needed
    uint32_t work; // done so far by PCRE2's interpreter
    bool is_native;
    const uint8_t *first_bytes; // a bit for each that an anchored match can start with, or NULL for any
} Program;

// A source and its options, analysed. Regexps that are made from the same ones share it.
typedef struct {
    Data data;
    String *source;
    int given_options, options;
    Encoding given_encoding;
    bool has_search_anchor; // \G
    Array *starts;          // for each group from 1 on, where its body starts and the modes there: see dialect.c
    Array *names;           // for each of them a Symbol, or NULL if they have no names
    Array *owners;          // for each of PCRE2's groups from 1 on, the one that it is a copy of
    Program programs[ALPHABET_COUNT][PROGRAM_KIND_COUNT];
} Pattern;

typedef struct {
    Data data;
    Pattern *pattern; // NULL until it is initialized
    double timeout;   // in seconds; 0 for none
} Regexp;

typedef struct {
    uint32_t start, end;
} Group;

#define GROUP_UNSET UINT32_MAX
#define NO_GROUP ((Group){GROUP_UNSET, GROUP_UNSET})
enum { MOST_EMBEDDED_GROUPS = 5 };

typedef struct {
    Data data;
    Value pattern;   // a Regexp, or the String that was searched for
    String *subject; // frozen
    Group *groups;   // group 0 is the whole match
    size_t count;
    Array *storage; // of the groups, if they are not embedded
    Group embedded[MOST_EMBEDDED_GROUPS];
} Match;

extern const DataType regexp_type, match_type;

static inline bool is_regexp(Value value) { return is_data(value, &regexp_type); }
static inline Regexp *as_regexp(Value value) { return as_pointer(value); }

// Raises RegexpError, or NotImplementedError for what has no translation.
Pattern *pattern_for(VM *vm, String *source, int options);
Pattern *pattern_of(VM *vm, Value regexp); // raises if it is not initialized
Value regexp_new(VM *vm, String *source, int options);
Value regexp_quote(VM *vm, String *string);
void append_regexp_literal(VM *vm, String *text, const String *source, int options);
double *default_regexp_timeout(VM *vm);

// A Regexp, or what converts to a String.
Value expect_pattern(VM *vm, Value value);

enum {
    SEARCH_ANCHORED = 1 << 0, // the match starts at the offset
    SEARCH_BACKWARD = 1 << 1,
    SEARCH_CUT = 1 << 2,          // the subject seems to start at the offset
    SEARCH_OFFSETS_ONLY = 1 << 3, // the match is hidden and has no copy of the subject, which is then cheap to change
};

// None of these sets `$~` or calls Ruby. `offset` is the start of a character, or the end. NULL is no match.
Match *regexp_search(VM *vm, Value regexp, String *subject, size_t offset, int how);
Match *pattern_search(VM *vm, Value pattern, String *subject, size_t offset);       // for a Regexp or a String
Group regexp_locate(VM *vm, Value regexp, String *subject, size_t offset, int how); // forward, and makes no Match

static inline Match *remember_match(VM *vm, Match *match) {
    special_set(vm, SPECIAL_LAST_MATCH, object_or_nil(match));
    return match;
}

Match *match_new(VM *vm, Value pattern, String *subject, size_t count);

// Nil if the group is unset or there is none. A negative number counts from the last group.
Value match_group(VM *vm, const Match *match, int64_t number);
Value match_captures(VM *vm, const Match *match, size_t first);

// For an Integer, a Symbol or a String. An unknown name is an IndexError.
int64_t match_group_number(VM *vm, const Match *match, Value reference);
Value last_match_group(VM *vm, Value reference);
