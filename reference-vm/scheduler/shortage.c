// NoMemoryError. support/memory.h says how a shortage comes to wait for the interrupt point.
#include <sys/resource.h>

#include "interp/backtrace.h"
#include "interp/error.h"
#include "interp/unwind.h"
#include "object/string.h"
#include "scheduler/thread.h"
#include "support/checkers.h"
#include "support/memory.h"

// So many with no interrupt point between them mean that unwinding itself keeps failing.
enum { MOST_ERRORS_IN_A_ROW = 32 };

static Value no_memory_error(VM *vm) {
    return error_new(vm, vm->errors.no_memory, string_from_text(vm, "failed to allocate memory"));
}

// If making the error fails too, that comes back here, and the spare one is raised.
static NORETURN void raise_no_memory(void *data) {
    VM *vm = data;
    Shortages *shortages = &vm->scheduler->shortages;
    if (++shortages->errors_in_a_row > MOST_ERRORS_IN_A_ROW) memory_exhausted_fatally();
    Value error = shortages->spare_error;
    if (!shortages->is_making_error) {
        shortages->is_making_error = true;
        memory_note_error();
        error = no_memory_error(vm);
        error_set_locations(vm, error, backtrace_here(vm));
    }
    shortages->is_making_error = false;
    memory_note_error();
    vm_unwind(vm, error); // a tracer or an overriding method would only fail in its turn
}

static bool unmap_spare_stacks(void *data) { return stack_pool_shrink(&((VM *)data)->scheduler->stacks); }

void shortage_attend(VM *vm) {
    Shortage shortage = memory_take_shortage();
    if (LIKELY(!shortage)) return;
    vm->scheduler->shortages.errors_in_a_row = 0;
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
    Value spare = vm->scheduler->shortages.spare_error = vm_pin(vm, mark_frozen(no_memory_error(vm)));
    hide(as_object(spare));
    claim_main_stack(vm);
}
