// ObjectSpace::WeakMap and WeakKeyMap (spec/weak.md).
//
// Marking does not follow their weak references. When it is over, and before anything is freed, each map drops the
// entries that did not survive. So no map ever holds a dead object (weak.map-never-dangles).
#include "core/memory/memory.h"
#include "heap/aging_table.h"
#include "lifecycle/mortal_symbols.h"
#include "scheduler/scheduler.h"

typedef struct {
    Data data;
    AgingTable entries;
    size_t association_count; // of a WeakKeyMap
    bool is_active;
} WeakTable;

typedef struct WeakTables {
    VECTOR(WeakTable *) all; // weak
    size_t old_count;
    VECTOR(WeakTable *) active; // those that may have young entries, which are all that a minor collection prunes
} WeakTables;

static WeakTable *as_weak_table(Value value) { return as_pointer(value); }

static Value weak_table_new(VM *vm, Class *klass, const DataType *type) {
    choices_note(vm, NOTE_HEAP_OBSERVED);
    WeakTable *table = data_new(vm, klass, type);
    VECTOR_PUSH(vm->weak_tables->all, table);
    heap_note_weak_reference(object_value(table));
    return object_value(table);
}

static TableEntry *entry_to_write(VM *vm, WeakTable *table, uint64_t key) {
    if (!table->is_active) VECTOR_PUSH(vm->weak_tables->active, table);
    table->is_active = true;
    return aging_table_touch(&table->entries, key);
}

// weak.map-delete, weak.key-map-removal
static Value answer_for_missing_key(VM *vm, Args args) {
    return args.block ? vm_yield(vm, args.block, args.at[0]) : NIL;
}

// `#<ObjectSpace::WeakMap:0x...`, without its closing bracket.
static String *begin_inspect(VM *vm, Value self) {
    String *text = as_string(object_default_to_s(vm, self));
    string_set_length(text, text->length - 1);
    return text;
}

// WeakMap: its entries go from a key to a value.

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

static const DataType map_type = {"ObjectSpace::WeakMap", sizeof(WeakTable), NULL, release_map};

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
    String *text = as_string(vm_keep(vm, object_value(begin_inspect(vm, self))));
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

// WeakKeyMap: its entries go from a hash code to a list of the associations whose keys have that code.

typedef struct Association {
    Value key;
    Value value;
    struct Association *next;
} Association;

#define EACH_ASSOCIATION(association, first) \
    for (Association *association = (first); association; (association) = (association)->next)

// weak.key-map-strong-values
static void visit_key_map(Visitor *visitor, void *object) {
    EACH_ENTRY_TO_COLLECT (entry, &((WeakTable *)object)->entries, visitor->heap) {
        EACH_ASSOCIATION (association, entry->pointer) visit_values(visitor, &association->value, 1);
    }
}

static bool associations_are_old(const TableEntry *entry) {
    EACH_ASSOCIATION (association, entry->pointer) {
        if (!heap_is_old(association->key) || !heap_is_old(association->value)) return false;
    }
    return true;
}

// Removes the entry too if that leaves its list empty.
static void drop_associations(WeakTable *map, TableEntry *entry, bool (*is_unwanted)(Value key, Value data),
                              Value data) {
    for (Association **link = (Association **)&entry->pointer; *link;) {
        Association *association = *link;
        if (!is_unwanted(association->key, data)) {
            link = &association->next;
            continue;
        }
        *link = association->next;
        free(association);
        map->association_count--;
    }
    if (!entry->pointer) table_remove_entry(&map->entries.table, entry);
}

static bool is_dead(Value key, Value unused) { return !heap_survives(key); }
static bool is_same(Value key, Value other) { return key == other; }
static bool is_any(Value key, Value unused) { return true; }

// weak.key-map-drops-dead-entries
static void prune_key_map(VM *vm, WeakTable *map) {
    if (vm->heap.refcount) write_barrier(vm, map); // the values that go were counted
    EACH_ENTRY_TO_COLLECT (entry, &map->entries, &vm->heap) drop_associations(map, entry, is_dead, NIL);
    aging_table_settle(&map->entries, associations_are_old);
}

static void empty_key_map(VM *vm, void *object) {
    WeakTable *map = object;
    EACH_ENTRY (entry, &map->entries.table) drop_associations(map, entry, is_any, NIL);
    aging_table_free(&map->entries);
}

static const DataType key_map_type = {"ObjectSpace::WeakKeyMap", sizeof(WeakTable), visit_key_map, empty_key_map};

static Value key_map_allocate(VM *vm, Class *klass) { return weak_table_new(vm, klass, &key_map_type); }

static uint64_t code_of(VM *vm, Value key) { return hash_code_of(vm, key) | 1; }

static Association *find_identical(const WeakTable *map, uint64_t code, Value key) {
    EACH_ASSOCIATION (association, table_pointer(&map->entries.table, code)) {
        if (association->key == key) return association;
    }
    return NULL;
}

