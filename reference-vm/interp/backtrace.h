// Backtraces. Taking one only notes the frames; their text is made when it is asked for.
#pragma once

#include "interp/frame.h"

typedef struct {
    Code *code;     // of the frame, or for a builtin of the Ruby frame that called it; NULL if there is none
    Method *method; // NULL outside of methods
    int32_t line;
    bool is_builtin;
} Location;

typedef struct Backtrace {
    Data data;
    Location *locations; // innermost first
    size_t count;
    const struct Backtrace *outer; // NULL unless it goes on with this one's locations...
    size_t outer_first;            // ...from here
} Backtrace;

// Leaves out the first `skipped` locations, and takes at most `most`. Returns NULL if there are fewer than `skipped`.
Backtrace *backtrace_take(VM *vm, Context *context, size_t skipped, size_t most);
static inline Backtrace *backtrace_here(VM *vm) { return backtrace_take(vm, vm->context, 0, SIZE_MAX); }

// Gives up the outermost locations that `other` has too. A recursion that raises at each level, with the exception
// before as the cause, would otherwise hold the square of its depth.
void backtrace_share(VM *vm, Backtrace *backtrace, const Backtrace *other);

// As if a frame for the code had just been pushed.
Backtrace *backtrace_entering(VM *vm, Code *code, Method *method);

// These make Strings.
Value location_path(VM *vm, const Location *location);
Value location_label(VM *vm, const Location *location);      // block in Foo#bar
Value location_base_label(VM *vm, const Location *location); // bar
Value location_to_s(VM *vm, const Location *location);

// A Thread::Backtrace::Location.
typedef struct {
    Data data;
    Location location;
} LocationObject;

extern const DataType location_type;

// Arrays of Strings and of LocationObjects, and the way back from the latter.
Value backtrace_lines(VM *vm, const Backtrace *backtrace);
Value backtrace_objects(VM *vm, const Backtrace *backtrace);
Backtrace *backtrace_of_objects(VM *vm, const Value *objects, size_t count);

// The part of a stack that `caller`, Thread#backtrace and their kin are asked for.
typedef struct {
    int64_t first, end; // negative positions count from the outermost frame
    bool includes_end;
} FrameRange;

// The arguments are a Range, or a start (by default `start`) and a length. Converting them can call Ruby.
FrameRange frame_range_from(VM *vm, const Value *arguments, int count, int64_t start);

// Positions count from after the first `hidden` locations. Returns NULL if the range starts outside the stack.
Backtrace *backtrace_of_range(VM *vm, Context *context, size_t hidden, FrameRange range);
