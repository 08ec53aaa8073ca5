#include "support/common.h"

#include <stdarg.h>
#include <stdio.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

void panic(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("rubric-vm: [BUG] ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}

uint64_t hash_bytes(const void *bytes, size_t length) { return XXH3_64bits(bytes, length); }
