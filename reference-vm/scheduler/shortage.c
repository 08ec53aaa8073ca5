// NoMemoryError. support/memory.h says how a shortage comes to wait for the interrupt point.
#include <sys/resource.h>

#include "interp/backtrace.h"
#include "interp/error.h"
#include "interp/unwind.h"
#include "object/string.h"
#include "scheduler/thread.h"
#include "support/checkers.h"
#include "support/memory.h"

static NORETURN void raise_no_memory(void *data) {
    VM *vm = data;
    memory_forbid_unwinding(true);
    Value error = error_new(vm, vm->errors.no_memory, string_from_text(vm, "failed to allocate memory"));
    error_set_locations(vm, error, backtrace_here(vm));
    memory_forbid_unwinding(false);
    memory_note_error();
    vm_unwind(vm, error); // a tracer or an overriding method would only fail in its turn
}

static bool unmap_spare_stacks(void *data) { return stack_pool_shrink(&((VM *)data)->scheduler->stacks); }

void shortage_attend(VM *vm) {
    Shortage shortage = memory_take_shortage();
    if (LIKELY(!shortage)) return;
    unmap_spare_stacks(vm);
    if (!vm->heap.disabled) heap_collect(&vm->heap, MAJOR_FORCED);
    memory_take_shortage(); // the collection's own
    if (shortage == SHORTAGE_PENDING && !heap_has_reserves(&vm->heap)) raise_no_memory(vm);
}

// The process's own stack takes address space as it grows, and where there is none left that is a fault. So it is made
// to grow now, by a system call that writes to its far end: if that cannot be done the call merely fails.
static void claim_main_stack(const VM *vm) {
    char *end = (char *)vm->context->stack_limit - STACK_SPARE_BYTES;
    if (!leaks_are_checked()) getrlimit(RLIMIT_STACK, (struct rlimit *)end);
}

void shortage_init(VM *vm) {
    memory_on_exhaustion((ExhaustionHandler){raise_no_memory, unmap_spare_stacks, vm, &vm->fuel});
    claim_main_stack(vm);
}
