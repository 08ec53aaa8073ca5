// Instances and their fields.
//
// A field is an instance variable if its name starts with `@`. Other names hold state that programs cannot list,
// such as an exception's message. Nothing here checks whether an object is frozen.
#pragma once

#include "object/shape.h"

typedef struct {
    Object object; // `extra` counts the fields that fit in the object itself, and is 0 once they are in a buffer
    Value *buffer; // without one, the fields themselves start here
} Instance;

ALWAYS_INLINE Value *embedded_fields(const Instance *instance) { return (Value *)(&instance->object + 1); }
ALWAYS_INLINE Value *instance_fields(const Instance *instance) {
    if (LIKELY(instance->object.extra)) return embedded_fields(instance);
    return instance->buffer;
}

enum { MOST_INLINE_FIELDS = 61 };

static inline bool is_instance(Value value) { return is_object(value) && as_object(value)->type >= TYPE_INSTANCE; }
static inline Instance *as_instance(Value value) { return as_pointer(value); }

ALWAYS_INLINE Instance *instance_with_room(VM *vm, Class *klass, unsigned room) {
    room = MAXIMUM(room, 1);
    Instance *instance = heap_allocate(&vm->heap, TYPE_INSTANCE, klass, sizeof(Object) + room * sizeof(Value));
    instance->object.extra = room;
    instance->object.shape = EMPTY_SHAPE;
    return instance;
}

// Allocates a struct that starts with an Object, zeroed (so its Values are FALSE).
void *object_new(VM *vm, Type type, Class *klass, size_t size);

// The Instance that holds a value's fields, or NULL if it has none.
Instance *fields_of(const VM *vm, Value value);

Value field_find(const VM *vm, Value value, Symbol name); // UNDEFINED if it is not set
Value field_get(const VM *vm, Value value, Symbol name);  // NIL if it is not set
void field_set(VM *vm, Value object, Symbol name, Value value);
Value field_remove(VM *vm, Value object, Symbol name); // returns the old value, or UNDEFINED
void fields_copy(VM *vm, Value to, Value from);
void fields_release(VM *vm, Instance *dead);

static inline bool is_frozen(Value value) { return !is_object(value) || (as_object(value)->flags & OBJECT_FROZEN); }

// Sets only the object's own flag; object_freeze() also covers its singleton class.
static inline Value mark_frozen(Value value) {
    if (is_object(value)) as_object(value)->flags |= OBJECT_FROZEN;
    return value;
}

// A kind of object that is defined in C by a layer above. Its struct starts with a Data.
typedef struct {
    const char *name;
    size_t size;
    void (*visit)(Visitor *visitor, void *object); // may be NULL
    void (*release)(VM *vm, void *object);         // may be NULL; must not allocate or use other objects
} DataType;

typedef struct {
    Instance instance;
    const DataType *type;
} Data;

extern const TypeInfo data_type;

void *data_new(VM *vm, Class *klass, const DataType *type); // zeroed

static inline bool is_data(Value value, const DataType *type) {
    return has_type(value, TYPE_DATA) && ((Data *)as_pointer(value))->type == type;
}
