// Makes a large request for memory fail, so that an absurd size is a quick NoMemoryError. The linker sends the calls of
// the VM, GMP and PCRE2 here. ASan's own cap would refuse libFuzzer too.
#include "support/common.h"

enum { LARGEST_REQUEST = 2 << 20 };

// NOLINTBEGIN(bugprone-reserved-identifier)
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__real_reallocarray(void *memory, size_t count, size_t size);

static bool is_granted(size_t count, size_t size) { return (__uint128_t)count * size <= LARGEST_REQUEST; }

void *__wrap_malloc(size_t size) { return is_granted(1, size) ? __real_malloc(size) : NULL; }
void *__wrap_calloc(size_t count, size_t size) { return is_granted(count, size) ? __real_calloc(count, size) : NULL; }
void *__wrap_realloc(void *memory, size_t size) { return is_granted(1, size) ? __real_realloc(memory, size) : NULL; }

void *__wrap_reallocarray(void *memory, size_t count, size_t size) {
    return is_granted(count, size) ? __real_reallocarray(memory, count, size) : NULL;
}
// NOLINTEND(bugprone-reserved-identifier)
