#include "heap/observer.h"

#include "heap/page.h"

Standing heap_standing(const Heap *heap, const Object *object) {
    const Page *page = page_of(object);
    size_t granule = granule_of(object);
    bool is_old = object->gc & GC_OLD;
    return (Standing){.age = bit_is_set(page->aged, granule) + bit_is_set(page->ripe, granule) + is_old,
                      .is_old = is_old,
                      .is_remembered = is_old && !(object->gc & GC_WATCHED)};
}
