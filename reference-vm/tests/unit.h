// What the unit tests share: cmocka, and random numbers that a seed repeats.
#pragma once

#include <inttypes.h>
#include <setjmp.h>
#include <stdarg.h>

#include "support/common.h"

#include <cmocka.h> // after the headers that it relies on

static uint64_t random_state;

// A set-up function. Each test starts from RUBRIC_SEED, or from 1, so it fails alone as it did among the others.
static inline int seed_random(void **state) {
    const char *seed = getenv("RUBRIC_SEED");
    random_state = seed ? strtoull(seed, NULL, 10) : 1;
    return 0;
}

#define PROPERTY(test) cmocka_unit_test_setup(test, seed_random)

static inline uint64_t random_word(void) { return hash_word(hash_word(++random_state) ^ 0x5bd1e9955bd1e995); }
static inline size_t random_below(size_t limit) { return random_word() % limit; }
static inline bool one_in(size_t chances) { return random_below(chances) == 0; }
