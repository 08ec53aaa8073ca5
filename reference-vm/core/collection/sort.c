// Array: sorting, and the least and greatest items. Sorting is stable.
//
// Keys that are all fixnums or all floats are turned into words that order as they do, and sorted by radix. Strings
// get such a word from their first bytes, which settles most comparisons. All else is merged by `<=>` or the block.
#include <math.h>

#include "core/collection/array.h"

typedef struct {
    uint64_t rank; // orders as the key does, as far as it goes
    size_t index;  // of the key and its item
} Entry;

typedef enum { RANK_IS_ALL, RANK_THEN_COMPARE, ONLY_COMPARE } Ranking;

typedef struct {
    VM *vm;
    const Value *keys;
    Value block;
} Sorter;

enum { FEWEST_FOR_RADIX = 200, RADIX_BITS = 8, RADIX = 1 << RADIX_BITS };
#define SIGN_BIT ((uint64_t)1 << 63)

static bool rank_key(VM *vm, Value key, Value first, uint64_t *rank) {
    if (is_fixnum(first)) {
        *rank = (uint64_t)as_fixnum(key) ^ SIGN_BIT;
        return is_fixnum(key);
    }
    if (is_float(first)) {
        if (!is_float(key) || isnan(as_float(key))) return false;
        double number = as_float(key) + 0.0; // -0.0 becomes 0.0
        memcpy(rank, &number, sizeof number);
        *rank = *rank & SIGN_BIT ? ~*rank : *rank | SIGN_BIT;
        return true;
    }
    if (!is_plain_string(vm, key)) return false;
    const String *string = as_string(key);
    *rank = 0;
    for (size_t i = 0; i < sizeof *rank; i++) *rank = *rank << 8 | (i < string->length ? (uint8_t)string->bytes[i] : 0);
    return true;
}

// Arrays are ranked by their first items.
static Value leading_key(const VM *vm, Value key, bool of_array) {
    if (!of_array) return key;
    return class_of(vm, key) == vm->classes.array ? array_at(as_array(key), 0) : NIL;
}

static Ranking rank_keys(const Sorter *sorter, Entry *entries, size_t count) {
    VM *vm = sorter->vm;
    bool of_arrays = is_array(sorter->keys[0]);
    Value first = leading_key(vm, sorter->keys[0], of_arrays);
    bool is_ranked = !sorter->block && has_builtin_method(vm, sorter->keys[0], SYM("<=>")) &&
                     has_builtin_method(vm, first, SYM("<=>"));
    for (size_t i = 0; i < count; i++) {
        entries[i].index = i;
        is_ranked = is_ranked && rank_key(vm, leading_key(vm, sorter->keys[i], of_arrays), first, &entries[i].rank);
    }
    return !is_ranked ? ONLY_COMPARE : of_arrays || is_string(first) ? RANK_THEN_COMPARE : RANK_IS_ALL;
}

ALWAYS_INLINE bool is_after(const Sorter *sorter, Ranking ranking, Entry left, Entry right) {
    if (ranking == RANK_IS_ALL) return left.rank > right.rank;
    VM *vm = sorter->vm;
    Value first = sorter->keys[left.index];
    Value second = sorter->keys[right.index];
    if (ranking == RANK_THEN_COMPARE) return compare_values(vm, first, second) > 0;
    Value order = sorter->block ? vm_call_block(vm, sorter->block, ARGS(first, second))
                                : vm_call(vm, first, SYM("<=>"), ARGS(second));
    return order_sign(vm, order, first, second) > 0;
}

// The first half has been moved to `spare`.
ALWAYS_INLINE void merge(const Sorter *sorter, Ranking ranking, Entry *entries, size_t count, const Entry *spare) {
    const Entry *left = spare;
    const Entry *right = entries + count / 2;
    Entry *out = entries;
    while (left < spare + count / 2 && right < entries + count) {
        bool takes_right = is_after(sorter, ranking, *left, *right);
        *out++ = *(takes_right ? right : left);
        right += takes_right;
        left += !takes_right;
    }
    while (left < spare + count / 2) *out++ = *left++;
}

static void merge_sort(const Sorter *sorter, Ranking ranking, Entry *entries, size_t count, Entry *spare) {
    size_t half = count / 2;
    if (half > 1) merge_sort(sorter, ranking, entries, half, spare);
    if (count - half > 1) merge_sort(sorter, ranking, entries + half, count - half, spare);
    for (size_t i = 0; i < half; i++) spare[i] = entries[i];
    if (ranking == RANK_IS_ALL) merge(sorter, RANK_IS_ALL, entries, count, spare);
    else merge(sorter, ranking, entries, count, spare);
}

// Splits by the highest bits in which the ranks differ, so that the parts soon fit the cache.
static void sort_by_rank(const Sorter *sorter, Entry *entries, size_t count, Entry *spare) {
    uint64_t least = UINT64_MAX;
    uint64_t most = 0;
    bool is_sorted = true;
    for (size_t i = 0; i < count; i++) {
        is_sorted &= entries[i].rank >= most;
        least = MINIMUM(least, entries[i].rank);
        most = MAXIMUM(most, entries[i].rank);
    }
    if (is_sorted) return;
    if (count < FEWEST_FOR_RADIX) {
        merge_sort(sorter, RANK_IS_ALL, entries, count, spare);
        return;
    }
    int shift = MAXIMUM(64 - __builtin_clzll(most - least) - RADIX_BITS, 0);
    uint32_t places[RADIX + 1] = {0};
    for (size_t i = 0; i < count; i++) places[((entries[i].rank - least) >> shift) + 1]++;
    for (size_t digit = 0; digit < RADIX; digit++) places[digit + 1] += places[digit];
    for (size_t i = 0; i < count; i++) spare[places[(entries[i].rank - least) >> shift]++] = entries[i];
    memcpy(entries, spare, count * sizeof(Entry));
    for (size_t digit = 0, start = 0; shift > 0 && digit < RADIX; start = places[digit++])
        sort_by_rank(sorter, entries + start, places[digit] - start, spare);
}

