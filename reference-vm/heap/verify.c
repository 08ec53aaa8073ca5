// The heap verifier. It runs before a collection, and checks what that collection is about to rely on.
#include "heap/page.h"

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
    if (holder && (holder->gc & GC_WATCHED) && !(object->gc & GC_OLD)) {
        panic("heap: missed barrier: an old object (type %d) points to a young one (type %d)", holder_type,
              object->type);
    }
}

static void audit_object(Object *object, void *data) {
    Auditor *auditor = data;
    auditor->holder = object;
    auditor->visitor.heap->client.visit(&auditor->visitor, object);
}

void heap_verify(Heap *heap) {
    Auditor auditor = {.visitor = {.reach = audit_reference, .heap = heap}};
    heap->client.visit_roots(&auditor.visitor);
    heap_each_object(heap, audit_object, &auditor);
}
