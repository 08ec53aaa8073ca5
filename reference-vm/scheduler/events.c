// Waiting for the world outside: the clock, descriptors, child processes and signals.
#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>

#include "interp/error.h"
#include "object/string.h"
#include "scheduler/guide.h"
#include "scheduler/thread.h"

enum { NANOSECONDS = 1000000000 };

// SIGCHLD ends a wait for a child at once. This is for a program that ignores that signal.
static const double CHILD_CHECK_SECONDS = 0.1;

// A very distant deadline is still a deadline: its thread is not deadlocked.
Deadline deadline_after(double seconds) {
    double span = seconds * NANOSECONDS;
    return span < (double)(NO_DEADLINE / 2) ? clock_now() + (Deadline)MAXIMUM(span, 0) : NO_DEADLINE - 1;
}

// Timers

static void timer_place(Scheduler *scheduler, Thread *thread, size_t at) {
    scheduler->timers.items[at] = thread;
    thread->timer = at + 1;
}

// Fills the hole at `at` with the thread, moving it up or down to where it belongs.
static void timer_settle(Scheduler *scheduler, Thread *thread, size_t at) {
    Thread **timers = scheduler->timers.items;
    for (; at > 0 && thread->deadline < timers[(at - 1) / 2]->deadline; at = (at - 1) / 2)
        timer_place(scheduler, timers[(at - 1) / 2], at);
    for (size_t child; (child = 2 * at + 1) < scheduler->timers.count; at = child) {
        if (child + 1 < scheduler->timers.count && timers[child + 1]->deadline < timers[child]->deadline) child++;
        if (thread->deadline <= timers[child]->deadline) break;
        timer_place(scheduler, timers[child], at);
    }
    timer_place(scheduler, thread, at);
}

void timer_start(Scheduler *scheduler, Thread *thread) {
    VECTOR_PUSH(scheduler->timers, thread);
    timer_settle(scheduler, thread, scheduler->timers.count - 1);
}

void timer_cancel(Scheduler *scheduler, Thread *thread) {
    if (!thread->timer) return;
    Thread *last = scheduler->timers.items[--scheduler->timers.count];
    if (last != thread) timer_settle(scheduler, last, thread->timer - 1);
    thread->timer = 0;
}

void timers_expire(VM *vm) {
    Scheduler *scheduler = vm->scheduler;
    if (scheduler->timers.count == 0) return;
    Deadline now = clock_now();
    while (scheduler->timers.count > 0 && scheduler->timers.items[0]->deadline <= now)
        thread_make_ready(vm, scheduler->timers.items[0]);
}

// Descriptors

// The one entry for a descriptor, however many threads wait for it: the system takes no more entries than it allows
// files.
static struct pollfd *polled_entry(Scheduler *scheduler, int descriptor) {
    TableEntry *place = table_insert(&scheduler->polled_places, (uint64_t)descriptor + 1);
    if (place->word < scheduler->polled.count && scheduler->polled.items[place->word].fd == descriptor)
        return &scheduler->polled.items[place->word];
    place->word = scheduler->polled.count;
    VECTOR_PUSH(scheduler->polled, (struct pollfd){.fd = descriptor});
    return &scheduler->polled.items[place->word];
}

static void poll_for_all(VM *vm, const struct timespec *timeout, const sigset_t *signal_mask) {
    Scheduler *scheduler = vm->scheduler;
    scheduler->polled.count = 0;
    for (const Thread *thread = scheduler->polling.first; thread; thread = thread->next) {
        for (size_t i = 0; i < thread->descriptor_count; i++) {
            struct pollfd *entry = polled_entry(scheduler, thread->descriptors[i].fd);
            entry->events = (short)(entry->events | thread->descriptors[i].events);
        }
    }
    int ready = ppoll(scheduler->polled.items, scheduler->polled.count, timeout, signal_mask);
    if (ready < 0 && errno != EINTR) { // the limit on files was lowered: each thread can look for itself
        poll(NULL, 0, 1);
        wake_all(vm, &scheduler->polling);
    }
    if (ready <= 0) return;

    for (Thread *thread = scheduler->polling.first, *next; thread; thread = next) {
        next = thread->next;
        for (size_t i = 0; i < thread->descriptor_count; i++) {
            int wanted = thread->descriptors[i].events | POLLERR | POLLHUP | POLLNVAL;
            if (polled_entry(scheduler, thread->descriptors[i].fd)->revents & wanted) thread_make_ready(vm, thread);
        }
    }
}

