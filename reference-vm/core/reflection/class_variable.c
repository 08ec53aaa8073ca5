// The methods of Module for class variables.
#include "core/reflection/reflection.h"

static Value module_class_variable_get(VM *vm, Value self, Args args) {
    return class_variable_get(vm, as_class(self), expect_name(vm, self, args.at[0], NAME_CLASS_VARIABLE));
}

static Value module_class_variable_set(VM *vm, Value self, Args args) {
    class_variable_set(vm, as_class(self), expect_name(vm, self, args.at[0], NAME_CLASS_VARIABLE), args.at[1]);
    return args.at[1];
}

static Value module_class_variable_is_defined(VM *vm, Value self, Args args) {
    Symbol name = expect_name(vm, self, args.at[0], NAME_CLASS_VARIABLE);
    return boolean_value(class_variable_owner(as_class(self), name) != NULL);
}

static Value module_remove_class_variable(VM *vm, Value self, Args args) {
    Class *klass = as_class(self);
    Symbol name = expect_name(vm, self, args.at[0], NAME_CLASS_VARIABLE);
    check_frozen(vm, self);
    const TableEntry *entry = table_find(&klass->class_variables, name);
    if (!entry && class_variable_owner(klass, name))
        raise_name_error(vm, self, name, "cannot remove %s for %s", symbol_text(name), class_text(vm, klass));
    if (!entry)
        raise_name_error(vm, self, name, "class variable %s not defined for %s", symbol_text(name),
                         class_text(vm, klass));
    Value removed = entry->word;
    write_barrier(vm, klass);
    table_remove(&klass->class_variables, name);
    return removed;
}

static void note_class_variables(Table *names, const Class *klass) {
    EACH_ENTRY (entry, &klass->class_variables) table_insert(names, entry->key)->word = true;
}

static Value module_class_variables(VM *vm, Value self, Args args) {
    Class *klass = as_class(self);
    Table names = {0};
    note_class_variables(&names, klass);
    EACH_ANCESTOR (ancestor, includes_inherited(args, 0) ? module_behind(klass) : NULL)
        note_class_variables(&names, ancestor);
    return list_noted_names(vm, &names);
}

static const Builtin module_builtins[] = {
    {"class_variables", module_class_variables, ARITY(0, 1)},
    {"class_variable_get", module_class_variable_get, ARITY(1, 1)},
    {"class_variable_set", module_class_variable_set, ARITY(2, 2)},
    {"class_variable_defined?", module_class_variable_is_defined, ARITY(1, 1)},
    {"remove_class_variable", module_remove_class_variable, ARITY(1, 1)},
    {0},
};

void class_variable_init(VM *vm) { define_builtins(vm, vm->classes.module, module_builtins); }
