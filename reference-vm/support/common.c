#include "support/common.h"

#include <stdarg.h>
#include <stdio.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static void (*exhaustion_handler)(void *data);
static void *exhaustion_data;
static bool exhaustion_is_fatal;

// The handler allocates too. If even this much is not to be had, it would only fail in turn.
enum { SMALL_REQUEST = 1 << 20 };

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

void memory_make_exhaustion_fatal(bool is_fatal) { exhaustion_is_fatal = is_fatal; }

void memory_exhausted_fatally(void) {
    fputs("[FATAL] failed to allocate memory\n", stderr);
    _Exit(EXIT_FAILURE);
}

void memory_exhausted(void) {
    if (exhaustion_handler && !exhaustion_is_fatal) exhaustion_handler(exhaustion_data);
    memory_exhausted_fatally();
}

static NORETURN void request_failed(size_t count, size_t size) {
    if (count < SMALL_REQUEST / size) memory_exhausted_fatally();
    memory_exhausted();
}

void *memory_zeroed(size_t count, size_t size) {
    void *memory = calloc(MAXIMUM(count, 1), size);
    if (!memory) request_failed(count, size);
    return memory;
}

void *memory_resize(void *memory, size_t count, size_t size) {
    void *resized = reallocarray(memory, MAXIMUM(count, 1), size);
    if (!resized) request_failed(count, size);
    return resized;
}

uint64_t hash_bytes(const void *bytes, size_t length) { return XXH3_64bits(bytes, length); }
