// `main`, the self of the top level, which stands in for Object as a class body.
#include "core/reflection/reflection.h"

// Object, or the module that wraps the file that is being loaded.
static Class *top_level_module(VM *vm, Value self) {
    const Frame *frame = calling_frame(vm);
    if (self == vm->top_self || !frame) return vm->classes.object;
    const Cref *cref = frame->scope.cref;
    while (cref->outer && cref->outer->outer) cref = cref->outer;
    return cref->from_block ? vm->classes.object : cref->klass;
}

static Value main_to_s(VM *vm, Value self, Args args) { return string_from_text(vm, "main"); }

static Value main_public(VM *vm, Value self, Args args) {
    return change_visibility(vm, top_level_module(vm, self), args, VISIBILITY_PUBLIC);
}

static Value main_private(VM *vm, Value self, Args args) {
    return change_visibility(vm, top_level_module(vm, self), args, VISIBILITY_PRIVATE);
}

static Value main_include(VM *vm, Value self, Args args) {
    Class *module = top_level_module(vm, self);
    if (module != vm->classes.object)
        vm_warn_verbose(vm, "main.include in the wrapped load is effective only in the wrapper module");
    return mix_in(vm, object_value(module), args, "include", SYM("append_features"), SYM("included"));
}

static Value main_define_method(VM *vm, Value self, Args args) {
    return define_method_from(vm, top_level_module(vm, self), args, NULL);
}

static Value main_ruby2_keywords(VM *vm, Value self, Args args) {
    return vm_call(vm, object_value(top_level_module(vm, self)), SYM("ruby2_keywords"), args);
}

static const Builtin main_builtins[] = {
    {"to_s", main_to_s, ARITY(0, 0), LEAF},
    {"inspect", main_to_s, ARITY(0, 0), LEAF},
    {"public", main_public, ARITY(0, MANY), PRIVATE},
    {"private", main_private, ARITY(0, MANY), PRIVATE},
    {"include", main_include, ARITY(1, MANY), PRIVATE},
    {"define_method", main_define_method, ARITY(1, 2), PRIVATE},
    {"ruby2_keywords", main_ruby2_keywords, ARITY(0, MANY), PRIVATE},
    {0},
};

void top_self_init(VM *vm) { define_builtins(vm, singleton_class_ensure(vm, vm->top_self), main_builtins); }
