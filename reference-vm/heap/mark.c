// Marking. A minor collection starts with the old objects already marked, and traces from the roots and the remembered
// set. A major one starts with nothing marked (gc.minor-and-major). Survivors age in both, and the old stay old
// (gc.promotion, gc.old-stays-old).
//
// The time goes into cache misses. So marks and ages are in the page's bitmaps, and an object itself is read only when
// it is scanned, which can be foreseen.
#include "heap/page.h"

enum { WORK_PER_OBJECT = 4 }; // in units of one reference
enum { LOOKAHEAD = 16 };

typedef struct {
    Visitor visitor;
    bool saw_young; // among the references of the object being scanned
    bool promotes;  // whatever is reached now becomes old at once
} Marker;

// All that plain mark-sweep needs.
static inline void mark(Visitor *visitor, Object *object) {
    if (is_marked(object)) return;
    set_bit(page_of(object)->marked, granule_of(object));
    VECTOR_PUSH(visitor->heap->grey, object);
}

static void mark_and_note_age(Visitor *visitor, Object *object) {
    Marker *marker = (Marker *)visitor;
    Page *page = page_of(object);
    size_t granule = granule_of(object);
    bool stays_young = !bit_is_set(page->ripe, granule);
    if (UNLIKELY(marker->promotes) && stays_young) {
        set_bit(page->ripe, granule);
        clear_bit(page->marked, granule); // if it was scanned as a young object, it must be scanned again
    } else {
        marker->saw_young |= stays_young;
    }
    mark(visitor, object);
}

// An object that ends this collection old is either remembered, or watched by the barrier.
static void scan(Marker *marker, Object *object) {
    Heap *heap = marker->visitor.heap;
    bool is_old = bit_is_set(page_of(object)->ripe, granule_of(object));
    marker->saw_young = false;
    marker->promotes = is_old && (heap->promotes_at_once || heap->old_promote_referents);
    marker->visitor.work += WORK_PER_OBJECT;
    heap->client.visit(&marker->visitor, object);
    if (!is_old) return;
    object->gc = GC_OLD | GC_WATCHED;
    if (marker->saw_young) heap_remember(heap, object);
}

// Each object waits its turn in a short queue while it is fetched.
static void scan_grey_objects(Marker *marker) {
    Heap *heap = marker->visitor.heap;
    Object *queue[LOOKAHEAD];
    for (size_t taken = 0, scanned = 0;;) {
        for (; heap->grey.count > 0 && taken - scanned < LOOKAHEAD; taken++) {
            queue[taken % LOOKAHEAD] = heap->grey.items[--heap->grey.count];
            __builtin_prefetch(queue[taken % LOOKAHEAD]);
        }
        if (scanned == taken) return;
        scan(marker, queue[scanned++ % LOOKAHEAD]);
    }
}

size_t heap_mark(Heap *heap) {
    if (heap->in_minor) {
        FOR_EACH_PAGE(page, heap, if (page->has_young) memcpy(page->marked, page->old, sizeof page->marked))
        EACH_ITEM (object, heap->remembered) VECTOR_PUSH(heap->grey, *object);
    } else {
        FOR_EACH_PAGE(page, heap, memset(page->marked, 0, sizeof page->marked))
    }
    heap->remembered.count = 0;
    Marker marker = {.visitor = {.reach = heap->is_generational ? mark_and_note_age : mark, .heap = heap},
                     .promotes = heap->promotes_at_once};
    heap->client.visit_roots(&marker.visitor);
    scan_grey_objects(&marker);
    return marker.visitor.work;
}

void page_age_survivors(Page *page) {
    for (size_t word = 0; word < PAGE_WORDS; word++) {
        page->old[word] = page->ripe[word] & page->marked[word];
        page->ripe[word] = (page->ripe[word] | page->aged[word]) & page->marked[word];
        page->aged[word] = page->marked[word];
    }
}

bool heap_survives(Value value) { return !is_object(value) || is_marked(as_object(value)); }
