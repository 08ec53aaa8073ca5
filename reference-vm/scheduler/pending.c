// Interrupts that wait for their thread: exceptions from Thread#raise, kills, and the masks that defer them.
#include "interp/raise.h"
#include "interp/unwind.h"
#include "scheduler/thread.h"

void thread_interrupt(VM *vm, Thread *thread, Value interrupt) {
    if (!thread->pending) {
        write_barrier(vm, thread);
        thread->pending = hide(array_new(vm));
    }
    array_push(vm, thread->pending, interrupt);
    thread_make_ready(vm, thread);
}

static NORETURN void act_on_kill(VM *vm, Thread *thread) {
    write_barrier(vm, thread);
    thread->pending = NULL;
    thread->is_dying = true;
    vm_unwind(vm, jump_new(vm, JUMP_KILL, NULL, NIL));
}

void thread_kill(VM *vm, Thread *thread) {
    if (thread->is_dying || thread->state == THREAD_UNINITIALIZED || thread_counts_as_dead(vm->scheduler, thread))
        return;
    if (thread == vm->scheduler->main) raise_system_exit(vm, EXIT_SUCCESS);
    if (thread == vm->scheduler->thread) act_on_kill(vm, thread);
    thread_interrupt(vm, thread, KILL_REQUEST);
}

// The innermost mask that names an ancestor decides, and within it the nearest ancestor (thread.mask-matching).
static Timing timing_of(const VM *vm, const Array *mask, Value interrupt) {
    for (; mask; mask = mask->items[0] == NIL ? NULL : as_array(mask->items[0])) {
        EACH_ANCESTOR (ancestor, class_of(vm, interrupt)) {
            for (size_t i = 1; i < mask->length; i += 2) {
                if (mask->items[i] == object_value(ancestor)) return (Timing)as_fixnum(mask->items[i + 1]);
            }
        }
    }
    return TIMING_IMMEDIATE;
}

// The oldest one, or NULL.
static Value *find_due(const VM *vm, const Thread *thread, Timing latest) {
    if (!thread->pending || thread->fiber->is_shielded) return NULL;
    for (size_t i = 0; i < thread->pending->length; i++) {
        if (timing_of(vm, thread->mask, thread->pending->items[i]) <= latest) return &thread->pending->items[i];
    }
    return NULL;
}

bool interrupts_are_due(VM *vm, Timing latest) {
    return signals_are_due(vm) || find_due(vm, vm->scheduler->thread, latest);
}

void interrupts_deliver(VM *vm, Timing latest) {
    if (signals_are_due(vm)) signals_deliver(vm);
    Thread *thread = vm->scheduler->thread;
    Value *due = find_due(vm, thread, latest);
    if (!due) return;

    Value interrupt = *due;
    write_barrier(vm, thread->pending);
    const Value *end = thread->pending->items + thread->pending->length--;
    memmove(due, due + 1, (end - due - 1) * sizeof(Value));
    if (interrupt == KILL_REQUEST) act_on_kill(vm, thread);
    size_t kept = vm_kept(vm);
    Value error = exception_from_arguments(vm, ARGS(interrupt)); // its `exception` method has the last word
    vm_release(vm, kept);
    raise_error(vm, error);
}
