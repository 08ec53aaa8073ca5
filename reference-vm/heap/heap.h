// The heap: allocation and precise collection, by generations unless another collector is selected.
//
// Objects never move, and a collection starts only where Ruby code could run. A C function may therefore hold bare
// pointers while it allocates. Whatever it still needs after a call into Ruby must be an argument or be passed to
// vm_keep().
//
// Invariant: an old object that points to a young one is in the remembered set. Call heap_barrier(), which
// the layers above know as write_barrier(), on an object before changing its references, with no call into Ruby in
// between. An object made since the last such call needs none. The reference-counting collector (refcount.h) relies on
// the barrier for references that go away, too.
#pragma once

#include "heap/value.h"

enum {
    HEAP_SMALLEST_OBJECT = sizeof(Object),
    HEAP_LARGEST_OBJECT = 512, // anything larger keeps the rest in a buffer
    HEAP_SIZE_CLASSES = HEAP_LARGEST_OBJECT / sizeof(Value) + 1,
};

// Object.gc
enum {
    GC_OLD = 1 << 0,
    GC_WATCHED = 1 << 1, // the barrier has work to do: it is old and not remembered, or its references are counted
    // The rest matter only to reference counting.
    GC_ROOTED = 1 << 2,
    GC_PINNED = 1 << 3,
    GC_HELD_WEAKLY = 1 << 4,
};

typedef struct Heap Heap;
typedef struct Page Page;

// Is shown each reference that an object or a root holds.
typedef struct Visitor {
    void (*reach)(struct Visitor *visitor, Object *object);
    void (*reach_symbol)(struct Visitor *visitor, Value symbol); // may be NULL
    Heap *heap;
    size_t work;       // references seen, a measure of what the collection cost
    bool skips_pinned; // it need not be shown the roots that were given to heap_pin()
} Visitor;

static inline void visit_object(Visitor *visitor, const void *object) {
    if (object) visitor->reach(visitor, (Object *)object);
}

static inline void visit_value(Visitor *visitor, Value value) {
    if (is_object(value)) visitor->reach(visitor, as_object(value));
    else if (UNLIKELY(is_symbol(value) && visitor->reach_symbol)) visitor->reach_symbol(visitor, value);
}

static inline void visit_values(Visitor *visitor, const Value *values, size_t count) {
    visitor->work += count;
    for (size_t i = 0; i < count; i++) visit_value(visitor, values[i]);
}

// What the heap needs to know of the layers above it.
typedef struct {
    void (*visit_roots)(Visitor *visitor);
    void (*visit)(Visitor *visitor, Object *object);
    void (*prune)(Heap *heap);                   // marking is over: drop weak references to what did not survive
    void (*release)(Heap *heap, Object *object); // for dead objects given to heap_release_when_dead()
} HeapClient;

// Pages of one slot size. Allocation bumps through each run of free slots in turn.
typedef struct {
    char *cursor;
    char *limit;
    VECTOR(Page *) pages;
    size_t current; // the pages before this one are full
} SizeClass;

typedef enum { CAUSE_NONE, CAUSE_OBJECTS, CAUSE_BUFFERS, CAUSE_STRESS, CAUSE_REQUEST } CollectionCause;
typedef enum { MAJOR_NOT_NEEDED, MAJOR_FORCED, MAJOR_OLD_OBJECTS, MAJOR_OLD_BUFFERS } MajorReason;

// What one collection did. Times are nanoseconds of the process's CPU time, and 0 if they were not measured.
typedef struct {
    CollectionCause cause;
    MajorReason major_reason;
    uint64_t started, marking_time, sweeping_time;
    size_t survivors, live_bytes;
    size_t slots, page_bytes; // of the pages that stayed in use
} Collection;

typedef struct {
    size_t minor_count, major_count;
    size_t handed_out;  // slots given to allocation so far; see heap_allocated_objects()
    size_t freed;       // objects, in all collections
    size_t old_objects; // after the last collection
    size_t old_limit;   // more old objects than this make the next collection major
    size_t pages, slots;
    uint64_t marking_time, sweeping_time;
    Collection latest;
} HeapStatistics;

struct Heap {
    SizeClass size_classes[HEAP_SIZE_CLASSES];
    HeapClient client;
    HeapStatistics statistics;

    size_t allocated; // bytes since the last collection, buffers included
    size_t budget;
    size_t buffer_bytes; // their growth since the last major collection
    size_t buffer_budget;
    CollectionCause wants_collection;
    volatile int32_t *alarm; // zeroed along with that, to bring on the next safepoint

    bool disabled;
    bool stress;        // collect at every safepoint that follows an allocation
    bool verify;        // audit the heap at every collection and poison what it frees
    bool is_sanitized;  // ASan or Valgrind is watching, and must be told which slots are free
    size_t quarantined; // bytes handed out since freed slots were last put back in use

    bool is_generational; // otherwise it is plain mark-sweep: nothing grows old, so no barrier is relied on
    bool allows_major;    // unless one is forced
    bool buffers_bring_major;
    bool old_promote_referents; // what an old object refers to is old after one collection, not three
    bool promotes_at_once;      // every object is
    bool in_minor; // a minor collection is under way, so references to old objects need not be visited or pruned

