#include "scheduler/fiber.h"

#include "interp/error.h"
#include "interp/trace.h"
#include "interp/unwind.h"
#include "object/hash.h"
#include "scheduler/isolation.h"
#include "scheduler/thread.h"

// What a stack counts for towards the next collection, so that abandoned fibers give theirs back in good time.
// A thread is never abandoned, so its stack does not count.
enum { STACK_WEIGHT_BYTES = 64 << 10 };

static void visit_fiber(Visitor *visitor, void *object) {
    const Fiber *fiber = object;
    visit_object(visitor, fiber->thread);
    visit_object(visitor, fiber->resumer);
    visit_object(visitor, fiber->resuming);
    visit_value(visitor, fiber->block);
    visit_object(visitor, fiber->arguments);
    visit_value(visitor, fiber->message.value);
    visit_value(visitor, fiber->locals);
    visit_value(visitor, fiber->storage);
    // The running context is a root, and so is the process's first one.
    if (fiber->context == &fiber->own_context && fiber->context != vm_of_heap(visitor->heap)->context)
        context_visit(visitor, fiber->context);
}

// An Env keeps the fiber of its frame alive, so none is left that points into this stack.
static void release_fiber(VM *vm, void *object) {
    Fiber *fiber = object;
    if (fiber->context != &fiber->own_context) return;
    context_release(fiber->context);
    if (fiber->context != vm->context) stack_give_back(&vm->scheduler->stacks, &fiber->stack);
}

const DataType fiber_type = {"fiber", sizeof(Fiber), visit_fiber, release_fiber};

static NORETURN void refuse(VM *vm, const char *message) { vm_raise(vm, vm->errors.fiber, "%s", message); }

void fiber_prepare(VM *vm, Fiber *fiber, Thread *thread, Value block) {
    Value storage = vm->scheduler->fiber->storage;
    write_barrier(vm, fiber);
    fiber->state = FIBER_CREATED;
    fiber->thread = thread;
    fiber->block = block;
    fiber->is_untraced =
        thread == vm->scheduler->thread && (vm->context->occurrence || vm->scheduler->fiber->is_untraced);
    fiber->storage = storage ? object_value(hide(hash_copy(vm, as_hash(storage)))) : FALSE;
}

bool fiber_take_stack(VM *vm, Fiber *fiber, Args args) {
    StackPool *pool = &vm->scheduler->stacks;
    if (!stack_take(pool, &fiber->stack)) {
        heap_collect(&vm->heap, MAJOR_FORCED);
        if (!stack_take(pool, &fiber->stack)) return false;
    }
    write_barrier(vm, fiber);
    fiber->context = &fiber->own_context;
    context_init(fiber->context, stack_value_memory(&fiber->stack), CONTEXT_BYTES, stack_end(&fiber->stack));
    fiber->context->owner = object_value(fiber);
    fiber->state = FIBER_STARTED;
    fiber->arguments = hide(as_array(array_from(vm, args.at, args.count)));
    fiber->has_keywords = args.keywords;
    return true;
}

Value fiber_call_block(VM *vm, Fiber *fiber) {
    const Array *arguments = as_array(vm_keep(vm, object_value(fiber->arguments)));
    write_barrier(vm, fiber);
    fiber->arguments = NULL;
    return vm_call_block(vm, fiber->block,
                         (Args){arguments->items, (int)arguments->length, fiber->has_keywords, FALSE});
}

void fiber_discard(VM *vm, Fiber *fiber) {
    write_barrier(vm, fiber);
    fiber->state = FIBER_TERMINATED;
    Context *context = fiber->context;
    if (!context) return;
    context->frame = context_frame(vm, context);
    context_abandon(vm, context);
    if (context == &fiber->own_context) context_release(context);
    fiber->context = NULL;
    stack_give_back(&vm->scheduler->stacks, &fiber->stack);
}

