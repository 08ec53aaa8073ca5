// Mutexes. A fiber owns one, and its thread keeps a weak list of them all, to release when it ends.
#pragma once

#include "scheduler/thread.h"

typedef struct Mutex {
    Data data;
    Fiber *owner; // NULL while it is free
    struct Mutex *held_before;
    struct Mutex **link; // what points to it in that list
    WaitList waiters;
    bool was_snatched; // from a waiter that had been woken to take it
} Mutex;

extern const DataType mutex_type;

bool mutex_try_lock(VM *vm, Mutex *mutex);

// `how` is 0 or WAIT_UNINTERRUPTED.
void mutex_lock(VM *vm, Mutex *mutex, int how);
void mutex_unlock(VM *vm, Mutex *mutex);
void mutexes_release(VM *vm, Thread *thread);
