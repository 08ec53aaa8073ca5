// Ractor: the few things that prelude/ractor.rb needs from the scheduler.
//
// Each Ractor has one bell, which rings whenever something happens that its threads may be waiting for. A thread counts
// the rings, looks, and then waits only if there has been none since; so it can wait for many things at once.
#include "core/concurrency/concurrency.h"
#include "core/program/loader.h"
#include "scheduler/isolation.h"
#include "scheduler/thread.h"

typedef struct {
    Data data;
    int64_t rings;
    WaitList listeners;
} Ractor;

static const DataType ractor_type = {"ractor", sizeof(Ractor), NULL, NULL};

static Ractor *as_ractor(Value value) { return as_pointer(value); }

static Value ractor_blank(VM *vm, Value self, Args args) {
    Value ractor = object_value(data_new(vm, as_class(self), &ractor_type));
    as_object(ractor)->flags |= OBJECT_SHAREABLE;
    return ractor;
}

static Value ractor_running(VM *vm, Value self, Args args) { return current_ractor(vm); }

// A thread that belongs to the given Ractor, or with nil to the main one, and owes nothing to its creator.
static Value ractor_spawn(VM *vm, Value self, Args args) {
    Value ractor = args.at[0];
    Thread *thread = as_pointer(vm_keep(vm, object_value(thread_allocate(vm, vm->classes.thread))));
    thread_start(vm, thread, args_from(args, 1));
    thread->ractor = ractor;
    thread->mask = NULL;
    thread->root->storage = FALSE;
    if (ractor == NIL) return object_value(thread);
    isolation_prepare(vm, ractor);
    field_set(vm, ractor, SYM("thread"), object_value(thread));
    return object_value(thread);
}

static Value ractor_rings(VM *vm, Value self, Args args) { return fixnum_value(as_ractor(self)->rings); }

static Value ractor_ring(VM *vm, Value self, Args args) {
    as_ractor(self)->rings++;
    wake_all(vm, &as_ractor(self)->listeners);
    return self;
}

// This wait is never taken for a deadlock.
static Value ractor_listen(VM *vm, Value self, Args args) {
    Ractor *ractor = as_ractor(self);
    while (fixnum_value(ractor->rings) == args.at[0]) thread_wait(vm, &ractor->listeners, NO_DEADLINE, 0);
    return NIL;
}

static const Builtin ractor_builtins[] = {
    {"__blank", ractor_blank, ARITY(0, 0), SINGLETON},
    {"__running", ractor_running, ARITY(0, 0), SINGLETON, LEAF},
    {"__spawn", ractor_spawn, ARITY(1, 1), SINGLETON},
    {"__rings", ractor_rings, ARITY(0, 0), LEAF},
    {"__ring", ractor_ring, ARITY(0, 0)},
    {"__listen", ractor_listen, ARITY(1, 1)},
    {0},
};

void ractor_init(VM *vm) {
    Class *ractor = vm->classes.ractor = define_class(vm, vm->classes.object, "Ractor", vm->classes.object);
    ractor->allocate = NULL;
    define_builtins(vm, ractor, ractor_builtins);
    Class *error = define_class(vm, ractor, "Error", vm->errors.runtime);
    Class *isolation_error = define_class(vm, ractor, "IsolationError", error);
    field_set(vm, object_value(ractor), SYM("isolation_error"), object_value(isolation_error));

    const char *const rare[] = {"ClosedError", "RemoteError", "MovedError", "UnsafeError", "MovedObject"};
    for (size_t i = 0; i < COUNT_OF(rare); i++) autoload_library(vm, ractor, rare[i], "ractor/errors.rb");
    if (edition_has(vm, RACTOR_PORTS)) autoload_library(vm, ractor, "Port", "ractor/port.rb");
}
