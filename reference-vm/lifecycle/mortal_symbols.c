#include "lifecycle/mortal_symbols.h"

#include "interp/variable.h"

enum { FEWEST_SYMBOLS_SWEPT = 500 };

static size_t symbols_kept; // by the last sweep; like them, it belongs to the process

void follow_symbol(VM *vm, Value symbol) { table_insert(&vm->followed_symbols, symbol); }

bool symbol_survives(const VM *vm, Value symbol) {
    return !is_mortal_symbol(symbol) || table_find(&vm->followed_symbols, symbol);
}

static void note_symbol(Visitor *visitor, Value symbol) { symbol_mark(as_symbol(symbol)); }

static void note_names(const Table *table) {
    EACH_ENTRY (entry, table) symbol_mark(entry->key);
}

static void pass_over(Visitor *visitor, Object *object) {}

// Reflection can hand back the name of a method, a constant or a variable, so those count as references.
static void note_symbols_of(Object *object, void *data) {
    Visitor *visitor = data;
    if (!heap_survives(object_value(object))) return;
    visitor->heap->client.visit(visitor, object);
    if (object->type == TYPE_METHOD) {
        symbol_mark(((Method *)object)->name);
        symbol_mark(((Method *)object)->original_name);
    } else if (object->type == TYPE_CODE) {
        EACH_ITEM (local, ((Code *)object)->locals) {
            if (local->name) symbol_mark(local->name);
        }
    } else if (object->type == TYPE_CLASS) {
        note_names(&((Class *)object)->constants);
        note_names(&((Class *)object)->class_variables);
        note_names(&((Class *)object)->variable_order);
    }
}

static bool is_worth_a_pass(const VM *vm) {
    bool was_requested = !vm->heap.wants_collection || vm->heap.wants_collection == CAUSE_REQUEST;
    size_t enough = vm->heap.stress ? 0 : FEWEST_SYMBOLS_SWEPT + (was_requested ? 0 : 2 * symbols_kept);
    return vm->followed_symbols.count > 0 || collectible_symbol_count() > enough;
}

static void drop_unreachable_symbols(VM *vm) {
    if (vm->heap.in_minor || !is_worth_a_pass(vm)) return;
    Visitor visitor = {.reach = pass_over, .reach_symbol = note_symbol, .heap = &vm->heap};
    vm->heap.client.visit_roots(&visitor);
    heap_each_object(&vm->heap, note_symbols_of, &visitor);
    note_names(global_names(vm));
    EACH_ITEM (shape, vm->shapes) {
        if ((*shape)->owns_positions) note_names((*shape)->positions);
    }

    EACH_ENTRY (entry, &vm->followed_symbols) {
        if (!symbol_name(as_symbol(entry->key))->is_marked) table_remove_entry(&vm->followed_symbols, entry);
    }
    symbols_sweep();
    symbols_kept = collectible_symbol_count();
}

static void destroy_mortal_symbols(VM *vm) { table_free(&vm->followed_symbols); }

void mortal_symbols_init(VM *vm) {
    vm_add_subsystem(vm, (Subsystem){.prune = drop_unreachable_symbols, .destroy = destroy_mortal_symbols});
}
