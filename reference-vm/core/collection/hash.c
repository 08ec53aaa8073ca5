// Hash. Whatever yields for each pair is in prelude/hash.rb.
#include "core/collection/collection.h"
#include "core/text/text.h"

static Hash *hash_to_change(VM *vm, Value self) {
    check_frozen(vm, self);
    write_barrier(vm, as_hash(self));
    return as_hash(self);
}

static Hash *hash_kept(VM *vm, Hash *hash) { return as_hash(vm_keep(vm, object_value(hash))); }

// An empty plain Hash that compares keys as `model` does.
static Hash *hash_like(VM *vm, const Hash *model) {
    Hash *hash = hash_new(vm);
    hash->by_identity = model->by_identity;
    return hash;
}

// For a value that might otherwise be freed while the key's methods run.
static void store_pair(VM *vm, Hash *hash, Value key, Value value) {
    size_t kept = vm_kept(vm);
    hash_set(vm, hash, key, is_object(key) ? vm_keep(vm, value) : value);
    vm_release(vm, kept);
}

typedef struct {
    Hash *hash;
    BuiltinFunction body;
    Value self;
    Args args;
} Iteration;

static Value run_iteration(VM *vm, void *data) {
    const Iteration *iteration = data;
    return iteration->body(vm, iteration->self, iteration->args);
}

static void end_iteration(VM *vm, void *iteration) { ((Iteration *)iteration)->hash->iterations--; }

// No callback of the body can add a key to the hash, which the caller keeps.
static Value iterating(VM *vm, Hash *hash, BuiltinFunction body, Value self, Args args) {
    hash->iterations++;
    return vm_ensure(vm, run_iteration, end_iteration, &(Iteration){hash, body, self, args});
}

static void set_fallback(VM *vm, Value self, Value fallback, bool is_proc) {
    Hash *hash = hash_to_change(vm, self);
    hash->fallback = fallback;
    hash->has_default_proc = is_proc;
}

static void set_default_proc(VM *vm, Value self, Value proc) {
    if (as_proc(proc)->is_lambda) {
        int64_t arity = expect_int(vm, vm_call(vm, proc, SYM("arity"), NO_ARGS));
        if (arity != 2 && (arity >= 0 || arity < -3))
            vm_raise(vm, vm->errors.type, "default_proc takes two arguments (2 for %ld)",
                     arity < 0 ? -arity - 1 : arity);
    }
    set_fallback(vm, self, proc, true);
}

static Value hash_initialize(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    Value capacity;
    take_keywords_named(vm, &args, 1, (Symbol[]){SYM("capacity")}, &capacity);
    int64_t pairs = capacity == UNDEFINED ? 0 : expect_int64(vm, capacity);
    if (pairs > 0) check_size_hint(pairs);
    if (args.count > (args.block ? 0 : 1)) raise_arity_error(vm, args.count, 0, args.block ? 0 : 1);
    if (args.block) set_default_proc(vm, self, block_to_proc(vm, args.block));
    else set_fallback(vm, self, arg_or(args, 0, NIL), false);
    return self;
}

static void store_rows(VM *vm, Hash *hash, const Array *rows) {
    for (size_t i = 0; i < rows->length; i++) {
        Value item = rows->items[i];
        Value row = try_array(vm, item);
        if (row == NIL)
            vm_raise(vm, vm->errors.argument, "wrong element type %s at %zu (expected array)",
                     conversion_source_name(vm, item), i);
        size_t length = as_array(row)->length;
        if (length < 1 || length > 2)
            vm_raise(vm, vm->errors.argument, "invalid number of elements (%zu for 1..2)", length);
        store_pair(vm, hash, as_array(row)->items[0], array_at(as_array(row), 1));
    }
}

