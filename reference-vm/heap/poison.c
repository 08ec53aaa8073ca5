// Poisoning of free slots: for the verifier, and for ASan and Valgrind, to which a page is otherwise all valid memory.
#include "heap/page.h"

// Without ASan its macros do nothing, and outside Valgrind a request is a few instructions that do nothing.
#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#endif

#if __has_include(<valgrind/memcheck.h>)
#include <valgrind/memcheck.h>
#else
#define VALGRIND_MAKE_MEM_NOACCESS(start, size) ((void)0)
#define VALGRIND_MAKE_MEM_UNDEFINED(start, size) ((void)0)
#endif

// As a type it is none, as a Value it is a pointer, and as a pointer it is unmapped.
enum { POISON_BYTE = 0xd8 };

static void allow_access(void *start, size_t size) {
    ASAN_UNPOISON_MEMORY_REGION(start, size);
    VALGRIND_MAKE_MEM_UNDEFINED(start, size);
}

void poison_slot(Page *page, char *slot) {
    set_bit(page->poisoned, granule_of(slot));
    memset(slot, POISON_BYTE, page->slot_size);
    ASAN_POISON_MEMORY_REGION(slot, page->slot_size);
    VALGRIND_MAKE_MEM_NOACCESS(slot, page->slot_size);
}

void poison_unmarked_slots(Page *page) {
    for (char *slot = page->slots; slot < page_end(page); slot += page->slot_size) {
        if (!is_marked(slot) && !is_poisoned(slot)) poison_slot(page, slot);
    }
}

void unpoison_slot(Page *page, char *slot) {
    clear_bit(page->poisoned, granule_of(slot));
    allow_access(slot, page->slot_size);
}

void unpoison_page(Page *page) {
    memset(page->poisoned, 0, sizeof page->poisoned);
    allow_access(page->slots, PAGE_BYTES);
}
