// Including and prepending: where a module's ancestors go in the chain of the class that takes it.
#include "object/method.h"

static size_t position_in(const Class *klass, const Class *module, size_t from, size_t to) {
    while (from < to && klass->chain.items[from] != module) from++;
    return from;
}

static size_t own_position(const Class *klass) { return position_in(klass, klass, 0, klass->chain.count); }

static void insert_link(VM *vm, Class *klass, size_t position, Class *module) {
    write_barrier(vm, klass);
    VECTOR_PUSH(klass->chain, module);
    Class **place = klass->chain.items + position;
    memmove(place + 1, place, (klass->chain.count - 1 - position) * sizeof(Class *));
    *place = module;
    class_note_host(module, klass);
    module->was_searched |= klass->was_searched;
    module->is_optimized |= klass->is_optimized;

    EACH_ENTRY (entry, &module->constants) invalidate_constant_name(vm, entry->key);
    if (!klass->was_searched && !klass->is_optimized) return;
    const Table *methods = class_methods(vm, module);
    EACH_ENTRY (entry, methods) {
        if (klass->refined) table_insert(&klass->refined->refined_names, entry->key);
        method_changed(vm, klass, entry->key);
    }
    EACH_ENTRY (entry, &module->refined_names) method_changed(vm, klass, entry->key);
}

// Inserts the module's chain at `position`, in order. A link that is already in the same part of the chain (before or
// after the class itself) stays where it is, and what follows it goes after it.
static void splice(VM *vm, Class *klass, size_t position, const Class *module) {
    bool prepending = position <= own_position(klass);
    for (size_t i = 0; i < module->chain.count; i++) {
        Class *link = module->chain.items[i];
        size_t end = prepending ? own_position(klass) : klass->chain.count;
        size_t present = position_in(klass, link, 0, end);
        if (present < end) {
            position = MAXIMUM(position, present + 1);
        } else if (prepending || !klass->superclass || !class_inherits(klass->superclass, link)) {
            insert_link(vm, klass, position++, link);
        }
    }
}

// Whatever already has `changed` among its ancestors takes the module too, on the same side of it. The latest to get
// it goes first, so a class comes before a subclass that had it already.
static void pass_on(VM *vm, const Class *changed, const Class *module, bool prepended) {
    for (size_t i = changed->hosts.used; i-- > 0;) {
        if (!changed->hosts.entries[i].key) continue;
        Class *host = changed->hosts.entries[i].pointer;
        size_t position = position_in(host, changed, 0, host->chain.count);
        if (!prepended) {
            splice(vm, host, position + 1, module);
            continue;
        }
        size_t earlier = own_position(changed);
        while (position > 0 && position_in(changed, host->chain.items[position - 1], 0, earlier) < earlier) position--;
        for (size_t link = 0; link < module->chain.count; link++)
            insert_link(vm, host, position++, module->chain.items[link]);
    }
}

void class_include(VM *vm, Class *klass, Class *module) {
    size_t before = klass->chain.count;
    splice(vm, klass, own_position(klass) + 1, module);
    if (klass->chain.count > before) pass_on(vm, klass, module, false);
}

void class_prepend(VM *vm, Class *klass, Class *module) {
    size_t before = klass->chain.count;
    splice(vm, klass, 0, module);
    if (klass->chain.count > before) pass_on(vm, klass, module, true);
}
