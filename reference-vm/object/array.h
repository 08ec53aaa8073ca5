// Arrays as storage. Nothing here checks whether an array is frozen.
//
// A large part of an array shares its buffer until either is written to. Both then have a capacity of 0. The functions
// here allow for that; other code calls array_unshare() before it writes to the items of an array that it did not make.
#pragma once

#include "object/vm.h"

// Programs keep small arrays by the million, so the length shares the header, and a pair takes 40 bytes.
typedef struct {
    union {
        Object object; // `extra` is the capacity while the items are embedded
        struct {
            uint8_t before_length[offsetof(Object, shape)];
            uint32_t length;
        };
    };
    Value *items;
    struct {
        uint32_t capacity;
        uint32_t shifted; // free room before `items`
    } buffer;             // without a buffer, the items themselves start here
} Array;

enum { ARRAY_LONGEST = INT32_MAX, ARRAY_HEADER = offsetof(Array, buffer) };
enum { ARRAY_MOST_EMBEDDED = (HEAP_LARGEST_OBJECT - ARRAY_HEADER) / sizeof(Value) };

extern const TypeInfo array_type;

static inline bool is_array(Value value) { return has_type(value, TYPE_ARRAY); }
static inline Array *as_array(Value value) { return as_pointer(value); }

// Counted from `items`.
ALWAYS_INLINE uint32_t array_capacity(const Array *array) {
    return array->object.flags & OBJECT_OWNS_BUFFER ? array->buffer.capacity : array->object.extra;
}

// Makes room for `capacity` items in all. It may move the items.
void array_reserve(VM *vm, Array *array, size_t capacity);

void array_trim(VM *vm, Array *array); // gives back a big buffer that is mostly unused

static inline void array_unshare(VM *vm, Array *array) {
    if (UNLIKELY(array_capacity(array) == 0)) array_reserve(vm, array, array->length);
}

ALWAYS_INLINE Array *array_with_capacity(VM *vm, size_t capacity) {
    size_t room = capacity > 0 && capacity <= ARRAY_MOST_EMBEDDED ? capacity : 1;
    Array *array = heap_allocate(&vm->heap, TYPE_ARRAY, vm->classes.array, ARRAY_HEADER + room * sizeof(Value));
    array->object.extra = room;
    array->items = (Value *)((char *)array + ARRAY_HEADER);
    if (capacity > room) array_reserve(vm, array, capacity);
    return array;
}

ALWAYS_INLINE Value array_from(VM *vm, const Value *items, size_t count) {
    Array *array = array_with_capacity(vm, count > 0 ? count : 3);
    Value *copies = array->items;
    for (size_t i = 0; i < count; i++) copies[i] = items[i];
    array->length = count;
    return object_value(array);
}

static inline Array *array_new(VM *vm) { return array_with_capacity(vm, 3); }
#define ARRAY_OF(vm, ...) array_from(vm, (Value[]){__VA_ARGS__}, COUNT_OF(((Value[]){__VA_ARGS__})))

Value array_allocate(VM *vm, Class *klass);

// A new Array of `count` of the array's items. Taking most of them takes constant time.
Value array_part(VM *vm, Array *array, size_t start, size_t count);

// Gives `array` the items of `source`. For an array that never grew, that takes constant time.
void array_assign(VM *vm, Array *array, Array *source);

ALWAYS_INLINE void array_push(VM *vm, Array *array, Value item) {
    if (UNLIKELY(array->length >= array_capacity(array))) array_reserve(vm, array, array->length + 1);
    exchange_barrier(vm, array, NIL, item);
    array->items[array->length++] = item;
}

// A negative index counts from the end; one outside the array gives nil.
ALWAYS_INLINE Value array_at(const Array *array, int64_t index) {
    if (index < 0) index += (int64_t)array->length;
    return LIKELY((size_t)index < array->length) ? array->items[index] : NIL;
}

void array_resize(VM *vm, Array *array, size_t length);                    // pads with nil
void array_store(VM *vm, Array *array, size_t index, Value item);          // pads with nil
void array_append(VM *vm, Array *array, const Value *items, size_t count); // `items` may be its own

// These take constant time per item, amortized.
void array_drop_last(VM *vm, Array *array, size_t count);
void array_drop_first(VM *vm, Array *array, size_t count);
void array_prepend(VM *vm, Array *array, const Value *items, size_t count); // `items` must not be its own
