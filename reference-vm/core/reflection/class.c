// Class.
#include "core/core.h"

static Value class_inherited(VM *vm, Value self, Args args) { return NIL; }
static Value class_allocate_instance(VM *vm, Value self, Args args) { return allocate_instance(vm, as_class(self)); }

static Value class_new_instance(VM *vm, Value self, Args args) {
    Value object = allocate_instance(vm, as_class(self));
    vm_call(vm, object, SYM("initialize"), args);
    return object;
}

static const Builtin class_builtins[] = {
    {"allocate", class_allocate_instance, ARITY(0, 0)},
    {"new", class_new_instance, ARITY(0, MANY)},
    {"new", ARITY(0, MANY), .kind = METHOD_NEW, ONLY_WITH(NEW_HAS_NO_FRAME)},
    {"inherited", class_inherited, ARITY(1, 1), PRIVATE, LEAF},
    {0},
};

void class_init(VM *vm) { define_builtins(vm, vm->classes.klass, class_builtins); }
