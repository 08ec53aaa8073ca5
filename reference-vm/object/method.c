#include "object/method.h"

#include "object/edition.h"

static void visit_method(Visitor *visitor, Object *object) {
    const Method *method = (Method *)object;
    visit_object(visitor, method->code);
    visit_object(visitor, method->cref);
    visit_value(visitor, method->proc);
    visit_object(visitor, method->owner);
    visit_object(visitor, method->home);
    visit_object(visitor, method->again);
}

const TypeInfo method_type = {visit_method, NULL};

Method *method_new(VM *vm, MethodKind kind, Symbol name, Visibility visibility) {
    Method *method = object_new(vm, TYPE_METHOD, NULL, sizeof(Method));
    method->kind = kind;
    method->name = method->original_name = name;
    method->visibility = visibility;
    method->serial = vm_next_serial(vm);
    return method;
}

Method *method_copy(VM *vm, const Method *method) {
    Method *copy = object_new(vm, TYPE_METHOD, NULL, sizeof(Method));
    memcpy(&copy->object + 1, &method->object + 1, sizeof(Method) - sizeof(Object));
    copy->again = NULL;
    copy->serial = vm_next_serial(vm);
    return copy;
}

static bool is_internal_name(const char *name) {
    size_t length = strlen(name);
    return length > 2 && memcmp(name, "__", 2) == 0 && memcmp(name + length - 2, "__", 2) != 0;
}

void method_mark_as_builtin(Method *method) {
    static const Builtin library_row = {.name = "", .kind = METHOD_CODE};
    method->builtin = &library_row;
    if (is_internal_name(symbol_text(method->name))) method->visibility = VISIBILITY_INTERNAL;
}

static Visibility row_visibility(const Builtin *row, bool singleton_side) {
    if (is_internal_name(row->name)) return VISIBILITY_INTERNAL;
    return row->is_module_function && !singleton_side ? VISIBILITY_PRIVATE : row->visibility;
}

static void add_rows(VM *vm, Class *klass, PendingBuiltins pending) {
    write_barrier(vm, klass);
    for (const Builtin *row = pending.rows; row->name; row++) {
        if (row->on_singleton != pending.singleton_side && !row->is_module_function) continue;
        if (row->editions && !edition_has(vm, row->editions)) continue;
        Method *method =
            method_new(vm, row->kind, symbol_from_text(row->name), row_visibility(row, pending.singleton_side));
        method->builtin = row;
        method->owner = method->home = klass;
        table_insert(&klass->methods, method->name)->pointer = method;
        if (klass->was_searched) invalidate_method_name(vm, method->name);
    }
}

Table *class_methods(VM *vm, Class *klass) {
    EACH_ITEM (pending, klass->pending) add_rows(vm, klass, *pending);
    klass->pending.count = 0;
    return &klass->methods;
}

static void add_pending(VM *vm, Class *klass, PendingBuiltins pending) {
    VECTOR_PUSH(klass->pending, pending);
    if (klass->was_searched) class_methods(vm, klass);
}

void define_builtins(VM *vm, Class *klass, const Builtin *rows) {
    add_pending(vm, klass, (PendingBuiltins){rows, false});
    if (klass->kind == KIND_SINGLETON) return;
    add_pending(vm, singleton_class_ensure(vm, object_value(klass)), (PendingBuiltins){rows, true});
}

void method_changed(VM *vm, const Class *klass, Symbol name) {
    if (klass->was_searched) invalidate_method_name(vm, name);
    if (klass->is_optimized) vm->upcalls.optimized_method_changed(vm, name);
}

void method_store(VM *vm, Class *owner, Method *method) {
    write_barrier(vm, method);
    method->owner = owner;
    if (!method->home) method->home = owner;
    Table *methods = class_methods(vm, owner);
    write_barrier(vm, owner);
    table_insert(methods, method->name)->pointer = method;
    method_changed(vm, owner, method->name);
}

void method_delete(VM *vm, Class *owner, Symbol name) {
    write_barrier(vm, owner);
    table_remove(class_methods(vm, owner), name);
    method_changed(vm, owner, name);
}

// A module can be among the ancestors twice. `super` must know which appearance it is leaving, so each after the first
// has its own twin of the method.
static Method *twin_for_occurrence(VM *vm, Method *method, Class *klass, size_t position) {
    size_t index = 0;
    Class *owner = method->owner;
    EACH_ANCESTOR (ancestor, klass) {
        if (index++ == position) return method;
        if (ancestor != owner) continue;
        if (!method->again) {
            write_barrier(vm, method);
            method->again = method_copy(vm, method);
            method->again->occurrence++;
        }
        method = method->again;
    }
    return method;
}

static Lookup search(VM *vm, Class *klass, Symbol name, size_t skipped) {
    const Method *first = NULL;
    size_t position = 0;
    EACH_ANCESTOR (ancestor, klass) {
        ancestor->was_searched = host_->was_searched = true;
        if (position++ < skipped) continue;
        Method *method = method_own(vm, ancestor, name);
        if (!method) continue;
        if (!first) first = method;
        if (method->kind == METHOD_INHERITED) continue;
        if (method->kind == METHOD_UNDEFINED) return (Lookup){0};
        return (Lookup){skipped ? twin_for_occurrence(vm, method, klass, position - 1) : method, first->visibility};
    }
    return (Lookup){0};
}

Lookup method_lookup(VM *vm, Class *klass, Symbol name) {
    uint32_t version = caches_of(vm, name)->method_version;
    MethodCacheEntry *entry = &vm->method_cache[(klass->serial * 61 + name) % METHOD_CACHE_SIZE];
    if (UNLIKELY(entry->serial != klass->serial || entry->name != name || entry->version != version)) {
        Lookup found = search(vm, klass, name, 0);
        *entry = (MethodCacheEntry){klass->serial, name, version, found.method, found.visibility};
    }
    return (Lookup){entry->method, entry->visibility};
}

Lookup method_lookup_super(VM *vm, Class *klass, const Method *current) {
    size_t position = 0;
    size_t seen = 0;
    EACH_ANCESTOR (ancestor, klass) {
        position++;
        if (ancestor == current->home && seen++ == current->occurrence)
            return search(vm, klass, current->original_name, position);
    }
    // A module's method can be bound to any object, and then goes on from the start.
    return current->home->kind == KIND_MODULE ? search(vm, klass, current->original_name, 0) : (Lookup){0};
}
