// Pages and allocation.
#include <sys/mman.h>

#include "heap/tally.h"
#include "support/checkers.h"

enum { FIRST_OLD_LIMIT = 20000, WALK_LOOKAHEAD_BYTES = 1024 };

void heap_init(Heap *heap, HeapClient client, volatile int32_t *alarm) {
    *heap = (Heap){.client = client,
                   .statistics.old_limit = FIRST_OLD_LIMIT,
                   .budget = SMALLEST_BUDGET / 2,
                   .buffer_budget = SMALLEST_BUFFER_BUDGET,
                   .alarm = alarm,
                   .is_sanitized = leaks_are_checked(),
                   .is_generational = true,
                   .allows_major = true,
                   .buffers_bring_major = true,
                   .measures_time = true};
    heap_map_first_chunks(heap);
}

size_t heap_slots_per_page(size_t slot_size) { return PAGE_BYTES / slot_size; }

// Spare pages have clear bitmaps: they are either new or had no survivor.
static void add_page(Heap *heap, SizeClass *size_class, size_t slot_size) {
    Page *page = heap_take_spare_page(heap);
    page->slot_size = slot_size;
    page->reciprocal = UINT32_MAX / slot_size + 1;
    page->slot_count = heap_slots_per_page(slot_size);
    VECTOR_PUSH(size_class->pages, page);
    heap->statistics.pages++;
    heap->statistics.slots += page->slot_count;
}

static void clear_page(Heap *heap, Page *page) {
    free(page->side_words);
    free(page->tallies);
    page->side_words = NULL;
    page->tallies = NULL;
    page->slot_size = 0;
    if (heap_poisons(heap)) unpoison_page(page);
    heap->statistics.pages--;
    heap->statistics.slots -= page->slot_count;
}

void heap_restart_allocation(Heap *heap) {
    EACH_SIZE_CLASS (size_class, heap) {
        size_t kept = 0;
        EACH_ITEM (page, size_class->pages) {
            if ((*page)->survivors > 0) {
                size_class->pages.items[kept++] = *page;
            } else {
                clear_page(heap, *page);
                VECTOR_PUSH(heap->spare_pages, *page);
            }
        }
        size_class->pages.count = kept;
        size_class->current = 0;
        size_class->cursor = size_class->limit = NULL;
    }
}

void heap_destroy(Heap *heap) {
    if (heap->refcount) refcount_stop(heap);
    FOR_EACH_PAGE(page, heap, memset(page->marked, 0, sizeof page->marked); page_release_dead(heap, page))
    FOR_EACH_PAGE(page, heap, clear_page(heap, page))
    EACH_SIZE_CLASS (size_class, heap) free(size_class->pages.items);
    EACH_ITEM (chunk, heap->chunks) munmap(*chunk, CHUNK_BYTES);
    free(heap->chunks.items);
    free(heap->spare_pages.items);
    free(heap->remembered.items);
    free(heap->grey.items);
    free(heap->history.items);
}

static char *next_survivor(Page *page, const char *from) {
    size_t granule = granule_of(from);
    uint64_t bits = page->marked[granule / 64] & (UINT64_MAX << (granule % 64));
    for (size_t word = granule / 64;; bits = page->marked[word]) {
        if (bits) return granule_address(page, word * 64 + __builtin_ctzll(bits));
        if (++word == PAGE_WORDS) return page_end(page);
    }
}

// Allocation passes over such a page: its runs are short, and young objects there would make minor collections visit
// it.
static bool is_crowded(const Page *page) { return page->survivors >= page->slot_count - page->slot_count / 8; }

// Moves the cursor to the next free slot, and returns its page.
static Page *find_free_slot(Heap *heap, SizeClass *size_class, size_t slot_size) {
    for (;; size_class->current++, size_class->cursor = size_class->limit = NULL) {
        if (size_class->current == size_class->pages.count) add_page(heap, size_class, slot_size);
        Page *page = size_class->pages.items[size_class->current];
        if (is_crowded(page)) continue;
        char *slot = size_class->cursor ? size_class->cursor : page->slots;
        while (slot < page_end(page) && bit_is_set(page->marked, granule_of(slot))) slot += slot_size;
        if (slot == page_end(page)) continue;
        size_class->cursor = slot;
        return page;
    }
}

