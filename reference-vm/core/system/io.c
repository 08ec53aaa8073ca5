// Standard output.
#include <stdio.h>

#include "core/core.h"

static Value kernel_puts(VM *vm, Value self, Args args) {
    for (int i = 0; i < args.count; i++) puts(as_string(vm_to_s(vm, args.at[i]))->bytes);
    return NIL;
}

static Value kernel_p(VM *vm, Value self, Args args) {
    for (int i = 0; i < args.count; i++) puts(inspect_text(vm, args.at[i]));
    return arg_or(args, 0, NIL);
}

static const Builtin kernel_builtins[] = {
    {"puts", kernel_puts, ARITY(0, MANY), MODULE_FUNCTION},
    {"p", kernel_p, ARITY(0, MANY), MODULE_FUNCTION},
    {0},
};

void io_init(VM *vm) { define_builtins(vm, vm->classes.kernel, kernel_builtins); }
