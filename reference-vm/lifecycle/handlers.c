// The EXIT trap and the exit handlers (spec/handler.md), which are steps 2 and 3 of termination.
#include "interp/call.h"
#include "interp/report.h"
#include "lifecycle/ending.h"
#include "object/edition.h"
#include "scheduler/signals.h"

static Value exit_trap_step(VM *vm, void *data) {
    signals_run_exit_trap(vm);
    return NIL;
}

// handler.exit-trap, handler.exit-trap-error-info, handler.error-info-after-exit-trap
Value handlers_run_exit_trap(VM *vm, Value error_info) {
    Lifecycle *lifecycle = vm->lifecycle;
    Value exception = exception_from_step(vm, exit_trap_step, NULL, error_info);
    if (exception == NIL) return error_info;
    explain_ending(vm, "   The EXIT trap", exception);
    lifecycle->trap_exception = lifecycle->late_exception = exception;
    if (!edition_has(vm, EXIT_TRAP_ERROR_STANDS_APART)) return exception;
    if (deserves_report(vm, exception)) report_error(vm, exception); // handler.exit-trap-error-report
    return NIL;
}

// handler.at-exit
void handler_register(VM *vm, Value proc, bool is_wrapped) {
    Handlers *list = is_wrapped ? &vm->lifecycle->wrapped_handlers : &vm->lifecycle->handlers;
    VECTOR_PUSH(*list, proc);
}

// handler.wrapped-first, handler.newest-first. The handler leaves its list before it runs
// (handler.once-per-registration), and may add to either (handler.registered-while-exiting).
static Value take_handler(Lifecycle *lifecycle) {
    Handlers *list = lifecycle->wrapped_handlers.count > 0 ? &lifecycle->wrapped_handlers : &lifecycle->handlers;
    return list->count > 0 ? list->items[--list->count] : NIL;
}

// handler.called-without-arguments
static Value handler_step(VM *vm, void *handler) { return vm_call_block(vm, object_value(handler), NO_ARGS); }

// handler.error-report, handler.error-report-causes
static void report_failure(VM *vm, Value exception, Value error_info) {
    if (!deserves_report(vm, exception)) return;
    if (edition_has(vm, HANDLER_REPORT_OMITS_EARLIER_ERROR)) report_error_omitting(vm, exception, error_info);
    else report_error(vm, exception);
}

// handler.runs-at-end, handler.exception-ends-one
void handlers_run(VM *vm, Value error_info) {
    Lifecycle *lifecycle = vm->lifecycle;
    for (Value handler; (handler = take_handler(lifecycle)) != NIL;) {
        Value exception = exception_from_step(vm, handler_step, as_pointer(handler), error_info); // handler.error-info
        explain_ending(vm, "   A handler", exception);
        if (exception == NIL) continue; // exit.quiet-steps

        lifecycle->late_exception = exception; // exit.last-handler-counts
        report_failure(vm, exception, error_info);
        error_info = exception; // handler.error-info-follows-handlers
    }
}
