// The cycle detector of the reference-counting collector (gc.cycles), and its three generations.
//
// Subtract from each count in a set of objects the references that come from within the set. An object that has some
// count left, or a root, is held from outside. What no such object leads to is garbage. The survivors move up one
// generation, where they are examined less often.
#include "heap/tally.h"

// Python's, before its version 3.13.
static const size_t thresholds[GENERATIONS] = {700, 10, 10};

void generation_add(Refcount *refcount, int generation, Object *object) {
    Tally *tally = tally_of(object);
    tally->generation = generation;
    tally->position = refcount->generations[generation].objects.count;
    VECTOR_PUSH(refcount->generations[generation].objects, object);
}

void generation_remove(Refcount *refcount, const Object *object) {
    const Tally *tally = tally_of(object);
    Generation *generation = &refcount->generations[tally->generation];
    Object *last = generation->objects.items[--generation->objects.count];
    generation->objects.items[tally->position] = last;
    tally_of(last)->position = tally->position;
}

int heap_generation_of(const Object *object) { return tally_of(object)->generation; }

static bool is_due(const Refcount *refcount, int generation) {
    return refcount->generations[generation].pressure > thresholds[generation];
}

bool detection_is_due(const Refcount *refcount) { return is_due(refcount, 0); }

// It also waits until a fifth of it is new, or else building a big heap would take quadratic time.
bool oldest_generation_is_due(const Refcount *refcount) {
    return is_due(refcount, OLDEST_GENERATION) &&
           refcount->newly_oldest * 5 >= refcount->generations[OLDEST_GENERATION].objects.count;
}

static void move_generation(Refcount *refcount, int from, int to) {
    Generation *source = &refcount->generations[from];
    if (to == OLDEST_GENERATION) refcount->newly_oldest += source->objects.count;
    EACH_ITEM (object, source->objects) generation_add(refcount, to, *object);
    source->objects.count = 0;
}

typedef struct {
    Visitor visitor;
    int generation;
} Trial;

static void subtract(Visitor *visitor, Object *object) {
    Tally *tally = tally_of(object);
    if (tally->generation == ((Trial *)visitor)->generation) tally->trial--;
    visitor->work++;
}

// The objects on trial start unmarked, and all others are marked, so this stays within the generation.
static void acquit(Visitor *visitor, Object *object) {
    if (is_marked(object)) return;
    set_bit(page_of(object)->marked, granule_of(object));
    VECTOR_PUSH(visitor->heap->grey, object);
}

static size_t condemn_cycles(Heap *heap, int number) {
    Generation *generation = &heap->refcount->generations[number];
    Trial trial = {{.reach = subtract, .heap = heap}, number};
    EACH_ITEM (object, generation->objects) {
        tally_of(*object)->trial = tally_of(*object)->count;
        clear_bit(page_of(*object)->marked, granule_of(*object));
    }
    EACH_ITEM (object, generation->objects) heap->client.visit(&trial.visitor, *object);

    Visitor acquitter = {.reach = acquit, .heap = heap};
    EACH_ITEM (object, generation->objects) {
        if (tally_of(*object)->trial > 0 || ((*object)->gc & (GC_ROOTED | GC_PINNED))) acquit(&acquitter, *object);
    }
    while (heap->grey.count > 0) heap->client.visit(&acquitter, heap->grey.items[--heap->grey.count]);

    // Backwards, since the last object takes the place of one that leaves.
    for (size_t i = generation->objects.count; i-- > 0;) {
        if (!is_marked(generation->objects.items[i])) refcount_condemn(heap, generation->objects.items[i]);
    }
    return trial.visitor.work;
}

size_t detect_cycles(Heap *heap, bool in_all) {
    Refcount *refcount = heap->refcount;
    int number = in_all ? OLDEST_GENERATION : is_due(refcount, 1) ? 1 : 0;
    size_t work = refcount_mark_roots(heap);
    refcount_free_garbage(heap, false);

    for (int younger = 0; younger < number; younger++) move_generation(refcount, younger, number);
    work += condemn_cycles(heap, number);
    refcount->freed_in_cycles += refcount_free_garbage(heap, in_all); // only pruning finds the Symbols that have died
    refcount_unmark_roots(heap);

    for (int i = 0; i <= number; i++) refcount->generations[i].pressure = 0;
    refcount->generations[number].detections++;
    refcount->latest_generation = number;
    if (in_all) {
        refcount->newly_oldest = 0;
    } else {
        move_generation(refcount, number, number + 1);
        refcount->generations[number + 1].pressure++;
    }
    return work;
}
