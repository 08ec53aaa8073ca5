#include "object/method.h"

#include "object/array.h"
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

void method_mark_as_builtin(Method *method) {
    static const Builtin library_row = {.name = "", .kind = METHOD_CODE};
    method->builtin = &library_row;
    if (symbol_name(method->name)->is_internal) method->visibility = VISIBILITY_INTERNAL;
}

static Visibility row_visibility(const Builtin *row, Symbol name, bool singleton_side) {
    if (symbol_name(name)->is_internal) return VISIBILITY_INTERNAL;
    return row->is_module_function && !singleton_side ? VISIBILITY_PRIVATE : row->visibility;
}

static void add_rows(VM *vm, Class *klass, PendingBuiltins pending) {
    write_barrier(vm, klass);
    for (const Builtin *row = pending.rows; row->name; row++) {
        if (row->on_singleton != pending.singleton_side && !row->is_module_function) continue;
        if (row->editions && !edition_has(vm, row->editions)) continue;
        Symbol name = symbol_from_text(row->name);
        Method *method = method_new(vm, row->kind, name, row_visibility(row, name, pending.singleton_side));
        method->builtin = row;
        method->owner = method->home = klass;
        table_insert(&klass->methods, method->name)->pointer = method;
    }
}

Table *class_methods(VM *vm, Class *klass) {
    EACH_ITEM (pending, klass->pending) add_rows(vm, klass, *pending);
    klass->pending.count = 0;
    return &klass->methods;
}

static void add_pending(VM *vm, Class *klass, PendingBuiltins pending) {
    VECTOR_PUSH(klass->pending, pending);
    if (!klass->was_searched) return;
    for (const Builtin *row = pending.rows; row->name; row++) invalidate_method_name(vm, symbol_from_text(row->name));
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
    if (owner->refined) table_insert(&owner->refined->refined_names, method->name);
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

Class *refinement_in(const VM *vm, Class *module, const Class *target) {
    Value all = field_get(vm, object_value(module), SYM("refinements"));
    for (size_t i = 0; all != NIL && i < as_array(all)->length; i++) {
        if (as_class(as_array(all)->items[i])->refined == target) return as_class(as_array(all)->items[i]);
    }
    return NULL;
}

typedef struct {
    Class *klass;
    Symbol name;
    size_t skipped;       // this many ancestors are passed over
    const Array *active;  // refinements, or NULL
    const Class *leaving; // the refinement that `super` is called from, or NULL
    bool met_refinements;
} Search;

static Method *find_in_refinements(VM *vm, Search *search, const Class *target) {
    if (!table_find(&target->refined_names, search->name)) return NULL;
    search->met_refinements = true;
    for (size_t i = 1; search->active && i < search->active->length; i++) {
        Class *refinement = as_class(search->active->items[i]);
        if (!refinement->refined) refinement = refinement_in(vm, refinement, target);
        if (!refinement || refinement->refined != target || refinement == search->leaving) continue;
        EACH_ITEM (link, refinement->chain) {
            Method *method = method_own(vm, *link, search->name);
            if (method) return method;
        }
    }
    return NULL;
}

// A class's refinements come before the modules that are prepended to it.
static Lookup find(VM *vm, Search search) {
    const Method *first = NULL;
    size_t position = 0;
    EACH_ANCESTOR (ancestor, search.klass) {
        ancestor->was_searched = host_->was_searched = true;
        if (position++ < search.skipped) continue;
        Method *candidates[] = {link_ == 0 ? find_in_refinements(vm, &search, host_) : NULL,
                                ancestor != host_ ? find_in_refinements(vm, &search, ancestor) : NULL,
                                method_own(vm, ancestor, search.name)};
        for (size_t i = 0; i < COUNT_OF(candidates); i++) {
            Method *method = candidates[i];
            if (!method) continue;
            if (!first) first = method;
            if (method->kind == METHOD_INHERITED) continue;
            if (method->kind == METHOD_UNDEFINED) return (Lookup){.is_refined = search.met_refinements};
            if (search.skipped) method = twin_for_occurrence(vm, method, search.klass, position - 1);
            return (Lookup){method, first->visibility, search.met_refinements};
        }
    }
    return (Lookup){.is_refined = search.met_refinements};
}

void method_cache_fill(VM *vm, MethodCacheEntry *entry, uint64_t key, Class *klass, Symbol name, Value active) {
    Lookup found = find(vm, (Search){.klass = klass, .name = name, .active = active == NIL ? NULL : as_array(active)});
    uint32_t version = caches_of(vm, name)->method_version;
    *entry = (MethodCacheEntry){key, name, version, found.method, found.visibility, found.is_refined};
}

// Two serial numbers make one key, for as long as each fits half a word.
Lookup method_lookup_refined(VM *vm, Class *klass, Symbol name, Value active) {
    if (active == NIL) return method_lookup(vm, klass, name);
    if (vm->last_serial > UINT32_MAX)
        return find(vm, (Search){.klass = klass, .name = name, .active = as_array(active)});
    uint64_t key = (uint64_t)as_fixnum(as_array(active)->items[0]) << 32 | klass->serial;
    return method_cache_find(vm, key, klass, name, active);
}

// The refinements that count are those in use where the running method is written.
Lookup method_lookup_super(VM *vm, Class *klass, const Method *current) {
    Class *home = current->home;
    Search search = {.klass = klass, .name = current->original_name, .leaving = home};
    if (current->cref && current->cref->refinements != NIL) search.active = as_array(current->cref->refinements);
    size_t seen = 0;
    EACH_ANCESTOR (ancestor, klass) {
        if (home->refined && (host_ == home->refined || ancestor == home->refined)) return find(vm, search);
        search.skipped++;
        if (ancestor == home && seen++ == current->occurrence) return find(vm, search);
    }
    // A module's method can be bound to any object, and then goes on from the start.
    search.skipped = 0;
    return home->kind == KIND_MODULE ? find(vm, search) : (Lookup){0};
}
