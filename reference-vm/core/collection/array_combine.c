// Array: putting arrays together, as sequences, as sets, as nested lists and as text.
#include "core/collection/array.h"

static Value array_plus(VM *vm, Value self, Args args) {
    const Array *other = expect_array(vm, args.at[0]);
    const Array *array = as_array(self);
    Array *sum = array_with_capacity(vm, array->length + other->length);
    array_append(vm, sum, array->items, array->length);
    array_append(vm, sum, other->items, other->length);
    return object_value(sum);
}

// Several are gathered first, since the receiver may be among them.
static Value array_concat(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    Array *more = args.count == 1 ? expect_array(vm, args.at[0]) : array_kept(vm, 0);
    for (int i = 0; args.count > 1 && i < args.count; i++) {
        const Array *other = expect_array(vm, args.at[i]);
        array_append(vm, more, other->items, other->length);
    }
    array_append(vm, array_to_change(vm, self), more->items, more->length);
    return self;
}

// A set of items. A few are searched in a line, by `eql?` alone.
typedef struct {
    const Array *few;
    Hash *many;
} ItemSet;

enum { MOST_SEARCHED_IN_LINE = 16 };

// The items may be mostly repeats, so a long array does not get room for them all.
static Hash *table_for(VM *vm, const Array *items) {
    enum { MOST_EXPECTED = 2048 };
    return as_hash(vm_keep(vm, object_value(hash_with_capacity(vm, MINIMUM(items->length, MOST_EXPECTED)))));
}

static bool add_if_new(VM *vm, Hash *table, Value item) {
    uint32_t before = table->count;
    hash_find_or_add(vm, table, item, TRUE);
    return table->count > before;
}

static ItemSet item_set_of(VM *vm, const Array *items, size_t searches) {
    if (items->length <= MOST_SEARCHED_IN_LINE && searches <= MOST_SEARCHED_IN_LINE) return (ItemSet){.few = items};
    ItemSet set = {.many = table_for(vm, items)};
    for (size_t i = 0; i < items->length; i++) add_if_new(vm, set.many, items->items[i]);
    return set;
}

static bool item_set_has(VM *vm, ItemSet set, Value item) {
    if (set.many) return hash_find(vm, set.many, item) != NULL;
    for (size_t i = 0; i < set.few->length; i++) {
        if (values_match(vm, item, set.few->items[i], BY_EQL)) return true;
    }
    return false;
}

static Array *select_by_presence(VM *vm, const Array *array, Value other, bool present) {
    ItemSet set = item_set_of(vm, expect_array(vm, other), array->length);
    Array *selected = array_kept(vm, MINIMUM(array->length, MOST_SEARCHED_IN_LINE));
    for (size_t i = 0; i < array->length; i++) {
        Value item = array->items[i];
        if (item_set_has(vm, set, item) == present) array_push(vm, selected, item);
    }
    return selected;
}

static Array *without_repeats(VM *vm, const Array *array, bool may_search_in_line) {
    Array *distinct = array_kept(vm, MINIMUM(array->length, MOST_SEARCHED_IN_LINE));
    Hash *seen = may_search_in_line && array->length <= MOST_SEARCHED_IN_LINE ? NULL : table_for(vm, array);
    for (size_t i = 0; i < array->length; i++) {
        Value item = array->items[i];
        if (seen ? add_if_new(vm, seen, item) : !item_set_has(vm, (ItemSet){.few = distinct}, item))
            array_push(vm, distinct, item);
    }
    return distinct;
}

static Value array_distinct(VM *vm, Value self, Args args) {
    const Array *array = as_array(self);
    return object_value(without_repeats(vm, array, array->length <= 1));
}

static Value array_difference(VM *vm, Value self, Args args) {
    Array *left = args.count > 0 ? as_array(self) : array_copy(vm, as_array(self));
    for (int i = 0; i < args.count; i++) left = select_by_presence(vm, left, args.at[i], false);
    return object_value(left);
}

static Value array_intersection(VM *vm, Value self, Args args) {
    Array *common = args.count > 0 ? as_array(self) : array_copy(vm, as_array(self));
    for (int i = 0; i < args.count; i++)
        common = without_repeats(vm, select_by_presence(vm, common, args.at[i], true), true);
    return object_value(common);
}

static Value array_union(VM *vm, Value self, Args args) {
    Value all = vm_keep(vm, object_value(array_copy(vm, as_array(self))));
    return object_value(without_repeats(vm, as_array(array_concat(vm, all, args)), true));
}

static Value array_intersects(VM *vm, Value self, Args args) {
    const Array *array = as_array(self);
    ItemSet set = item_set_of(vm, expect_array(vm, args.at[0]), array->length);
    for (size_t i = 0; i < array->length; i++) {
        if (item_set_has(vm, set, array->items[i])) return TRUE;
    }
    return FALSE;
}

