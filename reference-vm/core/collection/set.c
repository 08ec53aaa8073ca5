// Set: its storage, which is the keys of a Hash, and its most used methods. The rest is in prelude/set.rb.
#include "core/collection/collection.h"

typedef struct {
    Data data;
    Hash *table;
} Set;

enum { ROOM_AT_FIRST = 8 };

static void visit_set(Visitor *visitor, void *object) { visit_object(visitor, ((Set *)object)->table); }
static const DataType set_type = {"Set", sizeof(Set), visit_set, NULL};

static Hash *table_of(Value self) { return ((Set *)as_pointer(self))->table; }
Hash *set_table(Value value) { return is_data(value, &set_type) ? table_of(value) : NULL; }

static Hash *table_of_argument(VM *vm, Value other) { return ((Set *)expect_data(vm, other, &set_type))->table; }

static Hash *table_to_change(VM *vm, Value self) {
    check_frozen(vm, self);
    return table_of(self);
}

static Value set_allocate(VM *vm, Class *klass) {
    Set *set = data_new(vm, klass, &set_type);
    set->table = hide(hash_with_capacity(vm, ROOM_AT_FIRST));
    return object_value(set);
}

static Value set_own_table(VM *vm, Value self, Args args) { return object_value(table_of(self)); }
static Value set_size(VM *vm, Value self, Args args) { return fixnum_value(table_of(self)->count); }
static Value set_is_empty(VM *vm, Value self, Args args) { return boolean_value(table_of(self)->count == 0); }

static Value set_includes(VM *vm, Value self, Args args) {
    return boolean_value(hash_find(vm, table_of(self), args.at[0]) != NULL);
}

static void add_element(VM *vm, Hash *table, Value element) {
    if (table->iterations > 0 && !hash_find(vm, table, element))
        vm_raise(vm, vm->errors.runtime, "can't add a new item into set during iteration");
    hash_set(vm, table, element, TRUE);
}

static Value set_add(VM *vm, Value self, Args args) {
    add_element(vm, table_to_change(vm, self), args.at[0]);
    return self;
}

static Value set_add_if_new(VM *vm, Value self, Args args) {
    uint32_t before = table_of(self)->count;
    set_add(vm, self, args);
    return table_of(self)->count > before ? self : NIL;
}

static Value set_delete_if_present(VM *vm, Value self, Args args) {
    return hash_delete(vm, table_to_change(vm, self), args.at[0]) != UNDEFINED ? self : NIL;
}

static Value set_delete(VM *vm, Value self, Args args) {
    set_delete_if_present(vm, self, args);
    return self;
}

// Adds the elements of an Array or a Set. Returns nil for any other collection.
static Value set_add_all(VM *vm, Value self, Args args) {
    Hash *table = table_to_change(vm, self);
    const Hash *other = set_table(args.at[0]);
    if (other == table) return self;
    if (other) {
        EACH_PAIR (pair, other) add_element(vm, table, pair->key);
        return self;
    }
    if (!is_array(args.at[0])) return NIL;
    const Array *array = as_array(args.at[0]);
    for (size_t i = 0; i < array->length; i++) add_element(vm, table, array->items[i]);
    return self;
}

// Removes the elements of another Set. Returns nil for any other collection.
static Value set_remove_all(VM *vm, Value self, Args args) {
    Hash *table = table_of(self), *other = set_table(args.at[0]);
    if (!other) return NIL;
    if (other->count <= table->count || other->by_identity != table->by_identity) {
        EACH_PAIR (pair, other) hash_delete(vm, table_to_change(vm, self), pair->key);
        return self;
    }
    size_t kept = vm_kept(vm);
    EACH_PAIR (pair, table) {
        Value element = vm_keep(vm, pair->key);
        if (hash_find(vm, other, element)) hash_delete(vm, table_to_change(vm, self), element);
        vm_release(vm, kept);
    }
    return self;
}

// Adds those elements of the first Set that are in the second.
static Value set_add_common(VM *vm, Value self, Args args) {
    EACH_PAIR (pair, table_of_argument(vm, args.at[0])) {
        Value element = pair->key;
        if (hash_find(vm, table_of_argument(vm, args.at[1]), element)) add_element(vm, table_of(self), element);
    }
    return self;
}

// Removes those elements of another Set that the receiver has, and adds the rest.
static Value set_toggle_all(VM *vm, Value self, Args args) {
    Hash *table = table_to_change(vm, self);
    expect_data(vm, args.at[0], &set_type);
    size_t kept = vm_kept(vm);
    EACH_PAIR (pair, table_of(args.at[0])) {
        Value element = vm_keep(vm, pair->key);
        if (hash_delete(vm, table, element) == UNDEFINED) add_element(vm, table, element);
        vm_release(vm, kept);
    }
    return self;
}

static Value set_has_any_of(VM *vm, Value self, Args args) {
    expect_data(vm, args.at[0], &set_type);
    EACH_PAIR (pair, table_of(args.at[0])) {
        if (hash_find(vm, table_of(self), pair->key)) return TRUE;
    }
    return FALSE;
}

static Value set_is_within(VM *vm, Value self, Args args) {
    Hash *whole = table_of_argument(vm, args.at[0]);
    if (table_of(self)->count > whole->count) return FALSE;
    EACH_PAIR (pair, table_of(self)) {
        if (!hash_find(vm, whole, pair->key)) return FALSE;
    }
    return TRUE;
}

static const Builtin set_builtins[] = {
    {"size", set_size, ARITY(0, 0), LEAF},
    {"length", set_size, ARITY(0, 0), LEAF},
    {"empty?", set_is_empty, ARITY(0, 0), LEAF},
    {"include?", set_includes, ARITY(1, 1)},
    {"member?", set_includes, ARITY(1, 1)},
    {"===", set_includes, ARITY(1, 1)},
    {"add", set_add, ARITY(1, 1)},
    {"<<", set_add, ARITY(1, 1)},
    {"add?", set_add_if_new, ARITY(1, 1)},
    {"delete", set_delete, ARITY(1, 1)},
    {"delete?", set_delete_if_present, ARITY(1, 1)},
    {"hash", collection_hash, ARITY(0, 0)},
    {"__table", set_own_table, ARITY(0, 0), LEAF},
    {"__size", set_size, ARITY(0, 0), LEAF},
    {"__add", set_add, ARITY(1, 1)},
    {"__add_all", set_add_all, ARITY(1, 1)},
    {"__remove_all", set_remove_all, ARITY(1, 1)},
    {"__add_common", set_add_common, ARITY(2, 2)},
    {"__toggle_all", set_toggle_all, ARITY(1, 1)},
    {"__any_of?", set_has_any_of, ARITY(1, 1)},
    {"__within?", set_is_within, ARITY(1, 1)},
    {0},
};

void set_init(VM *vm) {
    Class *set = define_class(vm, vm->classes.object, "Set", vm->classes.object);
    set->allocate = set_allocate;
    class_include(vm, set, vm->classes.enumerable);
    define_builtins(vm, set, set_builtins);
}
