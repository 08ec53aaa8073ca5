#include "object/array.h"

static void visit_array(Visitor *visitor, Object *object) {
    visit_values(visitor, ((Array *)object)->items, ((Array *)object)->length);
}

static void release_array(VM *vm, Object *object) {
    if (object->flags & OBJECT_OWNS_BUFFER) free(((Array *)object)->items - ((Array *)object)->shifted);
}

const TypeInfo array_type = {visit_array, release_array};

Value array_allocate(VM *vm, Class *klass) {
    Array *array = array_new(vm);
    array->object.klass = klass;
    return object_value(array);
}

static void move_to_buffer(VM *vm, Array *array, size_t before, size_t capacity) {
    Value *buffer;
    if ((array->object.flags & OBJECT_OWNS_BUFFER) && before == 0 && array->shifted == 0) {
        buffer = memory_resize(array->items, capacity, sizeof(Value));
    } else {
        buffer = memory_resize(NULL, before + capacity, sizeof(Value));
        memcpy(buffer + before, array->items, array->length * sizeof(Value));
        release_array(vm, &array->object);
    }
    heap_note_buffer(&vm->heap, (before + capacity - array->length) * sizeof(Value));
    heap_release_when_dead(array);
    array->object.flags |= OBJECT_OWNS_BUFFER;
    array->items = buffer + before;
    array->shifted = before;
    array->capacity = capacity;
}

static void check_length(VM *vm, size_t length) {
    if (length > ARRAY_LONGEST) vm->upcalls.raise(vm, vm->errors.argument, "array size too big");
}

void array_reserve(VM *vm, Array *array, size_t capacity) {
    if (capacity <= array->capacity) return;
    check_length(vm, capacity);
    size_t roomy = MINIMUM(array->length + array->length / 2 + 12, ARRAY_LONGEST);
    move_to_buffer(vm, array, 0, MAXIMUM(capacity, roomy));
}

void array_resize(VM *vm, Array *array, size_t length) {
    array_reserve(vm, array, length);
    write_barrier(vm, array);
    for (size_t i = array->length; i < length; i++) array->items[i] = NIL;
    array->length = length;
}

void array_store(VM *vm, Array *array, size_t index, Value item) {
    if (index >= array->length) array_resize(vm, array, index + 1);
    write_barrier(vm, array);
    array->items[index] = item;
}

void array_append(VM *vm, Array *array, const Value *items, size_t count) {
    if (count == 0) return;
    size_t offset = ((uintptr_t)items - (uintptr_t)array->items) / sizeof(Value);
    array_reserve(vm, array, array->length + count);
    if (offset < array->length) items = array->items + offset;
    write_barrier(vm, array);
    memcpy(array->items + array->length, items, count * sizeof(Value));
    array->length += count;
}

void array_drop_first(VM *vm, Array *array, size_t count) {
    write_barrier(vm, array);
    array->items += count;
    array->length -= count;
    array->capacity -= count;
    array->shifted += count;
}

void array_prepend(VM *vm, Array *array, const Value *items, size_t count) {
    if (count == 0) return;
    check_length(vm, array->length + count);
    if (count > array->shifted)
        move_to_buffer(vm, array, count + array->length / 2 + 4, array->length + array->length / 2);
    write_barrier(vm, array);
    array->items -= count;
    array->length += count;
    array->capacity += count;
    array->shifted -= count;
    memcpy(array->items, items, count * sizeof(Value));
}
