#include "object/instance.h"

#include "object/array.h"
#include "object/class.h"
#include "object/edition.h"

// A removal makes a whole new branch of shapes. An object with more fields than this leaves the tree instead: it gets a
// table of positions to itself, which each removal rewrites. A cache may still hold one of its earlier shapes, but no
// object will have that shape again.
enum { MOST_FIELDS_REBRANCHED = 256 };

typedef struct {
    Table table;
    bool is_private;
} Positions;

static Shape *shape_new(VM *vm) {
    Shape *shape = memory_zeroed(1, sizeof(Shape));
    shape->id = EMPTY_SHAPE + vm->shapes.count;
    VECTOR_PUSH(vm->shapes, shape);
    return shape;
}

static void give_own_positions(Shape *shape, const Shape *parent) {
    shape->positions = memory_zeroed(1, sizeof(Positions));
    shape->owns_positions = true;
    for (uint32_t i = 0; parent && i < parent->count; i++)
        table_insert(shape->positions, shape_name_at(parent, i))->word = i;
}

void shapes_init(VM *vm) { give_own_positions(shape_new(vm), NULL); }

void shapes_free(VM *vm) {
    EACH_ITEM (item, vm->shapes) {
        Shape *shape = *item;
        if (shape->owns_positions) {
            table_free(shape->positions);
            free(shape->positions);
        }
        table_free(&shape->children);
        free(shape);
    }
    free(vm->shapes.items);
}

static Shape *shape_with(VM *vm, Shape *parent, Symbol name) {
    Shape *shape = table_pointer(&parent->children, name);
    if (shape) return shape;
    shape = shape_new(vm);
    shape->count = parent->count + 1;
    if (parent->positions->count == parent->count) shape->positions = parent->positions;
    else give_own_positions(shape, parent);
    table_insert(shape->positions, name)->word = parent->count;
    table_insert(&parent->children, name)->pointer = shape;
    return shape;
}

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
    int32_t position = holder ? shape_position(shape_of(vm, &holder->object), name) : -1;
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

// A warm site adds a variable without coming here, so this notes all that the object has.
static const Table *note_order_in_class(VM *vm, Value object) {
    Table *order = &real_class_of(vm, object)->variable_order;
    const Shape *shape = shape_of(vm, as_object(object));
    for (uint32_t i = 0; i < shape->count; i++) table_insert(order, shape_name_at(shape, i));
    return order;
}

Value instance_variable_names(VM *vm, Value object) {
    Array *names = array_new(vm);
    const Instance *holder = fields_of(vm, object);
    if (!holder) return object_value(names);
    const Shape *shape = shape_of(vm, &holder->object);
    const Table *order = is_ordered_by_class(vm, object) ? note_order_in_class(vm, object) : shape->positions;
    EACH_ENTRY (entry, order) {
        if (symbol_text(entry->key)[0] == '@' && shape_position(shape, entry->key) >= 0)
            array_push(vm, names, symbol_value(entry->key));
    }
    return object_value(names);
}

void field_set(VM *vm, Value object, Symbol name, Value value) {
    Instance *holder = writable_fields_of(vm, object);
    Shape *shape = shape_of(vm, &holder->object);
    int32_t position = shape_position(shape, name);
    if (position < 0) {
        position = (int32_t)shape->count;
        make_room_after(vm, holder, shape->count);
        holder->object.shape = shape_with(vm, shape, name)->id;
        if (is_ordered_by_class(vm, object)) note_order_in_class(vm, object);
    }
    instance_fields(holder)[position] = value;
}

static Shape *shared_shape_without(VM *vm, const Shape *before, Symbol name) {
    Shape *after = vm->shapes.items[0];
    for (uint32_t i = 0; i < before->count; i++) {
        if (shape_name_at(before, i) != name) after = shape_with(vm, after, shape_name_at(before, i));
    }
    return after;
}

static Shape *private_shape_without(VM *vm, const Shape *before, Symbol name) {
    Shape *after = shape_new(vm);
    if (((Positions *)before->positions)->is_private) after->positions = before->positions;
    else give_own_positions(after, NULL);
    Table table = {0};
    for (uint32_t i = 0; i < before->count; i++) {
        if (shape_name_at(before, i) != name) table_insert(&table, shape_name_at(before, i))->word = after->count++;
    }
    table_free(after->positions);
    *(Positions *)after->positions = (Positions){table, true};
    return after;
}

Value field_remove(VM *vm, Value object, Symbol name) {
    Value removed = field_find(vm, object, name);
    if (removed == UNDEFINED) return UNDEFINED;
    Instance *holder = writable_fields_of(vm, object);
    const Shape *before = shape_of(vm, &holder->object);
    uint32_t position = shape_position(before, name);
    const Shape *after = before->count > MOST_FIELDS_REBRANCHED ? private_shape_without(vm, before, name)
                                                                : shared_shape_without(vm, before, name);
    memmove(instance_fields(holder) + position, instance_fields(holder) + position + 1,
            (after->count - position) * sizeof(Value));
    holder->object.shape = after->id;
    return removed;
}

void fields_copy(VM *vm, Value to, Value from) {
    const Instance *source = fields_of(vm, from);
    if (!source) return;
    const Shape *shape = shape_of(vm, &source->object);
    if (as_object(to)->shape == EMPTY_SHAPE && shape->count <= as_object(to)->extra) {
        write_barrier(vm, as_object(to));
        as_object(to)->shape = shape->id;
        for (uint32_t i = 0; i < shape->count; i++) instance_fields(as_instance(to))[i] = instance_fields(source)[i];
        return;
    }
    for (uint32_t i = 0; i < shape->count; i++) field_set(vm, to, shape_name_at(shape, i), instance_fields(source)[i]);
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
