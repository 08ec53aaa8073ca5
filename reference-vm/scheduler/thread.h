// Threads and the scheduler's own state, for the scheduler and for the classes that expose it.
//
// Invariant: a live thread is running, or in the list of ready threads, or blocked in at most one WaitList. It leaves
// that list before it runs any Ruby, so one pair of links is enough even when a signal handler waits inside a wait.
#pragma once

#include "object/array.h"
#include "scheduler/fiber.h"
#include "scheduler/scheduler.h"

typedef enum { THREAD_UNINITIALIZED, THREAD_RUNNABLE, THREAD_BLOCKED, THREAD_DEAD } ThreadState;

// How a thread waits.
enum {
    WAIT_FOR_THREAD = 1 << 0,    // only another thread can end the wait, unless it has a deadline
    WAIT_UNINTERRUPTED = 1 << 1, // interrupts stay pending
    WAIT_UNTIL_TRAP = 1 << 2,    // for thread_sleep(): a signal handler that returns wakes the main thread
};

struct Thread {
    Data data;
    ThreadState state;
    uint32_t number; // in the order of starting, from 1
    Fiber *root;
    Fiber *fiber; // the one that it runs
    Value ractor; // NIL for the main one

    WaitList *list;
    Thread *previous, *next;
    Deadline deadline;
    size_t timer; // its place among the timers plus one, or 0
    struct pollfd *descriptors;
    size_t descriptor_count;
    bool can_deadlock;
    bool was_chosen; // by wake_one()
    bool was_woken;  // by Thread#wakeup or a condition variable

    Array *pending; // exceptions and KILL_REQUESTs, oldest first; may be NULL
    Array *mask;    // the innermost one, or NULL
    bool is_dying;  // it has acted on a kill

    struct Mutex *mutexes; // those that it holds, newest first; a weak list
    WaitList joiners;
    Value value;
    Value error; // that ended it, or FALSE

    bool reports_errors;
    bool aborts_on_error;
    int8_t priority;
    Value name;
    Value group;
    Value variables; // a Hash, or FALSE
};

typedef struct {
    Value spare_error; // a NoMemoryError without a backtrace
    bool is_making_error;
    int errors_in_a_row;
} Shortages;

typedef struct Scheduler {
    Thread *thread; // the running one
    Fiber *fiber;
    Thread *main;
    Table threads; // the live ones
    uint32_t threads_started;
    StackPool stacks;
    Shortages shortages;

    WaitList ready;
    volatile int64_t turn_left; // in safepoints
    uint32_t grace;             // safepoints for which a builtin has held off an interrupt
    clock_t grace_began;
    volatile uint32_t turns;
    uint32_t turns_at_last_tick;
    volatile uint32_t handovers; // since the last tick; timers are looked at on the first, and now and then after it
    bool has_watchdog;
    timer_t watchdog;

    VECTOR(Thread *) timers; // a binary heap by deadline
    WaitList polling;
    VECTOR(struct pollfd) polled;
    Table polled_places; // descriptor + 1 -> where it is, or was, in that
    WaitList child_waiters;
    WaitList end_waiters;

    bool refuses_threads;
    bool main_counts_as_dead;
    bool ignores_deadlock;
    bool reports_errors;
    bool aborts_on_error;
    void (*finalizer_hook)(VM *vm);
    void (*terminate)(VM *vm, Value reason);

    bool is_seeded;
    uint64_t random_state;
    struct Guide *guide; // or NULL
} Scheduler;

extern const DataType thread_type;

// thread.c: a thread's life

Thread *thread_allocate(VM *vm, Class *klass);

// The thread becomes ready, and will call `args.block`.
void thread_start(VM *vm, Thread *thread, Args args);
NORETURN void thread_main(VM *vm, Thread *thread);

static inline bool thread_counts_as_dead(const Scheduler *scheduler, const Thread *thread) {
    return thread->state == THREAD_DEAD || (thread == scheduler->main && scheduler->main_counts_as_dead);
}

// The main thread of the thread's Ractor.
Thread *thread_main_of(const VM *vm, const Thread *thread);

// scheduler.c: turns

void thread_make_ready(VM *vm, Thread *thread);

// Blocks the running thread, in `list` unless that is NULL, until it is made ready or the deadline comes.
void thread_suspend(VM *vm, WaitList *list, Deadline deadline, int how);

// The same as wait_in() describes it, with interrupts delivered before and after.
bool thread_wait(VM *vm, WaitList *list, Deadline deadline, int how);

// Returns false at the deadline, and true after thread_wake_up().
bool thread_sleep(VM *vm, Deadline deadline, int how);
void thread_wake_up(VM *vm, Thread *thread);

// Takes the thread whose turn is next off the ready list, waiting until there is one.
Thread *scheduler_take_next(VM *vm);
void scheduler_begin_turn(VM *vm, const Thread *thread);
void scheduler_end_turn_soon(VM *vm);

// watchdog.c

void watchdog_start(VM *vm); // unless it is running
void watchdog_stop(VM *vm);

// shortage.c

void shortage_init(VM *vm);
void shortage_attend(VM *vm); // collects if memory has run short, and raises if that was not enough

// clock.c

Deadline clock_now(void);

// events.c: timers, descriptors and signals

void timer_start(Scheduler *scheduler, Thread *thread);
void timer_cancel(Scheduler *scheduler, Thread *thread);
void timers_expire(VM *vm);

// Make ready the threads whose wait is over. The second blocks the process until something has happened.
void events_check(VM *vm);
void events_await(VM *vm);

// pending.c: Thread#raise, Thread#kill and masks

// Masks match it as they would any Integer, so one on Object defers a kill and one on Exception does not.
#define KILL_REQUEST fixnum_value(0)

typedef enum { TIMING_IMMEDIATE, TIMING_ON_BLOCKING, TIMING_NEVER } Timing;

// A mask is an Array: the mask around it or nil, and then pairs of a module and a Timing.
static inline Array *mask_new(VM *vm, Array *outer) { return hide(as_array(ARRAY_OF(vm, object_or_nil(outer)))); }

void thread_interrupt(VM *vm, Thread *thread, Value interrupt);
void thread_kill(VM *vm, Thread *thread);

// Both concern the running thread. An interrupt is due if its Timing is `latest` or an earlier one.
bool interrupts_are_due(VM *vm, Timing latest);
void interrupts_deliver(VM *vm, Timing latest);

// signals.c

// Passes on what the operating system's handler has noted, by making the threads ready that it concerns.
void signals_notice(VM *vm);
bool signals_have_arrived(const VM *vm);
size_t signals_handlers_run(const VM *vm);
bool signals_are_due(const VM *vm);
void signals_deliver(VM *vm);
void signals_watch_children(VM *vm);
void signals_forget(VM *vm);
