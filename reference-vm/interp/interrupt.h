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

void interrupt_set_handler(VM *vm, void (*handler)(VM *vm));

// `handler` is called before each statement of the code that is compiled from now on, as an interrupt point.
void interrupt_at_statements(VM *vm, void (*handler)(VM *vm));

// Called at the end of each statement, under the reference-counting collector only. It may run Ruby code.
void settling_set_handler(VM *vm, void (*handler)(VM *vm));
