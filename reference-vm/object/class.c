#include "object/class.h"

#include "object/method.h"

static void visit_class(Visitor *visitor, Object *object) {
    Class *klass = (Class *)object;
    visit_object(visitor, klass->superclass);
    visit_object(visitor, klass->refined);
    visit_value(visitor, klass->name);
    visit_value(visitor, klass->attached);
    EACH_ITEM (link, klass->chain) visit_object(visitor, *link);
    EACH_ENTRY (entry, &klass->methods) visit_object(visitor, entry->pointer);
    EACH_ENTRY (entry, &klass->class_variables) visit_value(visitor, entry->word);
    EACH_ENTRY (entry, &klass->constants) {
        const Constant *constant = entry->pointer;
        visit_value(visitor, constant->value);
        visit_value(visitor, constant->autoload);
        visit_value(visitor, constant->file);
    }
    visitor->work += klass->methods.count + klass->constants.count;
}

static void empty_chain(Class *klass) {
    EACH_ITEM (link, klass->chain) table_remove(&(*link)->hosts, object_value(klass));
    klass->chain.count = 0;
}

static void release_class(VM *vm, Object *object) {
    Class *klass = (Class *)object;
    if (klass->sibling_link) *klass->sibling_link = klass->older_sibling;
    if (klass->older_sibling) klass->older_sibling->sibling_link = klass->sibling_link;
    empty_chain(klass);
    table_free(&klass->hosts);
    EACH_ENTRY (entry, &klass->constants) free(entry->pointer);
    table_free(&klass->constants);
    table_free(&klass->methods);
    table_free(&klass->class_variables);
    table_free(&klass->refined_names);
    table_free(&klass->variable_order);
    free(klass->chain.items);
    free(klass->pending.items);
}

const TypeInfo class_type = {visit_class, release_class};

Class *class_allocate(VM *vm, Class *klass, ClassKind kind) {
    Class *made = object_new(vm, TYPE_CLASS, klass, sizeof(Class));
    heap_release_when_dead(made);
    made->serial = vm_next_serial(vm);
    made->kind = kind;
    made->name = made->attached = NIL;
    made->is_initialized = kind != KIND_CLASS;
    VECTOR_PUSH(made->chain, made);
    VECTOR_PUSH(vm->all_classes, made);
    heap_note_weak_reference(object_value(made));
    return made;
}

void class_note_host(Class *module, Class *host) {
    module->is_mixed_in = true;
    table_insert(&module->hosts, object_value(host))->pointer = host;
}

static void invalidate_constants_of(VM *vm, const Class *klass) {
    EACH_ITEM (link, klass->chain) {
        EACH_ENTRY (entry, &(*link)->constants) invalidate_constant_name(vm, entry->key);
    }
}

void class_copy_chain(VM *vm, Class *to, const Class *from) {
    invalidate_constants_of(vm, to);
    invalidate_constants_of(vm, from);
    empty_chain(to);
    EACH_ITEM (link, from->chain) {
        VECTOR_PUSH(to->chain, *link == from ? to : *link);
        if (*link != from && *link != to) class_note_host(*link, to);
    }
}

static Class *attach_singleton(VM *vm, Object *object, Class *superclass) {
    Class *singleton = class_allocate(vm, vm->classes.klass, KIND_SINGLETON);
    singleton->superclass = superclass;
    singleton->attached = object_value(object);
    singleton->instance.object.flags |= object->flags & OBJECT_FROZEN;
    write_barrier(vm, object);
    object->klass = singleton;
    return singleton;
}

Class *singleton_class_if_any(Value value) {
    Class *klass = is_object(value) ? as_object(value)->klass : NULL;
    return klass && klass->kind == KIND_SINGLETON && klass->attached == value ? klass : NULL;
}

// The singleton classes of classes mirror the hierarchy of the classes themselves.
Class *singleton_class_ensure(VM *vm, Value object) {
    Class *singleton = singleton_class_if_any(object);
    if (singleton) return singleton;
    singleton = attach_singleton(vm, as_object(object), as_object(object)->klass);
    for (Class *newest = singleton; is_class(object) && as_class(object)->superclass; newest = newest->superclass) {
        object = object_value(as_class(object)->superclass);
        if ((newest->superclass = singleton_class_if_any(object))) break;
        newest->superclass = attach_singleton(vm, as_object(object), as_object(object)->klass);
    }
    return singleton;
}

Value object_freeze(Value value) {
    mark_frozen(object_value(singleton_class_if_any(value)));
    return mark_frozen(value);
}

void class_link_to_superclass(Class *klass, Class *superclass) {
    klass->superclass = superclass;
    klass->older_sibling = superclass->newest_subclass;
    if (klass->older_sibling) klass->older_sibling->sibling_link = &klass->older_sibling;
    klass->sibling_link = &superclass->newest_subclass;
    superclass->newest_subclass = klass;
}

void class_set_superclass(VM *vm, Class *klass, Class *superclass) {
    write_barrier(vm, klass);
    class_link_to_superclass(klass, superclass);
    klass->allocate = superclass->allocate;
    klass->expected_fields = superclass->expected_fields;
    klass->is_initialized = true;
    klass->serial = vm_next_serial(vm);
    attach_singleton(vm, &klass->instance.object, singleton_class_ensure(vm, object_value(superclass)));
}

Class *class_new(VM *vm, Class *superclass) {
    Class *klass = class_allocate(vm, vm->classes.klass, KIND_CLASS);
    class_set_superclass(vm, klass, superclass);
    return klass;
}

Class *module_new(VM *vm) { return class_allocate(vm, vm->classes.module, KIND_MODULE); }

void define_constant(VM *vm, Class *owner, const char *name, Value value) {
    constant_store(vm, owner, symbol_from_text(name), value);
}

static Class *publish(VM *vm, Class *outer, const char *name, Class *klass) {
    define_constant(vm, outer, name, vm_pin(vm, object_value(klass)));
    return klass;
}

Class *define_class(VM *vm, Class *outer, const char *name, Class *superclass) {
    return publish(vm, outer, name, class_new(vm, superclass));
}

Class *define_module(VM *vm, Class *outer, const char *name) { return publish(vm, outer, name, module_new(vm)); }

Value instance_allocate(VM *vm, Class *klass) {
    return object_value(instance_with_room(vm, klass, klass->expected_fields));
}

bool class_inherits(Class *klass, const Class *ancestor) {
    if (ancestor->kind != KIND_MODULE) {
        while (klass && klass != ancestor) klass = klass->superclass;
        return klass != NULL;
    }
    if (!ancestor->is_mixed_in) return klass == ancestor;
    for (; klass; klass = klass->superclass) {
        for (size_t link = 0; link < klass->chain.count; link++) {
            if (klass->chain.items[link] == ancestor) return true;
        }
    }
    return false;
}