    bool is_collecting;
    bool measures_time;
    bool keeps_history;
    VECTOR(Collection) history;
    struct HeapObserver *observer;

    VECTOR(Object *) remembered;
    VECTOR(Object *) grey;
    VECTOR(Page *) spare_pages;
    size_t reserved_pages; // how many of those are held back for when memory runs out
    VECTOR(void *) chunks;

    struct Refcount *refcount; // NULL unless that is the collector
};

void heap_init(Heap *heap, HeapClient client, volatile int32_t *alarm);
void heap_destroy(Heap *heap);
void heap_set_stress(Heap *heap, bool stress);

// Takes "generational", "mark-sweep" or "refcount", before the first collection. Returns false for any other name.
bool heap_select_collector(Heap *heap, const char *name);

void heap_refill(Heap *heap, size_t slot_size);
size_t heap_slots_per_page(size_t slot_size);

// Small objects, which are the many, fit their slots exactly. Large ones share fewer sizes, and so fewer pages.
static inline size_t heap_slot_size(size_t size) {
    size_t step = size <= 128 ? sizeof(Value) : 2 * sizeof(Value);
    return (size + step - 1) & -step;
}

static inline SizeClass *heap_size_class(Heap *heap, size_t slot_size) {
    return &heap->size_classes[slot_size / sizeof(Value)];
}

// Only the header is initialized.
ALWAYS_INLINE void *heap_allocate(Heap *heap, Type type, Class *klass, size_t size) {
    size_t slot_size = heap_slot_size(size);
    SizeClass *size_class = heap_size_class(heap, slot_size);
    if (UNLIKELY(size_class->cursor == size_class->limit)) heap_refill(heap, slot_size);
    Object *object = (Object *)size_class->cursor;
    size_class->cursor += slot_size;
    *object = (Object){.type = type, .klass = klass};
    return object;
}

// Dead objects cost nothing to free, except those named here.
void heap_release_when_dead(void *object);

// A word that belongs to the object and is kept beside its page. It starts with an arbitrary value.
uint64_t *heap_side_word(const void *object);

// Counts memory that an object holds outside the heap towards the next collection.
void heap_note_buffer(Heap *heap, size_t bytes);

// For HeapClient.release. Buffers that die young bring a major collection no nearer.
static inline void heap_note_freed_buffer(Heap *heap, size_t bytes) {
    heap->buffer_bytes -= MINIMUM(bytes, heap->buffer_bytes);
}

void heap_remember(Heap *heap, Object *object);

ALWAYS_INLINE void heap_barrier(Heap *heap, void *object) {
    if (UNLIKELY(((Object *)object)->gc & GC_WATCHED)) heap_remember(heap, object);
}

void heap_remember_exchange(Heap *heap, Object *object, Value dropped, Value added);

// In place of heap_barrier(), for a change that replaces exactly one reference and can no longer fail. Either value may
// be NIL. It spares reference counting a walk over the rest of a big object.
ALWAYS_INLINE void heap_barrier_exchange(Heap *heap, void *object, Value dropped, Value added) {
    if (UNLIKELY(((Object *)object)->gc & GC_WATCHED)) heap_remember_exchange(heap, object, dropped, added);
}

// Call on any object that HeapClient.prune looks for. Reference counting prunes only when such an object dies.
static inline void heap_note_weak_reference(Value value) {
    if (is_object(value)) as_object(value)->gc |= GC_HELD_WEAKLY;
}

// For roots that are too many to visit at every statement: see Visitor.skips_pinned.
static inline void heap_pin(void *object) { ((Object *)object)->gc |= GC_PINNED; }
void heap_unpin(Heap *heap, void *object);

// The collection is major if `reason` says so, or if the old generation has outgrown its limits.
void heap_collect(Heap *heap, MajorReason reason);
MajorReason heap_major_due(const Heap *heap);

// For the interrupt point: makes the collection that allocation has asked for, if any.
void heap_collect_if_wanted(Heap *heap);

// False from when memory runs short until a major collection has freed enough.
bool heap_has_reserves(const Heap *heap);

static inline size_t heap_collections(const Heap *heap) {
    return heap->statistics.minor_count + heap->statistics.major_count;
}

// For HeapClient.prune: whether the collection under way keeps the value.
bool heap_survives(Value value);

// Whether only a major collection could free the value.
static inline bool heap_is_old(Value value) { return !is_object(value) || (as_object(value)->gc & GC_OLD); }

// Whether it is known to refer to no object that a minor collection could free.
static inline bool heap_refers_only_to_old(const Object *object) {
    return (object->gc & (GC_OLD | GC_WATCHED)) == (GC_OLD | GC_WATCHED);
}

// Every object that has not been freed, or each in a slot for that size. The callback must not allocate objects.
void heap_each_object(Heap *heap, void (*callback)(Object *object, void *data), void *data);
void heap_each_object_of_size(Heap *heap, size_t size, void (*callback)(Object *object, void *data), void *data);
size_t heap_allocated_objects(const Heap *heap);

// Panics on a reference to a freed object, a missed barrier or a wrong count.
void heap_verify(Heap *heap);
