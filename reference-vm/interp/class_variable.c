// Class variables.
#include "interp/error.h"
#include "interp/variable.h"
#include "scheduler/isolation.h"

Cref *class_variable_scope(Cref *cref) {
    while (cref->outer && (cref->from_block || cref->from_instance_eval || cref->klass->kind == KIND_SINGLETON))
        cref = cref->outer;
    return cref;
}

Class *class_variable_base(VM *vm, Cref *cref) {
    cref = class_variable_scope(cref);
    if (!cref->outer) vm_raise(vm, vm->errors.runtime, "class variable access from toplevel");
    return cref->klass;
}

typedef struct {
    Class *nearest, *furthest;
} Owners;

// The singleton class of a module sees that module's variables.
static Owners owners_of(Class *klass, Symbol name) {
    Owners owners = {0};
    if (table_find(&klass->class_variables, name)) owners = (Owners){klass, klass};
    EACH_ANCESTOR (ancestor, module_behind(klass)) {
        if (table_find(&ancestor->class_variables, name))
            owners = (Owners){owners.nearest ? owners.nearest : ancestor, ancestor};
    }
    return owners;
}

Class *class_variable_owner(Class *klass, Symbol name) { return owners_of(klass, name).furthest; }

static Class *only_owner(VM *vm, Class *klass, Symbol name) {
    if (any_ractor_started(vm)) isolate_class_variable(vm, klass, name);
    Owners owners = owners_of(klass, name);
    if (owners.nearest != owners.furthest) {
        vm_raise(vm, vm->errors.runtime, "class variable %s of %s is overtaken by %s", symbol_text(name),
                 class_text(vm, owners.nearest), class_text(vm, owners.furthest));
    }
    return owners.nearest;
}

Value class_variable_get(VM *vm, Class *klass, Symbol name) {
    const Class *owner = only_owner(vm, klass, name);
    if (!owner)
        raise_name_error(vm, object_value(klass), name, "uninitialized class variable %s in %s", symbol_text(name),
                         class_text(vm, klass));
    return table_find(&owner->class_variables, name)->word;
}

void class_variable_set(VM *vm, Class *klass, Symbol name, Value value) {
    Class *owner = only_owner(vm, klass, name);
    if (!owner) owner = klass;
    check_frozen(vm, object_value(owner));
    write_barrier(vm, owner);
    table_insert(&owner->class_variables, name)->word = value;
}
