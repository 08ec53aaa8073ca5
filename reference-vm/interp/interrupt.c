#include "interp/interrupt.h"

#include "interp/insn.h"

enum { STRESS_MAJOR_INTERVAL = 8 };

void vm_interrupt_point(VM *vm) {
    Heap *heap = &vm->heap;
    vm->fuel = SAFEPOINTS_PER_TURN;
    if (heap->wants_collection && !heap->disabled) {
        size_t count = heap->statistics.minor_count + heap->statistics.major_count;
        heap_collect(heap, heap->stress && count % STRESS_MAJOR_INTERVAL == 0 ? MAJOR_FORCED : MAJOR_NOT_NEEDED);
    }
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
