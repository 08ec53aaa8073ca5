// Array: sorting, and the least and greatest items. Sorting is stable.
//
// Keys that are all fixnums or all floats are turned into words that order as they do, and sorted by radix. Strings and
// symbols get such a word from their first bytes, which settles most comparisons. All else is left to
// prelude/array_sort.rb.
#include <math.h>

#include "core/collection/array.h"
#include "core/text/text.h"

// Packed, since a sort needs two for each item.
typedef struct __attribute__((packed)) {
    uint64_t rank;  // orders as the key does, as far as it goes
    uint32_t index; // of the key and its item
} Entry;

typedef enum { RANK_IS_ALL, RANK_THEN_COMPARE, UNRANKED } Ranking;

typedef struct {
    VM *vm;
    const Value *keys;
} Sorter;

enum { MOST_INSERTED = 12, FEWEST_FOR_RADIX = 80, RADIX_BITS = 8, RADIX = 1 << RADIX_BITS };
#define SIGN_BIT ((uint64_t)1 << 63)

static uint64_t rank_text(const char *bytes, size_t length) {
    uint64_t rank = 0;
    for (size_t i = 0; i < sizeof rank; i++) rank = rank << 8 | (i < length ? (uint8_t)bytes[i] : 0);
    return rank;
}

static inline bool rank_key(VM *vm, Value key, Value first, uint64_t *rank) {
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
    if (is_symbol(first)) {
        if (is_symbol(key)) *rank = rank_text(symbol_text(as_symbol(key)), symbol_name(as_symbol(key))->length);
        return is_symbol(key);
    }
    if (!is_plain_string(vm, key)) return false;
    *rank = rank_text(as_string(key)->bytes, as_string(key)->length);
    return true;
}

// Arrays are ranked by their first items.
static Value leading_key(const VM *vm, Value key, bool of_array) {
    if (!of_array) return key;
    return class_of(vm, key) == vm->classes.array ? array_at(as_array(key), 0) : NIL;
}

