// Proc.
#include "core/core.h"

static const Builtin proc_builtins[] = {
    {"call", ARITY(0, MANY), .kind = METHOD_PROC_CALL},
    {"[]", ARITY(0, MANY), .kind = METHOD_PROC_CALL},
    {"===", ARITY(0, MANY), .kind = METHOD_PROC_CALL},
    {"yield", ARITY(0, MANY), .kind = METHOD_PROC_CALL},
    {0},
};

void proc_init(VM *vm) { define_builtins(vm, vm->classes.proc, proc_builtins); }
