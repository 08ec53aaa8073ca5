#include "support/common.h"

#include <stdarg.h>
#include <stdio.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static void (*exhaustion_handler)(void *data);
static void *exhaustion_data;

void panic(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("rubric-vm: [BUG] ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}

void memory_on_exhaustion(void (*handler)(void *data), void *data) {
    exhaustion_handler = handler;
    exhaustion_data = data;
}

void memory_exhausted(void) {
    if (exhaustion_handler) exhaustion_handler(exhaustion_data);
    panic("out of memory");
}

void *memory_zeroed(size_t count, size_t size) {
    void *memory = calloc(MAXIMUM(count, 1), size);
    if (!memory) memory_exhausted();
    return memory;
}

void *memory_resize(void *memory, size_t count, size_t size) {
    void *resized = reallocarray(memory, MAXIMUM(count, 1), size);
    if (!resized) memory_exhausted();
    return resized;
}

uint64_t hash_bytes(const void *bytes, size_t length) { return XXH3_64bits(bytes, length); }
