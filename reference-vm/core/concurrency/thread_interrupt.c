// Thread#raise, Thread#kill and Thread.handle_interrupt.
#include "core/concurrency/concurrency.h"
#include "interp/raise.h"
#include "scheduler/thread.h"

static Value thread_kill_self(VM *vm, Value self, Args args) {
    thread_kill(vm, as_pointer(self));
    return self;
}

static Value thread_kill_given(VM *vm, Value self, Args args) {
    thread_kill(vm, expect_data(vm, args.at[0], &thread_type));
    return args.at[0];
}

static Value thread_exit(VM *vm, Value self, Args args) { return thread_kill_self(vm, current_thread(vm), args); }

// thread.raise-cause
Value exception_to_send(VM *vm, Args args) {
    args.keywords &= edition_has(vm, THREAD_RAISE_TAKES_CAUSE);
    Value error = exception_from_arguments(vm, args.count > 0 ? args : ARGS(string_from_text(vm, "")));
    Value cause = current_error(vm);
    if (!is_frozen(error) && field_find(vm, error, SYM("cause")) == UNDEFINED)
        field_set(vm, error, SYM("cause"), error_is_among_causes(vm, error, cause) ? NIL : cause);
    return error;
}

static Value thread_raise(VM *vm, Value self, Args args) {
    Thread *thread = as_pointer(self);
    if (!thread_is_alive(self) || thread_counts_as_dead(vm->scheduler, thread)) return NIL;
    Value error = exception_to_send(vm, args);
    if (thread_counts_as_dead(vm->scheduler, thread)) return NIL; // building the exception ran Ruby
    thread_interrupt(vm, thread, error);
    interrupts_deliver(vm, TIMING_IMMEDIATE);
    return NIL;
}

static Timing expect_timing(VM *vm, Value name) {
    if (name == symbol_value(SYM("immediate"))) return TIMING_IMMEDIATE;
    if (name == symbol_value(SYM("on_blocking"))) return TIMING_ON_BLOCKING;
    if (name == symbol_value(SYM("never"))) return TIMING_NEVER;
    vm_raise(vm, vm->errors.argument, "unknown mask signature");
}

static Value run_masked(VM *vm, void *block) {
    interrupts_deliver(vm, TIMING_IMMEDIATE);
    return vm_yield(vm, *(Value *)block, NIL);
}

// The newest mask goes, which is another fiber's if their blocks overlap.
static void pop_mask(VM *vm, void *unused) {
    Thread *thread = vm->scheduler->thread;
    write_barrier(vm, thread);
    thread->mask = thread->mask->items[0] == NIL ? NULL : as_array(thread->mask->items[0]);
    interrupts_deliver(vm, TIMING_IMMEDIATE);
}

static Value thread_handle_interrupt(VM *vm, Value self, Args args) {
    if (!args.block) vm_raise(vm, vm->errors.argument, "block is needed.");
    const Hash *timings = expect_hash(vm, args.at[0]);
    Thread *thread = vm->scheduler->thread;
    Array *mask = as_array(vm_keep(vm, object_value(mask_new(vm, thread->mask))));
    EACH_PAIR (pair, timings) {
        array_push(vm, mask, pair->key);
        array_push(vm, mask, fixnum_value(expect_timing(vm, pair->value)));
    }
    write_barrier(vm, thread);
    thread->mask = mask;
    return vm_ensure(vm, run_masked, pop_mask, &args.block);
}

static Value thread_has_pending(VM *vm, Value self, Args args) {
    const Array *pending = ((Thread *)as_pointer(self))->pending;
    if (!pending || pending->length == 0) return FALSE;
    if (args.count == 0) return TRUE;
    if (!is_module(args.at[0])) vm_raise(vm, vm->errors.type, "class or module required for rescue clause");
    for (size_t i = 0; i < pending->length; i++) {
        if (is_kind_of(vm, pending->items[i], as_class(args.at[0]))) return TRUE;
    }
    return FALSE;
}

static Value current_has_pending(VM *vm, Value self, Args args) {
    return thread_has_pending(vm, current_thread(vm), args);
}

static const Builtin interrupt_builtins[] = {
    {"kill", thread_kill_given, ARITY(1, 1), SINGLETON},
    {"exit", thread_exit, ARITY(0, 0), SINGLETON},
    {"handle_interrupt", thread_handle_interrupt, ARITY(1, 1), SINGLETON},
    {"pending_interrupt?", current_has_pending, ARITY(0, 1), SINGLETON},
    {"kill", thread_kill_self, ARITY(0, 0)},
    {"terminate", thread_kill_self, ARITY(0, 0)},
    {"exit", thread_kill_self, ARITY(0, 0)},
    {"raise", thread_raise, ARITY(0, MANY)},
    {"pending_interrupt?", thread_has_pending, ARITY(0, 1)},
    {0},
};

void thread_interrupt_init(VM *vm) { define_builtins(vm, vm->classes.thread, interrupt_builtins); }
