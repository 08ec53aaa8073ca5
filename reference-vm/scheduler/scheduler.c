// Whose turn it is: the ready list, blocking, preemption and deadlock.
#include "interp/error.h"
#include "interp/insn.h"
#include "interp/interrupt.h"
#include "object/string.h"
#include "scheduler/guide.h"
#include "scheduler/thread.h"

enum {
    TURN_SAFEPOINTS = 1 << 20,  // a few milliseconds
    TURN_LENGTHS = 21,          // a seed may halve a turn again and again, down to one safepoint
    STRESSED_POINT_COST = 2000, // under GC stress nearly every safepoint is an interrupt point
    LONGEST_GRACE = 2000,       // in safepoints
    TURNS_BETWEEN_CHECKS = 64   // so that threads that keep waking each other do not starve those that sleep
};

// In a guided run.
enum {
    GUIDED_POINT_COST = TURN_SAFEPOINTS / 1024,
    SAFEPOINT_NANOSECONDS = 100,
    LONELY_PASS_NANOSECONDS = 100000, // a thread that passes to nobody is waiting for time to go by
};

static void list_append(WaitList *list, Thread *thread) {
    thread->list = list;
    thread->previous = list->last;
    thread->next = NULL;
    *(list->last ? &list->last->next : &list->first) = thread;
    list->last = thread;
    list->count++;
}

static void list_leave(Thread *thread) {
    WaitList *list = thread->list;
    if (!list) return;
    *(thread->previous ? &thread->previous->next : &list->first) = thread->next;
    *(thread->next ? &thread->next->previous : &list->last) = thread->previous;
    list->count--;
    thread->list = NULL;
}

void thread_make_ready(VM *vm, Thread *thread) {
    if (thread->state != THREAD_BLOCKED) return;
    list_leave(thread);
    timer_cancel(vm->scheduler, thread);
    thread->state = THREAD_RUNNABLE;
    list_append(&vm->scheduler->ready, thread);
}

void wake_one(VM *vm, WaitList *list) {
    if (!list->first) return;
    list->first->was_chosen = true;
    thread_make_ready(vm, list->first);
}

void wake_all(VM *vm, WaitList *list) {
    while (list->first) thread_make_ready(vm, list->first);
}

// Deadlock

static bool is_deadlocked(const Scheduler *scheduler) {
    if (scheduler->ignores_deadlock || scheduler->timers.count > 0 || scheduler->polling.count > 0) return false;
    if (scheduler->main->pending && scheduler->main->pending->length > 0) return false; // a mask holds the last report
    EACH_ENTRY (entry, &scheduler->threads) {
        const Thread *thread = entry->pointer;
        if (!thread->can_deadlock) return false;
    }
    return true;
}

static void report_deadlock(VM *vm) {
    Scheduler *scheduler = vm->scheduler;
    String *message = as_string(string_format(vm, "No live threads left. Deadlock?\n%u threads, %u sleeps\n",
                                              scheduler->threads.count, scheduler->threads.count));
    EACH_ENTRY (entry, &scheduler->threads) {
        const Thread *thread = entry->pointer;
        string_append_format(vm, message, "* %s\n", as_string(object_default_to_s(vm, object_value(thread)))->bytes);
        const Array *lines = as_array(backtrace_lines(vm, backtrace_take(vm, thread->fiber->context, 0, SIZE_MAX)));
        for (size_t i = 0; i < lines->length; i++)
            string_append_format(vm, message, "   %s\n", as_string(lines->items[i])->bytes);
    }
    thread_interrupt(vm, scheduler->main, error_new(vm, vm->errors.fatal, object_value(message)));
}

// Turns

void scheduler_begin_turn(VM *vm, const Thread *thread) {
    vm->scheduler->turns++;
    int64_t length = TURN_SAFEPOINTS >> choose(vm, CHOICE_TURN_LENGTH, TURN_LENGTHS);
    vm->scheduler->turn_left = thread->priority < 0 ? length >> -thread->priority : length << thread->priority;
    vm->scheduler->grace = 0;
    if (vm->fuel > length) vm->fuel = (int32_t)length;
}