static Value hash_of(VM *vm, Value self, Args args) {
    Hash *hash = as_hash(vm_keep(vm, allocate_instance(vm, as_class(self))));
    Value source = args.count == 1 ? vm_keep(vm, try_hash(vm, args.at[0])) : NIL;
    Value rows = args.count == 1 && source == NIL ? vm_keep(vm, try_array(vm, args.at[0])) : NIL;
    if (source != NIL) {
        EACH_PAIR (pair, as_hash(source)) store_pair(vm, hash, pair->key, pair->value);
    } else if (rows != NIL) {
        store_rows(vm, hash, as_array(rows));
    } else {
        if (args.count % 2 != 0) vm_raise(vm, vm->errors.argument, "odd number of arguments for Hash");
        for (int i = 0; i < args.count; i += 2) hash_set(vm, hash, args.at[i], args.at[i + 1]);
    }
    return object_value(hash);
}

static Value hash_try_convert(VM *vm, Value self, Args args) { return try_hash(vm, args.at[0]); }

static Hash *expect_real_hash(VM *vm, Value value) {
    if (!is_hash(value)) raise_wrong_type(vm, value, "Hash");
    return as_hash(value);
}

static void copy_contents(VM *vm, Hash *hash, const Hash *source) {
    hash_replace(vm, hash, source);
    hash->fallback = source->fallback;
    hash->has_default_proc = source->has_default_proc;
}

// Of the same class, with the same default.
static Value hash_twin(VM *vm, Value self, Args args) {
    Hash *twin = hash_with_capacity(vm, as_hash(self)->count > HASH_MOST_EMBEDDED ? 0 : as_hash(self)->count + 1);
    twin->object.klass = real_class_of(vm, self);
    copy_contents(vm, twin, as_hash(self));
    return object_value(twin);
}

static Value hash_is_marked_as_keywords(VM *vm, Value self, Args args) {
    return boolean_value(expect_real_hash(vm, args.at[0])->is_ruby2_keywords);
}

static Value hash_marked_as_keywords(VM *vm, Value self, Args args) {
    Value twin = hash_twin(vm, object_value(expect_real_hash(vm, args.at[0])), NO_ARGS);
    fields_copy(vm, twin, args.at[0]);
    as_hash(twin)->is_ruby2_keywords = true;
    return twin;
}

static void refuse_during_iteration(VM *vm, const Hash *hash, const char *message) {
    if (hash->iterations > 0) vm_raise(vm, vm->errors.runtime, "%s", message);
}

static Value hash_replace_contents(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    const Hash *source = expect_hash(vm, args.at[0]);
    if (source == as_hash(self)) return self;
    refuse_during_iteration(vm, as_hash(self), "can't replace hash during iteration");
    copy_contents(vm, hash_to_change(vm, self), source);
    return self;
}

static Value hash_size(VM *vm, Value self, Args args) { return fixnum_value(as_hash(self)->count); }
static Value hash_is_empty(VM *vm, Value self, Args args) { return boolean_value(as_hash(self)->count == 0); }
static Value hash_itself(VM *vm, Value self, Args args) { return self; }
static Value hash_freeze(VM *vm, Value self, Args args) { return object_freeze(self); }
static Value hash_plain_copy(VM *vm, Value self, Args args) { return object_value(hash_copy(vm, as_hash(self))); }
static Value hash_empty_like(VM *vm, Value self, Args args) { return object_value(hash_like(vm, as_hash(self))); }

static Value hash_as_plain(VM *vm, Value self, Args args) {
    if (real_class_of(vm, self) == vm->classes.hash) return self;
    Hash *plain = hash_new(vm);
    copy_contents(vm, plain, as_hash(self));
    return object_value(plain);
}

static Value hash_default(VM *vm, Value self, Args args) {
    const Hash *hash = as_hash(self);
    if (!hash->has_default_proc) return hash->fallback;
    return args.count > 0 ? vm_call_block(vm, hash->fallback, ARGS(self, args.at[0])) : NIL;
}

static Value hash_set_default(VM *vm, Value self, Args args) {
    set_fallback(vm, self, args.at[0], false);
    return args.at[0];
}

static Value hash_default_proc(VM *vm, Value self, Args args) {
    return as_hash(self)->has_default_proc ? as_hash(self)->fallback : NIL;
}

