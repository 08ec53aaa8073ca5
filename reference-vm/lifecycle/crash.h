// The crash dump: what the Ruby program was doing when the VM itself failed.
#pragma once

#include "object/vm.h"

// From now on a fatal signal, such as SIGSEGV or the SIGABRT of panic(), prints the running fiber's frames on stderr
// before it kills the process.
void crash_dump_install(VM *vm);
