#include "support/memory.h"

#include <stdio.h>

#include "support/checkers.h"

enum { BIG_REQUEST = 1 << 20, LARGEST_RELEASE = 1 << 20, SMALLEST_RELEASE = 4 << 10, MOST_DRAWS_PENDING = 2 };

static struct {
    ExhaustionHandler handler;
    bool unwinding_is_forbidden;
    bool is_ending;
    Shortage shortage;
    int draws; // since the shortage began or was reported
} exhaustion;

// It comes from malloc, and so can be restored from memory that malloc would not give back to the system.
static struct {
    void *block;
    size_t bytes, whole_bytes;
} reserve;

static bool may_unwind(void) { return exhaustion.handler.raise && !exhaustion.unwinding_is_forbidden; }

// The reserve

// A checker would copy the block each time, and cannot run under a cap on memory anyway.
static bool set_reserve(size_t bytes) {
    void *block = realloc(reserve.block, leaks_are_checked() ? 1 : bytes);
    if (!block) return false;
    reserve.block = block;
    reserve.bytes = bytes;
    return true;
}

size_t memory_releasable(size_t held, size_t whole) {
    return may_unwind() && !exhaustion.is_ending ? held - MINIMUM(held, whole / 2) : held;
}

void memory_note_termination(void) { exhaustion.is_ending = true; }

static bool release_reserve(void) {
    size_t release = MINIMUM(memory_releasable(reserve.bytes, reserve.whole_bytes) / 3, LARGEST_RELEASE);
    return release >= SMALLEST_RELEASE && set_reserve(reserve.bytes - release);
}

bool memory_resize_reserve(size_t bytes) {
    if (!set_reserve(bytes)) return false;
    reserve.whole_bytes = bytes;
    return true;
}

bool memory_reserve_is_whole(void) { return reserve.bytes == reserve.whole_bytes; }

// It must leave room for the program too, or the very next request would draw on it again.
void memory_restore_reserve(size_t bytes) {
    if (reserve.bytes >= bytes || set_reserve(bytes + LARGEST_RELEASE)) memory_resize_reserve(bytes);
}

// Shortages

void memory_on_exhaustion(ExhaustionHandler handler) { exhaustion.handler = handler; }
void memory_forbid_unwinding(bool is_forbidden) { exhaustion.unwinding_is_forbidden = is_forbidden; }

static void note_shortage(Shortage shortage) {
    exhaustion.shortage = shortage;
    exhaustion.draws = shortage == SHORTAGE_PENDING ? exhaustion.draws + 1 : 0;
    if (shortage && exhaustion.handler.alarm) *exhaustion.handler.alarm = 0;
}

Shortage memory_take_shortage(void) {
    Shortage shortage = exhaustion.shortage;
    note_shortage(SHORTAGE_NONE);
    return shortage;
}

void memory_exhausted_fatally(void) {
    fputs("[FATAL] failed to allocate memory\n", stderr);
    _Exit(EXIT_FAILURE);
}

void memory_exhausted(void) {
    if (may_unwind()) exhaustion.handler.raise(exhaustion.handler.data);
    memory_exhausted_fatally();
}

void memory_ran_short(bool has_released) {
    if (!has_released || (may_unwind() && exhaustion.draws >= MOST_DRAWS_PENDING)) memory_exhausted();
    note_shortage(SHORTAGE_PENDING);
}

void memory_note_error(void) { note_shortage(SHORTAGE_REPORTED); }

// Requests

static void make_room(size_t count, size_t size) {
    if (exhaustion.handler.relieve && exhaustion.handler.relieve(exhaustion.handler.data)) return;
    if (may_unwind() && count >= BIG_REQUEST / size) memory_exhausted();
    memory_ran_short(release_reserve());
}

void *memory_zeroed(size_t count, size_t size) {
    void *memory;
    while (UNLIKELY(!(memory = calloc(MAXIMUM(count, 1), size)))) make_room(count, size);
    return memory;
}

void *memory_resize(void *memory, size_t count, size_t size) {
    void *resized;
    while (UNLIKELY(!(resized = reallocarray(memory, MAXIMUM(count, 1), size)))) make_room(count, size);
    return resized;
}

void memory_expect(size_t bytes) {
    void *volatile trial = memory_resize(NULL, bytes, 1); // or the compiler would drop the request
    free(trial);
}
