// Array: making one, its ends, searching, reordering and describing. Whatever yields is in prelude/array.rb.
#include "core/collection/array.h"

// The prelude's view of an array. Operators do the same for a plain one; these serve subclasses, whose own `size` and
// `[]` a builtin must not call.
static Value array_length(VM *vm, Value self, Args args) { return size_value(as_array(self)->length); }
static Value array_item(VM *vm, Value self, Args args) { return array_at(as_array(self), as_fixnum(args.at[0])); }

static Value array_is_empty(VM *vm, Value self, Args args) { return boolean_value(as_array(self)->length == 0); }
static Value array_itself(VM *vm, Value self, Args args) { return self; }
static Value array_plain_copy(VM *vm, Value self, Args args) { return object_value(array_copy(vm, as_array(self))); }
static Value array_try_convert(VM *vm, Value self, Args args) { return try_array(vm, args.at[0]); }
static Value array_freeze(VM *vm, Value self, Args args) { return object_freeze(self); }

static Value array_to_a(VM *vm, Value self, Args args) {
    return real_class_of(vm, self) == vm->classes.array ? self : array_plain_copy(vm, self, args);
}

static Value array_of(VM *vm, Value self, Args args) {
    Value array = allocate_instance(vm, as_class(self));
    array_append(vm, as_array(array), args.at, args.count);
    return array;
}

Value array_take_contents(VM *vm, Value self, const Array *source) {
    Array *array = array_to_shorten(vm, self);
    if (array == source) return self;
    array->length = 0;
    array_append(vm, array, source->items, source->length);
    array_trim(vm, array);
    return self;
}

static Value array_replace(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    Array *source = expect_array(vm, args.at[0]);
    array_assign(vm, array_to_shorten(vm, self), source);
    array_trim(vm, as_array(self));
    return self;
}

static Value array_overwrite(VM *vm, Value self, Args args) {
    return array_take_contents(vm, self, expect_array(vm, args.at[0]));
}

static Value array_clear(VM *vm, Value self, Args args) {
    array_to_shorten(vm, self)->length = 0;
    array_trim(vm, as_array(self));
    return self;
}

// __initialize(size, filler, has_filler, has_block) returns how many items the block is to make.
static Value array_initialize(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    bool has_filler = is_truthy(args.at[2]);
    Value source = has_filler || is_fixnum(args.at[0]) ? NIL : try_array(vm, args.at[0]);
    if (source != NIL) {
        array_take_contents(vm, self, as_array(source));
        return fixnum_value(0);
    }
    int64_t size = expect_int64(vm, args.at[0]);
    if (size < 0) vm_raise(vm, vm->errors.argument, "negative array size");
    if (has_filler && is_truthy(args.at[3])) vm_warn(vm, "block supersedes default value argument");
    Array *array = array_to_change(vm, self);
    array->length = 0;
    array_reserve(vm, array, size);
    if (is_truthy(args.at[3])) return fixnum_value(size);
    fill_items(array->items, size, args.at[1]);
    array->length = size;
    return fixnum_value(0);
}

// All but the first item, with room for one more.
static Value array_slid(VM *vm, Value self, Args args) {
    const Array *window = as_array(self);
    Array *next = array_with_capacity(vm, window->length);
    while (next->length + 1 < window->length) array_push(vm, next, window->items[next->length + 1]);
    return object_value(next);
}

static Value array_push_all(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    for (int i = 0; i < args.count; i++) array_push(vm, as_array(self), args.at[i]);
    return self;
}

static Value array_unshift(VM *vm, Value self, Args args) {
    array_prepend(vm, array_to_change(vm, self), args.at, args.count);
    return self;
}

// How many items an argument asks for, of those that there are.
static size_t count_to_take(VM *vm, Value self, Value wanted, const char *if_negative) {
    int64_t count = expect_int64(vm, wanted);
    if (count < 0) vm_raise(vm, vm->errors.argument, "%s", if_negative);
    return MINIMUM((size_t)count, as_array(self)->length);
}