static Value hash_set_default_proc(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    if (args.at[0] == NIL) return hash_set_default(vm, self, args);
    Value proc = convert_with(vm, args.at[0], is_proc, "Proc", SYM("to_proc"), false);
    if (proc == NIL)
        vm_raise(vm, vm->errors.type, "wrong default_proc type %s (expected Proc/nil)",
                 class_text(vm, real_class_of(vm, args.at[0])));
    set_default_proc(vm, self, proc);
    return args.at[0];
}

static Value hash_lookup(VM *vm, Value self, Args args) {
    Value value = hash_get(vm, as_hash(self), args.at[0]);
    if (value != UNDEFINED) return value;
    if (has_builtin_method(vm, self, SYM("default"))) return hash_default(vm, self, args);
    return vm_call(vm, self, SYM("default"), ARGS(args.at[0]));
}

static Value hash_store(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    hash_set(vm, as_hash(self), args.at[0], args.at[1]);
    return args.at[1];
}

static NORETURN void raise_missing_key(VM *vm, Value self, Value key) {
    enum { LONGEST = 65 };
    const String *shown = as_string(vm_inspect(vm, key));
    size_t end = 0;
    size_t characters = 0;
    for (size_t i = 0; i < shown->length; i++) {
        if (((uint8_t)shown->bytes[i] & 0xc0) != 0x80 && characters++ == LONGEST - strlen("...")) end = i;
    }
    Value message = characters > LONGEST ? string_format(vm, "key not found: %.*s...", (int)end, shown->bytes)
                                         : string_format(vm, "key not found: %s", shown->bytes);
    Value error = error_new(vm, vm->errors.key, message);
    field_set(vm, error, SYM("receiver"), self);
    field_set(vm, error, SYM("key"), key);
    raise_error(vm, error);
}

static Value hash_fetch(VM *vm, Value self, Args args) {
    if (args.block && args.count == 2) vm_warn(vm, "block supersedes default value argument");
    Value value = hash_get(vm, as_hash(self), args.at[0]);
    if (value != UNDEFINED) return value;
    if (args.block) return vm_yield(vm, args.block, args.at[0]);
    if (args.count == 1) raise_missing_key(vm, self, args.at[0]);
    return args.at[1];
}

static Value for_each_key(VM *vm, Value self, Args keys, BuiltinFunction read) {
    Value values = vm_keep(vm, object_value(array_with_capacity(vm, keys.count)));
    for (int i = 0; i < keys.count; i++)
        array_push(vm, as_array(values), read(vm, self, args_with_block(ARGS(keys.at[i]), keys.block)));
    return values;
}

static Value hash_values_at(VM *vm, Value self, Args args) { return for_each_key(vm, self, args, hash_lookup); }
static Value hash_fetch_values(VM *vm, Value self, Args args) { return for_each_key(vm, self, args, hash_fetch); }

static Value hash_dig(VM *vm, Value self, Args args) {
    return dig_further(vm, hash_lookup(vm, self, args), args_from(args, 1));
}

static Value hash_has_key(VM *vm, Value self, Args args) {
    return boolean_value(hash_find(vm, as_hash(self), args.at[0]) != NULL);
}

static Value find_row(VM *vm, Value self, Args args) {
    size_t kept = vm_kept(vm);
    EACH_PAIR (pair, as_hash(self)) {
        Value row[] = {vm_keep(vm, pair->key), vm_keep(vm, pair->value)};
        if (values_equal(vm, row[as_fixnum(args.at[0])], args.at[1])) return array_from(vm, row, COUNT_OF(row));
        vm_release(vm, kept);
    }
    return NIL;
}

// The first pair, as an Array, whose key (0) or value (1) equals `wanted`.
static Value search_pairs(VM *vm, Hash *hash, int column, Value wanted) {
    return iterating(vm, hash, find_row, object_value(hash), ARGS(fixnum_value(column), wanted));
}

