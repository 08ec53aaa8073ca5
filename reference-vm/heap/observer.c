#include "heap/observer.h"

#include "heap/page.h"
#include "heap/refcount.h"

Standing heap_standing(Heap *heap, const Object *object) {
    if (heap->refcount)
        return (Standing){.age = heap_generation_of(object), .count = heap_reference_count(heap, object)};
    const Page *page = page_of(object);
    size_t granule = granule_of(object);
    bool is_old = object->gc & GC_OLD;
    return (Standing){.age = bit_is_set(page->aged, granule) + bit_is_set(page->ripe, granule) + is_old,
                      .is_old = is_old,
                      .is_remembered = is_old && !(object->gc & GC_WATCHED)};
}
