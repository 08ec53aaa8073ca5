// A module's constants, and the names that modules get from them.
#include "object/array.h"
#include "object/class.h"
#include "object/hidden.h"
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

// Names the modules under this one that have no permanent name, to any depth, or with it takes their names away.
static void name_inner_modules(VM *vm, Class *outermost, bool is_permanent) {
    Array *found = hide(as_array(ARRAY_OF(vm, object_value(outermost))));
    outermost->has_permanent_name = true; // at least meanwhile, to stop at a module that is under itself
    for (size_t i = 0; i < found->length; i++) {
        Class *owner = as_class(found->items[i]);
        EACH_ENTRY (entry, &owner->constants) {
            Value inner = ((Constant *)entry->pointer)->value;
            if (!is_module(inner) || as_class(inner)->has_permanent_name) continue;
            array_push(vm, found, inner);
            set_name(vm, as_class(inner), owner->name == NIL ? NIL : name_under(vm, owner, entry->key));
            as_class(inner)->has_permanent_name = true;
        }
    }
    for (size_t i = 0; i < found->length; i++) as_class(found->items[i])->has_permanent_name = is_permanent;
}

// A module under an anonymous one has a temporary name, until the outer one gets a permanent name.
static void name_after_constant(VM *vm, Class *klass, Class *owner, Symbol name) {
    if (klass->has_permanent_name || (klass->name != NIL && !owner->has_permanent_name)) return;
    set_name(vm, klass, name_under(vm, owner, name));
    klass->has_permanent_name = owner->has_permanent_name;
    if (klass->has_permanent_name && klass->constants.count > 0) name_inner_modules(vm, klass, true);
}

void class_set_temporary_name(VM *vm, Class *klass, Value name) {
    set_name(vm, klass, name);
    name_inner_modules(vm, klass, false);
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
