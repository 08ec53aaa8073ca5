#include "support/table.h"

static void link_entry(Table *table, uint32_t position) {
    uint32_t mask = table->capacity * 2 - 1;
    uint32_t bucket = hash_word(table->entries[position].key) & mask;
    while (table->buckets[bucket]) bucket = (bucket + 1) & mask;
    table->buckets[bucket] = position + 1;
}

// Drops removed entries and leaves at least a third of the room free.
static void rebuild(Table *table) {
    uint32_t capacity = 4;
    while (capacity < table->count + table->count / 2 + 1) capacity *= 2;
    TableEntry *entries = memory_zeroed(capacity, sizeof(TableEntry) + 2 * sizeof(uint32_t));
    Table rebuilt = {entries, (uint32_t *)(entries + capacity), 0, table->count, capacity};
    EACH_ENTRY (entry, table) {
        entries[rebuilt.used] = *entry;
        link_entry(&rebuilt, rebuilt.used++);
    }
    free(table->entries);
    *table = rebuilt;
}

// Takes over the bucket of a removed entry, or a key that came and went repeatedly would lengthen its own search.
static void link_new_entry(Table *table, uint32_t position) {
    uint32_t mask = table->capacity * 2 - 1;
    uint32_t bucket = hash_word(table->entries[position].key) & mask;
    while (table->buckets[bucket] && table->entries[table->buckets[bucket] - 1].key) bucket = (bucket + 1) & mask;
    table->buckets[bucket] = position + 1;
}

TableEntry *table_insert(Table *table, uint64_t key) {
    TableEntry *entry = table_find(table, key);
    if (entry) return entry;
    if (table->used == table->capacity) rebuild(table);
    entry = &table->entries[table->used];
    *entry = (TableEntry){.key = key};
    link_new_entry(table, table->used++);
    table->count++;
    return entry;
}

bool table_remove(Table *table, uint64_t key) {
    TableEntry *entry = table_find(table, key);
    if (entry) table_remove_entry(table, entry);
    return entry != NULL;
}

void table_trim(Table *table) {
    if (table->count < table->capacity / 8) rebuild(table);
}

void table_free(Table *table) {
    free(table->entries);
    *table = (Table){0};
}
