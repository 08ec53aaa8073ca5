// A page holds slots of one size, behind bitmaps with a bit for each granule. Private to the heap.
//
// Between collections `marked` names the survivors of the last one; every other slot is free until the allocation
// cursor passes it. So there is no sweep, except over the objects that asked to be released.
#pragma once

#include "heap/heap.h"

enum { PAGE_BYTES = 32 * 1024, PAGE_WORDS = PAGE_BYTES / HEAP_GRANULE / 64 };

struct Page {
    uint64_t marked[PAGE_WORDS];
    uint64_t old[PAGE_WORDS];
    uint64_t needs_release[PAGE_WORDS];
    size_t slot_size;
    char *end;
    _Alignas(HEAP_GRANULE) char slots[];
};

static inline Page *page_of(const void *object) { return (Page *)((uintptr_t)object & ~(uintptr_t)(PAGE_BYTES - 1)); }
static inline size_t granule_of(const void *object) { return ((uintptr_t)object & (PAGE_BYTES - 1)) / HEAP_GRANULE; }
static inline char *granule_address(Page *page, size_t granule) { return (char *)page + granule * HEAP_GRANULE; }

static inline bool bit_is_set(const uint64_t *bits, size_t index) { return bits[index / 64] >> (index % 64) & 1; }
static inline void set_bit(uint64_t *bits, size_t index) { bits[index / 64] |= (uint64_t)1 << (index % 64); }

static inline bool is_marked(const void *object) { return bit_is_set(page_of(object)->marked, granule_of(object)); }

// Runs a statement on each page of the heap.
#define FOR_EACH_PAGE(page, heap, ...)                                                                          \
    for (SizeClass *class_ = (heap)->size_classes; class_ < (heap)->size_classes + HEAP_SIZE_CLASSES; class_++) \
        for (size_t index_ = 0; index_ < class_->pages.count; index_++) {                                       \
            Page *page = class_->pages.items[index_];                                                           \
            __VA_ARGS__;                                                                                        \
        }

// Releases the page's unmarked objects that asked for it.
void page_release_dead(Heap *heap, Page *page);

// Whether allocation has handed out this slot and no collection has freed it since.
bool slot_is_live(const SizeClass *size_class, size_t page_index, const char *slot);
