// `public`, `protected`, `private`, `module_function`, and their forms for singleton methods.
#include "core/reflection/reflection.h"

// With no arguments, `private` and its kin speak for the rest of the caller's scope.
static void set_default_visibility(VM *vm, Visibility visibility, bool module_function) {
    Frame *frame = calling_frame(vm);
    if (!frame) return;
    if (scope_is_method_body(&frame->scope) && frame->scope.code->kind == CODE_METHOD) {
        vm_warn(vm, "calling %s without arguments inside a method may not have the intended effect",
                symbol_text(vm->frame->scope.method->name));
        return;
    }
    frame->scope.cref->visibility = visibility;
    frame->scope.cref->module_function = module_function;
}

static Value arguments_as_result(VM *vm, Args args) {
    return args.count == 0 ? NIL : args.count == 1 ? args.at[0] : array_from(vm, args.at, args.count);
}

static void set_visibility_of_each(VM *vm, Class *klass, Args args, Visibility visibility) {
    check_modifiable(vm, klass);
    bool is_list = args.count == 1 && is_array(args.at[0]);
    const Array *names = as_array(is_list ? args.at[0] : vm_keep(vm, array_from(vm, args.at, args.count)));
    for (size_t i = 0; i < names->length; i++)
        method_set_visibility(vm, klass, expect_symbol(vm, names->items[i]), visibility);
}

Value change_visibility(VM *vm, Class *klass, Args args, Visibility visibility) {
    if (args.count == 0) set_default_visibility(vm, visibility, false);
    else set_visibility_of_each(vm, klass, args, visibility);
    return arguments_as_result(vm, args);
}

static Value module_public(VM *vm, Value self, Args args) {
    return change_visibility(vm, as_class(self), args, VISIBILITY_PUBLIC);
}

static Value module_protected(VM *vm, Value self, Args args) {
    return change_visibility(vm, as_class(self), args, VISIBILITY_PROTECTED);
}

static Value module_private(VM *vm, Value self, Args args) {
    return change_visibility(vm, as_class(self), args, VISIBILITY_PRIVATE);
}

static Value module_public_class_method(VM *vm, Value self, Args args) {
    set_visibility_of_each(vm, singleton_class_of(vm, self), args, VISIBILITY_PUBLIC);
    return self;
}

static Value module_private_class_method(VM *vm, Value self, Args args) {
    set_visibility_of_each(vm, singleton_class_of(vm, self), args, VISIBILITY_PRIVATE);
    return self;
}

static Value module_module_function(VM *vm, Value self, Args args) {
    if (is_class(self)) vm_raise(vm, vm->errors.type, "module_function must be called for modules");
    if (args.count == 0) set_default_visibility(vm, VISIBILITY_PRIVATE, true);
    for (int i = 0; i < args.count; i++) {
        Symbol name = expect_symbol(vm, args.at[i]);
        method_set_visibility(vm, as_class(self), name, VISIBILITY_PRIVATE);
        Method *method = method_expect(vm, as_class(self), name).method;
        define_method_copy(vm, singleton_class_of(vm, self), method, name, VISIBILITY_PUBLIC);
    }
    return arguments_as_result(vm, args);
}

static const Builtin module_builtins[] = {
    {"public", module_public, ARITY(0, MANY), PRIVATE},
    {"protected", module_protected, ARITY(0, MANY), PRIVATE},
    {"private", module_private, ARITY(0, MANY), PRIVATE},
    {"module_function", module_module_function, ARITY(0, MANY), PRIVATE},
    {"public_class_method", module_public_class_method, ARITY(0, MANY)},
    {"private_class_method", module_private_class_method, ARITY(0, MANY)},
    {0},
};

void visibility_init(VM *vm) { define_builtins(vm, vm->classes.module, module_builtins); }
