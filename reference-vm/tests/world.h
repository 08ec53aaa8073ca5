// A small client of the heap: numbered nodes that refer to each other, some roots, a weak table and a weak list.
#pragma once

#include "heap/aging_table.h"
#include "tests/unit.h"

typedef struct {
    Object object;
    uint32_t number;
    uint32_t count;
    Value references[];
} Node;

enum { ROOTS = 12, MOST_NODES = 6000, MOST_REFERENCES = (HEAP_LARGEST_OBJECT - sizeof(Node)) / sizeof(Value) };

typedef struct {
    Heap heap; // first, so that the heap's callbacks can find the world
    int32_t alarm;
    Value roots[ROOTS];
    AgingTable weak;      // node -> node
    VECTOR(Node *) nodes; // weak
    size_t old_nodes;
    uint32_t node_count;
    uint8_t releases[MOST_NODES]; // by number
    size_t nodes_scanned, entries_pruned;
} World;

static inline void visit_world(Visitor *visitor) { visit_values(visitor, ((World *)visitor->heap)->roots, ROOTS); }

static inline void visit_node(Visitor *visitor, Object *object) {
    ((World *)visitor->heap)->nodes_scanned++;
    visit_values(visitor, ((Node *)object)->references, ((Node *)object)->count);
}

static inline bool both_are_old(const TableEntry *entry) { return heap_is_old(entry->key) && heap_is_old(entry->word); }

static inline void prune_world(Heap *heap) {
    World *world = (World *)heap;
    EACH_ENTRY_TO_COLLECT (entry, &world->weak, heap) {
        world->entries_pruned++;
        if (!heap_survives(entry->key) || !heap_survives(entry->word)) table_remove_entry(&world->weak.table, entry);
    }
    aging_table_settle(&world->weak, both_are_old);
    PRUNE_WEAK_LIST(heap, world->nodes, world->old_nodes);
}

static inline void release_node(Heap *heap, Object *object) { ((World *)heap)->releases[((Node *)object)->number]++; }

// Its collections are major only when forced.
static inline World *world_new(void) {
    World *world = memory_zeroed(1, sizeof(World));
    heap_init(&world->heap, (HeapClient){visit_world, visit_node, prune_world, release_node}, &world->alarm);
    world->heap.allows_major = false;
    return world;
}

static inline void world_free(World *world) {
    heap_destroy(&world->heap);
    aging_table_free(&world->weak);
    free(world->nodes.items);
    free(world);
}

static inline Node *node_new(World *world, uint32_t count) {
    Node *node = heap_allocate(&world->heap, TYPE_ARRAY, NULL, sizeof(Node) + count * sizeof(Value));
    node->number = world->node_count++;
    node->count = count;
    for (uint32_t i = 0; i < count; i++) node->references[i] = NIL;
    return node;
}