// gc.allocation-collects
static void count_bytes(Heap *heap, size_t bytes, CollectionCause cause) {
    heap->allocated += bytes;
    if ((heap->allocated < heap->budget && !heap->stress) || heap->disabled) return;
    if (!heap->wants_collection) heap->wants_collection = heap->stress ? CAUSE_STRESS : cause;
    *heap->alarm = 0;
}

void heap_refill(Heap *heap, size_t slot_size) {
    SizeClass *size_class = heap_size_class(heap, slot_size);
    Page *page = find_free_slot(heap, size_class, slot_size);
    char *slot = size_class->cursor;
    page->has_young = true;
    if (UNLIKELY(heap->stress || heap_poisons(heap) || heap->refcount)) {
        if (heap->refcount) refcount_adopt(heap, (Object *)slot);
        size_class->limit = slot + slot_size; // so that every allocation comes through here
        if (heap_poisons(heap)) unpoison_slot(page, slot);
    } else {
        size_class->limit = next_survivor(page, slot);
    }
    size_t bytes = size_class->limit - slot;
    heap->statistics.handed_out += slots_in(page, bytes);
    count_bytes(heap, bytes, CAUSE_OBJECTS);
}

void heap_note_buffer(Heap *heap, size_t bytes) {
    heap->buffer_bytes += bytes;
    count_bytes(heap, bytes, CAUSE_BUFFERS);
}

void heap_release_when_dead(void *object) { set_bit(page_of(object)->needs_release, granule_of(object)); }

uint64_t *heap_side_word(const void *object) {
    Page *page = page_of(object);
    if (!page->side_words) page->side_words = memory_resize(NULL, page->slot_count, sizeof(uint64_t));
    return &page->side_words[slot_index(object)];
}

size_t heap_allocated_objects(const Heap *heap) {
    size_t count = heap->statistics.handed_out;
    for (size_t i = 1; i < HEAP_SIZE_CLASSES; i++) {
        count -= (size_t)(heap->size_classes[i].limit - heap->size_classes[i].cursor) / (i * sizeof(Value));
    }
    return count;
}

void heap_close_runs(Heap *heap) {
    heap->statistics.handed_out = heap_allocated_objects(heap);
    EACH_SIZE_CLASS (size_class, heap) size_class->limit = size_class->cursor;
}

void heap_set_stress(Heap *heap, bool stress) {
    heap_close_runs(heap); // so that the very next allocation is noticed
    heap->stress = stress;
}

// Before this address every slot of the page has been handed out. From there on only the survivors are in use.
static const char *allocated_until(const SizeClass *size_class, size_t page_index) {
    const Page *page = size_class->pages.items[page_index];
    if (is_crowded(page)) return page->slots;
    if (page_index < size_class->current) return page_end(page);
    return page_index == size_class->current && size_class->cursor ? size_class->cursor : page->slots;
}

void heap_each_object_of_size(Heap *heap, size_t size, void (*callback)(Object *object, void *data), void *data) {
    size = heap_slot_size(size);
    const SizeClass *size_class = heap_size_class(heap, size);
    bool poisons = heap_poisons(heap);
    for (size_t index = 0; index < size_class->pages.count; index++) {
        const Page *page = size_class->pages.items[index];
        const char *until = heap->refcount ? page->slots : allocated_until(size_class, index), *end = page_end(page);
        for (char *slot = page->slots; slot < end; slot += size) {
            __builtin_prefetch(slot + WALK_LOOKAHEAD_BYTES);
            bool in_use = slot < until ? !poisons || !is_poisoned(slot) : bit_is_set(page->marked, granule_of(slot));
            if (in_use) callback((Object *)slot, data);
        }
    }
}

void heap_each_object(Heap *heap, void (*callback)(Object *object, void *data), void *data) {
    for (size_t size = HEAP_SMALLEST_OBJECT; size <= HEAP_LARGEST_OBJECT; size = heap_slot_size(size + 1))
        heap_each_object_of_size(heap, size, callback, data);
}