static Value hash_assoc(VM *vm, Value self, Args args) {
    const Pair *pair = hash_find(vm, as_hash(self), args.at[0]);
    if (pair) return ARRAY_OF(vm, pair->key, pair->value);
    return search_pairs(vm, as_hash(self), 0, args.at[0]);
}

static Value hash_rassoc(VM *vm, Value self, Args args) { return search_pairs(vm, as_hash(self), 1, args.at[0]); }
static Value hash_has_value(VM *vm, Value self, Args args) { return boolean_value(hash_rassoc(vm, self, args) != NIL); }

static Value hash_key_of(VM *vm, Value self, Args args) {
    Value row = hash_rassoc(vm, self, args);
    return row == NIL ? NIL : as_array(row)->items[0];
}

ALWAYS_INLINE Value column_of(VM *vm, const Hash *hash, bool of_keys) {
    Array *column = array_with_capacity(vm, hash->count);
    Value *out = column->items;
    for (const Pair *pair = hash->pairs + hash->first, *end = hash->pairs + hash->used; pair < end; pair++) {
        if (pair->key != UNDEFINED) *out++ = of_keys ? pair->key : pair->value;
        else pair = hash->pairs + hash_skip_deleted(hash, pair - hash->pairs) - 1;
    }
    column->length = hash->count;
    return object_value(column);
}

static Value hash_keys(VM *vm, Value self, Args args) { return column_of(vm, as_hash(self), true); }
static Value hash_values(VM *vm, Value self, Args args) { return column_of(vm, as_hash(self), false); }

static Value hash_to_a(VM *vm, Value self, Args args) {
    Array *rows = array_with_capacity(vm, as_hash(self)->count);
    EACH_PAIR (pair, as_hash(self)) rows->items[rows->length++] = ARRAY_OF(vm, pair->key, pair->value);
    return object_value(rows);
}

static Value hash_delete_key(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    Value value = hash_delete(vm, as_hash(self), args.at[0]);
    if (value != UNDEFINED) return value;
    return args.block ? vm_yield(vm, args.block, args.at[0]) : NIL;
}

static Value hash_shift(VM *vm, Value self, Args args) {
    Hash *hash = hash_to_change(vm, self);
    if (hash->count == 0) return NIL;
    Pair *pair = &hash->pairs[hash->first];
    Value row = ARRAY_OF(vm, pair->key, pair->value);
    hash_delete_pair(vm, hash, pair);
    return row;
}

static Value hash_clear_all(VM *vm, Value self, Args args) {
    hash_clear(vm, hash_to_change(vm, self));
    return self;
}

static Value hash_compact_in_place(VM *vm, Value self, Args args) {
    Hash *hash = hash_to_change(vm, self);
    uint32_t before = hash->count;
    EACH_PAIR (pair, hash) {
        if (pair->value == NIL) hash_delete_pair(vm, hash, pair);
    }
    return hash->count < before ? self : NIL;
}

static Value hash_compact(VM *vm, Value self, Args args) {
    Value copy = hash_twin(vm, self, args);
    hash_compact_in_place(vm, copy, args);
    return copy;
}

static Value hash_slice(VM *vm, Value self, Args args) {
    Hash *part = hash_kept(vm, hash_like(vm, as_hash(self)));
    for (int i = 0; i < args.count; i++) {
        Value value = hash_get(vm, as_hash(self), args.at[i]);
        if (value != UNDEFINED) store_pair(vm, part, args.at[i], value);
    }
    return object_value(part);
}

static Value hash_except(VM *vm, Value self, Args args) {
    Hash *rest = hash_kept(vm, hash_copy(vm, as_hash(self)));
    for (int i = 0; i < args.count; i++) hash_delete(vm, rest, args.at[i]);
    return object_value(rest);
}

static Value invert_pairs(VM *vm, Value self, Args args) {
    Hash *inverse = hash_kept(vm, hash_with_capacity(vm, as_hash(self)->count));
    EACH_PAIR (pair, as_hash(self)) store_pair(vm, inverse, pair->value, pair->key);
    return object_value(inverse);
}

