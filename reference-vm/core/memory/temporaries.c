// The temporaries of the builtins that are under way, which a callback must not get hold of through each_object: C code
// relies on their contents. Such an object is held by vm_keep() or by a variable of the prelude, and by nothing else.
#include "core/memory/memory.h"
#include "scheduler/fiber.h"

typedef struct {
    Visitor visitor;
    const Array *found;
    const Class *filter; // NULL for none
    bool holds_old;
    Table held; // object -> how many other references it has, once all are counted
} Audit;

static bool is_mutable_container(Value value) {
    return (is_array(value) || is_hash(value) || is_string(value)) && !is_frozen(value);
}

static void note_held(Audit *audit, Value value) {
    if (!is_mutable_container(value) || is_internal_object(as_object(value))) return;
    if (audit->filter && !class_inherits(as_object(value)->klass, audit->filter)) return;
    table_insert(&audit->held, value)->word--;
    audit->holds_old |= heap_is_old(value);
}

// The receiver and the arguments that the program gave are the program's.
static size_t first_private_slot(Frame *frame) {
    const Parameters *taken = &frame->scope.code->parameters;
    return frame_is_hidden(frame) ? 0 : 1 + taken->required + taken->optional;
}

static void note_held_by_fiber(Object *object, void *data) {
    Audit *audit = data;
    const Context *context = is_data(object_value(object), &fiber_type) ? ((Fiber *)object)->context : NULL;
    if (!context) return;
    EACH_ITEM (value, context->kept) note_held(audit, *value);
    EACH_FRAME (frame, vm_of_heap(audit->visitor.heap), context) {
        const Code *code = frame->scope.code;
        if (!code || !code->is_builtin) continue;
        for (size_t i = first_private_slot(frame); i < code->locals.count; i++) note_held(audit, frame->scope.slots[i]);
    }
}

static void count_reference(Visitor *visitor, Object *object) {
    TableEntry *entry = table_find(&((Audit *)visitor)->held, object_value(object));
    if (entry) entry->word++;
}

static void count_references_of(Object *object, void *data) {
    Audit *audit = data;
    if (!audit->holds_old && heap_refers_only_to_old(object)) return;
    if (object != &audit->found->object) audit->visitor.heap->client.visit(&audit->visitor, object);
}

void drop_temporaries(VM *vm, Array *found, const Class *filter) {
    size_t first = 0;
    while (first < found->length && !is_mutable_container(found->items[first])) first++;
    if (first == found->length) return;

    Audit audit = {.visitor = {.reach = count_reference, .heap = &vm->heap}, .found = found, .filter = filter};
    heap_each_object_of_size(&vm->heap, sizeof(Fiber), note_held_by_fiber, &audit);
    if (audit.held.count == 0) return;
    vm->heap.client.visit_roots(&audit.visitor);
    heap_each_object(&vm->heap, count_references_of, &audit);

    size_t length = first;
    for (size_t i = first; i < found->length; i++) {
        const TableEntry *entry = table_find(&audit.held, found->items[i]);
        if (!entry || entry->word != 0) found->items[length++] = found->items[i];
    }
    found->length = length;
    table_free(&audit.held);
}
