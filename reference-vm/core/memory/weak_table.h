// What WeakMap and WeakKeyMap share (spec/weak.md).
//
// Marking does not follow their weak references. When it is over, and before anything is freed, each map drops the
// entries that did not survive. So no map ever holds a dead object (weak.map-never-dangles).
#pragma once

#include "core/core.h"
#include "heap/aging_table.h"

typedef struct {
    Data data;
    AgingTable entries;
    size_t association_count; // of a WeakKeyMap
    bool is_active;
} WeakTable;

typedef struct WeakTables {
    VECTOR(WeakTable *) all; // weak
    size_t old_count;
    VECTOR(WeakTable *) active; // those that may have young entries, which are all that a minor collection prunes
} WeakTables;

typedef struct {
    DataType data;
    void (*prune)(VM *vm, WeakTable *table);
} WeakTableType;

static inline WeakTable *as_weak_table(Value value) { return as_pointer(value); }

Value weak_table_new(VM *vm, Class *klass, const WeakTableType *type);

static inline TableEntry *entry_to_write(VM *vm, WeakTable *table, uint64_t key) {
    if (!table->is_active) VECTOR_PUSH(vm->weak_tables->active, table);
    table->is_active = true;
    return aging_table_touch(&table->entries, key);
}

// weak.map-delete, weak.key-map-removal
static inline Value answer_for_missing_key(VM *vm, Args args) {
    return args.block ? vm_yield(vm, args.block, args.at[0]) : NIL;
}
