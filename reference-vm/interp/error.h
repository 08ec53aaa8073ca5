// Raising exceptions, and warning.
//
// An exception is a plain Instance. Its state is in fields that programs cannot list: `message`, `cause`, `locations`
// (a Backtrace) and `backtrace` (an Array, once asked for or set). A subclass adds fields that are named like their
// readers: `name`, `receiver`, `args`, `key`, `matchee`, `result`, `path`, `reason`, `exit_value`, `status`, `signo`.
#pragma once

#include "interp/backtrace.h"
#include "interp/call.h"

// Sets `string` to the formatted arguments that follow `format`.
#define FORMAT_INTO(string, format)                               \
    do {                                                          \
        va_list arguments;                                        \
        va_start(arguments, format);                              \
        string_append_format_list(vm, string, format, arguments); \
        va_end(arguments);                                        \
    } while (0)

void error_classes_init(VM *vm);

// Makes an exception without calling `initialize`.
Value error_new(VM *vm, Class *klass, Value message);
Value name_error_new(VM *vm, Class *klass, Value message, Value receiver, Symbol name);
void error_set_locations(VM *vm, Value error, Backtrace *backtrace);
bool error_is_among_causes(const VM *vm, Value error, Value start); // or is `start` itself

// Gives the exception a backtrace and a cause if it has none, fires the `raise` event and unwinds.
NORETURN void raise_error(VM *vm, Value error);

NORETURN PRINTF(3, 4) void vm_raise(VM *vm, Class *klass, const char *format, ...);
NORETURN PRINTF(4, 5) void raise_name_error(VM *vm, Value receiver, Symbol name, const char *format, ...);

// For what this VM leaves out: "NotImplementedError: WHAT is not supported".
NORETURN void raise_unsupported(VM *vm, const char *what);

Value arity_message(VM *vm, int given, int minimum, int maximum);
NORETURN void raise_arity_error(VM *vm, int given, int minimum, int maximum);
NORETURN void raise_missing_method(VM *vm, Value receiver, Symbol name, Missing why, Value arguments);
NORETURN void raise_local_jump(VM *vm, const char *message, Symbol reason, Value value);
NORETURN void raise_no_block(VM *vm);
NORETURN void raise_frozen(VM *vm, Value object);
NORETURN void raise_frozen_saying(VM *vm, Value object, Value message);

static inline void check_frozen(VM *vm, Value object) {
    if (UNLIKELY(is_frozen(object))) raise_frozen(vm, object);
}

// Pops the running builtin's frame, for one that raises on its caller's behalf. Its arguments are no longer kept alive.
void leave_builtin_early(VM *vm);

// What opens a quoted name in a message, by edition: "%s%s'".
const char *open_quote(const VM *vm);

// These go through Warning.warn, after the caller's file and line. The first is silent if $VERBOSE is nil, the
// second unless it is true, and the third unless deprecation warnings are on.
PRINTF(2, 3) void vm_warn(VM *vm, const char *format, ...);
PRINTF(2, 3) void vm_warn_verbose(VM *vm, const char *format, ...);
PRINTF(2, 3) void vm_warn_deprecated(VM *vm, const char *format, ...);
void emit_warning(VM *vm, Value line, Symbol category); // 0 for none
void warn_of_previous_definition(VM *vm, Value file, int line, Symbol name);
