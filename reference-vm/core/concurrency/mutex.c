// Mutex and ConditionVariable.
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

static Value sleep_unlocked(VM *vm, void *data) {
    return boolean_value(thread_sleep(vm, ((Guarded *)data)->deadline, WAIT_FOR_THREAD));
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

// A condition variable waits by calling `sleep` on whatever it is given, so its waiters are in no WaitList.
typedef struct {
    Data data;
    Array *waiters; // threads, longest first
} Condition;

static void visit_condition(Visitor *visitor, void *object) { visit_object(visitor, ((Condition *)object)->waiters); }

static const DataType condition_type = {"condvar", sizeof(Condition), visit_condition, NULL};

static Value allocate_condition(VM *vm, Class *klass) {
    Condition *condition = data_new(vm, klass, &condition_type);
    condition->waiters = hide(array_new(vm));
    return object_value(condition);
}

static Array *waiters_of(Value condition) { return ((Condition *)as_pointer(condition))->waiters; }

typedef struct {
    Array *waiters;
    Value mutex;
    Value timeout;
} Waiting;

static Value sleep_on_mutex(VM *vm, void *data) {
    const Waiting *waiting = data;
    return vm_call(vm, waiting->mutex, SYM("sleep"), ARGS(waiting->timeout));
}

static void stop_waiting(VM *vm, void *data) {
    Array *waiters = ((Waiting *)data)->waiters;
    for (size_t i = 0; i < waiters->length; i++) {
        if (waiters->items[i] != current_thread(vm)) continue;
        write_barrier(vm, waiters);
        memmove(waiters->items + 1, waiters->items, i * sizeof(Value));
        array_drop_first(vm, waiters, 1);
        return;
    }
}

static Value condition_wait(VM *vm, Value self, Args args) {
    array_push(vm, waiters_of(self), current_thread(vm));
    return vm_ensure(vm, sleep_on_mutex, stop_waiting, &(Waiting){waiters_of(self), args.at[0], arg_or(args, 1, NIL)});
}

// After a fork the list can hold threads that are gone.
static Value condition_signal(VM *vm, Value self, Args args) {
    for (Array *waiters = waiters_of(self); waiters->length > 0;) {
        Value thread = waiters->items[0];
        array_drop_first(vm, waiters, 1);
        thread_wake_up(vm, as_pointer(thread));
        if (thread_is_alive(thread)) break;
    }
    return self;
}

static Value condition_broadcast(VM *vm, Value self, Args args) {
    while (waiters_of(self)->length > 0) condition_signal(vm, self, args);
    return self;
}

static const Builtin condition_builtins[] = {
    {"wait", condition_wait, ARITY(1, 2)},
    {"signal", condition_signal, ARITY(0, 0)},
    {"broadcast", condition_broadcast, ARITY(0, 0)},
    {0},
};

Class *define_thread_class(VM *vm, const char *name, Class *superclass, Allocator allocate, const Builtin *rows) {
    Class *klass = define_class(vm, vm->classes.thread, name, superclass);
    klass->allocate = allocate;
    define_builtins(vm, klass, rows);
    define_constant(vm, vm->classes.object, name, object_value(klass));
    return klass;
}

void mutex_init(VM *vm) {
    autoload_library(vm, vm->classes.object, "Monitor", "monitor.rb");
    autoload_library(vm, vm->classes.object, "MonitorMixin", "monitor.rb");
    vm->classes.mutex = define_thread_class(vm, "Mutex", vm->classes.object, allocate_mutex, mutex_builtins);
    define_thread_class(vm, "ConditionVariable", vm->classes.object, allocate_condition, condition_builtins);
}
