// What the files of Array share.
#pragma once

#include "core/collection/collection.h"

// Call either after whatever may run Ruby, and just before the change. The first allows no item to be written.
static inline Array *array_to_shorten(VM *vm, Value self) {
    check_frozen(vm, self);
    write_barrier(vm, as_array(self));
    return as_array(self);
}

static inline Array *array_to_change(VM *vm, Value self) {
    array_unshare(vm, array_to_shorten(vm, self));
    return as_array(self);
}

static inline Array *array_copy(VM *vm, const Array *array) {
    Array *copy = array_with_capacity(vm, array->length);
    memcpy(copy->items, array->items, array->length * sizeof(Value));
    copy->length = array->length;
    return copy;
}

// Doubles what is filled, since memcpy() moves many words at a time.
static inline void fill_items(Value *items, size_t count, Value item) {
    size_t filled = MINIMUM(count, 32);
    for (size_t i = 0; i < filled; i++) items[i] = item;
    for (; filled < count; filled *= 2) memcpy(items + filled, items, MINIMUM(filled, count - filled) * sizeof(Value));
}

// For what the prelude got from a method that a program may have redefined.
static inline Array *surely_array(VM *vm, Value value) {
    if (UNLIKELY(!is_array(value))) raise_wrong_type(vm, value, "Array");
    return as_array(value);
}

// An empty Array that lives until the running builtin returns.
static inline Array *array_kept(VM *vm, size_t capacity) {
    return as_array(vm_keep(vm, object_value(array_with_capacity(vm, capacity))));
}

// Makes `source` the contents of `self`, and returns `self`.
Value array_take_contents(VM *vm, Value self, const Array *source);
