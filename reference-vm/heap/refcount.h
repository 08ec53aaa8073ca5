// The reference-counting collector, after Python's. docs/collectors.md describes it for users.
//
// A count is of the references that other objects hold. Those of the roots are left out, so the interpreter counts
// nothing. The barrier takes an object's references out of the counts before they change, and a settling puts them
// back as they are then, looks at the roots, and frees whatever neither a count nor a root keeps. Cycles are left to
// a detector, which goes through three generations.
//
// Invariant: an object's references are counted if and only if it is GC_WATCHED. Otherwise it is among the `changed`.
//
// These functions need Heap.refcount to be set. Call them only where Ruby code could run.
#pragma once

#include "heap/heap.h"

enum { GENERATIONS = 3, OLDEST_GENERATION = GENERATIONS - 1 };

typedef struct {
    VECTOR(Object *) objects;
    size_t pressure;   // in the youngest, objects made less those freed; in the others, detections in the one before
    size_t detections; // that went as far as this one
} Generation;

typedef struct Refcount {
    VECTOR(Object *) changed;  // or made, since the last settling
    VECTOR(Object *) suspects; // every object whose count is zero, and some whose count was
    VECTOR(Object *) rooted;   // during a settling
    VECTOR(Object *) dead;     // likewise

    Generation generations[GENERATIONS];
    int latest_generation; // the oldest that the latest detection examined
    size_t newly_oldest;   // objects that have joined the oldest generation since it was last examined

    int64_t allowance; // of work; see heap_settle_if_cheap()
    size_t settlings, skipped_settlings;
    size_t freed_in_cycles; // what the detector found, with all that only those objects kept
} Refcount;

// Frees all garbage that no cycle keeps, and then runs the detector if that is due. GC.disable stops both.
void heap_settle(Heap *heap);

// A settling takes time in proportion to the roots and the changed objects, which a deep stack or a huge Array can make
// long. This skips as many as it must to bound the average.
void heap_settle_if_cheap(Heap *heap);

// How many references to the object other objects hold, garbage that is not yet freed included.
size_t heap_reference_count(Heap *heap, const Object *object);

// From 0, the youngest.
int heap_generation_of(const Object *object);
