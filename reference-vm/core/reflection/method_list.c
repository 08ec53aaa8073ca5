// Listing the methods of modules and objects, and asking whether one is defined.
#include "core/reflection/reflection.h"

// Sets of visibilities.
enum {
    LIST_PUBLIC = 1 << VISIBILITY_PUBLIC,
    LIST_PROTECTED = 1 << VISIBILITY_PROTECTED,
    LIST_PRIVATE = 1 << VISIBILITY_PRIVATE,
    LIST_CALLABLE = LIST_PUBLIC | LIST_PROTECTED,
};

typedef struct {
    int wanted;
    Array *names;
    Table seen; // a name's first entry hides the others
} Listing;

static void list_own(VM *vm, Listing *listing, Class *klass) {
    const Table *methods = class_methods(vm, klass);
    EACH_ENTRY (entry, methods) {
        const Method *method = entry->pointer;
        if (table_insert(&listing->seen, entry->key)->word++ > 0 || method->kind == METHOD_UNDEFINED) continue;
        if (listing->wanted >> method->visibility & 1) array_push(vm, listing->names, symbol_value(entry->key));
    }
}

// Lists the ancestors of `klass` that come before the superclass `end`, and then `last` alone. Either may be NULL.
static Value list_methods(VM *vm, Class *klass, const Class *end, Class *last, int wanted) {
    Listing listing = {.wanted = wanted, .names = array_new(vm)};
    for (Class *host = klass; host != end; host = host->refined ? host->refined : host->superclass) {
        EACH_ITEM (link, host->chain) list_own(vm, &listing, *link);
    }
    if (last) list_own(vm, &listing, last);
    table_free(&listing.seen);
    return object_value(listing.names);
}

static Value list_for_module(VM *vm, Value self, Args args, int wanted) {
    Class *klass = as_class(self);
    return includes_inherited(args, 0) ? list_methods(vm, klass, NULL, NULL, wanted)
                                       : list_methods(vm, NULL, NULL, klass, wanted);
}

static Value list_for_object(VM *vm, Value self, Args args, int wanted) {
    Class *last = includes_inherited(args, 0) ? NULL : real_class_of(vm, self);
    return list_methods(vm, class_of(vm, self), last, last, wanted);
}

static Value is_defined(VM *vm, Value self, Args args, int wanted) {
    Class *klass = as_class(self);
    Symbol name = expect_symbol(vm, args.at[0]);
    Lookup found = method_lookup(vm, klass, name);
    if (!includes_inherited(args, 1)) {
        const Method *own = method_own(vm, klass, name);
        if (!own || own->kind == METHOD_UNDEFINED) return FALSE;
        found.visibility = own->visibility;
    }
    return boolean_value(found.method && (wanted >> found.visibility & 1));
}

#define FOR_VISIBILITIES(name, function, wanted) \
    static Value name(VM *vm, Value self, Args args) { return function(vm, self, args, wanted); }

FOR_VISIBILITIES(module_instance_methods, list_for_module, LIST_CALLABLE)
FOR_VISIBILITIES(module_public_methods, list_for_module, LIST_PUBLIC)
FOR_VISIBILITIES(module_protected_methods, list_for_module, LIST_PROTECTED)
FOR_VISIBILITIES(module_private_methods, list_for_module, LIST_PRIVATE)
FOR_VISIBILITIES(module_has_method, is_defined, LIST_CALLABLE)
FOR_VISIBILITIES(module_has_public_method, is_defined, LIST_PUBLIC)
FOR_VISIBILITIES(module_has_protected_method, is_defined, LIST_PROTECTED)
FOR_VISIBILITIES(module_has_private_method, is_defined, LIST_PRIVATE)
FOR_VISIBILITIES(object_public_methods, list_for_object, LIST_PUBLIC)
FOR_VISIBILITIES(object_protected_methods, list_for_object, LIST_PROTECTED)
FOR_VISIBILITIES(object_private_methods, list_for_object, LIST_PRIVATE)

static Value module_undefined_methods(VM *vm, Value self, Args args) {
    Array *names = array_new(vm);
    const Table *methods = class_methods(vm, as_class(self));
    EACH_ENTRY (entry, methods) {
        if (((Method *)entry->pointer)->kind == METHOD_UNDEFINED) array_push(vm, names, symbol_value(entry->key));
    }
    return object_value(names);
}

static Value object_singleton_methods(VM *vm, Value self, Args args) {
    if (!includes_inherited(args, 0)) return list_methods(vm, NULL, NULL, singleton_class_if_any(self), LIST_CALLABLE);
    return list_methods(vm, class_of(vm, self), real_class_of(vm, self), NULL, LIST_CALLABLE);
}

static Value object_methods(VM *vm, Value self, Args args) {
    return includes_inherited(args, 0) ? list_for_object(vm, self, args, LIST_CALLABLE)
                                       : object_singleton_methods(vm, self, args);
}

static const Builtin module_builtins[] = {
    {"instance_methods", module_instance_methods, ARITY(0, 1)},
    {"public_instance_methods", module_public_methods, ARITY(0, 1)},
    {"protected_instance_methods", module_protected_methods, ARITY(0, 1)},
    {"private_instance_methods", module_private_methods, ARITY(0, 1)},
    {"undefined_instance_methods", module_undefined_methods, ARITY(0, 0)},
    {"method_defined?", module_has_method, ARITY(1, 2)},
    {"public_method_defined?", module_has_public_method, ARITY(1, 2)},
    {"protected_method_defined?", module_has_protected_method, ARITY(1, 2)},
    {"private_method_defined?", module_has_private_method, ARITY(1, 2)},
    {0},
};

static const Builtin object_builtins[] = {
    {"methods", object_methods, ARITY(0, 1)},
    {"public_methods", object_public_methods, ARITY(0, 1)},
    {"protected_methods", object_protected_methods, ARITY(0, 1)},
    {"private_methods", object_private_methods, ARITY(0, 1)},
    {"singleton_methods", object_singleton_methods, ARITY(0, 1)},
    {0},
};

void method_list_init(VM *vm) {
    define_builtins(vm, vm->classes.module, module_builtins);
    define_builtins(vm, vm->classes.kernel, object_builtins);
}
