// What the classes of threads and signals share, with each other and with the rest of the core library.
#pragma once

#include "core/core.h"
#include "scheduler/scheduler.h"

// The end of a time interval as `sleep` takes it. Nil is no deadline.
Deadline expect_interval(VM *vm, Value interval);

// A timeout as Thread#join and Queue#pop take it, in seconds. It may be negative, but not nil.
double expect_seconds(VM *vm, Value timeout);

// The number of a signal that is named by a String or a Symbol. The flags admit more names.
enum { ALLOW_EXIT = 1 << 0, ALLOW_NEGATIVE = 1 << 1 };
int expect_signal_name(VM *vm, Value name, int flags);

// Whole seconds, as `sleep` returns them.
Value seconds_since(Deadline start);

// `#<Thread:0x...` or `#<Fiber:0x...`, with the name if there is one, and where the block was written.
String *describe_thread_or_fiber(VM *vm, Value self, Value name, Value block);

// The part of its stack that the arguments of `backtrace` ask for. NULL if it has none, or if `fiber` is nil.
Backtrace *fiber_backtrace(VM *vm, Value fiber, Args args);

// The exception that Thread#raise or Fiber#raise describes. Its cause is settled here, not where it arrives.
Value exception_to_send(VM *vm, Args args);

// A class inside Thread that has the same name at the top level.
Class *define_thread_class(VM *vm, const char *name, Class *superclass, Allocator allocate, const Builtin *rows);