static Value hash_invert(VM *vm, Value self, Args args) {
    return iterating(vm, as_hash(self), invert_pairs, self, args);
}

static Value update_from(VM *vm, Value self, Args args) {
    size_t kept = vm_kept(vm);
    EACH_PAIR (pair, as_hash(args.at[0])) {
        Value key = vm_keep(vm, pair->key);
        Value value = vm_keep(vm, pair->value);
        Value old = args.block ? hash_get(vm, as_hash(self), key) : UNDEFINED;
        if (old != UNDEFINED) value = vm_keep(vm, vm_call_block(vm, args.block, ARGS(key, old, value)));
        hash_set(vm, hash_to_change(vm, self), key, value);
        vm_release(vm, kept);
    }
    return self;
}

static Value hash_update(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    for (int i = 0; i < args.count; i++) {
        Hash *source = expect_hash(vm, args.at[i]);
        if (args.block || source == as_hash(self))
            iterating(vm, source, update_from, self, args_with_block(ARGS(object_value(source)), args.block));
        else update_from(vm, self, ARGS(object_value(source)));
    }
    return self;
}

static Value hash_merge(VM *vm, Value self, Args args) {
    return hash_update(vm, vm_keep(vm, hash_twin(vm, self, args)), args);
}

static void file_again(VM *vm, Value self, bool by_identity, const char *refusal) {
    refuse_during_iteration(vm, hash_to_change(vm, self), refusal);
    Hash *fresh = hash_kept(vm, hash_with_capacity(vm, as_hash(self)->count));
    const Hash *pairs = hash_kept(vm, hash_copy(vm, as_hash(self)));
    fresh->by_identity = by_identity;
    EACH_PAIR (pair, pairs) hash_find_or_add(vm, fresh, pair->key, NIL)->value = pair->value;
    hash_replace(vm, as_hash(self), fresh);
}

static Value hash_rehash(VM *vm, Value self, Args args) {
    file_again(vm, self, as_hash(self)->by_identity, "rehash during iteration");
    return self;
}

static Value hash_compare_by_identity(VM *vm, Value self, Args args) {
    if (!as_hash(self)->by_identity) file_again(vm, self, true, "compare_by_identity during iteration");
    return self;
}

static Value hash_is_by_identity(VM *vm, Value self, Args args) { return boolean_value(as_hash(self)->by_identity); }

static Value is_within(VM *vm, const Hash *part, Hash *whole, bool strictly) {
    if (part->count + strictly > whole->count) return FALSE;
    size_t kept = vm_kept(vm);
    EACH_PAIR (pair, part) {
        Value value = vm_keep(vm, pair->value);
        Value twin = hash_get(vm, whole, pair->key);
        if (twin == UNDEFINED || !values_equal(vm, value, twin)) return FALSE;
        vm_release(vm, kept);
    }
    return TRUE;
}

static Value hash_less(VM *vm, Value self, Args args) {
    return is_within(vm, as_hash(self), expect_hash(vm, args.at[0]), true);
}

static Value hash_at_most(VM *vm, Value self, Args args) {
    return is_within(vm, as_hash(self), expect_hash(vm, args.at[0]), false);
}

static Value hash_greater(VM *vm, Value self, Args args) {
    return is_within(vm, expect_hash(vm, args.at[0]), as_hash(self), true);
}

static Value hash_at_least(VM *vm, Value self, Args args) {
    return is_within(vm, expect_hash(vm, args.at[0]), as_hash(self), false);
}

static Value label_for(VM *vm, Value key) {
    Value name = string_from_symbol(vm, as_symbol(key));
    bool is_legible = as_string(name)->encoding == inspect_encoding(vm) || string_is_ascii(as_string(name));
    return is_legible && symbol_is_plain_label(as_symbol(key)) ? name : string_inspect(vm, as_string(name));
}

