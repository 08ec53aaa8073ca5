// What the files that end a process share. Each follows one chapter of spec/. Others use termination.h.
#pragma once

#include "interp/frame.h"
#include "lifecycle/termination.h"

typedef VECTOR(Value) Handlers; // oldest first

// Exceptions are nil where there is none.
typedef struct Lifecycle {
    Handlers handlers, wrapped_handlers;
    Value main_exception;
    Value trap_exception;
    Value late_exception; // the last one to leave the EXIT trap or a handler
    void (*close_streams)(VM *vm);
    const Context *first_context; // the one that runs on the process's own stack
    bool explains;                // --explain-exit
} Lifecycle;

// termination.c

// Runs the program's code with `error_info` in `$!`. Returns the exception that left it, or nil.
Value exception_from_step(VM *vm, Value (*step)(VM *vm, void *data), void *data, Value error_info);
bool deserves_report(VM *vm, Value exception);

// handlers.c

// Returns the `$!` with which the handlers start.
Value handlers_run_exit_trap(VM *vm, Value error_info);
void handlers_run(VM *vm, Value error_info);

// outcome.c

// In the order in which the classic edition ranks them.
typedef enum { NO_EXCEPTION, AN_ERROR, AN_EXIT, A_SIGNAL } ExceptionKind;

ExceptionKind exception_kind(VM *vm, Value exception);
bool is_broken_pipe(VM *vm, Value exception);
NORETURN void end_process(VM *vm);

// explanation.c. These do nothing without --explain-exit.

PRINTF(2, 3) void explain(const VM *vm, const char *format, ...);
void explain_ending(VM *vm, const char *subject, Value exception);
void explain_precedence(VM *vm, bool late_decides, Value late);
void explain_status(VM *vm, int status, ExceptionKind deciding);