static Value array_first(VM *vm, Value self, Args args) {
    if (args.count == 0) return array_at(as_array(self), 0);
    size_t count = count_to_take(vm, self, args.at[0], "negative array size");
    return array_part(vm, as_array(self), 0, count);
}

static Value array_last(VM *vm, Value self, Args args) {
    const Array *array = as_array(self);
    if (args.count == 0) return array_at(array, -1);
    size_t count = count_to_take(vm, self, args.at[0], "negative array size");
    return array_part(vm, as_array(self), array->length - count, count);
}

static Value array_take(VM *vm, Value self, Args args) {
    size_t count = count_to_take(vm, self, args.at[0], "attempt to take negative size");
    return array_part(vm, as_array(self), 0, count);
}

static Value array_drop(VM *vm, Value self, Args args) {
    size_t count = count_to_take(vm, self, args.at[0], "attempt to drop negative size");
    return array_part(vm, as_array(self), count, as_array(self)->length - count);
}

// How many items `first` or `last` returned.
static size_t count_taken(const Array *array, Args args, Value taken) {
    return args.count > 0 ? as_array(taken)->length : array->length > 0;
}

static Value array_pop(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    Value taken = array_last(vm, self, args);
    check_frozen(vm, self);
    array_drop_last(vm, as_array(self), count_taken(as_array(self), args, taken));
    return taken;
}

static Value array_shift(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    Value taken = array_first(vm, self, args);
    check_frozen(vm, self);
    array_drop_first(vm, as_array(self), count_taken(as_array(self), args, taken));
    return taken;
}

static Value array_index_of(VM *vm, Value self, Args args) {
    const Array *array = as_array(self);
    for (size_t i = 0; i < array->length; i++) {
        if (values_equal(vm, array->items[i], args.at[0])) return size_value(i);
    }
    return NIL;
}

static Value array_last_index_of(VM *vm, Value self, Args args) {
    const Array *array = as_array(self);
    for (size_t i = array->length; i-- > 0; i = MINIMUM(i, array->length)) {
        if (values_equal(vm, array->items[i], args.at[0])) return size_value(i);
    }
    return NIL;
}

static Value array_includes(VM *vm, Value self, Args args) {
    return boolean_value(array_index_of(vm, self, args) != NIL);
}

static Value array_has_truth(VM *vm, Value self, Args args) {
    const Array *array = as_array(self);
    for (size_t i = 0; i < array->length; i++) {
        if (is_truthy(array->items[i]) == is_truthy(args.at[0])) return TRUE;
    }
    return FALSE;
}

static Value array_count_of(VM *vm, Value self, Args args) {
    const Array *array = as_array(self);
    size_t count = 0;
    for (size_t i = 0; i < array->length; i++) count += values_equal(vm, array->items[i], args.at[0]);
    return size_value(count);
}

static Value find_row(VM *vm, const Array *array, size_t column, Value wanted) {
    size_t kept = vm_kept(vm);
    for (size_t i = 0; i < array->length; i++) {
        Value row = vm_keep(vm, try_array(vm, array->items[i]));
        if (row != NIL && column < as_array(row)->length && values_equal(vm, as_array(row)->items[column], wanted))
            return row;
        vm_release(vm, kept);
    }
    return NIL;
}

static Value array_assoc(VM *vm, Value self, Args args) { return find_row(vm, as_array(self), 0, args.at[0]); }
static Value array_rassoc(VM *vm, Value self, Args args) { return find_row(vm, as_array(self), 1, args.at[0]); }

static Value array_delete(VM *vm, Value self, Args args) {
    const Array *array = as_array(self);
    Value removed = UNDEFINED;
    size_t length = 0;
    for (size_t i = 0; i < array->length; i++) {
        Value item = array->items[i];
        if (values_equal(vm, item, args.at[0])) removed = vm_keep(vm, item);
        else if (length++ != i) array_store(vm, array_to_change(vm, self), length - 1, item);
    }
    if (removed == UNDEFINED) return args.block ? vm_yield(vm, args.block, args.at[0]) : NIL;
    array_to_change(vm, self)->length = MINIMUM(length, array->length);
    return removed;
}

