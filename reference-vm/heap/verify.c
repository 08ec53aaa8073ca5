// The heap verifier. It runs before a collection, and checks what that collection is about to rely on.
#include "heap/tally.h"

typedef struct {
    Visitor visitor;
    const Object *holder; // NULL for a root
} Auditor;

static void audit_reference(Visitor *visitor, Object *object) {
    const Object *holder = ((Auditor *)visitor)->holder;
    int holder_type = holder ? holder->type : -1;
    if (is_poisoned(object) || object->type == TYPE_FREE || object->type >= TYPE_COUNT) {
        panic("heap: %s (type %d) points to a freed object", holder ? "an object" : "a root", holder_type);
    }
    if (!holder || !(holder->gc & GC_WATCHED)) return;
    if (visitor->heap->refcount) {
        tally_of(object)->trial--;
    } else if (!(object->gc & GC_OLD)) {
        panic("heap: missed barrier: an old object (type %d) points to a young one (type %d)", holder_type,
              object->type);
    }
}

static void audit_object(Object *object, void *data) {
    Auditor *auditor = data;
    auditor->holder = object;
    auditor->visitor.heap->client.visit(&auditor->visitor, object);
}

typedef struct {
    Visitor visitor;
    uint16_t sum;
} Fingerprinter;

static void add_to_fingerprint(Visitor *visitor, Object *object) {
    ((Fingerprinter *)visitor)->sum += fingerprint_of(object);
}

void verify_fingerprint(Heap *heap, Object *holder) {
    Fingerprinter fingerprinter = {.visitor = {.reach = add_to_fingerprint, .heap = heap}};
    heap->client.visit(&fingerprinter.visitor, holder);
    if (fingerprinter.sum != tally_of(holder)->fingerprint)
        panic("heap: missed barrier: the references of an object (type %d) changed while counted", holder->type);
}

static void begin_recount(Object *object, void *heap) {
    if (object->gc & GC_WATCHED) verify_fingerprint(heap, object);
    tally_of(object)->trial = tally_of(object)->count;
}

static void end_recount(Object *object, void *unused) {
    const Tally *tally = tally_of(object);
    if (tally->trial != 0) {
        panic("heap: wrong count: an object (type %d) has %u references and a count of %u", object->type,
              tally->count - tally->trial, tally->count);
    }
    if (tally->count == 0 && !tally->is_suspect && !(object->gc & GC_PINNED))
        panic("heap: an object (type %d) has a count of 0, and would never be freed", object->type);
}

void heap_verify(Heap *heap) {
    if (heap->refcount) heap_each_object(heap, begin_recount, heap);
    Auditor auditor = {.visitor = {.reach = audit_reference, .heap = heap}};
    heap->client.visit_roots(&auditor.visitor);
    heap_each_object(heap, audit_object, &auditor);
    if (heap->refcount) heap_each_object(heap, end_recount, NULL);
}
