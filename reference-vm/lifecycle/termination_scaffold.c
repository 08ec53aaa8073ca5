// Stands in for the scheduler and for tracing until they land. Their definitions win over these.
#include <signal.h>

#include "interp/convert.h"
#include "scheduler/scheduler.h"
#include "scheduler/signals.h"

#define WEAK __attribute__((weak))

WEAK void tracing_stop(VM *vm) {}
WEAK void deliver_interrupts(VM *vm) {}
WEAK void signals_run_exit_trap(VM *vm) {}
WEAK void signals_release_sigint(VM *vm) {}
WEAK void signal_die(int number) { raise(number); }
WEAK void scheduler_refuse_new_threads(VM *vm) {}
WEAK void scheduler_unlock_mutexes(VM *vm) {}
WEAK void scheduler_kill_other_threads(VM *vm) {}
WEAK void scheduler_set_terminator(VM *vm, void (*terminate)(VM *vm, Value reason)) {}
WEAK void choices_seed(VM *vm, uint64_t seed) {}
WEAK bool wait_in(VM *vm, WaitList *list, Deadline deadline) { return true; }
WEAK void wake_all(VM *vm, WaitList *list) {}
WEAK String *expect_path(VM *vm, Value value) {
    return as_string(vm_keep(vm, string_copy(vm, expect_string(vm, value))));
}
