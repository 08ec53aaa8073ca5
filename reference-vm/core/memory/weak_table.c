#include "core/memory/weak_table.h"

#include "core/memory/memory.h"
#include "scheduler/scheduler.h"

Value weak_table_new(VM *vm, Class *klass, const WeakTableType *type) {
    choices_note(vm, NOTE_HEAP_OBSERVED);
    WeakTable *table = data_new(vm, klass, &type->data);
    VECTOR_PUSH(vm->weak_tables->all, table);
    heap_note_weak_reference(object_value(table));
    return object_value(table);
}

static void prune_weak_table(VM *vm, WeakTable *table) { ((const WeakTableType *)table->data.type)->prune(vm, table); }

static void prune_weak_tables(VM *vm) {
    WeakTables *tables = vm->weak_tables;
    PRUNE_WEAK_LIST(&vm->heap, tables->all, tables->old_count);
    if (!vm->heap.in_minor) {
        EACH_ITEM (table, tables->all) prune_weak_table(vm, *table);
    }
    size_t kept = 0;
    EACH_ITEM (item, tables->active) {
        WeakTable *table = *item;
        if (!heap_survives(object_value(table))) continue;
        if (vm->heap.in_minor) prune_weak_table(vm, table);
        table->is_active = table->entries.recent > 0;
        if (table->is_active) tables->active.items[kept++] = table;
    }
    tables->active.count = kept;
}

static void destroy_weak_tables(VM *vm) {
    free(vm->weak_tables->all.items);
    free(vm->weak_tables->active.items);
    free(vm->weak_tables);
}

void weak_tables_init(VM *vm) {
    vm->weak_tables = memory_zeroed(1, sizeof(WeakTables));
    vm_add_subsystem(vm, (Subsystem){.prune = prune_weak_tables, .destroy = destroy_weak_tables});
}
