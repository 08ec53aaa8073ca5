#include "object/shape.h"

#include "object/class.h"

// What may stay in the tree. A removal there takes time in proportion to the fields.
enum { MOST_SHARED_FIELDS = 256, MOST_FIELDS_REBRANCHED = 32, MOST_BRANCHES_PER_CLASS = 64 };

static Shape *shape_new(VM *vm) {
    Shape *shape = memory_zeroed(1, sizeof(Shape));
    shape->id = EMPTY_SHAPE + vm->shapes.count;
    VECTOR_PUSH(vm->shapes, shape);
    return shape;
}

static void copy_positions(Shape *shape, const Shape *model) {
    if (!shape->positions) shape->positions = memory_zeroed(1, sizeof(Table));
    shape->owns_positions = true;
    for (uint32_t i = 0; i < model->count; i++) table_insert(shape->positions, shape_name_at(model, i))->word = i;
}

void shapes_init(VM *vm) {
    copy_positions(shape_new(vm), &(Shape){0});
    vm->known_positions = memory_zeroed(KNOWN_POSITIONS, sizeof(KnownPosition));
}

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
    free(vm->known_positions);
}

int32_t learn_position(const VM *vm, KnownPosition *known, const Object *object, Symbol name) {
    const Shape *shape = shape_of(vm, object);
    int32_t position = shape_position(shape, name);
    if (!shape->is_private) *known = (KnownPosition){shape->id, name, position};
    return position;
}

// Returns NULL if the tree may not grow there. It always may for the VM's own fields, whose shapes builtins hand out.
static Shape *child_with(VM *vm, Shape *parent, Class *klass, Symbol name) {
    Shape *child = table_pointer(&parent->children, name);
    if (child) return child;
    bool branches = parent->positions->count > parent->count;
    if (symbol_text(name)[0] == '@') {
        if (parent->count >= MOST_SHARED_FIELDS || klass->shape_branches == MOST_BRANCHES_PER_CLASS) return NULL;
        klass->shape_branches += branches;
    }
    child = shape_new(vm);
    child->count = parent->count + 1;
    if (branches) copy_positions(child, parent);
    else child->positions = parent->positions;
    table_insert(child->positions, name)->word = parent->count;
    table_insert(&parent->children, name)->pointer = child;
    return child;
}

static Shape *shared_without(VM *vm, const Shape *before, Class *klass, Symbol name) {
    if (before->is_private || before->count > MOST_FIELDS_REBRANCHED) return NULL;
    Shape *after = vm->shapes.items[0];
    for (uint32_t i = 0; after && i < before->count; i++) {
        if (shape_name_at(before, i) != name) after = child_with(vm, after, klass, shape_name_at(before, i));
    }
    return after;
}

// Private shapes

static Shape *private_shape_of(VM *vm, Object *object) {
    Shape *before = shape_of(vm, object);
    if (before->is_private) return before;
    Shape *shape = vm->spare_shape ? vm->spare_shape : shape_new(vm);
    vm->spare_shape = shape->next_spare;
    copy_positions(shape, before);
    shape->count = before->count;
    shape->is_private = true;
    object->shape = shape->id;
    heap_release_when_dead(object);
    return shape;
}

void shape_release(VM *vm, Shape *shape) {
    if (!shape->is_private) return;
    table_free(shape->positions);
    shape->next_spare = vm->spare_shape;
    vm->spare_shape = shape;
}

// A table drops its removed entries when it sees fit, and then the fields must follow.
static void close_gaps(Shape *shape, Value *fields) {
    if (shape->count == shape->positions->used) return;
    shape->count = 0;
    EACH_ENTRY (entry, shape->positions) {
        fields[shape->count] = fields[entry->word];
        entry->word = shape->count++;
    }
}

void shape_add(VM *vm, Object *object, Value *fields, Class *klass, Symbol name) {
    Shape *before = shape_of(vm, object);
    const Shape *child = before->is_private ? NULL : child_with(vm, before, klass, name);
    if (child) {
        object->shape = child->id;
        return;
    }
    Shape *shape = private_shape_of(vm, object);
    table_insert(shape->positions, name)->word = shape->count;
    shape->count++;
    close_gaps(shape, fields);
    heap_note_buffer(&vm->heap, 2 * sizeof(TableEntry));
}

void shape_remove(VM *vm, Object *object, Value *fields, Class *klass, Symbol name) {
    uint32_t position = shape_position(shape_of(vm, object), name);
    const Shape *shared = shared_without(vm, shape_of(vm, object), klass, name);
    if (shared) {
        memmove(fields + position, fields + position + 1, (shared->count - position) * sizeof(Value));
        object->shape = shared->id;
        return;
    }
    Shape *shape = private_shape_of(vm, object);
    fields[position] = NIL;
    table_remove(shape->positions, name);
    table_trim(shape->positions);
    close_gaps(shape, fields);
}
