// Guided runs, in which a script answers every free choice. `--replay` makes one, and the explorer makes many.
//
// The choices of a run are its steps, and are numbered from 1. A script lists only the detours: the steps at which an
// option other than the usual one is taken. Once it is used up, the run notes each step at which it could have made
// another. Steps are numbered whether or not they are worth noting, so a script means the same to every search.
#pragma once

#include "scheduler/scheduler.h"

enum { MOST_DETOURS = 64, MOST_OFFERS = 4096, MOST_CUES = 16 };

typedef struct {
    uint64_t step;
    Choice choice;
    uint32_t option;
} Detour;

typedef struct {
    uint32_t length;
    Detour detours[MOST_DETOURS]; // by step
} Script;

// A step at which options 1 to `count - 1` could have been taken.
typedef struct {
    uint64_t step;
    Choice choice;
    uint32_t count;
} Offer;

// Where a detour was taken.
typedef struct {
    uint32_t thread;  // that was running; the main one is 1
    uint32_t subject; // the thread that ran next, or the place in the queue of the finalizer that did
    int32_t line;     // 0 if the thread was in none of the program's code
    char path[244];   // or its tail
} Scene;

typedef enum { HALT_NONE, HALT_MISFIT, HALT_ENDLESS, HALT_STUCK } Halt;

// What a run leaves for the explorer. It is in shared memory, and so survives whatever ends the run.
typedef struct {
    Halt halt;            // why the guide ended the run, if it did
    uint32_t notes;       // a bit for each Note
    uint32_t taken;       // detours
    uint64_t offer_count; // beyond MOST_OFFERS, `offers` is an even sample of them
    Offer offers[MOST_OFFERS];
    Scene scenes[MOST_DETOURS];
} Trail;

// Signals that come from outside, each once its marker has appeared as a line of standard output.
typedef struct {
    struct {
        int signal;
        const char *marker;
    } items[MOST_CUES];
    size_t count, seen, sent;
    size_t matched; // bytes of the next marker, in the line that is being written
    bool line_differs;
    uint32_t delay;
} Cues;

typedef struct Guide {
    const Script *script;
    Cues cues;
    Trail *trail; // NULL in a replay
    bool offers_preemptions, offers_collections;
    bool (*collection_matters)(VM *vm);
    uint64_t most_safepoints; // 0 for no limit
    uint64_t random_state;

    uint32_t taken;
    uint64_t step, safepoints;
    const Frame *last_frame; // of the latest point at which the program's code could be interrupted
    const void *idle_after;  // its instruction, if nothing can happen between there and the next point
} Guide;

// choice.c

// The guide must outlive the run.
void guide_install(VM *vm, Guide *guide);

// As choose(). Unless the choice `matters`, all its options lead to outcomes that other steps lead to as well.
size_t guide_choose(VM *vm, Choice choice, size_t count, bool matters);
bool guide_is_offering(const Guide *guide);

// Ends the process.
NORETURN void guide_halt(VM *vm, Halt halt);

static inline uint64_t random_below(uint64_t *state, uint64_t count) {
    *state += 0xa0761d6478bd642f; // any odd step visits every state
    return hash_word(hash_word(*state)) % count;
}

// cues.c

void cues_offer(VM *vm);
bool cues_send_next(VM *vm); // false if none is due

// scheduler.c

// From now on every safepoint and the start of every statement is an interrupt point.
void scheduler_follow_guide(VM *vm);

// Does nothing unless the run is guided.
void scheduler_offer_switch(VM *vm);

// clock.c

// A virtual clock stands still except when it is advanced. It goes on from where it is when it becomes real again.
void clock_set_virtual(bool is_virtual);
bool clock_is_virtual(void);
void clock_advance(int64_t nanoseconds);
