// Snapshots of a program's objects around each collection, for `rubric heap`. docs/heap.md gives the file's format.
#pragma once

#include "lifecycle/startup.h"

// As run_program(), with snapshots going to a file from now until the process ends. If the program outgrows the limits,
// or the file cannot be written, the process ends on the spot with status 1.
Value run_program_with_snapshots(VM *vm, const Program *program, const char *path);
