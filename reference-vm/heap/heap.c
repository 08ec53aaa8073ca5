// Pages and allocation.
#include "heap/page.h"

#include <sys/mman.h>

enum { CHUNK_PAGES = 32, CHUNK_BYTES = (CHUNK_PAGES + 1) * PAGE_BYTES }; // one page of slack, for alignment

void heap_init(Heap *heap, HeapClient client, volatile int32_t *alarm) {
    *heap = (Heap){.client = client, .alarm = alarm, .promotion_age = 3, .budget = 1 << 20, .buffer_budget = 32 << 20};
    heap->statistics.old_limit = 20000;
}

void heap_destroy(Heap *heap) {
    FOR_EACH_PAGE(page, heap, memset(page->marked, 0, sizeof page->marked); page_release_dead(heap, page))
    for (size_t i = 0; i < HEAP_SIZE_CLASSES; i++) free(heap->size_classes[i].pages.items);
    EACH_ITEM (chunk, heap->chunks) munmap(*chunk, CHUNK_BYTES);
    free(heap->chunks.items);
    free(heap->spare_pages.items);
    free(heap->remembered.items);
    free(heap->grey.items);
}

static void map_chunk(Heap *heap) {
    char *chunk = mmap(NULL, CHUNK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (chunk == MAP_FAILED) memory_exhausted();
    VECTOR_PUSH(heap->chunks, chunk);
    for (size_t i = CHUNK_PAGES; i > 0; i--) VECTOR_PUSH(heap->spare_pages, page_of(chunk + i * PAGE_BYTES));
}

// Spare pages have clear bitmaps: they are either new or had no survivor.
static void add_page(Heap *heap, SizeClass *size_class, size_t slot_size) {
    if (heap->spare_pages.count == 0) map_chunk(heap);
    Page *page = heap->spare_pages.items[--heap->spare_pages.count];
    page->slot_size = slot_size;
    page->end = page->slots + (PAGE_BYTES - sizeof(Page)) / slot_size * slot_size;
    VECTOR_PUSH(size_class->pages, page);
    heap->statistics.pages++;
}

static char *next_survivor(Page *page, const char *from) {
    size_t granule = granule_of(from);
    uint64_t bits = page->marked[granule / 64] & (UINT64_MAX << (granule % 64));
    for (size_t word = granule / 64;; bits = page->marked[word]) {
        if (bits) return granule_address(page, word * 64 + __builtin_ctzll(bits));
        if (++word == PAGE_WORDS) return page->end;
    }
}

static void count_bytes(Heap *heap, size_t bytes) {
    heap->allocated += bytes;
    if ((heap->allocated < heap->budget && !heap->stress) || heap->disabled) return;
    heap->wants_collection = true;
    *heap->alarm = 0;
}

void heap_refill(Heap *heap, size_t slot_size) {
    SizeClass *size_class = &heap->size_classes[slot_size / HEAP_GRANULE];
    for (;;) {
        if (size_class->current == size_class->pages.count) add_page(heap, size_class, slot_size);
        Page *page = size_class->pages.items[size_class->current];
        char *slot = size_class->cursor ? size_class->cursor : page->slots;
        while (slot < page->end && is_marked(slot)) slot += slot_size;
        if (slot < page->end) {
            size_class->cursor = slot;
            size_class->limit = heap->stress ? slot + slot_size : next_survivor(page, slot);
            break;
        }
        size_class->current++;
        size_class->cursor = size_class->limit = NULL;
    }
    size_t bytes = size_class->limit - size_class->cursor;
    heap->statistics.handed_out += (uint32_t)bytes / (uint32_t)slot_size;
    count_bytes(heap, bytes);
}

void heap_note_buffer(Heap *heap, size_t bytes) {
    heap->buffer_bytes += bytes;
    count_bytes(heap, bytes);
}

void heap_release_when_dead(void *object) { set_bit(page_of(object)->needs_release, granule_of(object)); }

void heap_remember(Heap *heap, Object *object) {
    VECTOR_PUSH(heap->remembered, object);
    object->gc &= ~GC_WATCHED;
}

size_t heap_allocated_objects(const Heap *heap) {
    size_t count = heap->statistics.handed_out;
    for (size_t i = 1; i < HEAP_SIZE_CLASSES; i++) {
        count -= (size_t)(heap->size_classes[i].limit - heap->size_classes[i].cursor) / (i * HEAP_GRANULE);
    }
    return count;
}

// Cuts the open runs short, so that the very next allocation is noticed.
void heap_set_stress(Heap *heap, bool stress) {
    heap->statistics.handed_out = heap_allocated_objects(heap);
    for (size_t i = 0; i < HEAP_SIZE_CLASSES; i++) heap->size_classes[i].limit = heap->size_classes[i].cursor;
    heap->stress = stress;
}

bool slot_is_live(const SizeClass *size_class, size_t page_index, const char *slot) {
    if (page_index < size_class->current || is_marked(slot)) return true;
    return page_index == size_class->current && size_class->cursor && slot < size_class->cursor;
}

void heap_each_object(Heap *heap, void (*callback)(Object *object, void *data), void *data) {
    for (SizeClass *size_class = heap->size_classes; size_class < heap->size_classes + HEAP_SIZE_CLASSES;
         size_class++) {
        for (size_t index = 0; index < size_class->pages.count; index++) {
            Page *page = size_class->pages.items[index];
            for (char *slot = page->slots; slot < page->end; slot += page->slot_size) {
                if (slot_is_live(size_class, index, slot)) callback((Object *)slot, data);
            }
        }
    }
}
