// `<<`, `puts` and `print`, for any receiver that has a `write`.
#pragma once

#include "core/system/system.h"

Value output_append(VM *vm, Value self, Args args);
Value output_puts(VM *vm, Value self, Args args);
Value output_print(VM *vm, Value self, Args args);
