// The spare pages: where they come from, where they go, and those that are held back for when memory runs out.
//
// Pages are taken from the end of the list, so a program that never runs short never touches the first chunk.
#include <sys/mman.h>

#include "heap/page.h"

enum { RESERVED_PAGES = CHUNK_PAGES, PAGES_PER_RELEASE = 16 };

// A collection needs memory of its own: up to a word for each object to mark, and many more to count references.
// Start-up maps two chunks, and reserves for both at once.
static size_t reserve_for_chunks(const Heap *heap, size_t count) {
    return CHUNK_BYTES / 2 + MAXIMUM(count, 2) * (heap->refcount ? CHUNK_BYTES * 2 : CHUNK_BYTES / 4);
}

// Maps twice the size, and keeps the highest aligned part.
static Page *map_chunk(void) {
    char *start = mmap(NULL, (size_t)2 * CHUNK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) return NULL;
    size_t excess = (uintptr_t)start % CHUNK_BYTES;
    char *chunk = start + CHUNK_BYTES - excess;
    munmap(start, chunk - start);
    if (excess > 0) munmap(chunk + CHUNK_BYTES, excess);
    return (Page *)chunk;
}

static bool add_chunk(Heap *heap) {
    Page *pages = map_chunk();
    if (!pages) return false;
    if (!memory_resize_reserve(reserve_for_chunks(heap, heap->chunks.count + 1))) {
        munmap(pages, CHUNK_BYTES);
        return false;
    }
    // Huge pages spare a big heap most of its page faults and TLB misses, but would slow start-up down.
    if (heap->chunks.count >= 2) madvise(pages, CHUNK_BYTES, MADV_HUGEPAGE);
    VECTOR_PUSH(heap->chunks, pages);
    for (size_t i = CHUNK_PAGES; i-- > 0;) VECTOR_PUSH(heap->spare_pages, &pages[i]);
    return true;
}

void heap_map_first_chunks(Heap *heap) {
    if (!add_chunk(heap)) memory_exhausted_fatally();
    heap->reserved_pages = RESERVED_PAGES;
}

static bool release_reserved_pages(Heap *heap) {
    size_t release = MINIMUM((memory_releasable(heap->reserved_pages, RESERVED_PAGES) + 3) / 4, PAGES_PER_RELEASE);
    heap->reserved_pages -= release;
    return release > 0;
}

Page *heap_take_spare_page(Heap *heap) {
    while (heap->spare_pages.count <= heap->reserved_pages && !add_chunk(heap))
        memory_ran_short(release_reserved_pages(heap));
    Page *page = heap->spare_pages.items[--heap->spare_pages.count];
    size_t offset = (uintptr_t)page % CHUNK_BYTES;
    page->slots = (char *)page - offset + (offset / sizeof(Page) + HEADER_PAGES) * PAGE_BYTES;
    return page;
}

void heap_return_spare_pages(Heap *heap) {
    // Keeping as many as are in use lets the heap double without a fault.
    size_t wanted = heap->statistics.pages + 4 * heap->budget / PAGE_BYTES;
    for (size_t i = heap->reserved_pages; i + wanted < heap->spare_pages.count; i++) {
        Page *page = heap->spare_pages.items[i];
        if (page->slots) madvise(page->slots, PAGE_BYTES, MADV_DONTNEED);
        page->slots = NULL;
    }
}

// After a shortage

bool heap_has_reserves(const Heap *heap) { return heap->reserved_pages == RESERVED_PAGES && memory_reserve_is_whole(); }

static bool has_pages_to_spare(size_t count) { return count >= RESERVED_PAGES + PAGES_PER_RELEASE; }

// What was short may be address space for malloc.
static void unmap_empty_chunks(Heap *heap) {
    size_t kept = 0, spare = heap->spare_pages.count;
    heap->spare_pages.count = 0;
    EACH_ITEM (chunk, heap->chunks) {
        Page *pages = *chunk;
        size_t before = heap->spare_pages.count;
        for (size_t i = CHUNK_PAGES; i-- > 0;) {
            if (pages[i].slot_size == 0) VECTOR_PUSH(heap->spare_pages, &pages[i]);
        }
        if (heap->spare_pages.count - before == CHUNK_PAGES && has_pages_to_spare(spare - CHUNK_PAGES)) {
            heap->spare_pages.count = before;
            spare -= CHUNK_PAGES;
            munmap(pages, CHUNK_BYTES);
        } else {
            heap->chunks.items[kept++] = pages;
        }
    }
    heap->chunks.count = kept;
}

void heap_restore_reserves(Heap *heap) {
    unmap_empty_chunks(heap);
    if (has_pages_to_spare(heap->spare_pages.count) || add_chunk(heap)) heap->reserved_pages = RESERVED_PAGES;
    memory_restore_reserve(reserve_for_chunks(heap, heap->chunks.count));
}
