// The core classes that are embedded libraries, and load when they are first named.
#include "core/program/loader.h"
#include "core/system/system.h"

void libraries_init(VM *vm) { autoload_library(vm, vm->classes.object, "Pathname", "pathname_core.rb"); }
