// Safepoints and the interrupt point.
//
// Returns and backward jumps are safepoints, and each burns one unit of VM.fuel. When that runs out, the interrupt
// point does whatever has been waiting. Anything that wants attention sooner sets the fuel to zero.
#pragma once

#include "object/vm.h"

enum { SAFEPOINTS_PER_TURN = 20000 };

ALWAYS_INLINE bool safepoint_is_due(VM *vm) { return --vm->fuel < 0; }
static inline void request_interrupt(VM *vm) { vm->fuel = 0; }

// Collects if the heap wants that, and then runs the handler. It can run Ruby code, switch threads and unwind.
void vm_interrupt_point(VM *vm);
Value interrupt_point_keeping(VM *vm, Value value);

// For where any amount is about to be allocated, and no safepoint need have come since the last time.
static inline void collect_if_due(VM *vm) {
    if (UNLIKELY(vm->heap.wants_collection)) heap_collect_if_wanted(&vm->heap);
}

// For each round of a loop in C that makes garbage or can take long, and whose calls may all be to builtins. It counts
// as a call into Ruby.
static inline void builtin_step(VM *vm) {
    enum { STEPS_AT_ONCE = 1024 };
    collect_if_due(vm);
    if (UNLIKELY(++vm->builtin_steps % STEPS_AT_ONCE == 0) && (vm->fuel -= STEPS_AT_ONCE) < 0) vm_interrupt_point(vm);
}

void interrupt_set_handler(VM *vm, void (*handler)(VM *vm));

// `handler` is called before each statement of the code that is compiled from now on, as an interrupt point.
void interrupt_at_statements(VM *vm, void (*handler)(VM *vm));

// Called at the end of each statement, under the reference-counting collector only. It may run Ruby code.
void settling_set_handler(VM *vm, void (*handler)(VM *vm));