Thread *scheduler_take_next(VM *vm) {
    Scheduler *scheduler = vm->scheduler;
    Choice choice = scheduler->thread->list == &scheduler->ready ? CHOICE_AFTER_YIELD : CHOICE_NEXT_THREAD;
    if (scheduler->handovers++ % TURNS_BETWEEN_CHECKS == 0) events_check(vm);
    else signals_notice(vm);
    while (!scheduler->ready.first) {
        if (!signals_have_arrived(vm) && is_deadlocked(scheduler)) report_deadlock(vm);
        else events_await(vm);
    }
    Thread *next = scheduler->ready.first;
    for (size_t skipped = choose(vm, choice, scheduler->ready.count); skipped > 0; skipped--) next = next->next;
    list_leave(next);
    scheduler_begin_turn(vm, next);
    return next;
}

static void run_next(VM *vm) {
    const Thread *next = scheduler_take_next(vm);
    if (next != vm->scheduler->thread) fiber_activate(vm, next->fiber);
}

static void yield_turn(VM *vm) {
    list_append(&vm->scheduler->ready, vm->scheduler->thread);
    run_next(vm);
}

void scheduler_end_turn_soon(VM *vm) {
    vm->scheduler->turn_left = 0;
    request_interrupt(vm);
}

void scheduler_pass(VM *vm) {
    if (vm->scheduler->guide && !vm->scheduler->ready.first) clock_advance(LONELY_PASS_NANOSECONDS);
    events_check(vm);
    yield_turn(vm);
    interrupts_deliver(vm, TIMING_IMMEDIATE);
}

Value run_shielded(VM *vm, Value (*body)(VM *vm, void *data), void *data) {
    Fiber *fiber = vm->scheduler->fiber;
    bool was_shielded = fiber->is_shielded, was_dying = fiber->thread->is_dying;
    fiber->is_shielded = true;
    Value result = body(vm, data);
    fiber->is_shielded = was_shielded;
    fiber->thread->is_dying = was_dying;
    if (interrupts_are_due(vm, TIMING_IMMEDIATE)) request_interrupt(vm);
    return result;
}

static Value call_finalizer_hook(VM *vm, void *unused) {
    if (vm->scheduler->finalizer_hook) vm->scheduler->finalizer_hook(vm);
    return NIL;
}

static void run_finalizers(VM *vm) { run_shielded(vm, call_finalizer_hook, NULL); }

void deliver_interrupts(VM *vm) {
    run_finalizers(vm);
    signals_notice(vm);
    interrupts_deliver(vm, TIMING_IMMEDIATE);
}

// The return from a program's block counts as part of that block.
static bool is_inside_builtin(Frame *frame) {
    if (!frame->scope.code || !frame->scope.code->is_builtin) return false;
    const Code *block = frame_is_yielding(frame) ? block_code(scope_home(&frame->scope)->block) : NULL;
    return !block || block->is_builtin;
}

// Each step of a builtin may be slow, so CPU time counts too, unless the run must repeat. It is read at powers of two.
static bool grace_is_over(Scheduler *scheduler) {
    if (scheduler->grace == LONGEST_GRACE) return true;
    if (scheduler->is_seeded || (scheduler->grace & (scheduler->grace - 1))) return false;
    if (scheduler->grace == 0) scheduler->grace_began = clock();
    return scheduler->grace > 0 && clock() - scheduler->grace_began > CLOCKS_PER_SEC / 10;
}

// The prelude stands in for C, which no other thread can see half done. So an interrupt waits for the program's own
// code, though not for ever: a builtin can loop without end too.
static bool grant_grace(VM *vm) {
    Scheduler *scheduler = vm->scheduler;
    if (!is_inside_builtin(vm->frame) || grace_is_over(scheduler)) return false;
    scheduler->grace++;
    request_interrupt(vm);
    return true;
}

// `cost` is how much of the turn has gone since the last interrupt point.
static void attend(VM *vm, int64_t cost) {
    Scheduler *scheduler = vm->scheduler;
    shortage_attend(vm);
    run_finalizers(vm);
    signals_notice(vm);
    if (scheduler->grace == 0) {
        scheduler->turn_left -= cost;
        if (scheduler->turn_left <= 0) events_check(vm);
    }

    bool is_preempted = scheduler->turn_left <= 0 && scheduler->ready.first;
    if ((is_preempted || interrupts_are_due(vm, TIMING_IMMEDIATE)) && grant_grace(vm)) return;
    scheduler->grace = 0;
    if (is_preempted) yield_turn(vm);
    else if (scheduler->turn_left <= 0) scheduler_begin_turn(vm, scheduler->thread);
    interrupts_deliver(vm, TIMING_IMMEDIATE);
}