// Only a walk that has gone this deep looks for an array inside itself.
enum { DEPTH_OF_SUSPICION = 32 };

// Walks nested arrays without recursion. The path holds each enclosing array and the position to go on from.
typedef struct {
    Array *path;
    Array *array;
    size_t at;
} Walk;

static Walk walk_begin(VM *vm, Value array) {
    return (Walk){.path = keep_hidden(vm, array_with_capacity(vm, 8)), .array = as_array(array)};
}

static size_t walk_depth(const Walk *walk) { return walk->path->length / 3; }

// The inner array is on the path too, which keeps it alive.
static void walk_into(VM *vm, Walk *walk, Value inner) {
    array_append(vm, walk->path, (Value[]){object_value(walk->array), size_value(walk->at), inner}, 3);
    walk->array = as_array(inner);
    walk->at = 0;
}

// Searches at each doubling of the depth, which keeps a deep walk linear.
static bool walk_is_circular(const Walk *walk) {
    size_t depth = walk_depth(walk);
    if (depth < DEPTH_OF_SUSPICION || (depth & (depth - 1)) != 0) return false;
    for (size_t i = 0; i < walk->path->length; i += 3) {
        if (walk->path->items[i] == object_value(walk->array)) return true;
    }
    return false;
}

static bool walk_next(VM *vm, Walk *walk, Value *item) {
    while (walk->at >= walk->array->length) {
        if (walk->path->length == 0) return false;
        write_barrier(vm, walk->path);
        walk->path->length -= 3;
        walk->array = as_array(walk->path->items[walk->path->length]);
        walk->at = as_fixnum(walk->path->items[walk->path->length + 1]);
    }
    *item = walk->array->items[walk->at++];
    return true;
}

// Returns NULL if there is nothing to flatten. A negative `levels` is no limit.
static Array *flatten(VM *vm, Value self, Args args) {
    int64_t levels = arg_or(args, 0, NIL) == NIL ? -1 : expect_int64(vm, args.at[0]);
    bool fixnums_convert = method_lookup(vm, vm->classes.integer, SYM("to_ary")).method != NULL;
    Array *flat = array_kept(vm, as_array(self)->length);
    Walk walk = walk_begin(vm, self);
    bool was_nested = false;
    for (Value item; walk_next(vm, &walk, &item);) {
        array_push(vm, flat, item);
        if ((int64_t)walk_depth(&walk) == levels || (is_fixnum(item) && !fixnums_convert)) continue;
        Value inner = try_array(vm, item);
        if (inner == NIL) continue;
        write_barrier(vm, flat);
        flat->length--;
        walk_into(vm, &walk, inner);
        if (levels < 0 && walk_is_circular(&walk))
            vm_raise(vm, vm->errors.argument, "tried to flatten recursive array");
        was_nested = true;
    }
    return was_nested ? flat : NULL;
}

static Value array_flatten(VM *vm, Value self, Args args) {
    const Array *flat = flatten(vm, self, args);
    return object_value(flat ? flat : array_copy(vm, as_array(self)));
}

static Value array_flatten_in_place(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    const Array *flat = flatten(vm, self, args);
    return flat ? array_take_contents(vm, self, flat) : NIL;
}

// A String, or an Array to join in its turn.
static Value joinable(VM *vm, Value item) {
    if (is_string(item) || is_array(item)) return item;
    if (!is_object(item)) return vm_to_s(vm, item);
    size_t kept = vm_kept(vm);
    Value converted = try_string(vm, vm_keep(vm, item));
    if (converted == NIL) converted = try_array(vm, item);
    if (converted == NIL) converted = vm_to_s(vm, item);
    vm_release(vm, kept);
    return converted;
}

static size_t likely_joined_length(const Array *array, Value separator) {
    enum { GUESS_FOR_OTHERS = 4 };
    size_t length = 0, gap = is_string(separator) ? as_string(separator)->length : 0;
    for (size_t i = 0; i < array->length && length < STRING_LONGEST; i++)
        length +=
            (i > 0 ? gap : 0) + (is_string(array->items[i]) ? as_string(array->items[i])->length : GUESS_FOR_OTHERS);
    return length < STRING_LONGEST ? length : 0;
}

static Value join(VM *vm, Value self, Value separator) {
    if (separator != NIL && as_array(self)->length > 0) separator = object_value(expect_string(vm, separator));
    String *text = string_with_capacity(vm, likely_joined_length(as_array(self), separator));
    text->encoding = ENCODING_US_ASCII;
    vm_keep(vm, object_value(text));
    bool digits_are_plain = has_builtin_method(vm, fixnum_value(0), SYM("to_s"));
    bool is_first = true;
    Walk walk = walk_begin(vm, self);
    for (Value item; walk_next(vm, &walk, &item);) {
        bool is_digits = is_fixnum(item) && digits_are_plain;
        Value piece = is_digits ? item : joinable(vm, item);
        if (walk.at > 1 && separator != NIL) append_piece(vm, text, separator);
        if (is_array(piece)) {
            walk_into(vm, &walk, piece);
            if (walk_is_circular(&walk)) vm_raise(vm, vm->errors.argument, "recursive array join");
            continue;
        }
        if (is_first && !is_digits && string_is_ascii(text)) text->encoding = as_string(piece)->encoding;
        if (is_digits) string_append_integer(vm, text, as_fixnum(item));
        else append_piece(vm, text, piece);
        is_first = false;
        collect_keeping(vm, text);
    }
    return object_value(text);
}

