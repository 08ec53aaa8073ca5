// Fiber. The switching itself is in scheduler/fiber.c.
#include "core/concurrency/concurrency.h"
#include "scheduler/thread.h"

static Fiber *initialized_fiber(VM *vm, Value self) {
    Fiber *fiber = as_pointer(self);
    if (fiber->state == FIBER_UNINITIALIZED) vm_raise(vm, vm->errors.fiber, "uninitialized fiber");
    return fiber;
}

// A copy of a Hash that is fit to be a fiber's storage, or FALSE for nil.
static Value storage_from(VM *vm, Value storage) {
    if (storage == NIL) return FALSE;
    if (!is_hash(storage)) vm_raise(vm, vm->errors.type, "storage must be a hash");
    if (is_frozen(storage)) vm_raise(vm, vm->errors.frozen, "storage must not be frozen");
    EACH_PAIR (pair, as_hash(storage)) {
        if (!is_symbol(pair->key)) raise_wrong_type(vm, pair->key, "Symbol");
    }
    return object_value(hide(hash_copy(vm, as_hash(storage))));
}

static Value fiber_initialize(VM *vm, Value self, Args args) {
    Fiber *fiber = as_pointer(self);
    enum { BLOCKING, STORAGE };
    Value options[2];
    take_keywords_named(vm, &args, 2, (const Symbol[]){SYM("blocking"), SYM("storage")}, options);
    if (args.count > 0) raise_arity_error(vm, args.count, 0, 0);
    Value body = expect_block(vm, args);
    if (fiber->state != FIBER_UNINITIALIZED) vm_raise(vm, vm->errors.runtime, "cannot initialize twice");

    bool inherits_storage = options[STORAGE] == UNDEFINED || options[STORAGE] == TRUE;
    Value storage = inherits_storage ? FALSE : storage_from(vm, options[STORAGE]);
    fiber_prepare(vm, fiber, vm->scheduler->thread, body);
    if (!inherits_storage) fiber->storage = storage;
    fiber->is_blocking = options[BLOCKING] != UNDEFINED && is_truthy(options[BLOCKING]);
    return self;
}

static Value resume(VM *vm, Value self, Args args) { return fiber_resume(vm, initialized_fiber(vm, self), args); }
static Value transfer(VM *vm, Value self, Args args) { return fiber_transfer(vm, initialized_fiber(vm, self), args); }
static Value yield(VM *vm, Value self, Args args) { return fiber_yield(vm, args); }
static Value current(VM *vm, Value self, Args args) { return current_fiber(vm); }

static Value raise_in(VM *vm, Value self, Args args) {
    return fiber_raise(vm, initialized_fiber(vm, self), exception_to_send(vm, args));
}

static Value kill_fiber(VM *vm, Value self, Args args) {
    fiber_kill(vm, initialized_fiber(vm, self));
    return self;
}

static Value is_alive(VM *vm, Value self, Args args) {
    return boolean_value(initialized_fiber(vm, self)->state != FIBER_TERMINATED);
}

static const char *status_text(const Fiber *fiber) {
    if (fiber->state == FIBER_CREATED) return "created";
    if (fiber->state == FIBER_TERMINATED) return "terminated";
    if (fiber == fiber->thread->fiber) return "resumed";
    return fiber->resuming ? "suspended by resuming" : "suspended";
}

static Value fiber_to_s(VM *vm, Value self, Args args) {
    const Fiber *fiber = initialized_fiber(vm, self);
    String *text = describe_thread_or_fiber(vm, self, NIL, fiber == fiber->thread->root ? FALSE : fiber->block);
    string_append_format(vm, text, " (%s)>", status_text(fiber));
    return object_value(text);
}

static Value list_stack(VM *vm, Value self, Args args, Value (*list)(VM *vm, const Backtrace *backtrace)) {
    if (initialized_fiber(vm, self)->state == FIBER_CREATED) return object_value(array_new(vm));
    const Backtrace *backtrace = fiber_backtrace(vm, self, args);
    return backtrace ? list(vm, backtrace) : NIL;
}

static Value list_lines(VM *vm, Value self, Args args) { return list_stack(vm, self, args, backtrace_lines); }
static Value list_locations(VM *vm, Value self, Args args) { return list_stack(vm, self, args, backtrace_objects); }

static Fiber *own_fiber(VM *vm, Value self) {
    if (self != current_fiber(vm))
        vm_raise(vm, vm->errors.argument, "Fiber storage can only be accessed from the Fiber it belongs to");
    return as_pointer(self);
}

static Value get_storage(VM *vm, Value self, Args args) {
    Value storage = own_fiber(vm, self)->storage;
    return object_value(storage ? hash_copy(vm, as_hash(storage)) : hash_new(vm));
}

static Value set_storage(VM *vm, Value self, Args args) {
    Fiber *fiber = own_fiber(vm, self);
    write_barrier(vm, fiber);
    fiber->storage = storage_from(vm, args.at[0]);
    return args.at[0];
}

static Value is_blocking(VM *vm, Value self, Args args) {
    return boolean_value(initialized_fiber(vm, self)->is_blocking);
}

static Value set_blocking(VM *vm, Value self, Args args) {
    initialized_fiber(vm, self)->is_blocking = is_truthy(args.at[0]);
    return NIL;
}

static Value set_scheduler(VM *vm, Value self, Args args) {
    if (args.at[0] != NIL) raise_unsupported(vm, "a fiber scheduler");
    return NIL;
}

static const Builtin fiber_builtins[] = {
    {"yield", yield, ARITY(0, MANY), SINGLETON},
    {"current", current, ARITY(0, 0), SINGLETON, LEAF},
    {"set_scheduler", set_scheduler, ARITY(1, 1), SINGLETON},
    {"initialize", fiber_initialize, ARITY(0, MANY), PRIVATE},
    {"resume", resume, ARITY(0, MANY)},
    {"transfer", transfer, ARITY(0, MANY)},
    {"raise", raise_in, ARITY(0, MANY)},
    {"kill", kill_fiber, ARITY(0, 0), ONLY_WITH(FIBER_KILL)},
    {"alive?", is_alive, ARITY(0, 0)},
    {"to_s", fiber_to_s, ARITY(0, 0)},
    {"inspect", fiber_to_s, ARITY(0, 0)},
    {"backtrace", list_lines, ARITY(0, 2)},
    {"backtrace_locations", list_locations, ARITY(0, 2)},
    {"storage", get_storage, ARITY(0, 0)},
    {"storage=", set_storage, ARITY(1, 1)},
    {"blocking?", is_blocking, ARITY(0, 0)},
    {"__set_blocking", set_blocking, ARITY(1, 1)},
    {0},
};

void fiber_init(VM *vm) { define_builtins(vm, vm->classes.fiber, fiber_builtins); }
