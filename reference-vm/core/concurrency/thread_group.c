// ThreadGroup. A thread names its group, and prelude/thread.rb lists and moves the members.
#include "core/concurrency/concurrency.h"
#include "scheduler/thread.h"

static Value group_is_enclosed(VM *vm, Value self, Args args) {
    return boolean_value(field_get(vm, self, SYM("enclosed")) == TRUE);
}

static Value group_enclose(VM *vm, Value self, Args args) {
    field_set(vm, self, SYM("enclosed"), TRUE);
    return self;
}

static const Builtin group_builtins[] = {
    {"enclose", group_enclose, ARITY(0, 0)},
    {"enclosed?", group_is_enclosed, ARITY(0, 0), LEAF},
    {0},
};

void thread_group_init(VM *vm) {
    Class *group = define_class(vm, vm->classes.object, "ThreadGroup", vm->classes.object);
    define_builtins(vm, group, group_builtins);
    vm->scheduler->main->group = instance_allocate(vm, group);
    define_constant(vm, group, "Default", vm->scheduler->main->group);
}
