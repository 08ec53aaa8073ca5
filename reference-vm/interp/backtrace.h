// Backtraces. Taking one only notes the frames; their text is made when it is asked for.
#pragma once

#include "interp/frame.h"

typedef struct {
    Code *code;     // of the frame, or for a builtin of the Ruby frame that called it; NULL if there is none
    Method *method; // NULL outside of methods
    int32_t line;
    bool is_builtin;
} Location;

typedef struct {
    Data data;
    Location *locations; // innermost first
    size_t count;
} Backtrace;

extern const DataType backtrace_type;

// Leaves out the first `skipped` locations, and takes at most `most`. Returns NULL if there are fewer than `skipped`.
Backtrace *backtrace_take(VM *vm, Context *context, size_t skipped, size_t most);
static inline Backtrace *backtrace_here(VM *vm) { return backtrace_take(vm, vm->context, 0, SIZE_MAX); }

// As if a frame for the code had just been pushed.
Backtrace *backtrace_entering(VM *vm, Code *code, Method *method);

// These make Strings.
Value location_path(VM *vm, const Location *location);
Value location_label(VM *vm, const Location *location);      // block in Foo#bar
Value location_base_label(VM *vm, const Location *location); // bar
Value location_to_s(VM *vm, const Location *location);

Value backtrace_lines(VM *vm, const Backtrace *backtrace);
