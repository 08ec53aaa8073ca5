// BasicObject, and the methods of Kernel that are other names for its own.
#include "core/reflection/reflection.h"

Value ignore_arguments(VM *vm, Value self, Args args) { return NIL; }
static Value object_not(VM *vm, Value self, Args args) { return boolean_value(!is_truthy(self)); }
Value object_identical(VM *vm, Value self, Args args) { return boolean_value(self == args.at[0]); }

static Value object_not_equal(VM *vm, Value self, Args args) {
    const Method *equal = method_lookup(vm, class_of(vm, self), SYM("==")).method;
    if (equal && equal->builtin && equal->builtin->function == object_identical && !vm->traced_events)
        return boolean_value(self != args.at[0]);
    return boolean_value(!is_truthy(vm_call(vm, self, SYM("=="), ARGS(args.at[0]))));
}

static Value object_method_missing(VM *vm, Value self, Args args) {
    if (args.count == 0 || !is_symbol(args.at[0])) vm_raise(vm, vm->errors.argument, "no method name given");
    Symbol name = as_symbol(args.at[0]);
    Value arguments = vm_keep(vm, array_from(vm, args.at + 1, args.count - 1));
    vm_keep(vm, self);
    leave_builtin_early(vm);
    raise_missing_method(vm, self, name, vm->context->missing, arguments);
}

static const Builtin basic_object_builtins[] = {
    {"initialize", ignore_arguments, ARITY(0, 0), PRIVATE, LEAF},
    {"!", object_not, ARITY(0, 0), LEAF},
    {"==", object_identical, ARITY(1, 1), LEAF},
    {"equal?", object_identical, ARITY(1, 1), LEAF},
    {"!=", object_not_equal, ARITY(1, 1)},
    {"__send__", ARITY(0, MANY), .kind = METHOD_SEND},
    {"method_missing", object_method_missing, ARITY(0, MANY), PRIVATE},
    {HOOK("singleton_method_added")},
    {HOOK("singleton_method_removed")},
    {HOOK("singleton_method_undefined")},
    {0},
};

static const Builtin kernel_builtins[] = {
    {"eql?", object_identical, ARITY(1, 1), LEAF},
    {"send", ARITY(0, MANY), .kind = METHOD_SEND},
    {0},
};

void basic_object_init(VM *vm) {
    define_builtins(vm, vm->classes.basic_object, basic_object_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
}