void events_check(VM *vm) {
    if (vm->scheduler->polling.first) poll_for_all(vm, &(struct timespec){0}, NULL);
    timers_expire(vm);
    signals_notice(vm);
}

// Nothing outside the process takes part, so what is not ready now can only become so when a timer expires. Returns
// false if there is none, and a replay is to wait as any run would.
static bool skip_ahead(VM *vm) {
    Scheduler *scheduler = vm->scheduler;
    events_check(vm);
    if (scheduler->ready.first || cues_send_next(vm)) return true;
    if (scheduler->timers.count == 0 || scheduler->timers.items[0]->deadline > NO_DEADLINE / 2) {
        if (scheduler->guide->trail) guide_halt(vm, HALT_STUCK);
        return false;
    }
    clock_advance(scheduler->timers.items[0]->deadline - clock_now());
    timers_expire(vm);
    return true;
}

// Signals are held back between the last look at them and the wait, which lets them in again atomically.
void events_await(VM *vm) {
    Scheduler *scheduler = vm->scheduler;
    if (clock_is_virtual() && skip_ahead(vm)) return;
    bool is_timed = scheduler->timers.count > 0;
    Deadline span = is_timed ? scheduler->timers.items[0]->deadline - clock_now() : NO_DEADLINE;
    if (span <= 0) {
        events_check(vm);
        return;
    }
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    struct timespec timeout = {span / NANOSECONDS, span % NANOSECONDS};
    if (!signals_have_arrived(vm)) poll_for_all(vm, is_timed ? &timeout : NULL, &usual);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    timers_expire(vm);
    signals_notice(vm);
}

int wait_for_descriptors(VM *vm, struct pollfd *descriptors, size_t count, Deadline deadline, AfterTrap after_trap) {
    Thread *thread = vm->scheduler->thread;
    size_t handlers_run = signals_handlers_run(vm);
    bool may_stop = after_trap == STOP_WAITING && thread == vm->scheduler->main;
    for (;;) {
        interrupts_deliver(vm, TIMING_ON_BLOCKING);
        int ready = poll(descriptors, count, 0);
        if (ready > 0 || (ready < 0 && errno != EINTR)) return ready;
        if (deadline != NO_DEADLINE && clock_now() >= deadline) return 0;
        if (may_stop && signals_handlers_run(vm) != handlers_run) return WAIT_INTERRUPTED;
        thread->descriptors = descriptors;
        thread->descriptor_count = count;
        thread_suspend(vm, &vm->scheduler->polling, deadline, 0);
        thread->descriptor_count = 0;
    }
}

static void interrupt_those_waiting_for(VM *vm, int descriptor, const WaitList *list) {
    for (Thread *thread = list->first, *next; thread; thread = next) {
        next = thread->next;
        for (size_t i = 0; i < thread->descriptor_count; i++) {
            if (thread->descriptors[i].fd != descriptor) continue;
            Value message = string_from_text(vm, "stream closed in another thread");
            thread_interrupt(vm, thread, error_new(vm, vm->errors.io, message));
            break;
        }
    }
}

// A thread that is ready has not used its descriptor yet either.
void scheduler_descriptor_closing(VM *vm, int descriptor) {
    interrupt_those_waiting_for(vm, descriptor, &vm->scheduler->ready);
    interrupt_those_waiting_for(vm, descriptor, &vm->scheduler->polling);
}

pid_t wait_for_child(VM *vm, pid_t child, int *status, int options) {
    if (!(options & WNOHANG)) signals_watch_children(vm);
    for (;;) {
        pid_t found = waitpid(child, status, options | WNOHANG);
        if (found != 0 || (options & WNOHANG)) return found;
        thread_wait(vm, &vm->scheduler->child_waiters, deadline_after(CHILD_CHECK_SECONDS), 0);
    }
}
