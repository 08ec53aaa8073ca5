// The compiler: Ruby source to Code. It calls no Ruby method and raises nothing.
#pragma once

#include "compiler/code.h"

typedef struct {
    const char *bytes;
    size_t length;
    const char *encoding; // NULL for UTF-8
    Value path;
    Value real_path;
    int32_t line;
    CodeKind kind;   // CODE_TOP, CODE_MAIN or CODE_EVAL
    Code *parent;    // whose variables it can use, or NULL
    bool is_builtin; // of the prelude or of lib/
    bool is_prelude;
    bool is_command_line;    // from -e
    bool marks_statements;   // with EVENT_STATEMENT
    const char *stack_limit; // the compiler gives up before the C stack grows past this
} Source;

// A row of Compilation.regexps. The cell is that of a `getonce`, and the code makes the Regexp if it finds none there.
enum { LITERAL_CELL, LITERAL_SOURCE, LITERAL_OPTIONS, LITERAL_LINE };

typedef struct {
    Code *code;         // NULL if there was an error
    Class *error_class; // of that error
    Value message;
    Value warnings;      // an Array of lines, or NIL
    Value regexps;       // an Array with a row for each of the program's constant literals, or NIL
    int64_t data_offset; // of what follows __END__, or -1
} Compilation;

Compilation compile_source(VM *vm, const Source *source);
