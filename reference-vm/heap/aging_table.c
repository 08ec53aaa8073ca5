#include "heap/aging_table.h"

static TableEntry *first_recent(const AgingTable *aging) {
    return aging->table.entries + (aging->table.used - aging->recent);
}

// A table that drops its removed entries keeps the others in order, so the last ones stay the last ones.
static void set_recent(AgingTable *aging, uint32_t recent) { aging->recent = MINIMUM(recent, aging->table.used); }

TableEntry *aging_table_touch(AgingTable *aging, uint64_t key) {
    Table *table = &aging->table;
    uint32_t count = table->count;
    TableEntry *entry = table_insert(table, key);
    if (table->count == count) {
        if (entry >= first_recent(aging)) return entry;
        uint64_t word = entry->word;
        table_remove(table, key);
        entry = table_insert(table, key);
        entry->word = word;
    }
    set_recent(aging, aging->recent + 1);
    return entry;
}

void aging_table_settle(AgingTable *aging, bool (*is_old)(const TableEntry *entry)) {
    while (aging->recent > 0 && (!first_recent(aging)->key || is_old(first_recent(aging)))) aging->recent--;
    table_trim(&aging->table);
    set_recent(aging, aging->recent);
}

void aging_table_free(AgingTable *aging) {
    table_free(&aging->table);
    aging->recent = 0;
}

size_t prune_weak_list(const Heap *heap, void **objects, size_t count, size_t *old_count) {
    if (!heap->in_minor) *old_count = 0;
    size_t kept = *old_count;
    for (size_t i = kept; i < count; i++) {
        if (!heap_survives(object_value(objects[i]))) continue;
        if (kept == *old_count && heap_is_old(object_value(objects[i]))) ++*old_count;
        objects[kept++] = objects[i];
    }
    return kept;
}
