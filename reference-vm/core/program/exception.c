// Exception and Kernel#raise.
#include "core/core.h"

static Value exception_initialize(VM *vm, Value self, Args args) {
    field_set(vm, self, SYM("message"), arg_or(args, 0, NIL));
    return self;
}

static Value exception_to_s(VM *vm, Value self, Args args) {
    Value message = field_get(vm, self, SYM("message"));
    return vm_to_s(vm, message == NIL ? object_value(real_class_of(vm, self)) : message);
}

static Value exception_message(VM *vm, Value self, Args args) { return vm_to_s(vm, self); }

static Value kernel_raise(VM *vm, Value self, Args args) {
    Value error = args.count > 0 ? args.at[0] : current_error(vm);
    if (error == NIL) error = string_from_text(vm, "unhandled exception");
    if (is_string(error)) error = error_new(vm, vm->errors.runtime, error);
    else if (is_class(error)) error = vm_call(vm, error, SYM("new"), args_from(args, 1));
    if (!is_kind_of(vm, error, vm->errors.exception)) vm_raise(vm, vm->errors.type, "exception class/object expected");
    vm_keep(vm, error);
    leave_builtin_early(vm);
    raise_error(vm, error);
}

static Value get_current_error(VM *vm, Global *global) { return current_error(vm); }

static const Builtin exception_builtins[] = {
    {"initialize", exception_initialize, ARITY(0, MANY), PRIVATE},
    {"to_s", exception_to_s, ARITY(0, 0)},
    {"message", exception_message, ARITY(0, 0)},
    {0},
};

static const Builtin kernel_builtins[] = {
    {"raise", kernel_raise, ARITY(0, MANY), MODULE_FUNCTION},
    {0},
};

void exception_init(VM *vm) {
    define_builtins(vm, vm->errors.exception, exception_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    define_global(vm, "$!", NIL, get_current_error, global_refuse_write);
}
