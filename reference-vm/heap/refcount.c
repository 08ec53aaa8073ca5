// Keeping the counts, and freeing the objects that they show to be garbage.
#include "heap/observer.h"
#include "heap/tally.h"

// In references visited. An ordinary settling takes a few hundred.
enum { ALLOWANCE_PER_SETTLING = 1000, LARGEST_ALLOWANCE = 1000000 };

// Joining and leaving

void refcount_adopt(Heap *heap, Object *object) {
    Page *page = page_of(object);
    memory_forbid_unwinding(true); // the slot is taken already
    if (!page->tallies) page->tallies = memory_resize(NULL, page->slot_count, sizeof(Tally));
    *tally_of(object) = (Tally){0};
    set_bit(page->marked, granule_of(object));
    page->survivors++;
    VECTOR_PUSH(heap->refcount->changed, object);
    refcount_suspect(heap, object);
    generation_add(heap->refcount, 0, object);
    heap->refcount->generations[0].pressure++;
    memory_forbid_unwinding(false);
}

static void adopt_existing(Object *object, void *heap) { VECTOR_PUSH(((Heap *)heap)->grey, object); }

void refcount_start(Heap *heap) {
    heap_close_runs(heap);
    heap_each_object(heap, adopt_existing, heap);
    FOR_EACH_PAGE(page, heap, page->survivors = 0)
    heap->refcount = memory_zeroed(1, sizeof(Refcount));
    heap->refcount->allowance = LARGEST_ALLOWANCE;
    while (heap->grey.count > 0) refcount_adopt(heap, heap->grey.items[--heap->grey.count]);
    heap_restart_allocation(heap);
}

// The pages are left as a collection by marking would leave them.
void refcount_stop(Heap *heap) {
    Refcount *refcount = heap->refcount;
    for (int i = 0; i < GENERATIONS; i++) free(refcount->generations[i].objects.items);
    free(refcount->changed.items);
    free(refcount->suspects.items);
    free(refcount->rooted.items);
    free(refcount->dead.items);
    free(refcount);
    heap->refcount = NULL;
    heap_restart_allocation(heap);
}

// Counting

void refcount_suspect(Heap *heap, Object *object) {
    Tally *tally = tally_of(object);
    if (tally->is_suspect) return;
    VECTOR_PUSH(heap->refcount->suspects, object);
    tally->is_suspect = true;
}

typedef struct {
    Visitor visitor;
    uint16_t fingerprint;
} Counter;

static void increment(Visitor *visitor, Object *object) {
    tally_of(object)->count++;
    ((Counter *)visitor)->fingerprint += fingerprint_of(object);
    visitor->work++;
}

// A count of zero frees nothing yet: the reference may be about to come back, or a root may have it.
static void decrement(Visitor *visitor, Object *object) {
    if (--tally_of(object)->count == 0) refcount_suspect(visitor->heap, object);
}

void refcount_uncount(Heap *heap, Object *holder) {
    if (heap->verify) verify_fingerprint(heap, holder);
    memory_forbid_unwinding(true); // the counts cannot be left half changed
    heap->client.visit(&(Visitor){.reach = decrement, .heap = heap}, holder);
    holder->gc &= ~GC_WATCHED;
    VECTOR_PUSH(heap->refcount->changed, holder);
    memory_forbid_unwinding(heap->is_collecting);
}

void refcount_exchange(Heap *heap, Object *holder, Value dropped, Value added) {
    Tally *tally = tally_of(holder);
    if (is_object(dropped)) {
        refcount_suspect(heap, as_object(dropped)); // first, since it is the one step that can fail
        tally_of(as_object(dropped))->count--;
        tally->fingerprint -= fingerprint_of(as_object(dropped));
    }
    if (is_object(added)) {
        tally_of(as_object(added))->count++;
        tally->fingerprint += fingerprint_of(as_object(added));
    }
}

void refcount_update(Heap *heap) {
    Refcount *refcount = heap->refcount;
    Counter counter = {.visitor = {.reach = increment, .heap = heap}};
    EACH_ITEM (holder, refcount->changed) {
        counter.fingerprint = 0;
        heap->client.visit(&counter.visitor, *holder);
        tally_of(*holder)->fingerprint = counter.fingerprint;
        (*holder)->gc |= GC_WATCHED;
    }
    refcount->changed.count = 0;
    refcount->allowance -= (int64_t)counter.visitor.work;
}

size_t heap_reference_count(Heap *heap, const Object *object) {
    refcount_update(heap);
    return tally_of(object)->count;
}

