// A thread's life, from its start to its end, and what becomes of all threads at termination and at a fork.
#include "scheduler/thread.h"

#include "interp/report.h"
#include "interp/trace.h"
#include "interp/unwind.h"
#include "interp/variable.h"
#include "object/edition.h"
#include "object/string.h"
#include "scheduler/mutex.h"

static void visit_thread(Visitor *visitor, void *object) {
    const Thread *thread = object;
    visit_object(visitor, thread->root);
    visit_object(visitor, thread->fiber);
    visit_object(visitor, thread->pending);
    visit_object(visitor, thread->mask);
    const Value values[] = {thread->ractor, thread->value, thread->error,
                            thread->name,   thread->group, thread->variables};
    visit_values(visitor, values, COUNT_OF(values));
}

const DataType thread_type = {"VM/thread", sizeof(Thread), visit_thread, NULL};

bool is_thread(Value value) { return is_data(value, &thread_type); }

bool thread_is_alive(Value thread) {
    ThreadState state = ((Thread *)as_pointer(thread))->state;
    return state == THREAD_RUNNABLE || state == THREAD_BLOCKED;
}

Thread *thread_main_of(const VM *vm, const Thread *thread) {
    return thread->ractor == NIL ? vm->scheduler->main : as_pointer(field_get(vm, thread->ractor, SYM("thread")));
}

Thread *thread_allocate(VM *vm, Class *klass) {
    Thread *thread = data_new(vm, klass, &thread_type);
    thread->ractor = thread->value = thread->name = thread->group = NIL;
    thread->reports_errors = vm->scheduler->reports_errors;
    return thread;
}

void thread_start(VM *vm, Thread *thread, Args args) {
    Scheduler *scheduler = vm->scheduler;
    if (scheduler->refuses_threads) vm_raise(vm, vm->errors.thread, "can't alloc thread");
    Fiber *root = as_pointer(vm_keep(vm, object_value(data_new(vm, vm->classes.fiber, &fiber_type))));
    fiber_prepare(vm, root, thread, block_to_proc(vm, args.block));
    root->is_blocking = true;
    if (!fiber_take_stack(vm, root, args))
        vm_raise(vm, vm->errors.thread, "can't create Thread: Resource temporarily unavailable");

    const Thread *creator = scheduler->thread;
    write_barrier(vm, thread);
    thread->root = thread->fiber = root;
    thread->ractor = creator->ractor;
    thread->mask = creator->mask;
    thread->group = creator->group;
    thread->priority = creator->priority;
    // Until now nobody was waiting for the creator's turn to end.
    if (!scheduler->ready.first) scheduler_begin_turn(vm, creator);
    watchdog_start(vm);
    thread->state = THREAD_BLOCKED;
    thread->number = ++scheduler->threads_started;
    table_insert(&scheduler->threads, object_value(thread))->pointer = thread;
    thread_make_ready(vm, thread);
}

static Value run_block(VM *vm, void *data) {
    Thread *thread = data;
    trace_fire(vm, EVENT_THREAD_BEGIN, UNDEFINED);
    interrupts_deliver(vm, TIMING_IMMEDIATE);
    return fiber_call_block(vm, thread->root);
}

// A Ractor whose thread is killed before its block starts must still come to an end.
static Value tell_ractor(VM *vm, void *thread) {
    return vm_call(vm, ((Thread *)thread)->ractor, SYM("__lose_thread"), ARGS(object_value(thread)));
}

static Value fire_end(VM *vm, void *data) {
    trace_fire(vm, EVENT_THREAD_END, UNDEFINED);
    return NIL;
}

static Value report_death(VM *vm, void *data) {
    const Thread *thread = data;
    Value title = vm_call(vm, object_value(thread), SYM("__title"), NO_ARGS);
    as_string(title)->encoding = ENCODING_UTF_8;
    string_append_text(vm, as_string(title), " terminated with exception (report_on_exception is true):\n");
    write_to_stderr(vm, title);
    report_error(vm, thread->error);
    return NIL;
}

