// Class: making instances, making classes with Class.new, and the hierarchy.
#include "core/reflection/reflection.h"

static Value class_allocate_instance(VM *vm, Value self, Args args) { return allocate_instance(vm, as_class(self)); }

static Value class_new_instance(VM *vm, Value self, Args args) {
    Value object = allocate_instance(vm, as_class(self));
    vm_call(vm, object, SYM("initialize"), args);
    return object;
}

static Value class_initialize(VM *vm, Value self, Args args) {
    if (as_class(self)->is_initialized) vm_raise(vm, vm->errors.type, "already initialized class");
    Value superclass = arg_or(args, 0, object_value(vm->classes.object));
    check_inheritable(vm, superclass);
    class_set_superclass(vm, as_class(self), as_class(superclass));
    vm_call(vm, superclass, SYM("inherited"), ARGS(self));
    if (args.block) call_block_in_module(vm, as_class(self), args.block, ARGS(self));
    return self;
}

static Value class_superclass(VM *vm, Value self, Args args) {
    if (!as_class(self)->is_initialized) vm_raise(vm, vm->errors.type, "uninitialized class");
    return object_or_nil(as_class(self)->superclass);
}

static Value class_subclasses(VM *vm, Value self, Args args) {
    Array *subclasses = array_new(vm);
    for (const Class *klass = as_class(self)->newest_subclass; klass; klass = klass->older_sibling)
        array_push(vm, subclasses, object_value(klass));
    return object_value(subclasses);
}

static Value class_attached_object(VM *vm, Value self, Args args) {
    if (as_class(self)->kind == KIND_SINGLETON) return as_class(self)->attached;
    vm_raise(vm, vm->errors.type, "%s%s' is not a singleton class", open_quote(vm), inspect_text(vm, self));
}

static const Builtin class_builtins[] = {
    {"allocate", class_allocate_instance, ARITY(0, 0)},
    {"new", class_new_instance, ARITY(0, MANY)},
    {"new", ARITY(0, MANY), .kind = METHOD_NEW, ONLY_WITH(NEW_HAS_NO_FRAME)},
    {"initialize", class_initialize, ARITY(0, 1), PRIVATE},
    {"superclass", class_superclass, ARITY(0, 0)},
    {"subclasses", class_subclasses, ARITY(0, 0)},
    {"attached_object", class_attached_object, ARITY(0, 0)},
    {HOOK("inherited")},
    {"append_features", UNDEFINE},
    {"prepend_features", UNDEFINE},
    {"extend_object", UNDEFINE},
    {"module_function", UNDEFINE},
    {"refine", UNDEFINE},
    {0},
};

void class_init(VM *vm) { define_builtins(vm, vm->classes.klass, class_builtins); }
