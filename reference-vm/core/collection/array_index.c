// Array: reading and changing items by their position.
#include "core/collection/array.h"
#include "core/collection/range.h"

static int64_t length_of(Value self) { return (int64_t)as_array(self)->length; }

// Replaces `count` items from `start`, padding with nil if that is beyond the end. `items` must not be its own.
static void array_splice(VM *vm, Array *array, size_t start, size_t count, const Value *items, size_t new_count) {
    if (start > ARRAY_LONGEST - new_count) vm_raise(vm, vm->errors.index, "index %zu too big", start + new_count);
    write_barrier(vm, array);
    if (start > array->length) array_resize(vm, array, start);
    count = MINIMUM(count, array->length - start);
    if (start == 0 && new_count <= count) {
        array_drop_first(vm, array, count - new_count);
    } else if (start == 0) {
        array_prepend(vm, array, items, new_count - count);
    } else if (new_count != count) {
        array_reserve(vm, array, array->length - count + new_count);
        Value *place = array->items + start;
        memmove(place + new_count, place + count, (array->length - start - count) * sizeof(Value));
        array->length += new_count - count;
    }
    if (new_count > 0) memcpy(array->items + start, items, new_count * sizeof(Value));
}

static Value slice(VM *vm, Value self, int64_t start, int64_t count) {
    if (start < 0 || start > length_of(self) || count < 0) return NIL;
    return array_part(vm, as_array(self), start, MINIMUM(count, length_of(self) - start));
}

// What two integers or a Range select. `start` is negative if they select nothing.
static void span_of(VM *vm, Value self, Args args, int64_t *start, int64_t *count) {
    if (args.count == 1) {
        if (!range_span(vm, as_range(args.at[0]), length_of(self), start, count)) *start = *count = -1;
        return;
    }
    *start = expect_int64(vm, args.at[0]);
    *count = expect_int64(vm, args.at[1]);
    if (*start < 0) *start += length_of(self);
}

static Value array_item_at(VM *vm, Value self, Args args) {
    int64_t index = expect_int64(vm, args.at[0]);
    return array_at(as_array(self), index);
}

static Value array_slice(VM *vm, Value self, Args args) {
    if (args.count == 1 && !is_range(args.at[0])) {
        bool is_sequence = is_kind_of(vm, args.at[0], vm->classes.enumerator) &&
                           has_builtin_method(vm, args.at[0], SYM("__select_from"));
        return is_sequence ? vm_call(vm, args.at[0], SYM("__select_from"), ARGS(self)) : array_item_at(vm, self, args);
    }
    int64_t start, count;
    span_of(vm, self, args, &start, &count);
    return slice(vm, self, start, count);
}

static Value array_delete_at(VM *vm, Value self, Args args) {
    int64_t index = expect_int64(vm, args.at[0]);
    if (index < 0) index += length_of(self);
    if (index < 0 || index >= length_of(self)) return NIL;
    Value item = as_array(self)->items[index];
    array_splice(vm, array_to_change(vm, self), index, 1, NULL, 0);
    return item;
}

static Value array_slice_out(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    if (args.count == 1 && !is_range(args.at[0])) return array_delete_at(vm, self, args);
    int64_t start, count;
    span_of(vm, self, args, &start, &count);
    Value part = slice(vm, self, start, count);
    if (part != NIL) array_splice(vm, array_to_change(vm, self), start, count, NULL, 0);
    return part;
}

// Counts a negative index from the end.
static size_t position_to_write(VM *vm, int64_t index, int64_t length) {
    if (index < -length) vm_raise(vm, vm->errors.index, "index %ld too small for array; minimum: -%ld", index, length);
    if (index >= ARRAY_LONGEST) vm_raise(vm, vm->errors.index, "index %ld too big", index);
    return index < 0 ? index + length : index;
}

static Value array_store_at(VM *vm, Value self, Args args) {
    int64_t index = expect_int64(vm, args.at[0]);
    check_frozen(vm, self);
    array_store(vm, as_array(self), position_to_write(vm, index, length_of(self)), args.at[1]);
    return args.at[1];
}

static Value array_set(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    if (args.count == 2 && !is_range(args.at[0])) return array_store_at(vm, self, args);
    int64_t start, count;
    if (args.count == 2) {
        range_span_unclipped(vm, as_range(args.at[0]), length_of(self), &start, &count);
    } else {
        start = expect_int64(vm, args.at[0]);
        count = expect_int64(vm, args.at[1]);
    }
    Value value = args.at[args.count - 1];
    Value items = try_array(vm, value);
    if (count < 0) vm_raise(vm, vm->errors.index, "negative length (%ld)", count);
    const Array *source = items == NIL    ? as_array(ARRAY_OF(vm, value))
                          : items == self ? array_copy(vm, as_array(self))
                                          : as_array(items);
    array_splice(vm, array_to_change(vm, self), position_to_write(vm, start, length_of(self)), count, source->items,
                 source->length);
    return value;
}

