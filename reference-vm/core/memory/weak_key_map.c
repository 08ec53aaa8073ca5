// ObjectSpace::WeakKeyMap. The entries of its table go from a hash code to a list of the associations whose keys have
// that code.
#include "core/memory/memory.h"
#include "core/memory/weak_table.h"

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

static const WeakTableType key_map_type = {{"ObjectSpace::WeakKeyMap", sizeof(WeakTable), visit_key_map, empty_key_map},
                                           prune_key_map};

static Value key_map_allocate(VM *vm, Class *klass) { return weak_table_new(vm, klass, &key_map_type); }

// A Table cannot have the key 0.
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
    String *text = unclosed_description(vm, self);
    string_append_format(vm, text, " size=%zu>", as_weak_table(self)->association_count);
    return object_value(text);
}

static const Builtin key_map_builtins[] = {
    {"[]", key_map_get, ARITY(1, 1)},          {"[]=", key_map_set, ARITY(2, 2)},
    {"key?", key_map_has_key, ARITY(1, 1)},    {"getkey", key_map_get_key, ARITY(1, 1)},
    {"delete", key_map_delete, ARITY(1, 1)},   {"clear", key_map_clear, ARITY(0, 0), LEAF},
    {"inspect", key_map_inspect, ARITY(0, 0)}, {0},
};

void weak_key_map_init(VM *vm, Class *object_space) {
    if (!edition_has(vm, WEAK_KEY_MAP)) return; // weak.key-map-exists
    Class *key_map = define_class(vm, object_space, "WeakKeyMap", vm->classes.object);
    key_map->allocate = key_map_allocate;
    define_builtins(vm, key_map, key_map_builtins);
}
