// The id of an immediate is its own tagged word (ids.immediates). That of an object comes from a counter, whose values
// look like pointers so that no immediate has one (ids.distinct), and is kept in the object's side word. Ids therefore
// cost the collector nothing, until a program wants the way back and a table has to be kept.
#include "lifecycle/ids.h"

#include "object/edition.h"
#include "object/number.h"
#include "object/symbol.h"

enum { ID_STEP = 8, NIL_ID_ONCE = 8, FIRST_ID = 16 };

typedef struct ObjectIds {
    int64_t next;
    bool is_indexed;
    Table objects; // id -> object, once indexed; not a root (ids.holds-nothing)
} ObjectIds;

static int64_t nil_id(const VM *vm) { return edition_has(vm, NIL_ID_IS_EIGHT) ? NIL_ID_ONCE : (int64_t)NIL; }

static void index_object(Object *object, void *data) {
    ObjectIds *ids = data;
    if (!(object->flags & OBJECT_HAS_ID)) return;
    table_insert(&ids->objects, *heap_side_word(object))->pointer = object;
    heap_release_when_dead(object);
}

Value object_id_of(VM *vm, Value value) {
    if (!is_object(value)) return integer_from_int64(vm, value == NIL ? nil_id(vm) : (int64_t)value);
    ObjectIds *ids = vm->ids;
    Object *object = as_object(value);
    uint64_t *id = heap_side_word(object);
    if (!(object->flags & OBJECT_HAS_ID)) { // ids.stable
        object->flags |= OBJECT_HAS_ID;
        *id = ids->next; // ids.never-reused
        ids->next += ID_STEP;
        if (ids->is_indexed) index_object(object, ids);
    }
    return fixnum_value((int64_t)*id);
}

static Value immediate_with_id(const VM *vm, int64_t id) {
    Value value = (Value)id;
    if (id == nil_id(vm)) return NIL;
    if (is_symbol(value)) return value >> 8 > 0 && value >> 8 <= symbol_last() ? value : UNDEFINED;
    return is_fixnum(value) || is_flonum(value) || value == TRUE || value == FALSE ? value : UNDEFINED;
}

bool id_was_handed_out(const VM *vm, int64_t id) { return id >= FIRST_ID && id < vm->ids->next && id % ID_STEP == 0; }

// ids.id2ref
Value id_to_value(VM *vm, int64_t id) {
    ObjectIds *ids = vm->ids;
    if (!id_was_handed_out(vm, id)) return immediate_with_id(vm, id);
    if (!ids->is_indexed) heap_each_object(&vm->heap, index_object, ids);
    ids->is_indexed = true;
    const Object *object = table_pointer(&ids->objects, id);
    return object ? object_value(object) : UNDEFINED;
}

// ids.id2ref-freed
static void forget_id(VM *vm, Object *object) {
    if (vm->ids->is_indexed && (object->flags & OBJECT_HAS_ID))
        table_remove(&vm->ids->objects, *heap_side_word(object));
}

static void destroy_ids(VM *vm) {
    table_free(&vm->ids->objects);
    free(vm->ids);
}

void ids_init(VM *vm) {
    vm->ids = memory_zeroed(1, sizeof(ObjectIds));
    vm->ids->next = FIRST_ID;
    vm_add_subsystem(vm, (Subsystem){.forget = forget_id, .destroy = destroy_ids});
}