static bool remove_nils(Array *array) {
    size_t before = array->length;
    Value *out = array->items;
    for (const Value *item = out, *end = item + before; item < end; item++) {
        if (*item != NIL) *out++ = *item;
    }
    array->length = out - array->items;
    return array->length < before;
}

static Value array_compact(VM *vm, Value self, Args args) {
    Array *copy = array_copy(vm, as_array(self));
    remove_nils(copy);
    array_trim(vm, copy);
    return object_value(copy);
}

static Value array_compact_in_place(VM *vm, Value self, Args args) {
    return remove_nils(array_to_change(vm, self)) ? self : NIL;
}

static void reverse_items(Value *items, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        Value item = items[i];
        items[i] = items[count - 1 - i];
        items[count - 1 - i] = item;
    }
}

static Value array_reverse_in_place(VM *vm, Value self, Args args) {
    Array *array = array_to_change(vm, self);
    reverse_items(array->items, array->length);
    return self;
}

static Value array_reverse(VM *vm, Value self, Args args) {
    return array_reverse_in_place(vm, array_plain_copy(vm, self, args), args);
}

// The index of the item that a rotation brings to the front.
static size_t rotation_split(VM *vm, Value self, Args args) {
    int64_t count = expect_int64(vm, arg_or(args, 0, fixnum_value(1)));
    return as_array(self)->length > 0 ? floored_remainder(count, (int64_t)as_array(self)->length) : 0;
}

static Value array_rotate(VM *vm, Value self, Args args) {
    size_t split = rotation_split(vm, self, args);
    const Array *array = as_array(self);
    Array *rotated = array_with_capacity(vm, array->length);
    array_append(vm, rotated, array->items + split, array->length - split);
    array_append(vm, rotated, array->items, split);
    return object_value(rotated);
}

// Moves only the shorter part, so a turn by one takes constant time, amortized.
static Value array_rotate_in_place(VM *vm, Value self, Args args) {
    size_t split = rotation_split(vm, self, args);
    Array *array = array_to_shorten(vm, self);
    if (split <= array->length / 2) {
        array_append(vm, array, array->items, split);
        array_drop_first(vm, array, split);
    } else {
        const Array *tail = as_array(array_from(vm, array->items + split, array->length - split));
        array->length = split;
        array_prepend(vm, array, tail->items, tail->length);
    }
    return self;
}

// Returns 0 if one is a prefix of the other.
static Value order_items(VM *vm, Value self, Value other) {
    const Array *left = as_array(self);
    const Array *right = as_array(other);
    for (size_t i = 0; i < left->length && i < right->length; i++) {
        Value order = order_of(vm, left->items[i], right->items[i]);
        if (order != fixnum_value(0)) return order;
        builtin_step(vm);
    }
    return fixnum_value(0);
}

static Value array_order(VM *vm, Value self, Args args) {
    Value other = vm_keep(vm, try_array(vm, args.at[0]));
    if (other == NIL) return NIL;
    Value order = plain_order(vm, self, other);
    if (order != UNDEFINED) return order;
    order = self == other ? UNDEFINED : guard_recursion(vm, SYM("<=>"), self, other, order_items);
    if (order != UNDEFINED && order != fixnum_value(0)) return order;
    return order_of(vm, size_value(as_array(self)->length), size_value(as_array(other)->length));
}

static Value inspect_items(VM *vm, Value self, Value unused) {
    const Array *array = as_array(self);
    String *text = as_string(vm_keep(vm, string_from_text(vm, "[")));
    for (size_t i = 0; i < array->length; i++) {
        Value piece = vm_inspect(vm, array->items[i]);
        if (i == 0) text->encoding = as_string(piece)->encoding;
        else string_append_text(vm, text, ", ");
        append_piece(vm, text, piece);
        builtin_step(vm);
    }
    string_append_text(vm, text, "]");
    return object_value(text);
}

