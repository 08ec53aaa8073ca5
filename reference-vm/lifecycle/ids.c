// The id of an immediate is its own tagged word (ids.immediates). That of an object comes from a counter, whose values
// look like pointers so that no immediate has one (ids.distinct), and is kept in the object's side word. Ids therefore
// cost the collector nothing, until a program wants the way back and a table has to be kept.
#include "lifecycle/ids.h"

#include "lifecycle/mortal_symbols.h"
#include "object/edition.h"
#include "object/number.h"

enum { ID_STEP = 8, NIL_ID_ONCE = 8, FIRST_ID = 16 };

typedef struct ObjectIds {
    int64_t next;
    bool is_indexed;
    Table values;  // id -> value; objects are here only once indexed. It is no root (ids.holds-nothing).
    Table symbols; // mortal symbol -> id, for they have no side word
} ObjectIds;

static int64_t nil_id(const VM *vm) { return edition_has(vm, NIL_ID_IS_EIGHT) ? NIL_ID_ONCE : (int64_t)NIL; }

static void index_object(Object *object, void *data) {
    ObjectIds *ids = data;
    if (!(object->flags & OBJECT_HAS_ID)) return;
    table_insert(&ids->values, *heap_side_word(object))->pointer = object;
    heap_release_when_dead(object);
}

// ids.never-reused
static int64_t next_id(ObjectIds *ids) {
    ids->next += ID_STEP;
    return ids->next - ID_STEP;
}

static int64_t symbol_id(VM *vm, Value symbol) {
    ObjectIds *ids = vm->ids;
    const TableEntry *entry = table_find(&ids->symbols, symbol);
    if (entry) return (int64_t)entry->word;
    if (!is_mortal_symbol(symbol)) return (int64_t)symbol;
    int64_t id = next_id(ids);
    hold_weakly(vm, symbol);
    table_insert(&ids->symbols, symbol)->word = id;
    table_insert(&ids->values, id)->word = symbol;
    return id;
}

Value object_id_of(VM *vm, Value value) {
    if (is_symbol(value)) return fixnum_value(symbol_id(vm, value));
    if (!is_object(value)) return integer_from_int64(vm, value == NIL ? nil_id(vm) : (int64_t)value);
    ObjectIds *ids = vm->ids;
    Object *object = as_object(value);
    uint64_t *id = heap_side_word(object);
    if (!(object->flags & OBJECT_HAS_ID)) { // ids.stable
        object->flags |= OBJECT_HAS_ID;
        *id = next_id(ids);
        if (ids->is_indexed) index_object(object, ids);
    }
    return fixnum_value((int64_t)*id);
}

static Value immediate_with_id(const VM *vm, int64_t id) {
    Value value = (Value)id;
    if (id == nil_id(vm)) return NIL;
    if (is_symbol(value)) {
        bool exists = value >> 8 > 0 && value >> 8 <= symbol_last() && !symbol_name(as_symbol(value))->is_internal;
        return exists && !is_mortal_symbol(value) && !table_find(&vm->ids->symbols, value) ? value : UNDEFINED;
    }
    return is_fixnum(value) || is_flonum(value) || value == TRUE || value == FALSE ? value : UNDEFINED;
}

bool id_was_handed_out(const VM *vm, int64_t id) { return id >= FIRST_ID && id < vm->ids->next && id % ID_STEP == 0; }

// ids.id2ref
Value id_to_value(VM *vm, int64_t id) {
    ObjectIds *ids = vm->ids;
    if (!id_was_handed_out(vm, id)) return immediate_with_id(vm, id);
    if (!ids->is_indexed) heap_each_object(&vm->heap, index_object, ids);
    ids->is_indexed = true;
    const TableEntry *entry = table_find(&ids->values, id);
    return entry ? entry->word : UNDEFINED;
}

// ids.id2ref-freed
static void forget_id(VM *vm, Object *object) {
    if (vm->ids->is_indexed && (object->flags & OBJECT_HAS_ID)) table_remove(&vm->ids->values, *heap_side_word(object));
}

static void forget_symbol_ids(VM *vm) {
    ObjectIds *ids = vm->ids;
    if (vm->heap.in_minor) return;
    EACH_ENTRY (entry, &ids->symbols) {
        if (symbol_survives(vm, entry->key)) continue;
        table_remove(&ids->values, entry->word);
        table_remove_entry(&ids->symbols, entry);
    }
    table_trim(&ids->values);
}

static void destroy_ids(VM *vm) {
    table_free(&vm->ids->symbols);
    table_free(&vm->ids->values);
    free(vm->ids);
}

void ids_init(VM *vm) {
    vm->ids = memory_zeroed(1, sizeof(ObjectIds));
    vm->ids->next = FIRST_ID;
    vm_add_subsystem(vm, (Subsystem){.prune = forget_symbol_ids, .forget = forget_id, .destroy = destroy_ids});
}
