// A map from non-zero words to words or pointers that remembers insertion order.
// All zeroes is an empty table. The collector does not look inside.
#pragma once

#include "support/common.h"

typedef struct {
    uint64_t key; // 0 once removed
    union {
        uint64_t word;
        void *pointer;
    };
} TableEntry;

typedef struct {
    TableEntry *entries;
    uint32_t *buckets; // 2 * capacity of them: 0, or an entry's position plus one
    uint32_t used;     // entries written, removed ones included
    uint32_t count;
    uint32_t capacity;
} Table;

static inline TableEntry *table_find(const Table *table, uint64_t key) {
    if (table->count == 0) return NULL;
    uint32_t mask = table->capacity * 2 - 1;
    for (uint32_t bucket = hash_word(key) & mask; table->buckets[bucket]; bucket = (bucket + 1) & mask) {
        TableEntry *entry = &table->entries[table->buckets[bucket] - 1];
        if (entry->key == key) return entry;
    }
    return NULL;
}

static inline void *table_pointer(const Table *table, uint64_t key) {
    const TableEntry *entry = table_find(table, key);
    return entry ? entry->pointer : NULL;
}

// The entry for `key`, added with a zero value if there was none. It is valid until the next insertion.
TableEntry *table_insert(Table *table, uint64_t key);
bool table_remove(Table *table, uint64_t key);

static inline void table_remove_entry(Table *table, TableEntry *entry) {
    entry->key = 0;
    table->count--;
}

void table_trim(Table *table); // gives memory back if most of the entries have been removed
void table_free(Table *table);

// Visits entries oldest first. The body may remove entries but not add any.
#define EACH_ENTRY(entry, table)                                                                                 \
    for (TableEntry *entry = (table)->entries; (entry) && (entry) < (table)->entries + (table)->used; (entry)++) \
        if ((entry)->key)