// A negative index names the item to insert after.
static Value array_insert(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    int64_t index = expect_int64(vm, args.at[0]);
    if (args.count == 1) return self;
    size_t position = position_to_write(vm, index, length_of(self) + 1);
    array_splice(vm, array_to_change(vm, self), position, 0, args.at + 1, args.count - 1);
    return self;
}

static Value array_fetch(VM *vm, Value self, Args args) {
    if (args.block && args.count == 2) vm_warn(vm, "block supersedes default value argument");
    int64_t index = expect_int64(vm, args.at[0]);
    int64_t length = length_of(self);
    if (index >= -length && index < length) return array_at(as_array(self), index);
    if (args.block) return vm_yield(vm, args.block, args.at[0]);
    if (args.count == 2) return args.at[1];
    vm_raise(vm, vm->errors.index, "index %ld outside of array bounds: %ld...%ld", index, -length, length);
}

static Value array_fetch_values(VM *vm, Value self, Args args) {
    Array *values = array_kept(vm, args.count);
    for (int i = 0; i < args.count; i++)
        array_push(vm, values, array_fetch(vm, self, args_with_block(ARGS(args.at[i]), args.block)));
    return object_value(values);
}

static Value array_values_at(VM *vm, Value self, Args args) {
    Array *values = array_kept(vm, args.count);
    for (int i = 0; i < args.count; i++) {
        if (!is_range(args.at[i])) {
            array_push(vm, values, array_item_at(vm, self, args_from(args, i)));
            continue;
        }
        int64_t start, count;
        range_span_unclipped(vm, as_range(args.at[i]), length_of(self), &start, &count);
        array_reserve(vm, values, values->length + count);
        for (int64_t j = 0; j < count; j++) array_push(vm, values, array_at(as_array(self), start + j));
    }
    return object_value(values);
}

static Value array_dig(VM *vm, Value self, Args args) {
    return dig_further(vm, array_item_at(vm, self, args), args_from(args, 1));
}

static void span_to_fill(VM *vm, Value self, Args args, int64_t *start, int64_t *count) {
    Value first = arg_or(args, 0, NIL);
    Value wanted = arg_or(args, 1, NIL);
    if (is_range(first) && wanted == NIL) {
        range_span_unclipped(vm, as_range(first), length_of(self), start, count);
        return;
    }
    *start = first == NIL ? 0 : expect_int64(vm, first);
    if (*start < 0) *start = MAXIMUM(*start + length_of(self), 0);
    *count = wanted == NIL ? length_of(self) - *start : expect_int64(vm, wanted);
}

static Value array_fill(VM *vm, Value self, Args args) {
    int fillers = args.block ? 0 : 1;
    if (args.count < fillers || args.count > fillers + 2) raise_arity_error(vm, args.count, fillers, fillers + 2);
    int64_t start, count;
    span_to_fill(vm, self, args_from(args, fillers), &start, &count);
    Array *array = array_to_change(vm, self);
    if (count <= 0) return self;
    if (start >= ARRAY_LONGEST || count > ARRAY_LONGEST - start) vm_raise(vm, vm->errors.argument, "argument too big");
    if (start + count > length_of(self)) array_resize(vm, array, start + count);
    if (!args.block) fill_items(array->items + start, count, args.at[0]);
    for (int64_t i = start; args.block && i < start + count; i++) {
        Value item = vm_yield(vm, args.block, fixnum_value(i));
        if (i >= length_of(self)) break;
        array_to_change(vm, self)->items[i] = item;
    }
    return self;
}

// __close_gap(from, to) removes the items in between.
static Value array_close_gap(VM *vm, Value self, Args args) {
    int64_t start = as_fixnum(args.at[0]);
    if (start < length_of(self))
        array_splice(vm, array_to_change(vm, self), start, as_fixnum(args.at[1]) - start, NULL, 0);
    return self;
}

static const Builtin array_index_builtins[] = {
    {"[]", array_slice, ARITY(1, 2)},
    {"slice", array_slice, ARITY(1, 2)},
    {"at", array_item_at, ARITY(1, 1)},
    {"[]=", array_set, ARITY(2, 3)},
    {"slice!", array_slice_out, ARITY(1, 2)},
    {"delete_at", array_delete_at, ARITY(1, 1)},
    {"insert", array_insert, ARITY(1, MANY)},
    {"fetch", array_fetch, ARITY(1, 2)},
    {"fetch_values", array_fetch_values, ARITY(0, MANY)},
    {"values_at", array_values_at, ARITY(0, MANY)},
    {"dig", array_dig, ARITY(1, MANY)},
    {"fill", array_fill, ARITY(0, MANY)},
    {"__slice", array_slice, ARITY(2, 2)},
    {"__store", array_store_at, ARITY(2, 2)},
    {"__close_gap", array_close_gap, ARITY(2, 2)},
    {0},
};

void array_index_init(VM *vm) { define_builtins(vm, vm->classes.array, array_index_builtins); }
