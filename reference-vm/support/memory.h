// Running out of memory.
//
// A big request that fails unwinds at once. A small one is met from a reserve, because the code that made it may be in
// the middle of anything, and the error itself needs memory. The shortage is then left for the next interrupt point,
// unless the reserve is drawn on again and again before that comes.
#pragma once

#include "support/common.h"

typedef enum {
    SHORTAGE_NONE,
    SHORTAGE_PENDING,  // a collection is due, and then an error if the reserve cannot be restored
    SHORTAGE_REPORTED, // only the collection is
} Shortage;

typedef struct {
    void (*raise)(void *data);   // must not return
    bool (*relieve)(void *data); // frees what is kept only for speed, and says whether there was any; may be NULL
    void *data;
    volatile int32_t *alarm; // zeroed when a shortage begins; may be NULL
} ExhaustionHandler;

void memory_on_exhaustion(ExhaustionHandler handler);

Shortage memory_take_shortage(void);
void memory_note_error(void); // the handler's error answers for all that has been drawn so far

// While unwinding is forbidden, every request draws on the reserve, and the end of that is the end of the process.
void memory_forbid_unwinding(bool is_forbidden);

// Checks that so much is to be had, for a library that cannot survive a failure.
void memory_expect(size_t bytes);

// For an allocator whose request has failed, and which has released some of its own reserve if there was any. It is to
// try again if this returns.
void memory_ran_short(bool has_released);

// Half of any reserve is only for code that may not unwind, and for termination, which has an error to report.
size_t memory_releasable(size_t held, size_t whole);
void memory_note_termination(void);

// The reserve behind memory_resize() is address space that is never touched.
bool memory_resize_reserve(size_t bytes);  // false if there is no room
void memory_restore_reserve(size_t bytes); // the same after a shortage, if there is room to spare
bool memory_reserve_is_whole(void);
