#include "object/instance.h"

#include "object/array.h"
#include "object/class.h"
#include "object/edition.h"

void *object_new(VM *vm, Type type, Class *klass, size_t size) {
    if (size > HEAP_LARGEST_OBJECT) panic("an object of %zu bytes does not fit a slot", size);
    Object *object = heap_allocate(&vm->heap, type, klass, size);
    memset(object + 1, 0, size - sizeof(Object));
    if (type >= TYPE_INSTANCE) object->shape = EMPTY_SHAPE;
    return object;
}

Instance *fields_of(const VM *vm, Value value) {
    if (!is_object(value)) return NULL;
    if (is_instance(value)) return as_instance(value);
    return as_object(value)->flags & OBJECT_HAS_SIDE_FIELDS ? table_pointer(&vm->side_fields, value) : NULL;
}

static Instance *writable_fields_of(VM *vm, Value value) {
    Instance *holder = fields_of(vm, value);
    if (!holder) {
        holder = instance_with_room(vm, NULL, 3);
        write_barrier(vm, as_object(value));
        table_insert(&vm->side_fields, value)->pointer = holder;
        as_object(value)->flags |= OBJECT_HAS_SIDE_FIELDS;
        heap_release_when_dead(as_object(value));
    }
    write_barrier(vm, holder);
    return holder;
}

Value field_find(const VM *vm, Value value, Symbol name) {
    const Instance *holder = fields_of(vm, value);
    int32_t position = holder ? field_position(vm, &holder->object, name) : -1;
    return position < 0 ? UNDEFINED : instance_fields(holder)[position];
}

Value field_get(const VM *vm, Value value, Symbol name) {
    Value found = field_find(vm, value, name);
    return found == UNDEFINED ? NIL : found;
}

// A buffer has room for the next power of two above the count, so its capacity need not be stored.
static void make_room_after(VM *vm, Instance *holder, uint32_t count) {
    Object *object = &holder->object;
    if (count < object->extra) return;
    if (object->type == TYPE_INSTANCE && object->klass) class_expect_fields(object->klass, count + 1);
    bool in_buffer = object->flags & OBJECT_OWNS_BUFFER;
    if (in_buffer && (count < 4 || (count & (count - 1)) != 0)) return;

    size_t capacity = 4;
    while (capacity <= count) capacity *= 2;
    Value *fields = memory_resize(in_buffer ? holder->buffer : NULL, capacity, sizeof(Value));
    if (!in_buffer && count > 0) memcpy(fields, instance_fields(holder), count * sizeof(Value));
    holder->buffer = fields;
    object->extra = 0;
    object->flags |= OBJECT_OWNS_BUFFER;
    heap_release_when_dead(holder);
    heap_note_buffer(&vm->heap, capacity * sizeof(Value));
}

static bool is_ordered_by_class(const VM *vm, Value object) {
    return edition_has(vm, VARIABLES_ORDERED_BY_CLASS) && has_type(object, TYPE_INSTANCE) && as_object(object)->klass;
}

// A warm site adds a variable without coming here, so this notes all that the object has from `first` on.
static const Table *note_order_in_class(VM *vm, Value object, uint32_t first) {
    Table *order = &real_class_of(vm, object)->variable_order;
    const Shape *shape = shape_of(vm, as_object(object));
    for (uint32_t i = first; i < shape->count; i++) {
        if (shape_name_at(shape, i)) table_insert(order, shape_name_at(shape, i));
    }
    return order;
}

Value instance_variable_names(VM *vm, Value object) {
    Array *names = array_new(vm);
    const Instance *holder = fields_of(vm, object);
    if (!holder) return object_value(names);
    const Shape *shape = shape_of(vm, &holder->object);
    const Table *order = is_ordered_by_class(vm, object) ? note_order_in_class(vm, object, 0) : shape->positions;
    EACH_ENTRY (entry, order) {
        if (symbol_text(entry->key)[0] == '@' && shape_position(shape, entry->key) >= 0)
            array_push(vm, names, symbol_value(entry->key));
    }
    return object_value(names);
}

void field_set(VM *vm, Value object, Symbol name, Value value) {
    Instance *holder = writable_fields_of(vm, object);
    int32_t position = field_position(vm, &holder->object, name);
    if (position >= 0) {
        instance_fields(holder)[position] = value;
        return;
    }
    const Shape *before = shape_of(vm, &holder->object);
    make_room_after(vm, holder, before->count);
    instance_fields(holder)[before->count] = value;
    shape_add(vm, &holder->object, instance_fields(holder), as_object(object)->klass, name);
    if (is_ordered_by_class(vm, object)) note_order_in_class(vm, object, before->is_private ? before->count - 1 : 0);
}

Value field_remove(VM *vm, Value object, Symbol name) {
    Value removed = field_find(vm, object, name);
    if (removed == UNDEFINED) return UNDEFINED;
    Instance *holder = writable_fields_of(vm, object);
    shape_remove(vm, &holder->object, instance_fields(holder), as_object(object)->klass, name);
    return removed;
}

void fields_copy(VM *vm, Value to, Value from) {
    const Instance *source = fields_of(vm, from);
    if (!source) return;
    const Shape *shape = shape_of(vm, &source->object);
    if (as_object(to)->shape == EMPTY_SHAPE && shape->count <= as_object(to)->extra && !shape->is_private) {
        write_barrier(vm, as_object(to));
        as_object(to)->shape = shape->id;
        for (uint32_t i = 0; i < shape->count; i++) instance_fields(as_instance(to))[i] = instance_fields(source)[i];
        return;
    }
    for (uint32_t i = 0; i < shape->count; i++) {
        if (shape_name_at(shape, i)) field_set(vm, to, shape_name_at(shape, i), instance_fields(source)[i]);
    }
}

void fields_release(VM *vm, Instance *dead) {
    if (dead->object.flags & OBJECT_OWNS_BUFFER) free(dead->buffer);
    shape_release(vm, shape_of(vm, &dead->object));
}

void *data_new(VM *vm, Class *klass, const DataType *type) {
    Data *data = object_new(vm, TYPE_DATA, klass, type->size);
    data->type = type;
    if (type->release) heap_release_when_dead(data);
    return data;
}

static void visit_data(Visitor *visitor, Object *object) {
    const DataType *type = ((Data *)object)->type;
    if (type->visit) type->visit(visitor, object);
}

static void release_data(VM *vm, Object *object) {
    const DataType *type = ((Data *)object)->type;
    if (type->release) type->release(vm, object);
}

const TypeInfo data_type = {visit_data, release_data};
