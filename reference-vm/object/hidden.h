// Objects that are the VM's own, although they have a class.
#pragma once

#include "heap/value.h"

// Keeps `each_object` from handing the object to a program, which could change what C code relies on.
static inline void *hide(void *object) {
    ((Object *)object)->flags |= OBJECT_HIDDEN;
    return object;
}

// Whether it is hidden, or of a type that has no class.
static inline bool is_internal_object(const Object *object) {
    return !object->klass || (object->flags & OBJECT_HIDDEN);
}
