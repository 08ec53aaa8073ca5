// The generational collector. A minor collection starts with the old objects already marked, and traces from the roots
// and the remembered set. A major one starts with nothing marked. Survivors age in both.
#include "heap/page.h"

enum { SMALLEST_BUDGET = 2 << 20, SMALLEST_BUFFER_BUDGET = 32 << 20 };

typedef struct {
    Visitor visitor;
    bool saw_young; // among the references of the object being scanned
} Marker;

static void mark(Visitor *visitor, Object *object) {
    Heap *heap = visitor->heap;
    Page *page = page_of(object);
    size_t granule = granule_of(object);
    if (!bit_is_set(page->marked, granule)) {
        set_bit(page->marked, granule);
        if (!(object->gc & GC_OLD) && (++object->gc & GC_AGE_MASK) >= heap->promotion_age) {
            object->gc |= GC_OLD;
            set_bit(page->old, granule);
        }
        VECTOR_PUSH(heap->grey, object);
    }
    if (!bit_is_set(page->old, granule)) ((Marker *)visitor)->saw_young = true;
}

static size_t mark_reachable(Heap *heap, bool major) {
    Marker marker = {.visitor = {.reach = mark, .heap = heap}};
    if (major) {
        FOR_EACH_PAGE(page, heap, memset(page->marked, 0, sizeof page->marked))
    } else {
        FOR_EACH_PAGE(page, heap, memcpy(page->marked, page->old, sizeof page->marked))
        EACH_ITEM (object, heap->remembered) VECTOR_PUSH(heap->grey, *object);
    }
    heap->remembered.count = 0;
    heap->client.visit_roots(&marker.visitor);
    while (heap->grey.count > 0) {
        Object *object = heap->grey.items[--heap->grey.count];
        marker.saw_young = false;
        marker.visitor.work += 4;
        heap->client.visit(&marker.visitor, object);
        if (!(object->gc & GC_OLD)) continue;
        if (marker.saw_young) heap_remember(heap, object);
        else object->gc |= GC_WATCHED;
    }
    return marker.visitor.work;
}

bool heap_survives(Value value) { return !is_object(value) || is_marked(as_object(value)); }

void page_release_dead(Heap *heap, Page *page) {
    for (size_t word = 0; word < PAGE_WORDS; word++) {
        uint64_t dead = page->needs_release[word] & ~page->marked[word];
        page->needs_release[word] &= ~dead;
        for (; dead; dead &= dead - 1) {
            heap->client.release(heap, (Object *)granule_address(page, word * 64 + __builtin_ctzll(dead)));
        }
    }
}

// Makes a use after free fail at once.
static void poison_dead(Page *page) {
    for (char *slot = page->slots; slot < page->end; slot += page->slot_size) {
        if (is_marked(slot) || ((Object *)slot)->type == TYPE_FREE) continue;
        memset(slot, 0xd8, page->slot_size);
        ((Object *)slot)->type = TYPE_FREE;
    }
}

static size_t count_bits(const uint64_t *bits) {
    size_t count = 0;
    for (size_t word = 0; word < PAGE_WORDS; word++) count += bits[word] ? __builtin_popcountll(bits[word]) : 0;
    return count;
}

// Counts the survivors, gives up empty pages and starts allocation again from the first. Returns the bytes in use.
static size_t reset_size_class(Heap *heap, SizeClass *size_class) {
    size_t kept = 0;
    size_t bytes = 0;
    EACH_ITEM (item, size_class->pages) {
        Page *page = *item;
        for (size_t word = 0; word < PAGE_WORDS; word++) page->old[word] &= page->marked[word];
        size_t survivors = count_bits(page->marked);
        heap->statistics.survivors += survivors;
        heap->statistics.old_objects += count_bits(page->old);
        bytes += survivors * page->slot_size;
        if (survivors > 0) size_class->pages.items[kept++] = page;
        else VECTOR_PUSH(heap->spare_pages, page);
    }
    heap->statistics.pages -= size_class->pages.count - kept;
    size_class->pages.count = kept;
    size_class->current = 0;
    size_class->cursor = size_class->limit = NULL;
    return bytes;
}

MajorReason heap_major_due(const Heap *heap) {
    if (heap->statistics.old_objects > heap->statistics.old_limit) return MAJOR_OLD_OBJECTS;
    return heap->buffer_bytes > heap->buffer_budget ? MAJOR_OLD_BUFFERS : MAJOR_NOT_NEEDED;
}

void heap_collect(Heap *heap, MajorReason reason) {
    HeapStatistics *statistics = &heap->statistics;
    if (reason == MAJOR_NOT_NEEDED) reason = heap_major_due(heap);
    if (heap->verify) heap_verify(heap);
    statistics->handed_out = heap_allocated_objects(heap);

    size_t work = mark_reachable(heap, reason != MAJOR_NOT_NEEDED);
    heap->client.prune(heap);
    FOR_EACH_PAGE(page, heap, page_release_dead(heap, page))
    if (heap->verify) FOR_EACH_PAGE(page, heap, poison_dead(page))

    size_t live_bytes = 0;
    statistics->survivors = statistics->old_objects = 0;
    for (size_t i = 0; i < HEAP_SIZE_CLASSES; i++) live_bytes += reset_size_class(heap, &heap->size_classes[i]);
    statistics->freed = statistics->handed_out - statistics->survivors;
    statistics->last_major_reason = reason;

    // Budgets follow the cost of the collection, which keeps its share of the running time bounded.
    if (reason == MAJOR_NOT_NEEDED) {
        statistics->minor_count++;
        heap->budget = MAXIMUM(live_bytes / 4, work * 8);
    } else {
        statistics->major_count++;
        statistics->old_limit = statistics->old_objects * 2;
        heap->buffer_bytes = 0;
        heap->buffer_budget = SMALLEST_BUFFER_BUDGET + work * 32;
        heap->budget = live_bytes / 2;
    }
    heap->budget = MAXIMUM(heap->budget, SMALLEST_BUDGET);
    heap->allocated = 0;
    heap->wants_collection = false;
}
