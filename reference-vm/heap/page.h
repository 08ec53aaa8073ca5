// A page holds slots of one size, and has bitmaps with a bit for each granule, in which at most one slot starts.
// Private to the heap.
//
// Memory comes in aligned chunks, whose first pages hold the Page structs of all the others. Were each at the start of
// its own page, they would all compete for the same few sets of the processor's caches.
//
// Between collections `marked` names the survivors of the last one; every other slot is free until the allocation
// cursor passes it. So there is no sweep, except over the objects that asked to be released.
#pragma once

#include "heap/heap.h"
#include "support/memory.h"

enum { GRANULE = HEAP_SMALLEST_OBJECT, PAGE_BYTES = 32 * 1024, PAGE_WORDS = PAGE_BYTES / GRANULE / 64 };
enum { CHUNK_BYTES = 4 << 20, HEADER_PAGES = 6, CHUNK_PAGES = CHUNK_BYTES / PAGE_BYTES - HEADER_PAGES };

// A collection is not worth starting for less.
enum { SMALLEST_BUDGET = 2 << 20, SMALLEST_BUFFER_BUDGET = 32 << 20 };

struct Page {
    uint32_t slot_size;
    uint32_t reciprocal; // of that, times 2**32 and rounded up // 0 while it is spare
    uint16_t slot_count;
    uint16_t survivors;   // of the last collection
    uint16_t old_objects; // among them
    bool has_young;       // without any, a minor collection has nothing to do here
    char *slots;
    uint64_t *side_words;  // one for each slot, or NULL until one is asked for
    struct Tally *tallies; // likewise, for reference counting
    uint64_t marked[PAGE_WORDS];
    uint64_t aged[PAGE_WORDS]; // it has survived a collection, or more
    uint64_t ripe[PAGE_WORDS]; // two or more, so it is old once it survives another
    uint64_t old[PAGE_WORDS];
    uint64_t needs_release[PAGE_WORDS];
    uint64_t poisoned[PAGE_WORDS];
};

_Static_assert(CHUNK_PAGES * sizeof(Page) <= (size_t)HEADER_PAGES * PAGE_BYTES,
               "a chunk has room for its Page structs");

static inline Page *page_of(const void *object) {
    size_t offset = (uintptr_t)object % CHUNK_BYTES;
    return (Page *)((const char *)object - offset) + (offset / PAGE_BYTES - HEADER_PAGES);
}

static inline char *page_end(const Page *page) { return page->slots + (size_t)page->slot_count * page->slot_size; }
static inline size_t granule_of(const void *object) { return ((uintptr_t)object & (PAGE_BYTES - 1)) / GRANULE; }

// A division that is exact for anything up to PAGE_BYTES, and several times as fast as the processor's.
static inline size_t slots_in(const Page *page, size_t bytes) { return bytes * page->reciprocal >> 32; }

// The slot that starts in the granule.
static inline char *granule_address(Page *page, size_t granule) {
    return page->slots + slots_in(page, granule * GRANULE + GRANULE - 1) * page->slot_size;
}

static inline uint32_t slot_index(const void *object) {
    return slots_in(page_of(object), (uintptr_t)object % PAGE_BYTES);
}

static inline bool bit_is_set(const uint64_t *bits, size_t index) { return bits[index / 64] >> (index % 64) & 1; }
static inline void set_bit(uint64_t *bits, size_t index) { bits[index / 64] |= (uint64_t)1 << (index % 64); }
static inline void clear_bit(uint64_t *bits, size_t index) { bits[index / 64] &= ~((uint64_t)1 << (index % 64)); }

static inline bool is_marked(const void *object) { return bit_is_set(page_of(object)->marked, granule_of(object)); }
static inline bool is_poisoned(const void *slot) { return bit_is_set(page_of(slot)->poisoned, granule_of(slot)); }

#define EACH_SIZE_CLASS(size_class, heap)                                                                       \
    for (SizeClass *size_class = (heap)->size_classes; (size_class) < (heap)->size_classes + HEAP_SIZE_CLASSES; \
         (size_class)++)

// Runs a statement on each page of the heap.
#define FOR_EACH_PAGE(page, heap, ...)                                    \
    EACH_SIZE_CLASS (class_, heap)                                        \
        for (size_t index_ = 0; index_ < class_->pages.count; index_++) { \
            Page *page = class_->pages.items[index_];                     \
            __VA_ARGS__;                                                  \
        }

// A collection cannot be left half done.
static inline void heap_set_collecting(Heap *heap, bool is_collecting) {
    heap->is_collecting = is_collecting;
    memory_forbid_unwinding(is_collecting);
}

// Marks what is reachable. Returns a measure of the work that took.
size_t heap_mark(Heap *heap);

// Once marking is over: makes the survivors one collection older.
void page_age_survivors(Page *page);

// Releases the page's unmarked objects that asked for it.
void page_release_dead(Heap *heap, Page *page);

// Takes back the slots that allocation has been given and has not used.
void heap_close_runs(Heap *heap);

// Gives up the pages that have no survivor, and starts allocation again from the first of the others.
void heap_restart_allocation(Heap *heap);

// The spare pages come from chunks.c, which may draw on its reserve or unwind.
void heap_map_first_chunks(Heap *heap);
Page *heap_take_spare_page(Heap *heap);
void heap_restore_reserves(Heap *heap);

// Returns to the system the memory of the spare pages that the current budget will not need.
void heap_return_spare_pages(Heap *heap);

// Poisoning makes a use after free fail at once. A normal run never gets as far as these functions.
static inline bool heap_poisons(const Heap *heap) { return heap->verify || heap->is_sanitized; }
void poison_slot(Page *page, char *slot);
void poison_unmarked_slots(Page *page);
void unpoison_slot(Page *page, char *slot);
void unpoison_page(Page *page);
