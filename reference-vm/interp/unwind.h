// Unwinding. Its reason is an exception, which `rescue` can stop, or a Jump, which only `ensure` sees.
//
// Ruby frames are unwound by their catch tables and C frames by longjmp. So a C function that calls Ruby must not hold
// malloc's memory, or leave anything half changed, unless it uses vm_ensure().
#pragma once

#include "interp/frame.h"

typedef enum {
    JUMP_BREAK,  // ends the call that `target` is making
    JUMP_RETURN, // returns from `target`
    JUMP_KILL,   // ends the thread
} JumpKind;

typedef struct {
    Object object;
    JumpKind kind;
    Frame *target;
    Value value;
} Jump;

extern const TypeInfo jump_type;

static inline bool is_jump(Value reason) { return has_type(reason, TYPE_JUMP); }
static inline Jump *as_jump(Value reason) { return as_pointer(reason); }
static inline bool reason_is(const VM *vm, Value reason, const Class *error) {
    return reason && !is_jump(reason) && is_kind_of(vm, reason, error);
}

Value jump_new(VM *vm, JumpKind kind, Frame *target, Value value);

// Starts or resumes unwinding. A new exception goes through raise_error() instead.
NORETURN void vm_unwind(VM *vm, Value reason);

typedef struct {
    Value value;  // what the body returned, or nil
    Value reason; // why it did not return, or FALSE; keep it if Ruby is to run before it is used
} Outcome;

Outcome vm_protect(VM *vm, Value (*body)(VM *vm, void *data), void *data);
Value vm_ensure(VM *vm, Value (*body)(VM *vm, void *data), void (*cleanup)(VM *vm, void *data), void *data);

// `$!`
Value current_error(const VM *vm);