static void at_interrupt_point(VM *vm) {
    if (vm->scheduler->grace == 0 && !vm->heap.disabled && choose(vm, CHOICE_COLLECT_NOW, 2))
        heap_collect(&vm->heap, MAJOR_NOT_NEEDED);
    attend(vm, vm->heap.stress ? STRESSED_POINT_COST : SAFEPOINTS_PER_TURN);
}

// Guided runs

// Whether the program's own code is running, or has just returned to a builtin.
static bool is_program_point(VM *vm) {
    const Frame *last = vm->scheduler->guide->last_frame;
    if (vm->frame->scope.code) return !is_inside_builtin(vm->frame);
    return (uintptr_t)last >= (uintptr_t)vm->context->values && (uintptr_t)last < (uintptr_t)vm->frame;
}

// After a call whose result goes to no variable, and which ends a statement or a body, the next point comes at once.
static bool next_point_is_the_same(Frame *frame) {
    if (!frame_is_ruby(frame)) return false;
    const Code *code = frame->scope.code;
    const Insn *call = frame->pc;
    bool is_call = call->op == INSN_send || call->op == INSN_send_code || call->op == INSN_send_builtin ||
                   call->op == INSN_send_call || call->op == INSN_send_new || frame_is_yielding(frame);
    if (!is_call || (size_t)call->result < code->locals.count) return false;
    return (insn_info(code, call + 1)->events & EVENT_STATEMENT) || call[1].op == INSN_leave;
}

// Returns whether there was one.
static bool offer_collection(VM *vm) {
    const Guide *guide = vm->scheduler->guide;
    if (vm->heap.disabled) return false; // gc.disable
    bool matters = guide->offers_collections && guide_is_offering(guide) && guide->collection_matters(vm);
    if (!guide_choose(vm, CHOICE_COLLECT_NOW, 2, matters)) return false;
    heap_collect(&vm->heap, MAJOR_FORCED);
    run_finalizers(vm); // finalizer.collecting-thread
    return true;
}

static void offer_preemption(VM *vm, bool matters) {
    Scheduler *scheduler = vm->scheduler;
    Thread *next = scheduler->ready.first;
    size_t option = next ? guide_choose(vm, CHOICE_PREEMPT, scheduler->ready.count + 1, matters) : 0;
    if (option == 0) return;
    while (--option > 0) next = next->next;
    list_leave(next);
    list_append(&scheduler->ready, scheduler->thread);
    scheduler_begin_turn(vm, next);
    fiber_activate(vm, next->fiber);
}

void scheduler_offer_switch(VM *vm) {
    if (vm->scheduler->guide) offer_preemption(vm, true);
}

static void at_guided_point(VM *vm, bool starts_statement) {
    Guide *guide = vm->scheduler->guide;
    request_interrupt(vm);
    if (++guide->safepoints == guide->most_safepoints) guide_halt(vm, HALT_ENDLESS);
    clock_advance(SAFEPOINT_NANOSECONDS);
    size_t were_ready = vm->scheduler->ready.count;
    if (clock_is_virtual()) timers_expire(vm);
    if (vm->scheduler->ready.count > were_ready) guide->idle_after = NULL;

    bool is_in_program = is_program_point(vm);
    const void *idle_after = guide->idle_after;
    bool is_repeat = idle_after && !(vm->frame->scope.code && idle_after == vm->frame->pc);
    guide->last_frame = guide->idle_after = NULL;
    if (is_in_program) {
        cues_offer(vm);
        bool has_collected = offer_collection(vm);
        offer_preemption(vm, !is_repeat || has_collected);
    }
    attend(vm, GUIDED_POINT_COST);
    guide->last_frame = is_in_program && vm->frame->scope.code ? vm->frame : NULL;
    guide->idle_after = !starts_statement && next_point_is_the_same(vm->frame) ? vm->frame->pc : NULL;
}

static void at_guided_safepoint(VM *vm) { at_guided_point(vm, false); }
static void at_guided_statement(VM *vm) { at_guided_point(vm, true); }

void scheduler_follow_guide(VM *vm) {
    interrupt_set_handler(vm, at_guided_safepoint);
    interrupt_at_statements(vm, at_guided_statement);
    request_interrupt(vm);
}

