#include "scheduler/mutex.h"

#include "interp/error.h"
#include "object/edition.h"
#include "scheduler/guide.h"

static void visit_mutex(Visitor *visitor, void *object) {
    const Mutex *mutex = object;
    visit_object(visitor, mutex->owner);
    visit_object(visitor, mutex->held_before);
}

const DataType mutex_type = {"mutex", sizeof(Mutex), visit_mutex, NULL};

static NORETURN void refuse(VM *vm, const char *message) { vm_raise(vm, vm->errors.thread, "%s", message); }

bool mutex_try_lock(VM *vm, Mutex *mutex) {
    if (mutex->owner) return false;
    Thread *thread = vm->scheduler->thread;
    write_barrier(vm, mutex);
    write_barrier(vm, thread);
    mutex->owner = thread->fiber;
    mutex->held_before = thread->mutexes;
    thread->mutexes = mutex;
    return true;
}

void mutex_lock(VM *vm, Mutex *mutex, int how) {
    const Fiber *fiber = vm->scheduler->fiber;
    if (fiber->in_trap_context) refuse(vm, "can't be called from trap context");
    for (bool has_waited = false; !mutex_try_lock(vm, mutex); has_waited = true) {
        if (mutex->owner == fiber) refuse(vm, "deadlock; recursive locking");
        if (mutex->owner->thread == fiber->thread && edition_has(vm, MUTEX_REFUSES_SIBLING_FIBER))
            refuse(vm, "deadlock; lock already owned by another fiber belonging to the same thread");
        mutex->was_snatched |= has_waited;
        thread_wait(vm, &mutex->waiters, NO_DEADLINE, how | WAIT_FOR_THREAD);
    }
}

static void release(VM *vm, Mutex *mutex) {
    void *holder = mutex->owner->thread;
    Mutex **link = &mutex->owner->thread->mutexes;
    for (; *link != mutex; link = &(*link)->held_before) holder = *link;
    write_barrier(vm, holder);
    write_barrier(vm, mutex);
    *link = mutex->held_before;
    mutex->held_before = NULL;
    mutex->owner = NULL;
    if (!mutex->waiters.first) return;

    // Turns are counted, so a loop that locks could be preempted with the mutex held every time.
    if (mutex->was_snatched) scheduler_end_turn_soon(vm);
    mutex->was_snatched = false;
    wake_one(vm, &mutex->waiters);
}

void mutex_unlock(VM *vm, Mutex *mutex) {
    if (!mutex->owner) refuse(vm, "Attempt to unlock a mutex which is not locked");
    if (mutex->owner != vm->scheduler->fiber)
        refuse(vm, "Attempt to unlock a mutex which is locked by another thread/fiber");
    release(vm, mutex);
}

void mutexes_release(VM *vm, Thread *thread) {
    while (thread->mutexes) release(vm, thread->mutexes);
}

void scheduler_unlock_mutexes(VM *vm) {
    if (!vm->scheduler->thread->mutexes) return;
    mutexes_release(vm, vm->scheduler->thread);
    scheduler_offer_switch(vm); // termination.mutex-waiter
}