// weak.key-map-lookup. `eql?` can collect or change the map, so the keys to compare with are set aside first.
static Association *find_equal(VM *vm, const WeakTable *map, uint64_t code, Value key) {
    size_t first = vm_kept(vm);
    EACH_ASSOCIATION (association, table_pointer(&map->entries.table, code)) {
        if (association->key == key) return association;
        vm_keep(vm, association->key);
    }
    for (size_t i = first, end = vm_kept(vm); i < end; i++) {
        Value other = vm->context->kept.items[i];
        if (vm->upcalls.eql(vm, key, other)) return find_identical(map, code, other);
    }
    return NULL;
}

static Association *look_up(VM *vm, Value self, Value key) {
    return find_equal(vm, as_weak_table(self), code_of(vm, key), key);
}

static Value key_map_get(VM *vm, Value self, Args args) {
    const Association *association = look_up(vm, self, args.at[0]);
    return association ? association->value : NIL;
}

static Value key_map_get_key(VM *vm, Value self, Args args) {
    const Association *association = look_up(vm, self, args.at[0]);
    return association ? association->key : NIL;
}

static Value key_map_has_key(VM *vm, Value self, Args args) { return boolean_value(look_up(vm, self, args.at[0])); }

static Value key_map_set(VM *vm, Value self, Args args) {
    WeakTable *map = as_weak_table(self);
    Value key = args.at[0];
    if (!is_object(key) || is_float(key) || is_bigint(key)) { // weak.key-map-collectable-keys
        vm_raise(vm, vm->errors.argument, "WeakKeyMap keys must be garbage collectable");
    }
    uint64_t code = code_of(vm, key);
    Association *association = find_equal(vm, map, code, key);
    write_barrier(vm, map);
    TableEntry *entry = entry_to_write(vm, map, code);
    if (!association) {
        association = memory_resize(NULL, 1, sizeof(Association));
        association->next = entry->pointer;
        entry->pointer = association;
        map->association_count++;
    }
    heap_note_weak_reference(key);
    association->key = key; // weak.key-map-replaces-key
    return association->value = args.at[1];
}

static Value key_map_delete(VM *vm, Value self, Args args) {
    WeakTable *map = as_weak_table(self);
    uint64_t code = code_of(vm, args.at[0]);
    const Association *association = find_equal(vm, map, code, args.at[0]);
    if (!association) return answer_for_missing_key(vm, args);
    Value value = association->value;
    write_barrier(vm, map);
    drop_associations(map, table_find(&map->entries.table, code), is_same, association->key);
    return value;
}

static Value key_map_clear(VM *vm, Value self, Args args) {
    write_barrier(vm, as_weak_table(self));
    empty_key_map(vm, as_weak_table(self));
    return self;
}

// weak.key-map-inspect
static Value key_map_inspect(VM *vm, Value self, Args args) {
    String *text = begin_inspect(vm, self);
    string_append_format(vm, text, " size=%zu>", as_weak_table(self)->association_count);
    return object_value(text);
}

static const Builtin key_map_builtins[] = {
    {"[]", key_map_get, ARITY(1, 1)},          {"[]=", key_map_set, ARITY(2, 2)},
    {"key?", key_map_has_key, ARITY(1, 1)},    {"getkey", key_map_get_key, ARITY(1, 1)},
    {"delete", key_map_delete, ARITY(1, 1)},   {"clear", key_map_clear, ARITY(0, 0), LEAF},
    {"inspect", key_map_inspect, ARITY(0, 0)}, {0},
};

static void prune_weak_table(VM *vm, WeakTable *table) {
    if (table->data.type == &map_type) prune_map(vm, table);
    else prune_key_map(vm, table);
}

static void prune_weak_tables(VM *vm) {
    WeakTables *tables = vm->weak_tables;
    PRUNE_WEAK_LIST(&vm->heap, tables->all, tables->old_count);
    if (!vm->heap.in_minor) {
        EACH_ITEM (table, tables->all) prune_weak_table(vm, *table);
    }
    size_t kept = 0;
    EACH_ITEM (item, tables->active) {
        WeakTable *table = *item;
        if (!heap_survives(object_value(table))) continue;
        if (vm->heap.in_minor) prune_weak_table(vm, table);
        table->is_active = table->entries.recent > 0;
        if (table->is_active) tables->active.items[kept++] = table;
    }
    tables->active.count = kept;
}

static void destroy_weak_tables(VM *vm) {
    free(vm->weak_tables->all.items);
    free(vm->weak_tables->active.items);
    free(vm->weak_tables);
}

void weak_maps_init(VM *vm, Class *object_space) {
    vm->weak_tables = memory_zeroed(1, sizeof(WeakTables));
    vm_add_subsystem(vm, (Subsystem){.prune = prune_weak_tables, .destroy = destroy_weak_tables});

    Class *map = define_class(vm, object_space, "WeakMap", vm->classes.object);
    map->allocate = map_allocate;
    define_builtins(vm, map, map_builtins);

    if (!edition_has(vm, WEAK_KEY_MAP)) return; // weak.key-map-exists
    Class *key_map = define_class(vm, object_space, "WeakKeyMap", vm->classes.object);
    key_map->allocate = key_map_allocate;
    define_builtins(vm, key_map, key_map_builtins);
}
