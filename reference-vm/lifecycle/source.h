// Source files, for the main file and for `require` and `load`. Nothing here raises or calls Ruby.
#pragma once

#include "object/vm.h"

// Both return nil, with errno set, on failure. The first reads standard input if `path` is NULL.
Value read_source(VM *vm, const char *path);
Value real_path_of(VM *vm, const char *path);
