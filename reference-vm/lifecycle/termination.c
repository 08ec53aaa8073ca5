// The steps of termination, in the order of spec/termination.md. Comments name the rules.
#include "lifecycle/termination.h"

#include <unistd.h>

#include "interp/report.h"
#include "interp/unwind.h"
#include "lifecycle/ending.h"
#include "lifecycle/finalizers.h"
#include "lifecycle/tracing.h"
#include "scheduler/scheduler.h"
#include "scheduler/signals.h"
#include "support/memory.h"

static Value deliver_pending_interrupts(VM *vm, Value main_exception);

// A jump that gets this far is no exception (handler.jumps).
static Value exception_in(const VM *vm, Value reason) {
    return reason_is(vm, reason, vm->errors.exception) ? reason : NIL;
}

// termination.order. No step unwinds (termination.steps-are-isolated), and none of them touches a suspended fiber
// (termination.fibers-abandoned).
void terminate(VM *vm, Value reason) {
    memory_note_termination();
    Lifecycle *lifecycle = vm->lifecycle;
    lifecycle->trap_exception = lifecycle->late_exception = NIL;
    explain_ending(vm, "The main file", exception_in(vm, reason));

    explain(vm, "1. Deliver pending interrupts (termination.pending-interrupts)");
    lifecycle->main_exception = deliver_pending_interrupts(vm, exception_in(vm, reason));

    explain(vm, "2. Run the EXIT trap (handler.exit-trap)");
    Value error_info = handlers_run_exit_trap(vm, lifecycle->main_exception);

    explain(vm, "3. Run the handlers (handler.runs-at-end), which settles the outcome (exit.late-steps)");
    handlers_run(vm, error_info);

    explain(vm, "4. Stop tracing and coverage (termination.tracing-stops, termination.coverage-stops)");
    tracing_stop(vm);

    explain(vm, "5. Refuse new threads (termination.no-new-threads, termination.main-thread-dead)");
    scheduler_refuse_new_threads(vm);

    explain(vm, "6. Unlock the main thread's mutexes (termination.mutexes-released)");
    scheduler_unlock_mutexes(vm);

    explain(vm, "7. Kill the other threads and wait (termination.threads-killed, termination.waits-for-threads)");
    scheduler_kill_other_threads(vm);

    explain(vm, "8. Report the main exception (termination.error-report), reset SIGINT (termination.sigint-reset)");
    if (deserves_report(vm, lifecycle->main_exception)) report_error(vm, lifecycle->main_exception);
    signals_release_sigint(vm);

    explain(vm, "9. Run the finalizers (termination.finalizers-last)");
    finalizers_run_at_exit(vm);

    explain(vm, "10. Flush and close open streams (termination.output-flushed)");
    lifecycle->close_streams(vm);

    explain(vm, "11. Die by a signal, or exit with a status (exit.precedence)");
    end_process(vm);
}

void terminate_at_once(VM *vm, int status) {
    explain(vm, "exit! skips every step that is left: status %d (exit.immediate)", status & 0xff);
    _exit(status);
}

// termination.steps-are-isolated
Value exception_from_step(VM *vm, Value (*step)(VM *vm, void *data), void *data, Value error_info) {
    push_error_frame(vm, error_info);
    Value reason = vm_protect(vm, step, data).reason;
    pop_frame(vm);
    return exception_in(vm, reason);
}

static Value interrupts_step(VM *vm, void *data) {
    deliver_interrupts(vm);
    return NIL;
}

// termination.pending-interrupts: an exception that comes out takes the place of the main one.
static Value deliver_pending_interrupts(VM *vm, Value main_exception) {
    Value exception = exception_from_step(vm, interrupts_step, NULL, main_exception);
    if (exception == NIL) return main_exception;
    explain_ending(vm, "   The delivery", exception);
    return exception;
}

// termination.error-report, termination.exit-is-silent, termination.signal-report
bool deserves_report(VM *vm, Value exception) {
    if (exception == NIL || exception_kind(vm, exception) == AN_EXIT) return false;
    return real_class_of(vm, exception) != vm->errors.signal && !is_broken_pipe(vm, exception);
}

// handler.kept-alive
static void visit_lifecycle(VM *vm, Visitor *visitor) {
    const Lifecycle *lifecycle = vm->lifecycle;
    visit_values(visitor, lifecycle->handlers.items, lifecycle->handlers.count);
    visit_values(visitor, lifecycle->wrapped_handlers.items, lifecycle->wrapped_handlers.count);
    visit_value(visitor, lifecycle->main_exception);
    visit_value(visitor, lifecycle->trap_exception);
    visit_value(visitor, lifecycle->late_exception);
}

static void destroy_lifecycle(VM *vm) {
    free(vm->lifecycle->handlers.items);
    free(vm->lifecycle->wrapped_handlers.items);
    free(vm->lifecycle);
}

void termination_init(VM *vm, void (*close_streams)(VM *vm)) {
    vm->lifecycle = memory_zeroed(1, sizeof(Lifecycle));
    vm->lifecycle->close_streams = close_streams;
    vm->lifecycle->first_context = vm->context;
    vm_add_subsystem(vm, (Subsystem){.visit_roots = visit_lifecycle, .destroy = destroy_lifecycle});
}
