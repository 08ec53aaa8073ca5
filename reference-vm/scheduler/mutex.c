#include "scheduler/mutex.h"

#include "interp/error.h"
#include "object/edition.h"
#include "scheduler/guide.h"

static void visit_mutex(Visitor *visitor, void *mutex) { visit_object(visitor, ((Mutex *)mutex)->owner); }

static void leave_list(VM *vm, void *object) {
    const Mutex *mutex = object;
    if (!mutex->owner) return;
    *mutex->link = mutex->held_before;
    if (mutex->held_before) mutex->held_before->link = mutex->link;
}

const DataType mutex_type = {"mutex", sizeof(Mutex), visit_mutex, leave_list};

static NORETURN void refuse(VM *vm, const char *message) { vm_raise(vm, vm->errors.thread, "%s", message); }

bool mutex_try_lock(VM *vm, Mutex *mutex) {
    if (mutex->owner) return false;
    Thread *thread = vm->scheduler->thread;
    write_barrier(vm, mutex);
    mutex->owner = thread->fiber;
    mutex->held_before = thread->mutexes;
    mutex->link = &thread->mutexes;
    if (mutex->held_before) mutex->held_before->link = &mutex->held_before;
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
    leave_list(vm, mutex);
    write_barrier(vm, mutex);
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
