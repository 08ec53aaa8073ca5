#include "lifecycle/mortal_symbols.h"

#include "interp/variable.h"

void follow_symbol(VM *vm, Value symbol) { table_insert(&vm->followed_symbols, symbol); }

bool symbol_survives(const VM *vm, Value symbol) {
    return !is_mortal_symbol(symbol) || table_find(&vm->followed_symbols, symbol);
}

static void note_symbol(Visitor *visitor, Value symbol) {
    TableEntry *entry = table_find(&vm_of_heap(visitor->heap)->followed_symbols, symbol);
    if (entry) entry->word = true;
}

static void note_names(Visitor *visitor, const Table *table) {
    EACH_ENTRY (entry, table) note_symbol(visitor, symbol_value(entry->key));
}

static void pass_over(Visitor *visitor, Object *object) {}

// Reflection can hand back the name of a method, a constant or a variable, so those count as references.
static void note_symbols_of(Object *object, void *data) {
    Visitor *visitor = data;
    if (!heap_survives(object_value(object))) return;
    visitor->heap->client.visit(visitor, object);
    if (object->type == TYPE_METHOD) {
        note_symbol(visitor, symbol_value(((Method *)object)->name));
        note_symbol(visitor, symbol_value(((Method *)object)->original_name));
    } else if (object->type == TYPE_CODE) {
        EACH_ITEM (local, ((Code *)object)->locals) note_symbol(visitor, symbol_value(local->name));
    } else if (object->type == TYPE_CLASS) {
        note_names(visitor, &((Class *)object)->constants);
        note_names(visitor, &((Class *)object)->class_variables);
    }
}

// Marking ignores symbols, so this is a second pass, over what it kept.
static void drop_unreachable_symbols(VM *vm) {
    if (vm->heap.in_minor || vm->followed_symbols.count == 0) return;
    Visitor visitor = {.reach = pass_over, .reach_symbol = note_symbol, .heap = &vm->heap};
    vm->heap.client.visit_roots(&visitor);
    heap_each_object(&vm->heap, note_symbols_of, &visitor);
    note_names(&visitor, global_names(vm));
    EACH_ITEM (shape, vm->shapes) {
        if ((*shape)->owns_positions) note_names(&visitor, (*shape)->positions);
    }

    EACH_ENTRY (entry, &vm->followed_symbols) {
        if (!entry->word) table_remove_entry(&vm->followed_symbols, entry);
        entry->word = false;
    }
}

static void destroy_mortal_symbols(VM *vm) { table_free(&vm->followed_symbols); }

void mortal_symbols_init(VM *vm) {
    vm_add_subsystem(vm, (Subsystem){.prune = drop_unreachable_symbols, .destroy = destroy_mortal_symbols});
}