// Joiners find the error in the thread. Some errors are raised in the main thread as well.
static void pass_on_error(VM *vm, Thread *thread) {
    const Scheduler *scheduler = vm->scheduler;
    bool is_exit = is_kind_of(vm, thread->error, vm->errors.system_exit);
    if (!is_exit && thread->reports_errors) vm_protect(vm, report_death, thread);
    Thread *main = thread_main_of(vm, thread);
    bool aborts = is_exit || thread->aborts_on_error || scheduler->aborts_on_error ||
                  is_truthy(global_read(vm, global_named(vm, SYM("$DEBUG"))));
    if (aborts && main != thread && !thread_counts_as_dead(scheduler, main)) thread_interrupt(vm, main, thread->error);
}

static void bury(VM *vm, Thread *thread) {
    thread->state = THREAD_DEAD;
    write_barrier(vm, thread);
    thread->pending = thread->mask = NULL;
    table_remove(&vm->scheduler->threads, object_value(thread));
    mutexes_release(vm, thread);
    wake_all(vm, &thread->joiners);
    wake_all(vm, &vm->scheduler->end_waiters);
}

// Any Ruby code may fork, which makes its thread the main one.
static void terminate_if_main(VM *vm, const Thread *thread) {
    if (thread == vm->scheduler->main) vm->scheduler->terminate(vm, thread->error);
}

void thread_main(VM *vm, Thread *thread) {
    Outcome outcome = vm_protect(vm, run_block, thread);
    write_barrier(vm, thread);
    thread->value = outcome.value;
    thread->error = is_jump(outcome.reason) ? FALSE : outcome.reason;
    if (outcome.reason && thread->ractor != NIL) vm_protect(vm, tell_ractor, thread);
    terminate_if_main(vm, thread);

    if (!outcome.reason || edition_has(vm, THREAD_END_FIRES_AFTER_ERRORS)) vm_protect(vm, fire_end, NULL);
    if (thread->error) pass_on_error(vm, thread);
    terminate_if_main(vm, thread);
    bury(vm, thread);
    const Thread *next = scheduler_take_next(vm);
    fiber_discard(vm, thread->root);
    fiber_activate(vm, next->fiber);
    panic("a dead thread was resumed");
}

// Termination

void scheduler_refuse_new_threads(VM *vm) {
    vm->scheduler->refuses_threads = vm->scheduler->main_counts_as_dead = true;
    write_barrier(vm, vm->scheduler->main);
    vm->scheduler->main->pending = NULL;
}

static Value wait_until_alone(VM *vm, void *data) {
    while (vm->scheduler->threads.count > 1) thread_wait(vm, &vm->scheduler->end_waiters, NO_DEADLINE, 0);
    return NIL;
}

// Even those that are dying already (termination.killed-again).
static void kill_others(VM *vm) {
    EACH_ENTRY (entry, &vm->scheduler->threads) {
        if (entry->pointer != vm->scheduler->thread) thread_interrupt(vm, entry->pointer, KILL_REQUEST);
    }
}

void scheduler_kill_other_threads(VM *vm) {
    kill_others(vm);
    while (vm_protect(vm, wait_until_alone, NULL).reason) {
        if (edition_has(vm, SIGNAL_KILLS_DYING_THREADS_AGAIN)) kill_others(vm); // termination.signal-while-waiting
    }
}

// Fork

void scheduler_set_terminator(VM *vm, void (*terminate)(VM *vm, Value reason)) { vm->scheduler->terminate = terminate; }

// Making a thread ready takes it out of whatever it waited in, so emptying the ready list then leaves no trace of it.
void scheduler_after_fork(VM *vm) {
    Scheduler *scheduler = vm->scheduler;
    if (scheduler->thread != scheduler->main) scheduler->refuses_threads = scheduler->main_counts_as_dead = false;
    Thread *survivor = scheduler->main = scheduler->thread;
    EACH_ENTRY (entry, &scheduler->threads) {
        Thread *thread = entry->pointer;
        if (thread == survivor) continue;
        thread_make_ready(vm, thread);
        bury(vm, thread);
    }
    for (Thread *thread = scheduler->ready.first; thread; thread = thread->next) thread->list = NULL;
    scheduler->ready = (WaitList){0};
    write_barrier(vm, survivor);
    survivor->pending = NULL;
    survivor->ractor = NIL;
    scheduler->has_watchdog = false; // a child inherits no timer
    signals_forget(vm);
    choices_after_fork(vm);
}
