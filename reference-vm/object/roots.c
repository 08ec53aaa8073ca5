// The classes that must exist before any other can be made.
#include "object/array.h"
#include "object/class.h"
#include "object/hash.h"
#include "object/hidden.h"
#include "object/string.h"

static Class *unnamed_root(VM *vm, Class *superclass) {
    Class *klass = class_allocate(vm, NULL, KIND_CLASS);
    if (superclass) class_link_to_superclass(klass, superclass);
    klass->allocate = instance_allocate;
    klass->is_initialized = true;
    return as_class(vm_pin(vm, object_value(klass)));
}

static Class *value_class(VM *vm, const char *name, Class *superclass, Allocator allocate) {
    Class *klass = define_class(vm, vm->classes.object, name, superclass);
    klass->allocate = allocate;
    return klass;
}

static Value allocate_module(VM *vm, Class *klass) { return object_value(class_allocate(vm, klass, KIND_MODULE)); }
static Value allocate_class(VM *vm, Class *klass) { return object_value(class_allocate(vm, klass, KIND_CLASS)); }

static void index_immediate_classes(VM *vm) {
    const CoreClasses *classes = &vm->classes;
    for (Value bits = 0; bits < COUNT_OF(vm->immediate_classes); bits++) {
        vm->immediate_classes[bits] = is_fixnum(bits) ? classes->integer : classes->float_class;
    }
    vm->immediate_classes[FALSE] = classes->false_class;
    vm->immediate_classes[NIL] = classes->nil;
    vm->immediate_classes[TRUE] = classes->true_class;
    vm->immediate_classes[SYMBOL_TAG] = classes->symbol;
    vm->immediate_classes[FRAME_BLOCK_TAG] = classes->proc;
}

void root_classes_init(VM *vm) {
    CoreClasses *classes = &vm->classes;
    classes->basic_object = unnamed_root(vm, NULL);
    Class *object = classes->object = unnamed_root(vm, classes->basic_object);
    classes->module = unnamed_root(vm, object);
    classes->klass = unnamed_root(vm, classes->module);
    classes->string = unnamed_root(vm, object); // names are strings
    classes->module->allocate = allocate_module;
    classes->klass->allocate = allocate_class;
    classes->string->allocate = string_allocate;

    object->name = mark_frozen(string_from_symbol(vm, SYM("Object")));
    object->has_permanent_name = true;
    Class *roots[] = {classes->basic_object, object, classes->module, classes->klass, classes->string};
    const char *names[] = {"BasicObject", "Object", "Module", "Class", "String"};
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        roots[i]->instance.object.klass = classes->klass;
        singleton_class_ensure(vm, object_value(roots[i]));
        define_constant(vm, object, names[i], object_value(roots[i]));
    }
    define_constant(vm, classes->basic_object, "BasicObject", object_value(classes->basic_object));

    classes->kernel = define_module(vm, object, "Kernel");
    classes->comparable = define_module(vm, object, "Comparable");
    classes->enumerable = define_module(vm, object, "Enumerable");
    classes->nil = value_class(vm, "NilClass", object, NULL);
    classes->true_class = value_class(vm, "TrueClass", object, NULL);
    classes->false_class = value_class(vm, "FalseClass", object, NULL);
    classes->numeric = value_class(vm, "Numeric", object, instance_allocate);
    classes->integer = value_class(vm, "Integer", classes->numeric, NULL);
    classes->float_class = value_class(vm, "Float", classes->numeric, NULL);
    classes->symbol = value_class(vm, "Symbol", object, NULL);
    classes->array = value_class(vm, "Array", object, array_allocate);
    classes->hash = value_class(vm, "Hash", object, hash_allocate);
    classes->proc = value_class(vm, "Proc", object, NULL);
    classes->binding = value_class(vm, "Binding", object, NULL);
    index_immediate_classes(vm);

    class_include(vm, object, classes->kernel);
    class_include(vm, classes->numeric, classes->comparable);
    class_include(vm, classes->string, classes->comparable);
    class_include(vm, classes->symbol, classes->comparable);
    class_include(vm, classes->array, classes->enumerable);
    class_include(vm, classes->hash, classes->enumerable);

    vm->top_self = vm_pin(vm, instance_allocate(vm, object));
    vm->core = vm_pin(vm, instance_allocate(vm, classes->basic_object));
    hide(as_object(vm->core));
    hide(singleton_class_ensure(vm, vm->core));
}
