// ObjectSpace::WeakMap. The entries of its table go from a key to a value, and hold both weakly.
#include "core/memory/memory.h"
#include "core/memory/weak_table.h"
#include "lifecycle/mortal_symbols.h"

// A Table cannot have the key 0, which is false.
static uint64_t table_key(Value key) { return key == FALSE ? UNDEFINED : key; }
static Value entry_key(const TableEntry *entry) { return entry->key == UNDEFINED ? FALSE : entry->key; }

static bool pair_is_old(const TableEntry *entry) { return heap_is_old(entry->key) && heap_is_old(entry->word); }

// weak.map-keeps-live-entries, weak.map-drops-dead-entries
static void prune_map(VM *vm, WeakTable *map) {
    EACH_ENTRY_TO_COLLECT (entry, &map->entries, &vm->heap) {
        if (!value_survives(vm, entry->key) || !value_survives(vm, entry->word))
            table_remove_entry(&map->entries.table, entry);
    }
    aging_table_settle(&map->entries, pair_is_old);
}

static void release_map(VM *vm, void *object) { aging_table_free(&((WeakTable *)object)->entries); }

static const WeakTableType map_type = {{"ObjectSpace::WeakMap", sizeof(WeakTable), NULL, release_map}, prune_map};

static Value map_allocate(VM *vm, Class *klass) { return weak_table_new(vm, klass, &map_type); }

static Table *pairs_of(Value self) { return &as_weak_table(self)->entries.table; }

// weak.map-lookup, weak.map-any-value
static Value map_get(VM *vm, Value self, Args args) {
    const TableEntry *entry = table_find(pairs_of(self), table_key(args.at[0]));
    return entry ? entry->word : NIL;
}

static Value map_set(VM *vm, Value self, Args args) {
    for (int i = 0; i < 2; i++) {
        hold_weakly(vm, args.at[i]);
        heap_note_weak_reference(args.at[i]);
    }
    return entry_to_write(vm, as_weak_table(self), table_key(args.at[0]))->word = args.at[1];
}

static Value map_has_key(VM *vm, Value self, Args args) {
    return boolean_value(table_find(pairs_of(self), table_key(args.at[0])));
}

static Value map_size(VM *vm, Value self, Args args) { return fixnum_value(pairs_of(self)->count); }

static Value map_delete(VM *vm, Value self, Args args) {
    TableEntry *entry = table_find(pairs_of(self), table_key(args.at[0]));
    if (!entry) return answer_for_missing_key(vm, args);
    table_remove_entry(pairs_of(self), entry);
    return entry->word;
}

static Value map_keys(VM *vm, Value self, Args args) {
    Array *keys = array_with_capacity(vm, pairs_of(self)->count);
    EACH_ENTRY (entry, pairs_of(self)) array_push(vm, keys, entry_key(entry));
    return object_value(keys);
}

static Value map_values(VM *vm, Value self, Args args) {
    Array *values = array_with_capacity(vm, pairs_of(self)->count);
    EACH_ENTRY (entry, pairs_of(self)) array_push(vm, values, entry->word);
    return object_value(values);
}

// The keys and values in turn. The iterators go through this, so a collection in their block disturbs nothing.
static Value map_flatten(VM *vm, Value self, Args args) {
    Array *flat = array_with_capacity(vm, (size_t)pairs_of(self)->count * 2);
    EACH_ENTRY (entry, pairs_of(self)) array_append(vm, flat, (Value[]){entry_key(entry), entry->word}, 2);
    return object_value(flat);
}

// weak.map-inspect
static Value map_inspect(VM *vm, Value self, Args args) {
    const Array *flat = as_array(vm_keep(vm, map_flatten(vm, self, NO_ARGS)));
    String *text = as_string(vm_keep(vm, object_value(unclosed_description(vm, self))));
    for (size_t i = 0; i < flat->length; i++) {
        Value item = flat->items[i];
        const String *shown = as_string(is_object(item) ? object_default_to_s(vm, item) : vm_inspect(vm, item));
        string_append_text(vm, text, i == 0 ? ": " : i % 2 ? " => " : ", ");
        string_append(vm, text, shown->bytes, shown->length);
    }
    string_append_text(vm, text, ">");
    return object_value(text);
}

static const Builtin map_builtins[] = {
    {"[]", map_get, ARITY(1, 1), LEAF},
    {"[]=", map_set, ARITY(2, 2)},
    {"key?", map_has_key, ARITY(1, 1), LEAF},
    {"include?", map_has_key, ARITY(1, 1), LEAF},
    {"member?", map_has_key, ARITY(1, 1), LEAF},
    {"size", map_size, ARITY(0, 0), LEAF},
    {"length", map_size, ARITY(0, 0), LEAF},
    {"delete", map_delete, ARITY(1, 1), ONLY_WITH(WEAK_MAP_DELETE)},
    {"keys", map_keys, ARITY(0, 0)},
    {"values", map_values, ARITY(0, 0)},
    {"inspect", map_inspect, ARITY(0, 0)},
    {"__flatten", map_flatten, ARITY(0, 0)},
    {0},
};

void weak_map_init(VM *vm, Class *object_space) {
    Class *map = define_class(vm, object_space, "WeakMap", vm->classes.object);
    map->allocate = map_allocate;
    define_builtins(vm, map, map_builtins);
}
