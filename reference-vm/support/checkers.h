// Which memory checker, if any, the process runs under.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#if __has_include(<valgrind/valgrind.h>)
#include <valgrind/valgrind.h>
#else
#define RUNNING_ON_VALGRIND 0
#define VALGRIND_STACK_REGISTER(start, end) 0
#define VALGRIND_STACK_DEREGISTER(id) ((void)0)
#endif

#if defined(__SANITIZE_ADDRESS__)
#define BUILT_WITH_ASAN 1
#elif defined(__has_feature)
#define BUILT_WITH_ASAN __has_feature(address_sanitizer)
#else
#define BUILT_WITH_ASAN 0
#endif

static inline bool leaks_are_checked(void) { return BUILT_WITH_ASAN || RUNNING_ON_VALGRIND; }

// NULL unless AddressSanitizer is linked in.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t size);

// For a stack that is done with. Frames on it never returned, so ASan still holds their marks against that memory.
static inline void forget_abandoned_frames(const void *bottom, size_t size) {
    if (__asan_unpoison_memory_region) __asan_unpoison_memory_region(bottom, size);
}