// Settling

static void mark_root(Visitor *visitor, Object *object) {
    visitor->work++;
    if (object->gc & GC_ROOTED) return;
    object->gc |= GC_ROOTED;
    VECTOR_PUSH(visitor->heap->refcount->rooted, object);
}

size_t refcount_mark_roots(Heap *heap) {
    Visitor visitor = {.reach = mark_root, .heap = heap, .skips_pinned = true};
    heap->client.visit_roots(&visitor);
    return visitor.work;
}

void refcount_unmark_roots(Heap *heap) {
    EACH_ITEM (object, heap->refcount->rooted) (*object)->gc &= ~GC_ROOTED;
    heap->refcount->rooted.count = 0;
}

void refcount_condemn(Heap *heap, Object *object) {
    Page *page = page_of(object);
    clear_bit(page->marked, granule_of(object));
    page->survivors--;
    generation_remove(heap->refcount, object);
    VECTOR_PUSH(heap->refcount->dead, object);
}

// Each death takes references away, and so can make more suspects. Those that only a root keeps stay suspects, since
// nothing will tell when the root lets go.
static void condemn_uncounted(Heap *heap) {
    Refcount *refcount = heap->refcount;
    Visitor dropper = {.reach = decrement, .heap = heap};
    size_t dropped = 0, kept = 0;
    for (size_t judged = 0;; judged++) {
        while (dropped < refcount->dead.count) heap->client.visit(&dropper, refcount->dead.items[dropped++]);
        if (judged == refcount->suspects.count) break;
        Object *object = refcount->suspects.items[judged];
        Tally *tally = tally_of(object);
        if (tally->count > 0 || !is_marked(object) || (object->gc & GC_PINNED)) tally->is_suspect = false;
        else if (object->gc & GC_ROOTED) refcount->suspects.items[kept++] = object;
        else refcount_condemn(heap, object);
    }
    refcount->suspects.count = kept;
}

// All are released before any is poisoned, as in a sweep: releasing one may read another.
static void release_dead(Heap *heap) {
    Refcount *refcount = heap->refcount;
    EACH_ITEM (object, refcount->dead) {
        uint64_t *needs_release = page_of(*object)->needs_release;
        if (!bit_is_set(needs_release, granule_of(*object))) continue;
        clear_bit(needs_release, granule_of(*object));
        heap->client.release(heap, *object);
    }
    if (heap_poisons(heap)) {
        EACH_ITEM (object, refcount->dead) poison_slot(page_of(*object), (char *)*object);
    }
    size_t *pressure = &refcount->generations[0].pressure;
    *pressure -= MINIMUM(*pressure, refcount->dead.count);
    heap->statistics.freed += refcount->dead.count;
    refcount->dead.count = 0;
}

// Pruning can change an object in turn, as when a WeakKeyMap drops the value of a dead key.
size_t refcount_free_garbage(Heap *heap, bool must_prune) {
    Refcount *refcount = heap->refcount;
    size_t freed_before = heap->statistics.freed;
    do {
        refcount_update(heap);
        condemn_uncounted(heap);
        EACH_ITEM (object, refcount->dead) must_prune |= (*object)->gc & GC_HELD_WEAKLY;
        if (must_prune) heap->client.prune(heap);
        must_prune = false;
        release_dead(heap);
    } while (refcount->changed.count > 0);
    return heap->statistics.freed - freed_before;
}

void heap_settle(Heap *heap) {
    Refcount *refcount = heap->refcount;
    if (heap->disabled) return; // gc.disable
    if (heap->observer) heap->observer->before(heap->observer, true);
    heap_set_collecting(heap, true);
    refcount->allowance -= (int64_t)refcount_mark_roots(heap);
    refcount_free_garbage(heap, false);
    refcount_unmark_roots(heap);
    refcount->allowance = MAXIMUM(refcount->allowance, -LARGEST_ALLOWANCE);
    refcount->settlings++;
    heap_set_collecting(heap, false);
    if (heap->observer) heap->observer->after(heap->observer, NULL);
    if (detection_is_due(refcount) && !heap->wants_collection) heap->wants_collection = CAUSE_OBJECTS;
    heap_collect_if_wanted(heap);
}

void heap_settle_if_cheap(Heap *heap) {
    Refcount *refcount = heap->refcount;
    refcount->allowance = MINIMUM(refcount->allowance + ALLOWANCE_PER_SETTLING, LARGEST_ALLOWANCE);
    if (refcount->allowance > 0) heap_settle(heap);
    else refcount->skipped_settlings++;
}
