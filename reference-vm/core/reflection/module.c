// Module.
#include "core/core.h"

static Value module_ignore(VM *vm, Value self, Args args) { return NIL; }
static Value module_case_equal(VM *vm, Value self, Args args) {
    return boolean_value(is_kind_of(vm, args.at[0], as_class(self)));
}
static Value module_to_s(VM *vm, Value self, Args args) {
    return string_copy(vm, as_string(class_path(vm, as_class(self))));
}

static Value module_const_missing(VM *vm, Value self, Args args) {
    Symbol name = expect_symbol(vm, args.at[0]);
    vm_keep(vm, self);
    leave_builtin_early(vm);
    raise_missing_constant(vm, as_class(self), name);
}

static Value module_attr_accessor(VM *vm, Value self, Args args) {
    Array *names = as_array(vm_keep(vm, object_value(array_new(vm))));
    for (int i = 0; i < args.count; i++) {
        const char *name = symbol_text(expect_symbol(vm, args.at[i]));
        for (MethodKind kind = METHOD_READER; kind <= METHOD_WRITER; kind++) {
            Symbol method_name =
                string_to_symbol(as_string(string_format(vm, "%s%s", name, kind == METHOD_WRITER ? "=" : "")));
            Method *method = method_new(vm, kind, method_name, VISIBILITY_PUBLIC);
            method->field = string_to_symbol(as_string(string_format(vm, "@%s", name)));
            array_push(vm, names, symbol_value(method_name));
            method_define(vm, as_class(self), method);
        }
    }
    return object_value(names);
}

static const Builtin module_builtins[] = {
    {"===", module_case_equal, ARITY(1, 1), LEAF},
    {"to_s", module_to_s, ARITY(0, 0)},
    {"inspect", module_to_s, ARITY(0, 0)},
    {"const_missing", module_const_missing, ARITY(1, 1)},
    {"attr_accessor", module_attr_accessor, ARITY(0, MANY)},
    {"const_added", module_ignore, ARITY(1, 1), PRIVATE, LEAF, ONLY_WITH(CONST_ADDED_HOOK)},
    {"method_added", module_ignore, ARITY(1, 1), PRIVATE, LEAF},
    {"method_removed", module_ignore, ARITY(1, 1), PRIVATE, LEAF},
    {"method_undefined", module_ignore, ARITY(1, 1), PRIVATE, LEAF},
    {0},
};

void module_init(VM *vm) { define_builtins(vm, vm->classes.module, module_builtins); }
