// Exceptions that programs ask for: those that `raise` and its kin describe, and the two that end a process.
#pragma once

#include "interp/error.h"

// The exception that these arguments of `raise` describe, with its `cause:` if one is given. It is kept.
// With no arguments it is `$!`, or else a RuntimeError.
Value exception_from_arguments(VM *vm, Args args);

// Exception#set_backtrace. Returns what was stored.
Value error_set_backtrace(VM *vm, Value error, Value lines);

// What Kernel#exit raises.
Value system_exit_new(VM *vm, int status, Value message);
NORETURN void raise_system_exit(VM *vm, int status);

// These read the fields `status` and `signo`, and never a method that overrides their readers.
int system_exit_status(VM *vm, Value error);
int signal_exception_number(VM *vm, Value error); // 0 if it has none
