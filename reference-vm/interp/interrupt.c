#include "interp/interrupt.h"

#include "interp/insn.h"

void vm_interrupt_point(VM *vm) {
    vm->fuel = SAFEPOINTS_PER_TURN;
    heap_collect_if_wanted(&vm->heap);
    disarm_idle_events(vm);
    if (vm->interpreter->interrupt_sink) vm->interpreter->interrupt_sink(vm);
}

Value interrupt_point_keeping(VM *vm, Value value) {
    size_t kept = vm_kept(vm);
    vm_keep(vm, value);
    vm_interrupt_point(vm);
    vm_release(vm, kept);
    return value;
}

void interrupt_set_handler(VM *vm, void (*handler)(VM *vm)) { vm->interpreter->interrupt_sink = handler; }

void interrupt_at_statements(VM *vm, void (*handler)(VM *vm)) {
    vm->interpreter->statement_sink = handler;
    all_code_reset(vm);
}

void settling_set_handler(VM *vm, void (*handler)(VM *vm)) { vm->interpreter->settling_sink = handler; }
