// The templates of Array#pack and String#unpack.
#pragma once

#include "core/text/text.h"

typedef enum { NOT_A_NUMBER, SIGNED, UNSIGNED, FLOATING } NumberKind;

typedef struct {
    char letter;
    int64_t count; // 1 unless it is given
    bool has_count;
    bool is_starred;
    // Of the directives for numbers of a fixed size.
    NumberKind number;
    uint8_t size;
    bool is_big_endian;
} Directive;

typedef struct {
    const String *text; // frozen, and kept
    const char *cursor;
    const char *purpose; // "pack" or "unpack"
} Template;

Template template_from(VM *vm, Value text, const char *purpose);

// Returns false at the end. A letter that is no directive is an ArgumentError.
bool next_directive(VM *vm, Template *template, Directive *directive);

extern const char base64_alphabet[];