static void sort_entries(const Sorter *sorter, Entry *entries, size_t count, Entry *spare) {
    Ranking ranking = rank_keys(sorter, entries, count);
    if (ranking == ONLY_COMPARE) merge_sort(sorter, ranking, entries, count, spare);
    else sort_by_rank(sorter, entries, count, spare);
    for (size_t start = 0, end = 1; ranking == RANK_THEN_COMPARE && end <= count; end++) {
        if (end < count && entries[end].rank == entries[start].rank) continue;
        if (end - start > 1) merge_sort(sorter, ranking, entries + start, end - start, spare);
        start = end;
    }
}

// Returns the items in the order of their keys. It works on copies that no program can reach, in memory that is a
// String's so that the collector frees it if a comparison raises.
static Value sorted(VM *vm, const Array *items, const Array *keys, Value block) {
    size_t count = MINIMUM(items->length, keys->length);
    Array *originals = array_copy(vm, items);
    if (count < 2) return object_value(originals);
    Array *own_keys = keys == items ? originals : array_copy(vm, keys);
    String *memory = string_with_capacity(vm, (2 * count + 1) * sizeof(Entry));
    Object *private[] = {&originals->object, &own_keys->object, &memory->object};
    for (size_t i = 0; i < COUNT_OF(private); i++)
        as_object(vm_keep(vm, object_value(private[i])))->flags |= OBJECT_HIDDEN;

    Entry *entries = (Entry *)(memory->bytes + (-(uintptr_t)memory->bytes & (sizeof(uint64_t) - 1)));
    sort_entries(&(Sorter){vm, own_keys->items, block}, entries, count, entries + count);
    Array *result = array_with_capacity(vm, count);
    for (size_t i = 0; i < count; i++) result->items[i] = originals->items[entries[i].index];
    result->length = count;
    return object_value(result);
}

static Value array_sort(VM *vm, Value self, Args args) {
    return sorted(vm, as_array(self), as_array(self), args.block);
}

static Value array_sort_in_place(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    return array_take_contents(vm, self, as_array(array_sort(vm, self, args)));
}

static Value array_sort_by_keys(VM *vm, Value self, Args args) {
    return sorted(vm, as_array(self), as_array(args.at[0]), FALSE);
}

// The first item that none goes beyond in the direction of `sign`.
static Value extreme(VM *vm, Value self, Value block, int sign) {
    const Array *array = as_array(self);
    size_t kept = vm_kept(vm);
    Value best = array_at(array, 0);
    for (size_t i = 1; i < array->length; i++) {
        Value item = array->items[i];
        if (!block && both_fixnums(item, best)) {
            if (compare_values(vm, item, best) == sign) best = item;
            continue;
        }
        vm_keep(vm, best);
        vm_keep(vm, item);
        int order = block ? order_sign(vm, vm_call_block(vm, block, ARGS(item, best)), item, best)
                          : compare_values(vm, item, best);
        if (order == sign) best = item;
        vm_release(vm, kept);
    }
    return best;
}

static Value extremes(VM *vm, Value self, Args args, int sign) {
    if (arg_or(args, 0, NIL) == NIL) return extreme(vm, self, args.block, sign);
    int64_t wanted = expect_int64(vm, args.at[0]);
    if (wanted < 0) vm_raise(vm, vm->errors.argument, "negative size (%ld)", wanted);
    if (wanted == 0) return object_value(array_new(vm));
    const Array *all = as_array(array_sort(vm, self, args));
    Array *best = array_new(vm);
    for (size_t i = 0; i < all->length && i < (size_t)wanted; i++)
        array_push(vm, best, all->items[sign < 0 ? i : all->length - 1 - i]);
    return object_value(best);
}

static Value array_min(VM *vm, Value self, Args args) { return extremes(vm, self, args, -1); }
static Value array_max(VM *vm, Value self, Args args) { return extremes(vm, self, args, 1); }

static Value array_minmax(VM *vm, Value self, Args args) {
    Value least = vm_keep(vm, extreme(vm, self, args.block, -1));
    Value most = extreme(vm, self, args.block, 1);
    return ARRAY_OF(vm, least, most);
}

static const Builtin sort_builtins[] = {
    {"sort", array_sort, ARITY(0, 0)},
    {"sort!", array_sort_in_place, ARITY(0, 0)},
    {"min", array_min, ARITY(0, 1)},
    {"max", array_max, ARITY(0, 1)},
    {"minmax", array_minmax, ARITY(0, 0)},
    {"__sort_by", array_sort_by_keys, ARITY(1, 1)},
    {0},
};

void sort_init(VM *vm) { define_builtins(vm, vm->classes.array, sort_builtins); }
