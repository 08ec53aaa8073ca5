// The scheduler, as the rest of the VM sees it.
//
// Fibers, threads and Ractors all take turns on one OS thread, each fiber on a C stack of its own. A turn ends when the
// thread blocks, or after a fixed number of safepoints. So no C code needs a lock, but none may block in a system call:
// it waits here first. Everything that waits can run other threads, collect, run signal handlers and unwind.
//
// A system call can fail with EINTR. Call deliver_interrupts() and then try it again.
#pragma once

#include <poll.h>
#include <sys/types.h>
#include <time.h>

#include "interp/frame.h"

// Makes the running code the main thread.
void scheduler_init(VM *vm);

// State that belongs to a thread or a fiber goes in a hidden field of these objects: see field_set().
Value current_thread(const VM *vm);
Value current_fiber(const VM *vm);
bool is_thread(Value value);
bool thread_is_alive(Value thread);
bool has_other_threads(const VM *vm);

// Waiting

// An instant of the monotonic clock, in nanoseconds.
typedef int64_t Deadline;
#define NO_DEADLINE INT64_MAX

Deadline deadline_after(double seconds);

// As clock_gettime(2), for times that the program gets to see.
int clock_read(clockid_t which, struct timespec *time);

// Lets the other threads have a turn.
void scheduler_pass(VM *vm);

// Returns at the deadline, or earlier after Thread#wakeup.
void scheduler_sleep(VM *vm, Deadline deadline);

typedef enum { GO_ON_WAITING, STOP_WAITING } AfterTrap;
enum { WAIT_INTERRUPTED = -2 }; // only with STOP_WAITING

// As poll(2): it fills in `revents` and returns how many are ready, or 0 at the deadline. `descriptors` must be on the
// C stack or in a kept object.
int wait_for_descriptors(VM *vm, struct pollfd *descriptors, size_t count, Deadline deadline, AfterTrap after_trap);

// Call before closing a descriptor. The threads that wait for it get an IOError. This one does not run Ruby.
void scheduler_descriptor_closing(VM *vm, int descriptor);

// As waitpid(2), but it never fails with EINTR.
pid_t wait_for_child(VM *vm, pid_t child, int *status, int options);

// Threads that wait for another thread to do something, longest first. All zeroes is an empty list.
typedef struct WaitList {
    struct Thread *first, *last;
    size_t count;
} WaitList;

// Blocks until woken, which may be for no reason, so call it in a loop that tests what is awaited. Returns false if the
// deadline has passed. Without a deadline it counts towards a deadlock. The list must stay where it is meanwhile.
bool wait_in(VM *vm, WaitList *list, Deadline deadline);
void wake_one(VM *vm, WaitList *list);
void wake_all(VM *vm, WaitList *list);

// Interrupts

// Acts on pending signals, finalizers, Thread#raise and Thread#kill now.
void deliver_interrupts(VM *vm);

// `hook` is called at each interrupt point, and must not unwind. To bring one on, call request_interrupt().
void scheduler_set_finalizer_hook(VM *vm, void (*hook)(VM *vm));

// For code that discards whatever unwinds, and so never unwinds itself: Thread#raise and Thread#kill from other threads
// wait until it is done, and a kill from inside leaves no mark on the thread.
Value run_shielded(VM *vm, Value (*body)(VM *vm, void *data), void *data);

// In trap context no mutex can be locked and no signal is handled. Whatever unwinds out of `body` is passed on.
Value run_in_trap_context(VM *vm, Value (*body)(VM *vm, void *data), void *data);

// The steps of termination, for the main thread

void scheduler_refuse_new_threads(VM *vm); // from here on the main thread counts as dead
void scheduler_unlock_mutexes(VM *vm);     // those of the current thread
void scheduler_kill_other_threads(VM *vm); // and waits for them; it never unwinds

// In the child: the current thread becomes the main one, and the others vanish.
void scheduler_after_fork(VM *vm);

// Such a main thread has no main program to return to. When its block ends, `terminate` gets the reason or FALSE.
void scheduler_set_terminator(VM *vm, void (*terminate)(VM *vm, Value reason));

// Free choices

typedef enum {
    CHOICE_NEXT_THREAD, // the running one has blocked or ended
    CHOICE_AFTER_YIELD, // it has passed, or its turn is over
    CHOICE_PREEMPT,     // option 0 lets it go on
    CHOICE_COLLECT_NOW,
    CHOICE_NEXT_FINALIZER,
    CHOICE_SIGNAL_NOW,
    CHOICE_TURN_LENGTH, // the last, and the only one that a guide does not make
} Choice;

// A yield counts, since threads that spin could otherwise take turns for ever.
static inline bool choice_is_preemption(Choice choice) {
    return choice == CHOICE_PREEMPT || choice == CHOICE_AFTER_YIELD;
}

// Picks one of `count` options, all of which the specification allows. Option 0 is the usual one, and is always taken
// unless there is a seed or a guide (see guide.h).
size_t choose(VM *vm, Choice choice, size_t count);
void choices_seed(VM *vm, uint64_t seed);
bool choices_are_guided(const VM *vm);
void choices_after_fork(VM *vm);
void choices_end(VM *vm); // the process is about to end

// What the explorer has to know about a program.
typedef enum {
    NOTE_HEAP_OBSERVED, // it can tell whether there has been a collection, even one that runs no finalizer
    NOTE_OTHER_PROCESS,
    NOTE_RANDOM_NUMBERS,
} Note;

void choices_note(VM *vm, Note note);
void choices_note_output(VM *vm, const char *bytes, size_t length); // that standard output has taken

// A guided run gets the same entropy every time. Returns false in any other.
bool choices_fill_random(VM *vm, char *bytes, size_t length);
