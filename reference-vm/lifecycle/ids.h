// Object ids (spec/ids.md). An id names a value without keeping it alive. Nothing here calls Ruby.
#pragma once

#include "object/vm.h"

void ids_init(VM *vm);

// An Integer. An object gets one the first time that it is asked for.
Value object_id_of(VM *vm, Value value);

// The live value that has this id, or UNDEFINED.
Value id_to_value(VM *vm, int64_t id);

// Whether some object, alive or not, has had this id.
bool id_was_handed_out(const VM *vm, int64_t id);
