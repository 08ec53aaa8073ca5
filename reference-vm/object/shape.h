// Shapes, which say which of an object's fields is where.
//
// Most shapes are shared. They form a tree in which a child has one more field than its parent, and they never change
// or die, so an inline cache may hold one. An object that would make the tree grow without bound gets a private shape
// instead, which changes with the object and dies with it.
#pragma once

#include "object/symbol.h"
#include "object/vm.h"

struct Shape {
    uint32_t id;
    uint32_t count;   // of positions; in a private shape some may be gaps that removals have left
    Table *positions; // name -> position; shared along a branch, so only the first `count` entries are this shape's
    bool owns_positions;
    bool is_private;
    Table children;    // name -> Shape
    Shape *next_spare; // of a private shape whose object has died
};

// Shapes are numbered from here on. What other objects keep in Object.shape is less, so no inline cache ever holds it.
#define EMPTY_SHAPE ((uint32_t)INT32_MAX + 1)

void shapes_init(VM *vm);
void shapes_free(VM *vm);

static inline Shape *shape_of(const VM *vm, const Object *object) {
    return vm->shapes.items[object->shape - EMPTY_SHAPE];
}

// Returns 0 for a gap.
static inline Symbol shape_name_at(const Shape *shape, uint32_t position) {
    return shape->positions->entries[position].key;
}

// Returns -1 if the shape has no such field.
static inline int32_t shape_position(const Shape *shape, Symbol name) {
    const TableEntry *entry = table_find(shape->positions, name);
    return entry && entry->word < shape->count ? (int32_t)entry->word : -1;
}

// The same for an inline cache, to which a private shape has no fields.
static inline int32_t cacheable_position(const VM *vm, const Object *object, Symbol name) {
    const Shape *shape = shape_of(vm, object);
    return shape->is_private ? -1 : shape_position(shape, name);
}

// Both change the object's shape, and may move its `fields` to suit. `klass` answers for the branches that this adds to
// the tree. The new field comes last, and there must be room for it.
void shape_add(VM *vm, Object *object, Value *fields, Class *klass, Symbol name);
void shape_remove(VM *vm, Object *object, Value *fields, Class *klass, Symbol name);

void shape_release(VM *vm, Shape *shape); // its object has died
