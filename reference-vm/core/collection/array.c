// Array.
#include "core/core.h"

// The prelude's view of an array. Operators do the same for a plain one; these serve subclasses, whose own `size` and
// `[]` a builtin must not call.
static Value array_length(VM *vm, Value self, Args args) { return fixnum_value((int64_t)as_array(self)->length); }
static Value array_item(VM *vm, Value self, Args args) { return array_at(as_array(self), as_fixnum(args.at[0])); }

static const Builtin array_builtins[] = {
    {"size", array_length, ARITY(0, 0), LEAF},
    {"length", array_length, ARITY(0, 0), LEAF},
    {"__size", array_length, ARITY(0, 0), LEAF},
    {"__at", array_item, ARITY(1, 1), LEAF},
    {0},
};

void array_init(VM *vm) { define_builtins(vm, vm->classes.array, array_builtins); }
