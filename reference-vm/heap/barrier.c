// What the barrier does for an object that is watched, under each collector that watches any.
#include "heap/tally.h"

void heap_remember(Heap *heap, Object *object) {
    if (UNLIKELY(heap->refcount)) {
        refcount_uncount(heap, object);
        return;
    }
    VECTOR_PUSH(heap->remembered, object);
    object->gc &= ~GC_WATCHED;
}

void heap_remember_exchange(Heap *heap, Object *object, Value dropped, Value added) {
    if (UNLIKELY(heap->refcount)) refcount_exchange(heap, object, dropped, added);
    else heap_remember(heap, object);
}

void heap_unpin(Heap *heap, void *object) {
    if (heap->refcount) refcount_suspect(heap, object);
    ((Object *)object)->gc &= ~GC_PINNED;
}
