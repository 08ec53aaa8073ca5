// What one Ractor may see of another.
#pragma once

#include "interp/frame.h"

// Whether there has ever been a second Ractor.
static inline bool any_ractor_started(const VM *vm) { return vm->ractors != NULL; }

// The running Ractor, or nil for the main one.
Value current_ractor(const VM *vm);
static inline bool outside_main_ractor(const VM *vm) { return any_ractor_started(vm) && current_ractor(vm) != NIL; }

// It calls no Ruby and allocates no object.
bool is_shareable(VM *vm, Value value);

// Raises Ractor::IsolationError.
NORETURN PRINTF(2, 3) void raise_isolation_error(VM *vm, const char *format, ...);
