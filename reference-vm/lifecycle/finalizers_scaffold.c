// Stands in for the scheduler until it lands. Its definitions win over these.
#include "interp/interrupt.h"
#include "scheduler/isolation.h"
#include "scheduler/scheduler.h"

#define WEAK __attribute__((weak))

WEAK void scheduler_set_finalizer_hook(VM *vm, void (*hook)(VM *vm)) { interrupt_set_handler(vm, hook); }
WEAK Value run_in_trap_context(VM *vm, Value (*body)(VM *vm, void *data), void *data) { return body(vm, data); }
WEAK Value current_thread(const VM *vm) { return TRUE; }
WEAK bool thread_is_alive(Value thread) { return true; }
WEAK size_t choose(VM *vm, Choice choice, size_t count) { return 0; }
WEAK bool is_shareable(VM *vm, Value value) { return true; }
