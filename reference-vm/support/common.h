// What every file needs: compiler hints, checked allocation and growable vectors.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define NORETURN __attribute__((noreturn, cold))
#define PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MINIMUM(a, b) ((a) < (b) ? (a) : (b))
#define MAXIMUM(a, b) ((a) > (b) ? (a) : (b))
#define ORDER(a, b) (((a) > (b)) - ((a) < (b))) // -1, 0 or 1

// Reports a fault in the VM itself and aborts. A Ruby program's errors never come here.
NORETURN PRINTF(1, 2) void panic(const char *format, ...);

// Allocation never returns NULL: it draws on a reserve, or unwinds through memory_exhausted(). See memory.h.
NORETURN void memory_exhausted(void);
NORETURN void memory_exhausted_fatally(void); // ends the process with status 1

__attribute__((returns_nonnull)) void *memory_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *memory, size_t count, size_t size);

// A growable array. All zeroes is an empty one.
#define VECTOR(Item)     \
    struct {             \
        Item *items;     \
        size_t count;    \
        size_t capacity; \
    }

#define VECTOR_PUSH(vector, ...)                                                                           \
    do {                                                                                                   \
        if (UNLIKELY((vector).count == (vector).capacity)) {                                               \
            size_t grown_ = (vector).capacity ? (vector).capacity * 2 : 4;                                 \
            (vector).items = memory_resize((vector).items, grown_, sizeof(__typeof__((vector).items[0]))); \
            (vector).capacity = grown_;                                                                    \
        }                                                                                                  \
        (vector).items[(vector).count] = (__VA_ARGS__);                                                    \
        (vector).count++;                                                                                  \
    } while (0)

// Points `item` at each element in turn. The body must not grow the vector.
#define EACH_ITEM(item, vector) \
    for (__auto_type item = (vector).items; (item) && (item) < (vector).items + (vector).count; (item)++)

// Spreads the entropy of a word over all of its bits.
static inline uint64_t hash_word(uint64_t word) {
    __uint128_t product = (__uint128_t)word * 0x9e3779b97f4a7c15;
    return (uint64_t)(product >> 64) ^ (uint64_t)product;
}

uint64_t hash_bytes(const void *bytes, size_t length);
