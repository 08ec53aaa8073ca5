// ConditionVariable.
#include "core/concurrency/concurrency.h"
#include "scheduler/thread.h"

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

void condition_init(VM *vm) {
    define_thread_class(vm, "ConditionVariable", vm->classes.object, allocate_condition, condition_builtins);
}