static Value list_pairs(VM *vm, Value self, Args unused) {
    String *text = as_string(vm_keep(vm, string_from_text(vm, "{")));
    bool has_labels = edition_has(vm, HASH_INSPECT_USES_LABELS);
    size_t kept = vm_kept(vm);
    EACH_PAIR (pair, as_hash(self)) {
        Value value = vm_keep(vm, pair->value);
        bool is_label = has_labels && is_symbol(pair->key);
        Value key = is_label ? label_for(vm, pair->key) : vm_inspect(vm, pair->key);
        if (text->length == 1) text->encoding = as_string(key)->encoding;
        else string_append_text(vm, text, ", ");
        append_piece(vm, text, key);
        string_append_text(vm, text, is_label ? ": " : has_labels ? " => " : "=>");
        append_inspected(vm, text, value);
        builtin_step(vm);
        vm_release(vm, kept);
    }
    string_append_text(vm, text, "}");
    return object_value(text);
}

static Value inspect_pairs(VM *vm, Value self, Value unused) {
    return iterating(vm, as_hash(self), list_pairs, self, NO_ARGS);
}

static Value hash_inspect(VM *vm, Value self, Args args) {
    if (as_hash(self)->count == 0) return string_encoded(vm, "{}", strlen("{}"), ENCODING_US_ASCII);
    Value text = guard_recursion(vm, SYM("inspect"), self, NIL, inspect_pairs);
    return text != UNDEFINED ? text : string_encoded(vm, "{...}", strlen("{...}"), ENCODING_US_ASCII);
}

// The prelude iterates by position, between __lock and __unlock. Another thread may delete a pair at any time.
static Value hash_lock(VM *vm, Value self, Args args) {
    as_hash(self)->iterations++;
    return fixnum_value((int64_t)as_hash(self)->first - 1);
}

static Value hash_unlock(VM *vm, Value self, Args args) {
    as_hash(self)->iterations--;
    return self;
}

static Value hash_is_locked(VM *vm, Value self, Args args) { return boolean_value(as_hash(self)->iterations > 0); }

static Pair *pair_at(Value self, int64_t position) {
    const Hash *hash = as_hash(self);
    return position < hash->used && hash->pairs[position].key != UNDEFINED ? &hash->pairs[position] : NULL;
}

static Value hash_position_after(VM *vm, Value self, Args args) {
    uint32_t position = hash_next_position(as_hash(self), as_fixnum(args.at[0]) + 1);
    return position < as_hash(self)->used ? fixnum_value(position) : NIL;
}

static Value hash_key_at(VM *vm, Value self, Args args) {
    const Pair *pair = pair_at(self, as_fixnum(args.at[0]));
    return pair ? pair->key : NIL;
}

static Value hash_value_at(VM *vm, Value self, Args args) {
    const Pair *pair = pair_at(self, as_fixnum(args.at[0]));
    return pair ? pair->value : NIL;
}

static Value hash_store_at(VM *vm, Value self, Args args) {
    hash_to_change(vm, self);
    Pair *pair = pair_at(self, as_fixnum(args.at[0]));
    if (pair) pair->value = args.at[1];
    return self;
}

static Value hash_delete_at(VM *vm, Value self, Args args) {
    Hash *hash = hash_to_change(vm, self);
    Pair *pair = pair_at(self, as_fixnum(args.at[0]));
    if (pair) hash_delete_pair(vm, hash, pair);
    return self;
}

static Value hash_tally(VM *vm, Value self, Args args) {
    Pair *pair = hash_find_or_add(vm, hash_to_change(vm, self), args.at[0], fixnum_value(0));
    Value count = pair->value;
    if (is_fixnum(count)) pair->value = integer_from_int64(vm, as_fixnum(count) + 1);
    else if (is_bigint(count)) store_pair(vm, as_hash(self), args.at[0], vm_call(vm, count, SYM("succ"), NO_ARGS));
    else raise_wrong_type(vm, count, "Integer");
    return self;
}

static Value hash_tally_all(VM *vm, Value self, Args args) {
    const Array *items = expect_array(vm, args.at[0]);
    size_t kept = vm_kept(vm);
    for (size_t i = 0; i < items->length; i++) {
        hash_tally(vm, self, ARGS(vm_keep(vm, items->items[i])));
        vm_release(vm, kept);
    }
    return self;
}

