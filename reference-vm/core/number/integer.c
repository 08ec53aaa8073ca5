// Integer.
#include "core/core.h"

static Value integer_to_s(VM *vm, Value self, Args args) {
    if (!is_fixnum(self)) raise_unsupported(vm, "printing a big integer");
    String *digits = string_with_capacity(vm, 20);
    digits->encoding = ENCODING_US_ASCII;
    string_append_integer(vm, digits, as_fixnum(self));
    return object_value(digits);
}

static const Builtin integer_builtins[] = {
    {"to_s", integer_to_s, ARITY(0, 0)},
    {"inspect", integer_to_s, ARITY(0, 0)},
    {0},
};

void integer_init(VM *vm) { define_builtins(vm, vm->classes.integer, integer_builtins); }
