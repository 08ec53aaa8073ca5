// Mutex. The locking itself is in scheduler/mutex.c.
#include "scheduler/mutex.h"

#include "core/concurrency/concurrency.h"
#include "core/program/loader.h"

static Mutex *as_mutex(Value value) { return as_pointer(value); }
static Value allocate_mutex(VM *vm, Class *klass) { return object_value(data_new(vm, klass, &mutex_type)); }

static Value lock(VM *vm, Value self, Args args) {
    mutex_lock(vm, as_mutex(self), 0);
    return self;
}

static Value unlock(VM *vm, Value self, Args args) {
    mutex_unlock(vm, as_mutex(self));
    return self;
}

static Value try_lock(VM *vm, Value self, Args args) { return boolean_value(mutex_try_lock(vm, as_mutex(self))); }
static Value is_locked(VM *vm, Value self, Args args) { return boolean_value(as_mutex(self)->owner); }

static Value is_owned(VM *vm, Value self, Args args) {
    return boolean_value(as_mutex(self)->owner == vm->scheduler->fiber);
}

// These are in C, although they yield, so that no interrupt can come between taking the mutex and guarding it.
typedef struct {
    Mutex *mutex;
    Value block;
    Deadline deadline;
} Guarded;

static Value call_block(VM *vm, void *data) { return vm_call_block(vm, ((Guarded *)data)->block, NO_ARGS); }
static void unlock_after(VM *vm, void *data) { mutex_unlock(vm, ((Guarded *)data)->mutex); }

static Value synchronize(VM *vm, Value self, Args args) {
    if (!args.block) vm_raise(vm, vm->errors.thread, "must be called with a block");
    mutex_lock(vm, as_mutex(self), 0);
    return vm_ensure(vm, call_block, unlock_after, &(Guarded){.mutex = as_mutex(self), .block = args.block});
}

// signal.ends-mutex-sleep
static Value sleep_unlocked(VM *vm, void *data) {
    return boolean_value(thread_sleep(vm, ((Guarded *)data)->deadline, WAIT_FOR_THREAD | WAIT_UNTIL_TRAP));
}

static void lock_after(VM *vm, void *data) { mutex_lock(vm, ((Guarded *)data)->mutex, WAIT_UNINTERRUPTED); }

static Value mutex_sleep(VM *vm, Value self, Args args) {
    Deadline start = clock_now();
    Guarded guarded = {.mutex = as_mutex(self), .deadline = expect_interval(vm, arg_or(args, 0, NIL))};
    mutex_unlock(vm, guarded.mutex);
    Value was_woken = vm_ensure(vm, sleep_unlocked, lock_after, &guarded);
    interrupts_deliver(vm, TIMING_ON_BLOCKING);
    return was_woken ? seconds_since(start) : NIL;
}

static const Builtin mutex_builtins[] = {
    {"lock", lock, ARITY(0, 0)},
    {"unlock", unlock, ARITY(0, 0)},
    {"try_lock", try_lock, ARITY(0, 0), LEAF},
    {"locked?", is_locked, ARITY(0, 0), LEAF},
    {"owned?", is_owned, ARITY(0, 0), LEAF},
    {"synchronize", synchronize, ARITY(0, 0)},
    {"sleep", mutex_sleep, ARITY(0, 1)},
    {0},
};

void mutex_init(VM *vm) {
    autoload_library(vm, vm->classes.object, "Monitor", "monitor.rb");
    autoload_library(vm, vm->classes.object, "MonitorMixin", "monitor.rb");
    vm->classes.mutex = define_thread_class(vm, "Mutex", vm->classes.object, allocate_mutex, mutex_builtins);
}
