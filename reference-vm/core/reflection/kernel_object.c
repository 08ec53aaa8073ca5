// The methods of Kernel that every object answers.
#include "core/core.h"

static Value object_class(VM *vm, Value self, Args args) { return object_value(real_class_of(vm, self)); }
static Value object_is_nil(VM *vm, Value self, Args args) { return boolean_value(self == NIL); }
static Value object_to_s(VM *vm, Value self, Args args) { return object_default_to_s(vm, self); }
static Value object_case_equal(VM *vm, Value self, Args args) { return boolean_value(vm_equal(vm, self, args.at[0])); }
static Value object_is_a(VM *vm, Value self, Args args) {
    return boolean_value(is_kind_of(vm, self, expect_module(vm, args.at[0])));
}

static Value kernel_block_given(VM *vm, Value self, Args args) {
    Frame *caller = frame_caller(vm->frame);
    return boolean_value(caller->scope.code && scope_home(&caller->scope)->block);
}

static const Builtin object_builtins[] = {
    {"class", object_class, ARITY(0, 0), LEAF},
    {"nil?", object_is_nil, ARITY(0, 0), LEAF},
    {"to_s", object_to_s, ARITY(0, 0)},
    {"===", object_case_equal, ARITY(1, 1)},
    {"is_a?", object_is_a, ARITY(1, 1)},
    {"kind_of?", object_is_a, ARITY(1, 1)},
    {"send", ARITY(0, MANY), .kind = METHOD_SEND},
    {"block_given?", kernel_block_given, ARITY(0, 0), MODULE_FUNCTION},
    {0},
};

void kernel_object_init(VM *vm) { define_builtins(vm, vm->classes.kernel, object_builtins); }