static Value array_join(VM *vm, Value self, Args args) {
    Value separator = arg_or(args, 0, NIL);
    if (separator == NIL) {
        separator = vm_keep(vm, global_read(vm, global_named(vm, SYM("$,"))));
        if (separator != NIL) vm_warn_deprecated(vm, "$, is set to non-nil value");
    }
    return join(vm, self, separator);
}

static Value array_times(VM *vm, Value self, Args args) {
    Value separator = is_fixnum(args.at[0]) ? NIL : vm_keep(vm, try_string(vm, args.at[0]));
    if (separator != NIL) return join(vm, self, separator);
    int64_t times = expect_int64(vm, args.at[0]);
    const Array *array = as_array(self);
    if (times < 0) vm_raise(vm, vm->errors.argument, "argument must be non-negative");
    if (times > 0 && array->length > (size_t)(ARRAY_LONGEST / times))
        vm_raise(vm, vm->errors.argument, "argument too big");
    size_t length = array->length * times;
    Array *repeated = array_with_capacity(vm, length);
    if (length > 0) array_append(vm, repeated, array->items, array->length);
    while (repeated->length < length)
        array_append(vm, repeated, repeated->items, MINIMUM(repeated->length, length - repeated->length));
    return object_value(repeated);
}

static Value array_transpose(VM *vm, Value self, Args args) {
    const Array *rows = as_array(self);
    Value first = array_at(rows, 0);
    Array *columns = array_kept(vm, is_array(first) ? as_array(first)->length : 0);
    for (size_t i = 0; i < rows->length; i++) {
        const Array *row = expect_array(vm, rows->items[i]);
        while (i == 0 && columns->length < row->length)
            array_push(vm, columns, object_value(array_with_capacity(vm, rows->length)));
        if (row->length != columns->length)
            vm_raise(vm, vm->errors.index, "element size differs (%u should be %u)", row->length, columns->length);
        for (size_t j = 0; j < row->length; j++) array_push(vm, as_array(columns->items[j]), row->items[j]);
    }
    return object_value(columns);
}

static inline Value row_across(VM *vm, const Array *lists, size_t index, Value first) {
    Array *row = array_with_capacity(vm, lists->length + 1);
    row->items[0] = first;
    for (size_t i = 0; i < lists->length; i++)
        row->items[i + 1] = array_at(surely_array(vm, lists->items[i]), (int64_t)index);
    row->length = lists->length + 1;
    return object_value(row);
}

// __across(index, first): `first`, and the item at that index of each of the receiver's Arrays.
static Value array_across(VM *vm, Value self, Args args) {
    return row_across(vm, as_array(self), as_fixnum(args.at[0]), args.at[1]);
}

// __rows(firsts): every row that `__across` would give for the items of `firsts`.
static Value array_rows(VM *vm, Value self, Args args) {
    Array *rows = array_copy(vm, as_array(args.at[0]));
    for (size_t i = 0; i < rows->length; i++) rows->items[i] = row_across(vm, as_array(self), i, rows->items[i]);
    return object_value(rows);
}

static const Builtin array_combine_builtins[] = {
    {"+", array_plus, ARITY(1, 1)},
    {"*", array_times, ARITY(1, 1)},
    {"concat", array_concat, ARITY(0, MANY)},
    {"-", array_difference, ARITY(1, 1)},
    {"difference", array_difference, ARITY(0, MANY)},
    {"&", array_intersection, ARITY(1, 1)},
    {"intersection", array_intersection, ARITY(0, MANY)},
    {"intersect?", array_intersects, ARITY(1, 1)},
    {"|", array_union, ARITY(1, 1)},
    {"union", array_union, ARITY(0, MANY)},
    {"flatten", array_flatten, ARITY(0, 1)},
    {"flatten!", array_flatten_in_place, ARITY(0, 1)},
    {"join", array_join, ARITY(0, 1)},
    {"transpose", array_transpose, ARITY(0, 0)},
    {"__distinct", array_distinct, ARITY(0, 0)},
    {"__across", array_across, ARITY(2, 2)},
    {"__rows", array_rows, ARITY(1, 1)},
    {0},
};

void array_combine_init(VM *vm) { define_builtins(vm, vm->classes.array, array_combine_builtins); }
