// A Table of references of which a minor collection looks at only a few, however many it holds.
//
// Invariant: an entry that refers to anything young is among the last `recent` that were written. Get an entry from
// aging_table_touch() to store a reference in it, which keeps this true.
#pragma once

#include "heap/heap.h"
#include "support/table.h"

typedef struct {
    Table table;
    uint32_t recent; // removed entries included
} AgingTable;

// As table_insert(), but an entry that is there already may move to the end.
TableEntry *aging_table_touch(AgingTable *aging, uint64_t key);

// Call when marking is over. `is_old` says whether all that an entry refers to is old.
void aging_table_settle(AgingTable *aging, bool (*is_old)(const TableEntry *entry));

void aging_table_free(AgingTable *aging);

// The same idea for a weak VECTOR of objects that grows only at its end: this drops the dead ones and keeps the order.
// `old_count` starts at 0, and is how many at the front are known to be old.
#define PRUNE_WEAK_LIST(heap, list, old_count) \
    ((list).count = prune_weak_list(heap, (void **)(list).items, (list).count, &(old_count)))
size_t prune_weak_list(const Heap *heap, void **objects, size_t count, size_t *old_count);

// Visits the entries that matter to the collection under way. The body may remove entries but not add any.
#define EACH_ENTRY_TO_COLLECT(entry, aging, heap)                                                                \
    for (uint32_t at_ = (heap)->in_minor ? (aging)->table.used - (aging)->recent : 0; at_ < (aging)->table.used; \
         at_++)                                                                                                  \
        for (TableEntry *entry = &(aging)->table.entries[at_]; (entry) && (entry)->key; (entry) = NULL)