ALWAYS_INLINE bool is_after(const Sorter *sorter, Ranking ranking, Entry left, Entry right) {
    if (ranking == RANK_IS_ALL) return left.rank > right.rank;
    return compare_values(sorter->vm, sorter->keys[left.index], sorter->keys[right.index]) > 0;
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

static void insertion_sort(Entry *entries, size_t count) {
    for (size_t i = 1; i < count; i++) {
        Entry entry = entries[i];
        size_t place = i;
        for (; place > 0 && entries[place - 1].rank > entry.rank; place--) entries[place] = entries[place - 1];
        entries[place] = entry;
    }
}

static void merge_sort(const Sorter *sorter, Ranking ranking, Entry *entries, size_t count, Entry *spare) {
    if (ranking == RANK_IS_ALL && count <= MOST_INSERTED) {
        insertion_sort(entries, count);
        return;
    }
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
        if (places[digit] - start > 1) sort_by_rank(sorter, entries + start, places[digit] - start, spare);
}

static void settle_ties(const Sorter *sorter, Entry *entries, size_t count, Entry *spare) {
    for (size_t start = 0, end = 1; end <= count; end++) {
        if (end < count && entries[end].rank == entries[start].rank) continue;
        if (end - start > 1) merge_sort(sorter, RANK_THEN_COMPARE, entries + start, end - start, spare);
        start = end;
    }
}

// The ranks that can still be among the `wanted` least, or if that is negative, among so many of the greatest.
typedef struct {
    int64_t wanted;
    uint64_t least, most;
} Shortlist;

// Of sorted entries, keeps the wanted ones and any that tie with them. Returns how many that is.
static size_t shorten(Shortlist *list, Entry *entries, size_t count) {
    size_t kept = llabs(list->wanted);
    if (list->wanted > 0) {
        list->most = entries[kept - 1].rank;
        while (kept < count && entries[kept].rank == list->most) kept++;
    } else {
        list->least = entries[count - kept].rank;
        while (kept < count && entries[count - kept - 1].rank == list->least) kept++;
        memmove(entries, entries + count - kept, kept * sizeof(Entry));
    }
    return kept;
}

// Makes an entry for each key that may be wanted, and sets `*count` to their number. There is as much room again.
static Ranking rank_keys(const Sorter *sorter, Entry *entries, size_t *count, int64_t wanted) {
    VM *vm = sorter->vm;
    bool of_arrays = is_array(sorter->keys[0]);
    Value first = leading_key(vm, sorter->keys[0], of_arrays);
    Shortlist list = {wanted, 0, UINT64_MAX};
    size_t listed = 0;
    size_t longest = 2 * (size_t)llabs(wanted) + MOST_INSERTED;
    for (size_t i = 0, total = *count; i < total; i++) {
        uint64_t rank = 0;
        if (!rank_key(vm, leading_key(vm, sorter->keys[i], of_arrays), first, &rank)) return UNRANKED;
        if (rank < list.least || rank > list.most) continue;
        entries[listed++] = (Entry){rank, i};
        if (listed < longest) continue;
        sort_by_rank(sorter, entries, listed, entries + listed);
        listed = shorten(&list, entries, listed);
        longest = MAXIMUM(longest, 2 * listed);
    }
    *count = listed;
    return !of_arrays && (is_fixnum(first) || is_float(first)) ? RANK_IS_ALL : RANK_THEN_COMPARE;
}

// The memory is a String's, so that the collector frees it if a comparison raises.
static Entry *entries_kept(VM *vm, size_t count) {
    const String *memory = keep_hidden(vm, string_with_capacity(vm, count * sizeof(Entry)));
    return (Entry *)memory->bytes;
}

static const Array *snapshot(VM *vm, Value array) {
    return keep_hidden(vm, as_array(array_part(vm, as_array(array), 0, as_array(array)->length)));
}

// __sort_ranked(keys, wanted = all): the receiver's items in the order of the keys, or nil if those cannot be ranked.
// It may leave out any but the first `wanted`, or if that is negative, so many of the last.
static Value array_sort_ranked(VM *vm, Value self, Args args) {
    const Array *items = as_array(self);
    const Array *keys = surely_array(vm, args.at[0]);
    size_t count = MINIMUM(items->length, keys->length);
    if (count < 2) return array_from(vm, items->items, count);
    if (vm->order_is_redefined) return NIL;
    Entry few[2 * FEWEST_FOR_RADIX];
    Entry *entries = 2 * count <= COUNT_OF(few) ? few : entries_kept(vm, 2 * count);
    Sorter sorter = {vm, keys->items};
    Value wanted = arg_or(args, 1, NIL);
    Ranking ranking = rank_keys(&sorter, entries, &count, is_fixnum(wanted) ? as_fixnum(wanted) : (int64_t)count);
    if (ranking == UNRANKED) return NIL;
    sort_by_rank(&sorter, entries, count, entries + count);
    if (ranking == RANK_THEN_COMPARE) { // which may call Ruby, so it needs copies that no program can change
        items = snapshot(vm, self);
        keys = self == args.at[0] ? items : snapshot(vm, args.at[0]);
        sorter.keys = keys->items;
        settle_ties(&sorter, entries, count, entries + count);
    }
    Array *sorted = array_with_capacity(vm, count);
    for (size_t i = 0; i < count; i++) sorted->items[i] = items->items[entries[i].index];
    sorted->length = count;
    return object_value(sorted);
}

// Goes through a run of fixnums, and leaves `*index` at the last of them.
ALWAYS_INLINE Value extreme_fixnum(const Array *array, size_t *index, int64_t best, int sign) {
    size_t at = *index;
    for (; at < array->length && is_fixnum(array->items[at]); at++)
        best = sign < 0 ? MINIMUM(best, (int64_t)array->items[at]) : MAXIMUM(best, (int64_t)array->items[at]);
    *index = at - 1;
    return best;
}

// The first item that none goes beyond in the direction of `sign`.
ALWAYS_INLINE Value extreme(VM *vm, Value self, int sign) {
    const Array *array = as_array(self);
    size_t kept = vm_kept(vm);
    bool is_usual = !vm->order_is_redefined;
    Value best = array_at(array, 0);
    for (size_t i = 1; i < array->length; i++) {
        Value item = array->items[i];
        if (LIKELY(is_usual && both_fixnums(item, best))) {
            best = extreme_fixnum(array, &i, best, sign);
        } else if (is_usual && both_flonums(item, best)) {
            if (sign < 0 ? as_flonum(item) < as_flonum(best) : as_flonum(item) > as_flonum(best)) best = item;
        } else if (is_usual && is_plain_string(vm, best) && is_string(item)) {
            if (string_compare(as_string(item), as_string(best)) == sign) best = item;
        } else {
            vm_keep(vm, best);
            vm_keep(vm, item);
            bool is_plain = is_fixnum(best) || is_float(best) || is_string(best); // which CRuby asks first
            if ((is_plain ? -compare_values(vm, best, item) : compare_values(vm, item, best)) == sign) best = item;
            vm_release(vm, kept);
        }
    }
    return best;
}

ALWAYS_INLINE Value extremes(VM *vm, Value self, Args args, int sign) {
    if (arg_or(args, 0, NIL) == NIL && !args.block) return extreme(vm, self, sign);
    return vm_call(vm, self, SYM("__extremes"),
                   args_with_block(ARGS(fixnum_value(sign), arg_or(args, 0, NIL)), args.block));
}

static Value array_min(VM *vm, Value self, Args args) { return extremes(vm, self, args, -1); }
static Value array_max(VM *vm, Value self, Args args) { return extremes(vm, self, args, 1); }

static const Builtin sort_builtins[] = {
    {"min", array_min, ARITY(0, 1)},
    {"max", array_max, ARITY(0, 1)},
    {"__sort_ranked", array_sort_ranked, ARITY(1, 2)},
    {0},
};

void sort_init(VM *vm) { define_builtins(vm, vm->classes.array, sort_builtins); }
