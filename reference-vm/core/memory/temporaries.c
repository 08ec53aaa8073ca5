// The temporaries of the builtins that are under way, which a callback must not get hold of through each_object: C code
// relies on their contents. Such an object is one that a builtin has given to vm_keep(), and that nothing else refers
// to.
#include "core/memory/memory.h"
#include "scheduler/fiber.h"

typedef struct {
    Visitor visitor;
    const Array *found;
    Table kept; // object -> how many references to it are not those of vm_keep(), once all are counted
} Audit;

static bool is_mutable_container(Value value) {
    return (is_array(value) || is_hash(value) || is_string(value)) && !is_frozen(value);
}

static void note_kept(Object *object, void *data) {
    Audit *audit = data;
    const Context *context = is_data(object_value(object), &fiber_type) ? ((Fiber *)object)->context : NULL;
    if (!context) return;
    EACH_ITEM (value, context->kept) {
        if (is_mutable_container(*value)) table_insert(&audit->kept, *value)->word--;
    }
}

static void count_reference(Visitor *visitor, Object *object) {
    TableEntry *entry = table_find(&((Audit *)visitor)->kept, object_value(object));
    if (entry) entry->word++;
}

static void count_references_of(Object *object, void *data) {
    Audit *audit = data;
    if (object != &audit->found->object) audit->visitor.heap->client.visit(&audit->visitor, object);
}

void drop_temporaries(VM *vm, Array *found) {
    size_t first = 0;
    while (first < found->length && !is_mutable_container(found->items[first])) first++;
    if (first == found->length) return;

    Audit audit = {.visitor = {.reach = count_reference, .heap = &vm->heap}, .found = found};
    heap_each_object(&vm->heap, note_kept, &audit);
    if (audit.kept.count == 0) return;
    vm->heap.client.visit_roots(&audit.visitor);
    heap_each_object(&vm->heap, count_references_of, &audit);

    size_t length = first;
    for (size_t i = first; i < found->length; i++) {
        const TableEntry *entry = table_find(&audit.kept, found->items[i]);
        if (!entry || entry->word != 0) found->items[length++] = found->items[i];
    }
    found->length = length;
    table_free(&audit.kept);
}
