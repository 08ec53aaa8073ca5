// Array: choosing items by their positions, for the combinatorics and the samples of the prelude.
//
// Each `__next` method steps the prelude's own Array of positions to the next choice in lexicographic order, and
// returns whether there was one.
#include "core/collection/array.h"

// __next_combination(size, rise), where each position exceeds the one before by at least `rise`.
static Value next_combination(VM *vm, Value self, Args args) {
    Array *positions = as_array(self);
    int64_t highest = as_fixnum(args.at[0]) - 1;
    int64_t rise = as_fixnum(args.at[1]);
    size_t place = positions->length;
    for (; place > 0 && as_fixnum(positions->items[place - 1]) == highest; place--) highest -= rise;
    if (place-- == 0) return FALSE;
    for (int64_t next = as_fixnum(positions->items[place]) + 1; place < positions->length; next += rise)
        positions->items[place++] = fixnum_value(next);
    return TRUE;
}

// Exchanges the position with the least of the ascending `spare` ones that is greater, if any is.
static bool advance(Value *position, Value *spare, size_t count) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = (low + high) / 2;
        if (spare[middle] > *position) high = middle;
        else low = middle + 1;
    }
    if (low == count) return false;
    Value greater = spare[low];
    spare[low] = *position;
    *position = greater;
    return true;
}

// __next_permutation(count). The first `count` positions are the chosen ones, and all the others follow, ascending.
static Value next_permutation(VM *vm, Value self, Args args) {
    Value *positions = as_array(self)->items;
    size_t size = as_array(self)->length;
    for (size_t place = MINIMUM((size_t)as_fixnum(args.at[0]), size); place-- > 0;) {
        if (advance(positions + place, positions + place + 1, size - place - 1)) return TRUE;
        Value greatest = positions[place];
        memmove(positions + place, positions + place + 1, (size - place - 1) * sizeof(Value));
        positions[size - 1] = greatest;
    }
    return FALSE;
}

// __next_product(lists), with one position in each list.
static Value next_product(VM *vm, Value self, Args args) {
    Value *positions = as_array(self)->items;
    const Array *lists = surely_array(vm, args.at[0]);
    for (size_t place = MINIMUM(lists->length, as_array(self)->length); place-- > 0;) {
        size_t next = as_fixnum(positions[place]) + 1;
        bool fits = next < surely_array(vm, lists->items[place])->length;
        positions[place] = size_value(fits ? next : 0);
        if (fits) return TRUE;
    }
    return FALSE;
}

// __pick(positions, count = all): the receiver's items at the first so many of those positions.
static Value array_pick(VM *vm, Value self, Args args) {
    const Array *positions = surely_array(vm, args.at[0]);
    size_t count = args.count > 1 ? MINIMUM((size_t)as_fixnum(args.at[1]), positions->length) : positions->length;
    Array *picked = array_with_capacity(vm, count);
    for (size_t i = 0; i < count; i++) picked->items[i] = array_at(as_array(self), as_fixnum(positions->items[i]));
    picked->length = count;
    return object_value(picked);
}

// __pick_from_each(positions): one item of each of the receiver's Arrays.
static Value array_pick_from_each(VM *vm, Value self, Args args) {
    const Array *lists = as_array(self);
    Array *picked = array_with_capacity(vm, lists->length);
    for (size_t i = 0; i < lists->length; i++)
        picked->items[i] =
            array_at(surely_array(vm, lists->items[i]), as_fixnum(array_at(surely_array(vm, args.at[0]), (int64_t)i)));
    picked->length = lists->length;
    return object_value(picked);
}

// Each way to take one item from each of the receiver's Arrays.
static Value array_all_products(VM *vm, Value self, Args args) {
    const Array *lists = as_array(self);
    Array *positions = array_with_capacity(vm, lists->length);
    size_t count = 1;
    for (size_t i = 0; i < lists->length; i++) {
        count = MINIMUM(count * surely_array(vm, lists->items[i])->length, (size_t)ARRAY_LONGEST + 1);
        array_push(vm, positions, fixnum_value(0));
    }
    if (count > ARRAY_LONGEST) vm_raise(vm, vm->errors.range, "too big to product");
    Array *all = array_with_capacity(vm, count);
    for (; all->length < count; next_product(vm, object_value(positions), ARGS(self)))
        array_push(vm, all, array_pick_from_each(vm, self, ARGS(object_value(positions))));
    return object_value(all);
}

// Whether it is a source of random numbers that can be drawn from without calling its `rand`.
static Value array_is_builtin_random(VM *vm, Value self, Args args) {
    Class *random = vm->classes.random;
    return boolean_value(args.at[0] == object_value(random) || real_class_of(vm, args.at[0]) == random);
}

// CRuby's two ways to turn draws into distinct items, so that a seed gives the same sample.
enum { MOST_SKIPPING = 10 };

static void take_by_skipping(const Value *items, const Array *draws, Value *sample) {
    int64_t taken[MOST_SKIPPING]; // ascending
    for (size_t i = 0; i < draws->length; i++) {
        int64_t position = as_fixnum(draws->items[i]);
        size_t passed = 0;
        for (; passed < i && position >= taken[passed]; passed++) position++;
        memmove(taken + passed + 1, taken + passed, (i - passed) * sizeof *taken);
        taken[passed] = position;
        sample[i] = items[position];
    }
}

// Each drawn item gives its place to the first that is left. Putting them back costs less than a copy of them all.
static void take_by_swapping(Value *items, const Array *draws, Value *sample) {
    for (size_t i = 0; i < draws->length; i++) {
        Value *drawn = items + i + as_fixnum(draws->items[i]);
        sample[i] = *drawn;
        *drawn = items[i];
    }
    for (size_t i = draws->length; i-- > 0;) items[i + as_fixnum(draws->items[i])] = sample[i];
}

// __take_drawn(draws, size), where each draw is an index among those of `size` items that the earlier ones left.
// The sample is empty if the array has shrunk meanwhile.
static Value array_take_drawn(VM *vm, Value self, Args args) {
    const Array *draws = as_array(args.at[0]);
    if (as_array(self)->length < (size_t)as_fixnum(args.at[1])) return object_value(array_new(vm));
    for (size_t i = 0; i < draws->length; i++) { // a generator can get at them through each_object
        if (as_fixnum(draws->items[i]) < 0 || as_fixnum(draws->items[i]) + i >= as_array(self)->length)
            vm_raise(vm, vm->errors.range, "random number out of range");
    }
    Array *sample = array_with_capacity(vm, draws->length);
    if (draws->length <= MOST_SKIPPING) take_by_skipping(as_array(self)->items, draws, sample->items);
    else take_by_swapping(as_array(self)->items, draws, sample->items);
    sample->length = draws->length;
    return object_value(sample);
}

static const Builtin combinatorics_builtins[] = {
    {"__next_combination", next_combination, ARITY(2, 2), LEAF},
    {"__next_permutation", next_permutation, ARITY(1, 1), LEAF},
    {"__next_product", next_product, ARITY(1, 1), LEAF},
    {"__pick", array_pick, ARITY(1, 2)},
    {"__pick_from_each", array_pick_from_each, ARITY(1, 1)},
    {"__all_products", array_all_products, ARITY(0, 0)},
    {"__builtin_random?", array_is_builtin_random, ARITY(1, 1), LEAF},
    {"__take_drawn", array_take_drawn, ARITY(2, 2)},
    {0},
};

void array_combinatorics_init(VM *vm) { define_builtins(vm, vm->classes.array, combinatorics_builtins); }
