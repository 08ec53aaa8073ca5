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

// Backs the inline caches, for code that sees objects of many shapes.
typedef struct KnownPosition {
    uint32_t shape;
    Symbol name;
    int32_t position;
} KnownPosition;

enum { KNOWN_POSITIONS = 256 };

int32_t learn_position(const VM *vm, KnownPosition *known, const Object *object, Symbol name);

// shape_position() in the object's shape.
ALWAYS_INLINE int32_t field_position(const VM *vm, const Object *object, Symbol name) {
    KnownPosition *known = &vm->known_positions[(object->shape * 13 + name) % KNOWN_POSITIONS];
    if (LIKELY(known->shape == object->shape && known->name == name)) return known->position;
    return learn_position(vm, known, object, name);
}

// The same for an inline cache, to which a private shape has no fields.
static inline int32_t cacheable_position(const VM *vm, const Object *object, Symbol name) {
    return shape_of(vm, object)->is_private ? -1 : field_position(vm, object, name);
}

// Both change the object's shape, and may move its `fields` to suit. `klass` answers for the branches that this adds to
// the tree. The new field comes last, and there must be room for it.
void shape_add(VM *vm, Object *object, Value *fields, Class *klass, Symbol name);
void shape_remove(VM *vm, Object *object, Value *fields, Class *klass, Symbol name);

void shape_release(VM *vm, Shape *shape); // its object has died
