// Stands in for the file system until it lands. Its definition wins over this one.
#include "interp/convert.h"

#define WEAK __attribute__((weak))

WEAK String *expect_path(VM *vm, Value value) {
    return as_string(vm_keep(vm, string_copy(vm, expect_string(vm, value))));
}
