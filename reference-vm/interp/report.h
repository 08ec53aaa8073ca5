// The text that tells a person about an exception: its place, message, class, backtrace and causes.
#pragma once

#include "interp/error.h"

typedef struct {
    bool highlight;    // with a terminal's escape sequences
    bool bottom_first; // the outermost frame comes first, and the message last
    Value keywords;    // a Hash for `detailed_message`, or FALSE
    Value omitted;     // a cause to stop before, or FALSE
} ReportStyle;

// Exception#full_message, and Exception#detailed_message given the String that `message` returned.
Value error_full_message(VM *vm, Value error, ReportStyle style);
Value error_decorated_message(VM *vm, Value error, Value message, bool highlight);

// Writes the full message to `$stderr`. Whatever goes wrong meanwhile is dropped, so this never unwinds.
void report_error_omitting(VM *vm, Value error, Value cause);
static inline void report_error(VM *vm, Value error) { report_error_omitting(vm, error, FALSE); }

// Calls `$stderr.write`.
void write_to_stderr(VM *vm, Value text);

// Whether `$stderr` is still the process's own, and that is a terminal.
bool stderr_is_terminal(VM *vm);

// How many lines of a backtrace a report shows after the first, or -1 for all.
int64_t backtrace_limit(VM *vm);
void backtrace_set_limit(VM *vm, int64_t limit);
