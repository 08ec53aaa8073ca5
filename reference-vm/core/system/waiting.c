// Waiting with a single thread. The scheduler's definitions take the place of these.
#include "scheduler/scheduler.h"

__attribute__((weak)) Deadline deadline_after(double seconds) { return NO_DEADLINE; }
__attribute__((weak)) void deliver_interrupts(VM *vm) {}
__attribute__((weak)) void scheduler_descriptor_closing(VM *vm, int descriptor) {}
__attribute__((weak)) bool wait_for_descriptor(VM *vm, int descriptor, short events, Deadline deadline) {
    return poll(&(struct pollfd){descriptor, events, 0}, 1, -1) > 0;
}
