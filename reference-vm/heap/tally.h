// What the reference-counting collector keeps for each object, and what its files share. Private to the heap.
//
// Under this collector a page's `marked` bits and `survivors` are always up to date: they name the slots in use.
#pragma once

#include "heap/page.h"
#include "heap/refcount.h"

typedef struct Tally {
    uint32_t count;
    uint32_t trial;       // a copy of the count, for the detector and the verifier to subtract from
    uint32_t position;    // in its generation
    uint16_t fingerprint; // of the references that it holds, as they were counted
    uint8_t generation;
    bool is_suspect;
} Tally;

static inline Tally *tally_of(const void *object) { return &page_of(object)->tallies[slot_index(object)]; }

// A fingerprint is the sum of these. It lets the verifier name the object that changed behind the barrier's back.
static inline uint16_t fingerprint_of(const Object *referent) { return hash_word((uintptr_t)referent); }

// refcount.c
void refcount_start(Heap *heap);
void refcount_stop(Heap *heap);
void refcount_adopt(Heap *heap, Object *object); // a slot that is about to be handed out
void refcount_uncount(Heap *heap, Object *holder);
void refcount_exchange(Heap *heap, Object *holder, Value dropped, Value added);
void refcount_suspect(Heap *heap, Object *object);
void refcount_update(Heap *heap); // counts the references of the changed objects
void refcount_condemn(Heap *heap, Object *object);

// The steps of a settling. The second also frees what has been condemned.
size_t refcount_mark_roots(Heap *heap);                    // returns a measure of the work
size_t refcount_free_garbage(Heap *heap, bool must_prune); // returns how many objects it freed
void refcount_unmark_roots(Heap *heap);

// cycles.c
void generation_add(Refcount *refcount, int generation, Object *object);
void generation_remove(Refcount *refcount, const Object *object);
bool detection_is_due(const Refcount *refcount);
bool oldest_generation_is_due(const Refcount *refcount);

// Settles, and frees the cycles of the generations that are due, or of all. Returns a measure of the work that took.
size_t detect_cycles(Heap *heap, bool in_all);

// verify.c
void verify_fingerprint(Heap *heap, Object *holder);
