// Watching the collector from outside. Heap.observer is NULL in a normal run.
#pragma once

#include "heap/heap.h"

// Both functions may walk the heap, but must not allocate objects or call Ruby. Objects are freed only between the two.
// `collection` is NULL after a settling of reference counts, which follows every statement.
typedef struct HeapObserver {
    void (*before)(struct HeapObserver *observer, bool is_settling);
    void (*after)(struct HeapObserver *observer, const Collection *collection); // NULL after a settling of counts
} HeapObserver;

// How the collector regards an object between collections.
typedef struct {
    unsigned age; // collections survived, as far as they count towards growing old; under refcount, the generation
    size_t count; // of references, under refcount
    bool is_old;
    bool is_remembered;
} Standing;

Standing heap_standing(Heap *heap, const Object *object);
