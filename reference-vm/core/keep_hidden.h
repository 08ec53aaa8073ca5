// Temporaries that a builtin must have to itself.
#pragma once

#include "interp/frame.h"
#include "object/hidden.h"

// Keeps an object that C code relies on, and hides it from each_object, through which a program could change it.
static inline void *keep_hidden(VM *vm, void *object) { return hide(as_pointer(vm_keep(vm, object_value(object)))); }