static Value array_inspect(VM *vm, Value self, Args args) {
    if (as_array(self)->length == 0) return string_encoded(vm, "[]", strlen("[]"), ENCODING_US_ASCII);
    Value text = guard_recursion(vm, SYM("inspect"), self, NIL, inspect_items);
    return text != UNDEFINED ? text : string_encoded(vm, "[...]", strlen("[...]"), ENCODING_US_ASCII);
}

static const Builtin array_builtins[] = {
    {"[]", array_of, ARITY(0, MANY), SINGLETON},
    {"try_convert", array_try_convert, ARITY(1, 1), SINGLETON},
    {"size", array_length, ARITY(0, 0), LEAF},
    {"length", array_length, ARITY(0, 0), LEAF},
    {"empty?", array_is_empty, ARITY(0, 0), LEAF},
    {"to_a", array_to_a, ARITY(0, 0)},
    {"to_ary", array_itself, ARITY(0, 0), LEAF},
    {"deconstruct", array_itself, ARITY(0, 0), LEAF},
    {"freeze", array_freeze, ARITY(0, 0), LEAF},
    {"replace", array_replace, ARITY(1, 1)},
    {"initialize_copy", array_replace, ARITY(1, 1), PRIVATE},
    {"clear", array_clear, ARITY(0, 0)},
    {"<<", array_push_all, ARITY(1, 1)},
    {"push", array_push_all, ARITY(0, MANY)},
    {"append", array_push_all, ARITY(0, MANY)},
    {"unshift", array_unshift, ARITY(0, MANY)},
    {"prepend", array_unshift, ARITY(0, MANY)},
    {"first", array_first, ARITY(0, 1)},
    {"last", array_last, ARITY(0, 1)},
    {"take", array_take, ARITY(1, 1)},
    {"drop", array_drop, ARITY(1, 1)},
    {"pop", array_pop, ARITY(0, 1)},
    {"shift", array_shift, ARITY(0, 1)},
    {"include?", array_includes, ARITY(1, 1)},
    {"assoc", array_assoc, ARITY(1, 1)},
    {"rassoc", array_rassoc, ARITY(1, 1)},
    {"delete", array_delete, ARITY(1, 1)},
    {"compact", array_compact, ARITY(0, 0)},
    {"compact!", array_compact_in_place, ARITY(0, 0)},
    {"reverse", array_reverse, ARITY(0, 0)},
    {"reverse!", array_reverse_in_place, ARITY(0, 0)},
    {"rotate", array_rotate, ARITY(0, 1)},
    {"rotate!", array_rotate_in_place, ARITY(0, 1)},
    {"<=>", array_order, ARITY(1, 1)},
    {"==", collection_equal, ARITY(1, 1)},
    {"eql?", collection_eql, ARITY(1, 1)},
    {"hash", collection_hash, ARITY(0, 0)},
    {"inspect", array_inspect, ARITY(0, 0)},
    {"to_s", array_inspect, ARITY(0, 0)},
    {"__size", array_length, ARITY(0, 0), LEAF},
    {"__at", array_item, ARITY(1, 1), LEAF},
    {"__copy", array_plain_copy, ARITY(0, 0)},
    {"__slid", array_slid, ARITY(0, 0)},
    {"__replace", array_overwrite, ARITY(1, 1)},
    {"__initialize", array_initialize, ARITY(4, 4)},
    {"__index_of", array_index_of, ARITY(1, 1)},
    {"__last_index_of", array_last_index_of, ARITY(1, 1)},
    {"__has_truth?", array_has_truth, ARITY(1, 1), LEAF},
    {"__count_of", array_count_of, ARITY(1, 1)},
    {0},
};

void array_init(VM *vm) { define_builtins(vm, vm->classes.array, array_builtins); }
