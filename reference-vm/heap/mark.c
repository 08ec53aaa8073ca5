// Marking. A minor collection starts with the old objects already marked, and traces from the roots and the remembered
// set. A major one starts with nothing marked (gc.minor-and-major). Survivors age in both, and the old stay old
// (gc.promotion, gc.old-stays-old).
#include "heap/page.h"

enum { WORK_PER_OBJECT = 4 }; // in units of one reference

typedef struct {
    Visitor visitor;
    bool saw_young; // among the references of the object being scanned
    bool promotes;  // that object makes them old at once
} Marker;

static void promote(Object *object) {
    object->gc |= GC_OLD;
    set_bit(page_of(object)->old, granule_of(object));
}

static void mark_and_age(Visitor *visitor, Object *object) {
    Marker *marker = (Marker *)visitor;
    Heap *heap = visitor->heap;
    Page *page = page_of(object);
    size_t granule = granule_of(object);
    bool was_marked = bit_is_set(page->marked, granule);
    if (!bit_is_set(page->old, granule)) {
        if (marker->promotes || (!was_marked && (++object->gc & GC_AGE_MASK) >= heap->promotion_age)) {
            promote(object);
            was_marked = false; // if it was scanned while young, nobody has yet decided whether to remember it
        } else {
            marker->saw_young = true;
        }
    }
    if (was_marked) return;
    set_bit(page->marked, granule);
    VECTOR_PUSH(heap->grey, object);
}

// All that plain mark-sweep needs.
static void mark_only(Visitor *visitor, Object *object) {
    if (is_marked(object)) return;
    set_bit(page_of(object)->marked, granule_of(object));
    VECTOR_PUSH(visitor->heap->grey, object);
}

size_t heap_mark(Heap *heap) {
    Marker marker = {.visitor = {.reach = heap->is_generational ? mark_and_age : mark_only, .heap = heap}};
    if (heap->in_minor) {
        FOR_EACH_PAGE(page, heap, if (page->has_young) memcpy(page->marked, page->old, sizeof page->marked))
        EACH_ITEM (object, heap->remembered) VECTOR_PUSH(heap->grey, *object);
    } else {
        FOR_EACH_PAGE(page, heap, memset(page->marked, 0, sizeof page->marked))
    }
    heap->remembered.count = 0;
    heap->client.visit_roots(&marker.visitor);
    while (heap->grey.count > 0) {
        Object *object = heap->grey.items[--heap->grey.count];
        bool is_old = object->gc & GC_OLD;
        marker.saw_young = false;
        marker.promotes = is_old && heap->old_promote_referents;
        marker.visitor.work += WORK_PER_OBJECT;
        heap->client.visit(&marker.visitor, object);
        if (!is_old) continue;
        if (marker.saw_young) heap_remember(heap, object);
        else object->gc |= GC_WATCHED;
    }
    return marker.visitor.work;
}

void heap_remember(Heap *heap, Object *object) {
    VECTOR_PUSH(heap->remembered, object);
    object->gc &= ~GC_WATCHED;
}

bool heap_survives(Value value) { return !is_object(value) || is_marked(as_object(value)); }