// Blocking

void thread_suspend(VM *vm, WaitList *list, Deadline deadline, int how) {
    Thread *thread = vm->scheduler->thread;
    thread->state = THREAD_BLOCKED;
    thread->can_deadlock = how & WAIT_FOR_THREAD;
    thread->was_chosen = false;
    thread->deadline = deadline;
    if (list) list_append(list, thread);
    if (deadline != NO_DEADLINE) timer_start(vm->scheduler, thread);
    run_next(vm);
}

bool thread_wait(VM *vm, WaitList *list, Deadline deadline, int how) {
    bool is_interruptible = !(how & WAIT_UNINTERRUPTED);
    if (!is_interruptible || !interrupts_are_due(vm, TIMING_ON_BLOCKING)) {
        thread_suspend(vm, list, deadline, how);
        // A thread that is about to be interrupted may never take what it was woken for.
        if (vm->scheduler->thread->was_chosen && interrupts_are_due(vm, TIMING_ON_BLOCKING)) wake_one(vm, list);
    }
    if (is_interruptible) interrupts_deliver(vm, TIMING_ON_BLOCKING);
    return deadline == NO_DEADLINE || clock_now() < deadline;
}

bool wait_in(VM *vm, WaitList *list, Deadline deadline) { return thread_wait(vm, list, deadline, WAIT_FOR_THREAD); }

bool thread_sleep(VM *vm, Deadline deadline, int how) {
    Thread *thread = vm->scheduler->thread;
    thread->was_woken = false;
    size_t handlers_run = signals_handlers_run(vm);
    for (bool has_time = true; has_time && !thread->was_woken;) {
        has_time = thread_wait(vm, NULL, deadline, how);
        if ((how & WAIT_UNTIL_TRAP) && thread == vm->scheduler->main && signals_handlers_run(vm) != handlers_run)
            return true;
    }
    return thread->was_woken;
}

void scheduler_sleep(VM *vm, Deadline deadline) { thread_sleep(vm, deadline, 0); }

void thread_wake_up(VM *vm, Thread *thread) {
    thread->was_woken = true;
    thread_make_ready(vm, thread);
}

// Setting up

static void visit_scheduler(VM *vm, Visitor *visitor) {
    EACH_ENTRY (entry, &vm->scheduler->threads) visit_object(visitor, entry->pointer);
    if (vm->context->owner) context_visit(visitor, vm->context);
}

static void destroy_scheduler(VM *vm) {
    Scheduler *scheduler = vm->scheduler;
    watchdog_stop(vm);
    stack_pool_free(&scheduler->stacks);
    table_free(&scheduler->threads);
    free(scheduler->timers.items);
    free(scheduler->polled.items);
    table_free(&scheduler->polled_places);
    free(scheduler);
}

void scheduler_init(VM *vm) {
    Scheduler *scheduler = vm->scheduler = memory_zeroed(1, sizeof(Scheduler));
    scheduler->stacks = (StackPool){.start = fiber_main, .data = vm};
    scheduler->reports_errors = true;
    scheduler->turn_left = TURN_SAFEPOINTS;

    Thread *thread = scheduler->main = scheduler->thread = thread_allocate(vm, vm->classes.thread);
    Fiber *fiber = scheduler->fiber = thread->fiber = thread->root = data_new(vm, vm->classes.fiber, &fiber_type);
    thread->state = THREAD_RUNNABLE;
    thread->number = ++scheduler->threads_started;
    fiber->thread = thread;
    fiber->context = vm->context;
    fiber->state = FIBER_STARTED;
    fiber->is_blocking = true;
    table_insert(&scheduler->threads, object_value(thread))->pointer = thread;

    vm_add_subsystem(vm, (Subsystem){.visit_roots = visit_scheduler, .destroy = destroy_scheduler});
    interrupt_set_handler(vm, at_interrupt_point);
    shortage_init(vm);
}

void scheduler_set_finalizer_hook(VM *vm, void (*hook)(VM *vm)) { vm->scheduler->finalizer_hook = hook; }

Value current_thread(const VM *vm) { return object_value(vm->scheduler->thread); }
Value current_fiber(const VM *vm) { return object_value(vm->scheduler->fiber); }
bool has_other_threads(const VM *vm) { return vm->scheduler->threads.count > 1; }
