// Start-up (spec/init.md): everything from a VM that has its core library to the last line of the main file.
#pragma once

#include "interp/eval.h"
#include "object/array.h"

typedef enum { ACTION_RUN, ACTION_CHECK_SYNTAX, ACTION_DUMP_INSTRUCTIONS } Action;

// What the command line asks for. Its objects must be pinned.
typedef struct {
    Action action;
    Value name;      // of the main file: its path, "-e" or "-"
    Value text;      // of the main file
    Value real_path; // nil unless it is a file
    bool is_inline;  // from -e
    bool with_gems;
    Array *arguments; // ARGV
    Array *load_path; // from -I and RUBYLIB
    Array *libraries; // from -r

    // May be NULL. It is called once all that is built in has been loaded, and before any other code is.
    void (*when_ready)(VM *vm, void *data);
    void *data;
} Program;

// Returns the exception that ended the program, or FALSE.
Value run_program(VM *vm, const Program *program);