// The processor mispredicts each return that follows a switch, so the calls that lead to one are kept few.
ALWAYS_INLINE void activate(VM *vm, Fiber *fiber) {
    Scheduler *scheduler = vm->scheduler;
    Fiber *leaving = scheduler->fiber;
    // A fiber holds what its stack does only while it is suspended, so the references of both are about to change.
    write_barrier(vm, leaving);
    write_barrier(vm, fiber);
    if (leaving->context) leaving->context->frame = vm->frame;
    if (fiber->thread->ractor != leaving->thread->ractor)
        isolation_switch(vm, leaving->thread->ractor, fiber->thread->ractor);
    scheduler->fiber = fiber;
    scheduler->thread = fiber->thread;
    vm->context = fiber->context;
    vm->frame = fiber->context->frame;
    stack_switch(&scheduler->stacks, leaving->context ? &leaving->stack : NULL, &fiber->stack);
}

void fiber_activate(VM *vm, Fiber *fiber) { activate(vm, fiber); }

// Switching within a thread

ALWAYS_INLINE void hand_over(VM *vm, Fiber *fiber) {
    write_barrier(vm, fiber->thread);
    write_barrier(vm, fiber);
    fiber->thread->fiber = fiber;
    fiber->resuming = NULL;
    fiber->is_yielding = false;
    activate(vm, fiber);
}

static void post(VM *vm, Fiber *fiber, Message message) {
    write_barrier(vm, fiber);
    fiber->message = message;
}

static void unwind_if_killed(VM *vm, Fiber *fiber) {
    if (!fiber->must_unwind) return;
    fiber->must_unwind = false;
    vm_unwind(vm, jump_new(vm, JUMP_KILL, NULL, object_value(fiber)));
}

static Value switch_to(VM *vm, Fiber *fiber) {
    Fiber *self = vm->scheduler->fiber;
    hand_over(vm, fiber);

    Message message = self->message;
    write_barrier(vm, self);
    self->message.value = NIL;
    if (UNLIKELY(vm->traced_events & EVENT_FIBER_SWITCH)) {
        vm_keep(vm, message.value);
        trace_fire(vm, EVENT_FIBER_SWITCH, UNDEFINED);
    }
    if (message.unwinds && is_jump(message.value)) vm_unwind(vm, message.value);
    unwind_if_killed(vm, self);
    if (message.unwinds) raise_error(vm, message.value);
    return message.value;
}

// A fiber that was not resumed returns to the end of the chain of resumes that starts at the root fiber.
static Fiber *take_return_fiber(VM *vm, Fiber *fiber) {
    Fiber *target = fiber->resumer;
    write_barrier(vm, fiber);
    fiber->resumer = NULL;
    if (target) return target;
    for (target = fiber->thread->root; target->resuming;) target = target->resuming;
    return target;
}

static Value run_fiber(VM *vm, void *fiber) {
    if (vm->traced_events & EVENT_FIBER_SWITCH) trace_fire(vm, EVENT_FIBER_SWITCH, UNDEFINED);
    return fiber_call_block(vm, fiber);
}

void fiber_main(void *data) {
    VM *vm = data;
    Fiber *fiber = vm->scheduler->fiber;
    if (fiber == fiber->thread->root) thread_main(vm, fiber->thread);

    Outcome outcome = vm_protect(vm, run_fiber, fiber);
    bool was_killed = is_jump(outcome.reason) && as_jump(outcome.reason)->value == object_value(fiber);
    bool unwinds = outcome.reason && !was_killed;
    Fiber *target = take_return_fiber(vm, fiber);
    post(vm, target, (Message){unwinds ? outcome.reason : outcome.value, unwinds});
    fiber_discard(vm, fiber);
    hand_over(vm, target);
}

static Value passed_value(VM *vm, Args args) {
    return args.count == 0 ? NIL : args.count == 1 ? args.at[0] : array_from(vm, args.at, args.count);
}

static void start(VM *vm, Fiber *fiber, Args args) {
    if (vm->scheduler->stacks.spare.count == 0) heap_note_buffer(&vm->heap, STACK_WEIGHT_BYTES);
    if (!fiber_take_stack(vm, fiber, args)) refuse(vm, "can't allocate machine stack to fiber");
}

