// A module's constants, and the names that modules get from them.
#include "object/class.h"
#include "object/string.h"

Value class_path(VM *vm, Class *klass) {
    return klass->name != NIL ? klass->name : object_default_to_s(vm, object_value(klass));
}

const char *class_text(VM *vm, Class *klass) { return as_string(class_path(vm, klass))->bytes; }

Value object_default_to_s(VM *vm, Value value) {
    return string_format(vm, "#<%s:0x%016lx>", class_text(vm, real_class_of(vm, value)), value);
}

static void set_name(VM *vm, Class *klass, Value name) {
    write_barrier(vm, klass);
    klass->name = mark_frozen(name);
}

static Value name_under(VM *vm, Class *owner, Symbol name) {
    Value last = string_from_symbol(vm, name);
    if (owner == vm->classes.object) return last;
    String *path = as_string(string_format(vm, "%s::%s", class_text(vm, owner), symbol_text(name)));
    if (!string_is_ascii(as_string(last))) path->encoding = as_string(last)->encoding;
    else if (string_is_ascii(path)) path->encoding = ENCODING_US_ASCII;
    return object_value(path);
}

// A module under an anonymous one has a temporary name, until the outer one gets a permanent name.
static void name_after_constant(VM *vm, Class *klass, Class *owner, Symbol name) {
    if (klass->has_permanent_name || (klass->name != NIL && !owner->has_permanent_name)) return;
    set_name(vm, klass, name_under(vm, owner, name));
    klass->has_permanent_name = owner->has_permanent_name;
    if (!klass->has_permanent_name) return;
    EACH_ENTRY (entry, &klass->constants) {
        Value inner = ((Constant *)entry->pointer)->value;
        if (is_module(inner)) name_after_constant(vm, as_class(inner), klass, entry->key);
    }
}

void class_set_temporary_name(VM *vm, Class *klass, Value name) {
    set_name(vm, klass, name);
    klass->has_permanent_name = true; // meanwhile, to stop at a module that is under itself
    EACH_ENTRY (entry, &klass->constants) {
        Value inner = ((Constant *)entry->pointer)->value;
        if (!is_module(inner) || as_class(inner)->has_permanent_name) continue;
        class_set_temporary_name(vm, as_class(inner), name == NIL ? NIL : name_under(vm, klass, entry->key));
    }
    klass->has_permanent_name = false;
}

Constant *constant_store(VM *vm, Class *owner, Symbol name, Value value) {
    write_barrier(vm, owner);
    Constant *constant = constant_own(owner, name);
    if (!constant) {
        constant = memory_zeroed(1, sizeof(Constant));
        constant->autoload = NIL;
        table_insert(&owner->constants, name)->pointer = constant;
    }
    constant->value = value;
    constant->file = NIL;
    invalidate_constant_name(vm, name);
    if (is_module(value)) name_after_constant(vm, as_class(value), owner, name);
    return constant;
}

void constant_delete(VM *vm, Class *owner, Symbol name) {
    write_barrier(vm, owner);
    free(constant_own(owner, name));
    table_remove(&owner->constants, name);
    invalidate_constant_name(vm, name);
}
