// Finalizers (spec/finalizer.md): their registry, the queue of those whose object has been freed, and their running.
//
// The collector only queues them. They run at the next interrupt point, before an explicit collection returns, or at
// exit. Internal finalizers, such as that of an IO, are the `release` function of their type and do not come here.
#pragma once

#include "object/vm.h"

void finalizers_init(VM *vm);

// These check their arguments as a program's. The first returns the callable, or the equal one that was there already.
Value finalizers_define(VM *vm, Value object, Value callable);
void finalizers_undefine(VM *vm, Value object);

// For `dup` and `clone`, before `initialize_copy`. It knows which copies the edition leaves out, and calls no Ruby.
void finalizers_copy(VM *vm, Value copy, Value original);

// How many objects have finalizers and are not yet freed.
size_t finalizers_defined(const VM *vm);

// How many freed objects have finalizers that are still to run.
size_t finalizers_pending(const VM *vm);

// Shows each finalizer that is defined or pending. The object of a pending one is UNDEFINED.
typedef void (*FinalizerCallback)(void *data, Value object, Value id, Value callable);
void finalizers_each(const VM *vm, FinalizerCallback callback, void *data);

// These call Ruby, and discard whatever leaves a finalizer.
void finalizers_run_pending(VM *vm); // after an explicit collection
void finalizers_run_at_exit(VM *vm); // all of them, whether or not their objects live