static Value hash_group(VM *vm, Value self, Args args) {
    Pair *pair = hash_find_or_add(vm, as_hash(self), args.at[0], NIL);
    if (!is_array(pair->value)) {
        pair->key = hash_key_to_store(vm, as_hash(self), args.at[0]);
        pair->value = object_value(array_new(vm));
    }
    array_push(vm, as_array(pair->value), args.at[1]);
    return self;
}

static Value hash_add_if_new(VM *vm, Value self, Args args) {
    uint32_t before = as_hash(self)->count;
    hash_find_or_add(vm, as_hash(self), args.at[0], TRUE);
    return boolean_value(as_hash(self)->count > before);
}

// __store_row(row, index = nil) takes what `to_h` is given. Array's messages say where.
ALWAYS_INLINE Value hash_store_row(VM *vm, Value self, Args args) {
    Value row = is_array(args.at[0]) ? args.at[0] : try_array(vm, args.at[0]);
    if (row != NIL && as_array(row)->length == 2) {
        store_pair(vm, as_hash(self), as_array(row)->items[0], as_array(row)->items[1]);
        return self;
    }
    const char *place = args.count > 1 ? as_string(string_format(vm, " at %ld", as_fixnum(args.at[1])))->bytes : "";
    if (row == NIL)
        vm_raise(vm, vm->errors.type, "wrong element type %s%s (expected array)",
                 class_text(vm, real_class_of(vm, args.at[0])), place);
    vm_raise(vm, vm->errors.argument, "%swrong array length%s (expected 2, was %u)", *place ? "" : "element has ",
             place, as_array(row)->length);
}

static Value hash_store_rows(VM *vm, Value self, Args args) {
    const Array *rows = expect_array(vm, args.at[0]);
    size_t kept = vm_kept(vm);
    for (size_t i = 0; i < rows->length; i++) {
        hash_store_row(vm, self, ARGS(vm_keep(vm, rows->items[i]), size_value(i)));
        vm_release(vm, kept);
    }
    return self;
}

