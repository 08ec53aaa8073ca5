#include "object/array.h"

static void visit_array(Visitor *visitor, Object *object) {
    visit_values(visitor, ((Array *)object)->items, ((Array *)object)->length);
}

enum { SMALLEST_BUFFER = 8, FEWEST_SHARED = 64 };

typedef struct {
    size_t users;
    Value items[];
} Buffer;

// NULL while the items are in the object itself.
static Buffer *buffer_of(const Array *array) {
    return array->object.flags & OBJECT_OWNS_BUFFER ? (Buffer *)(array->items - array->buffer.shifted) - 1 : NULL;
}

static void release_array(VM *vm, Object *object) {
    Buffer *buffer = buffer_of((Array *)object);
    if (buffer && --buffer->users == 0) free(buffer);
}

const TypeInfo array_type = {visit_array, release_array};

Value array_allocate(VM *vm, Class *klass) {
    Array *array = array_new(vm);
    array->object.klass = klass;
    return object_value(array);
}

static void use_buffer(Array *array, Buffer *buffer, size_t before, size_t capacity) {
    heap_release_when_dead(array);
    array->object.flags |= OBJECT_OWNS_BUFFER;
    array->items = buffer->items + before;
    array->buffer.shifted = before;
    array->buffer.capacity = capacity;
}

static void move_to_buffer(VM *vm, Array *array, size_t before, size_t capacity) {
    Buffer *old = buffer_of(array);
    bool in_place = old && old->users == 1 && before == 0 && array->buffer.shifted == 0;
    Buffer *buffer = memory_resize(in_place ? old : NULL, sizeof(Buffer) + (before + capacity) * sizeof(Value), 1);
    if (!in_place) {
        buffer->users = 1;
        memcpy(buffer->items + before, array->items, array->length * sizeof(Value));
        release_array(vm, &array->object);
    }
    heap_note_buffer(&vm->heap, (before + capacity - (in_place ? array->length : 0)) * sizeof(Value));
    use_buffer(array, buffer, before, capacity);
}

void array_trim(VM *vm, Array *array) {
    enum { SMALLEST_TRIMMED = 1024 };
    size_t capacity = array_capacity(array);
    bool is_idle = capacity == 0 ? array->length == 0 : capacity >= SMALLEST_TRIMMED && array->length <= capacity / 4;
    if (is_idle) move_to_buffer(vm, array, 0, MAXIMUM(array->length, SMALLEST_BUFFER));
}

static void share(Array *part, Array *array, size_t start, size_t count) {
    Buffer *buffer = buffer_of(array);
    buffer->users++;
    use_buffer(part, buffer, array->buffer.shifted + start, 0);
    part->length = count;
    array->buffer.capacity = 0;
}

// Sharing less than half could make the next write to `array` cost far more than it saved.
Value array_part(VM *vm, Array *array, size_t start, size_t count) {
    bool shares = count >= FEWEST_SHARED && count >= array->length / 2;
    Array *part = array_with_capacity(vm, shares ? 0 : count);
    if (shares) share(part, array, start, count);
    else array_append(vm, part, array->items + start, count);
    return object_value(part);
}

void array_assign(VM *vm, Array *array, Array *source) {
    if (array == source) return;
    write_barrier(vm, array);
    array->length = 0;
    if (source->length < FEWEST_SHARED || buffer_of(array)) array_append(vm, array, source->items, source->length);
    else share(array, source, 0, source->length);
}

static void check_length(VM *vm, size_t length) {
    if (length > ARRAY_LONGEST) vm->upcalls.raise(vm, vm->errors.argument, "array size too big");
}

void array_reserve(VM *vm, Array *array, size_t capacity) {
    if (capacity <= array_capacity(array)) return;
    check_length(vm, capacity);
    size_t length = array->length;
    size_t roomy = length < SMALLEST_BUFFER ? SMALLEST_BUFFER : MINIMUM(length + length / 2 + 12, ARRAY_LONGEST);
    move_to_buffer(vm, array, 0, MAXIMUM(capacity, roomy));
}

// Only reference counting needs to know of references that go away.
static void give_up_items(VM *vm, Array *array, size_t from, size_t to) {
    if (LIKELY(!vm->heap.refcount)) return;
    for (size_t i = from; i < to; i++) exchange_barrier(vm, array, array->items[i], NIL);
}

void array_drop_last(VM *vm, Array *array, size_t count) {
    give_up_items(vm, array, array->length - count, array->length);
    array->length -= count;
}

void array_resize(VM *vm, Array *array, size_t length) {
    array_reserve(vm, array, length);
    give_up_items(vm, array, length, array->length);
    for (size_t i = array->length; i < length; i++) array->items[i] = NIL;
    array->length = length;
}

void array_store(VM *vm, Array *array, size_t index, Value item) {
    if (index >= array->length) array_resize(vm, array, index + 1);
    array_unshare(vm, array);
    exchange_barrier(vm, array, array->items[index], item);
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
    give_up_items(vm, array, 0, count);
    array->items += count;
    array->length -= count;
    if (!buffer_of(array)) {
        array->object.extra -= count;
        return;
    }
    if (array->buffer.capacity > 0) array->buffer.capacity -= count;
    array->buffer.shifted += count;
}

void array_prepend(VM *vm, Array *array, const Value *items, size_t count) {
    if (count == 0) return;
    check_length(vm, array->length + count);
    if (!buffer_of(array) && array->length + count <= array->object.extra) {
        write_barrier(vm, array);
        memmove(array->items + count, array->items, array->length * sizeof(Value));
        memcpy(array->items, items, count * sizeof(Value));
        array->length += count;
        return;
    }
    if (!buffer_of(array) || count > array->buffer.shifted || array->buffer.capacity == 0)
        move_to_buffer(vm, array, count + array->length / 2 + 4, array->length + array->length / 2);
    write_barrier(vm, array);
    array->items -= count;
    array->length += count;
    array->buffer.capacity += count;
    array->buffer.shifted -= count;
    memcpy(array->items, items, count * sizeof(Value));
}