static void post_arguments(VM *vm, Fiber *fiber, Args args) {
    if (fiber->state != FIBER_CREATED) post(vm, fiber, (Message){.value = passed_value(vm, args)});
    else start(vm, fiber, args);
}

static void check_thread(VM *vm, const Fiber *fiber) {
    if (fiber->thread != vm->scheduler->thread) refuse(vm, "fiber called across threads");
}

static void check_resumable(VM *vm, const Fiber *fiber) {
    if (fiber->state == FIBER_TERMINATED) refuse(vm, "attempt to resume a terminated fiber");
    if (fiber == vm->scheduler->fiber) refuse(vm, "attempt to resume the current fiber");
    if (fiber->resumer) refuse(vm, "attempt to resume a resumed fiber (double resume)");
    if (fiber->resuming) refuse(vm, "attempt to resume a resuming fiber");
    if (fiber->state == FIBER_STARTED && !fiber->is_yielding) refuse(vm, "attempt to resume a transferring fiber");
    check_thread(vm, fiber);
}

static Value resume(VM *vm, Fiber *fiber) {
    Fiber *self = vm->scheduler->fiber;
    write_barrier(vm, fiber);
    write_barrier(vm, self);
    fiber->resumer = self;
    self->resuming = fiber;
    return switch_to(vm, fiber);
}

Value fiber_resume(VM *vm, Fiber *fiber, Args args) {
    check_resumable(vm, fiber);
    post_arguments(vm, fiber, args);
    return resume(vm, fiber);
}

Value fiber_transfer(VM *vm, Fiber *fiber, Args args) {
    if (fiber->resuming) refuse(vm, "attempt to transfer to a resuming fiber");
    if (fiber->is_yielding) refuse(vm, "attempt to transfer to a yielding fiber");
    if (fiber == vm->scheduler->fiber) return passed_value(vm, args);
    check_thread(vm, fiber);
    if (fiber->state == FIBER_TERMINATED) refuse(vm, "dead fiber called");
    post_arguments(vm, fiber, args);
    return switch_to(vm, fiber);
}

Value fiber_yield(VM *vm, Args args) {
    Fiber *self = vm->scheduler->fiber;
    if (!self->resumer) refuse(vm, "attempt to yield on a not resumed fiber");
    Fiber *target = take_return_fiber(vm, self);
    self->is_yielding = true;
    post_arguments(vm, target, args);
    return switch_to(vm, target);
}

// Goes to a suspended fiber in the way that it expects.
static Value interrupt_fiber(VM *vm, Fiber *fiber, Message message) {
    check_thread(vm, fiber);
    post(vm, fiber, message);
    return fiber->is_yielding ? resume(vm, fiber) : switch_to(vm, fiber);
}

Value fiber_raise(VM *vm, Fiber *fiber, Value error) {
    while (fiber->resuming) fiber = fiber->resuming;
    if (fiber == vm->scheduler->fiber) raise_error(vm, error);
    if (fiber->state == FIBER_CREATED) refuse(vm, "cannot raise exception on unborn fiber");
    if (fiber->state == FIBER_TERMINATED) refuse(vm, "dead fiber called");
    return interrupt_fiber(vm, fiber, (Message){error, true});
}

// A fiber that is resuming another unwinds when that one comes back to it.
void fiber_kill(VM *vm, Fiber *fiber) {
    if (fiber->is_killed || fiber->state == FIBER_TERMINATED) return;
    if (fiber->state == FIBER_CREATED) {
        fiber_discard(vm, fiber);
        return;
    }
    check_thread(vm, fiber);
    fiber->is_killed = fiber->must_unwind = true;
    if (fiber == vm->scheduler->fiber) unwind_if_killed(vm, fiber);
    if (!fiber->resuming) interrupt_fiber(vm, fiber, (Message){.value = NIL});
}