static const Builtin hash_builtins[] = {
    {"[]", hash_of, ARITY(0, MANY), SINGLETON},
    {"try_convert", hash_try_convert, ARITY(1, 1), SINGLETON},
    {"ruby2_keywords_hash?", hash_is_marked_as_keywords, ARITY(1, 1), SINGLETON},
    {"ruby2_keywords_hash", hash_marked_as_keywords, ARITY(1, 1), SINGLETON},
    {"initialize", hash_initialize, ARITY(0, MANY), PRIVATE},
    {"initialize_copy", hash_replace_contents, ARITY(1, 1), PRIVATE},
    {"replace", hash_replace_contents, ARITY(1, 1)},
    {"size", hash_size, ARITY(0, 0), LEAF},
    {"length", hash_size, ARITY(0, 0), LEAF},
    {"empty?", hash_is_empty, ARITY(0, 0), LEAF},
    {"to_hash", hash_itself, ARITY(0, 0), LEAF},
    {"deconstruct_keys", hash_itself, ARITY(1, 1), LEAF},
    {"freeze", hash_freeze, ARITY(0, 0), LEAF},
    {"default", hash_default, ARITY(0, 1)},
    {"default=", hash_set_default, ARITY(1, 1)},
    {"default_proc", hash_default_proc, ARITY(0, 0), LEAF},
    {"default_proc=", hash_set_default_proc, ARITY(1, 1)},
    {"[]", hash_lookup, ARITY(1, 1)},
    {"[]=", hash_store, ARITY(2, 2)},
    {"store", hash_store, ARITY(2, 2)},
    {"fetch", hash_fetch, ARITY(1, 2)},
    {"values_at", hash_values_at, ARITY(0, MANY)},
    {"fetch_values", hash_fetch_values, ARITY(0, MANY)},
    {"dig", hash_dig, ARITY(1, MANY)},
    {"key?", hash_has_key, ARITY(1, 1)},
    {"has_key?", hash_has_key, ARITY(1, 1)},
    {"include?", hash_has_key, ARITY(1, 1)},
    {"member?", hash_has_key, ARITY(1, 1)},
    {"value?", hash_has_value, ARITY(1, 1)},
    {"has_value?", hash_has_value, ARITY(1, 1)},
    {"key", hash_key_of, ARITY(1, 1)},
    {"assoc", hash_assoc, ARITY(1, 1)},
    {"rassoc", hash_rassoc, ARITY(1, 1)},
    {"keys", hash_keys, ARITY(0, 0)},
    {"values", hash_values, ARITY(0, 0)},
    {"to_a", hash_to_a, ARITY(0, 0)},
    {"delete", hash_delete_key, ARITY(1, 1)},
    {"shift", hash_shift, ARITY(0, 0)},
    {"clear", hash_clear_all, ARITY(0, 0)},
    {"compact", hash_compact, ARITY(0, 0)},
    {"compact!", hash_compact_in_place, ARITY(0, 0)},
    {"slice", hash_slice, ARITY(0, MANY)},
    {"except", hash_except, ARITY(0, MANY)},
    {"invert", hash_invert, ARITY(0, 0)},
    {"update", hash_update, ARITY(0, MANY)},
    {"merge!", hash_update, ARITY(0, MANY)},
    {"merge", hash_merge, ARITY(0, MANY)},
    {"rehash", hash_rehash, ARITY(0, 0)},
    {"compare_by_identity", hash_compare_by_identity, ARITY(0, 0)},
    {"compare_by_identity?", hash_is_by_identity, ARITY(0, 0), LEAF},
    {"<", hash_less, ARITY(1, 1)},
    {"<=", hash_at_most, ARITY(1, 1)},
    {">", hash_greater, ARITY(1, 1)},
    {">=", hash_at_least, ARITY(1, 1)},
    {"==", collection_equal, ARITY(1, 1)},
    {"eql?", collection_eql, ARITY(1, 1)},
    {"hash", collection_hash, ARITY(0, 0)},
    {"inspect", hash_inspect, ARITY(0, 0)},
    {"to_s", hash_inspect, ARITY(0, 0)},
    {"__size", hash_size, ARITY(0, 0), LEAF},
    {"__lookup", hash_lookup, ARITY(1, 1)},
    {"__fetch", hash_fetch, ARITY(1, 2)},
    {"__store", hash_store, ARITY(2, 2)},
    {"__delete", hash_delete_key, ARITY(1, 1)},
    {"__to_a", hash_to_a, ARITY(0, 0)},
    {"__copy", hash_plain_copy, ARITY(0, 0)},
    {"__empty_like", hash_empty_like, ARITY(0, 0), LEAF},
    {"__as_plain", hash_as_plain, ARITY(0, 0)},
    {"__lock", hash_lock, ARITY(0, 0), LEAF},
    {"__unlock", hash_unlock, ARITY(0, 0), LEAF},
    {"__locked?", hash_is_locked, ARITY(0, 0), LEAF},
    {"__after", hash_position_after, ARITY(1, 1), LEAF},
    {"__key_at", hash_key_at, ARITY(1, 1), LEAF},
    {"__value_at", hash_value_at, ARITY(1, 1), LEAF},
    {"__store_at", hash_store_at, ARITY(2, 2)},
    {"__delete_at", hash_delete_at, ARITY(1, 1)},
    {"__tally", hash_tally, ARITY(1, 1)},
    {"__tally_all", hash_tally_all, ARITY(1, 1)},
    {"__group", hash_group, ARITY(2, 2)},
    {"__add?", hash_add_if_new, ARITY(1, 1)},
    {"__store_rows", hash_store_rows, ARITY(1, 1)},
    {"__store_row", hash_store_row, ARITY(1, 2)},
    {0},
};

void hash_init(VM *vm) { define_builtins(vm, vm->classes.hash, hash_builtins); }
