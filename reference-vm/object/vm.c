#include "object/vm.h"

#include "heap/aging_table.h"
#include "object/array.h"
#include "object/hash.h"
#include "object/method.h"
#include "object/number.h"
#include "object/string.h"

static void visit_roots(Visitor *visitor) {
    VM *vm = vm_of_heap(visitor->heap);
    if (!visitor->skips_pinned) visit_values(visitor, vm->pinned.items, vm->pinned.count);
    EACH_ITEM (subsystem, vm->subsystems) {
        if (subsystem->visit_roots) subsystem->visit_roots(vm, visitor);
    }
}

static void visit(Visitor *visitor, Object *object) {
    VM *vm = vm_of_heap(visitor->heap);
    visit_object(visitor, object->klass);
    if (object->flags & OBJECT_HAS_SIDE_FIELDS)
        visit_object(visitor, table_pointer(&vm->side_fields, object_value(object)));
    if (object->type >= TYPE_INSTANCE) {
        visit_values(visitor, instance_fields((Instance *)object), shape_of(vm, object)->count);
    }
    if (vm->types[object->type].visit) vm->types[object->type].visit(visitor, object);
}

static void prune(Heap *heap) {
    VM *vm = vm_of_heap(heap);
    PRUNE_WEAK_LIST(heap, vm->all_classes, vm->old_classes);
    EACH_ITEM (subsystem, vm->subsystems) {
        if (subsystem->prune) subsystem->prune(vm);
    }
}

// At least this much. Only these types have buffers that are often big.
static size_t buffer_size(const Object *object) {
    switch (object->type) {
    case TYPE_STRING: return ((const String *)object)->capacity;
    case TYPE_ARRAY: return array_capacity((const Array *)object) * sizeof(Value);
    case TYPE_HASH: return ((const Hash *)object)->capacity * sizeof(Pair);
    default: return 0;
    }
}

static void release(Heap *heap, Object *object) {
    VM *vm = vm_of_heap(heap);
    if (object->flags & (OBJECT_HAS_ID | OBJECT_HAS_FINALIZER)) {
        EACH_ITEM (subsystem, vm->subsystems) {
            if (subsystem->forget) subsystem->forget(vm, object);
        }
    }
    if (object->flags & OBJECT_HAS_SIDE_FIELDS) table_remove(&vm->side_fields, object_value(object));
    if (object->flags & OBJECT_OWNS_BUFFER) heap_note_freed_buffer(heap, buffer_size(object));
    if (vm->types[object->type].release) vm->types[object->type].release(vm, object);
    if (object->type >= TYPE_INSTANCE) fields_release(vm, (Instance *)object);
}

VM *vm_new(void) {
    VM *vm = memory_zeroed(1, sizeof(VM));
    heap_init(&vm->heap, (HeapClient){visit_roots, visit, prune, release}, &vm->fuel);
    vm->types[TYPE_STRING] = string_type;
    vm->types[TYPE_ARRAY] = array_type;
    vm->types[TYPE_HASH] = hash_type;
    vm->types[TYPE_BIGINT] = bigint_type;
    vm->types[TYPE_METHOD] = method_type;
    vm->types[TYPE_CREF] = cref_type;
    vm->types[TYPE_CLASS] = class_type;
    vm->types[TYPE_DATA] = data_type;
    shapes_init(vm);
    caches_init(vm);
    root_classes_init(vm);
    return vm;
}

void vm_free(VM *vm) {
    heap_destroy(&vm->heap);
    for (size_t i = vm->subsystems.count; i-- > 0;) {
        if (vm->subsystems.items[i].destroy) vm->subsystems.items[i].destroy(vm);
    }
    shapes_free(vm);
    caches_free(vm);
    table_free(&vm->side_fields);
    free(vm->subsystems.items);
    free(vm->pinned.items);
    free(vm->all_classes.items);
    free(vm);
}

void vm_add_subsystem(VM *vm, Subsystem subsystem) { VECTOR_PUSH(vm->subsystems, subsystem); }

Value vm_pin(VM *vm, Value value) {
    VECTOR_PUSH(vm->pinned, value);
    if (is_object(value)) heap_pin(as_object(value));
    return value;
}
