// What the unit tests share: cmocka, random numbers that a seed repeats, and a way to watch a process die.
#pragma once

#include <inttypes.h>
#include <setjmp.h>
#include <stdarg.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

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

// Runs `body` in a child process, checks that it wrote `last_words` to stderr, and returns its wait status.
static inline int run_to_its_death(void (*body)(void *data), void *data, const char *last_words) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        dup2(ends[1], STDERR_FILENO);
        body(data);
        _exit(0);
    }
    close(ends[1]);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    char message[256] = {0};
    assert_true(read(ends[0], message, sizeof message - 1) > 0);
    close(ends[0]);
    assert_non_null(strstr(message, last_words));
    return status;
}
