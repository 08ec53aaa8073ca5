// What the rest of the VM needs from the operating system's side of the core library.
#pragma once

#include <errno.h>

#include "core/core.h"
#include "core/keep_hidden.h"

// An instance of the Errno class for `number`, with the message "No such file or directory @ where - detail".
// `where` and `detail` may be NULL.
Value errno_error(VM *vm, int number, const char *where, const char *detail);
NORETURN void raise_errno(VM *vm, int number, const char *where, const char *detail);

// Passes on the result of a system call, unless it is negative.
static inline int64_t check_system_call(VM *vm, int64_t result, const char *where, const char *detail) {
    if (result < 0) raise_errno(vm, errno, where, detail);
    return result;
}

// Aligned memory that lasts until the running builtin returns or unwinds.
static inline void *scratch_memory(VM *vm, size_t bytes) {
    return ((Array *)keep_hidden(vm, array_with_capacity(vm, bytes / sizeof(Value) + 1)))->items;
}

// A file name, by `to_path` and `to_str`. The String is a copy with no NUL in it, kept and hidden.
String *expect_path(VM *vm, Value value);

// A String of text that came from the system, in the default external encoding.
Value system_text(VM *vm, const char *text);

// A table of integer constants, which ends with a row of zeroes.
typedef struct {
    const char *name;
    int64_t number;
} NamedNumber;

#define NAMED(constant) \
    { #constant, constant }

static inline void define_numbers(VM *vm, Class *owner, const NamedNumber *rows) {
    for (; rows->name; rows++) define_constant(vm, owner, rows->name, fixnum_value(rows->number));
}

// Calls `flush` on `$stdout` and `$stderr`.
void flush_standard_streams(VM *vm);

// Writes out every open IO's buffer and closes it, but leaves descriptors 0 to 2 open. It runs no Ruby code.
void streams_close_all(VM *vm);

// Writes out STDOUT's buffer, for a process that is about to abort. It runs no Ruby code.
void streams_flush_stdout(VM *vm);
