// Which exception decides how the process ends, and the status or signal that it gives (spec/exit.md).
#include <unistd.h>

#include "interp/raise.h"
#include "lifecycle/ending.h"
#include "object/edition.h"
#include "scheduler/scheduler.h"
#include "scheduler/signals.h"
#include "support/checkers.h"

// exit.broken-pipe: only an Errno::EPIPE from standard output carries a signal.
bool is_broken_pipe(VM *vm, Value exception) {
    return is_kind_of(vm, exception, vm->errors.system_call) && signal_exception_number(vm, exception) != 0;
}

ExceptionKind exception_kind(VM *vm, Value exception) {
    if (exception == NIL) return NO_EXCEPTION;
    if (is_kind_of(vm, exception, vm->errors.signal) || is_broken_pipe(vm, exception)) return A_SIGNAL;
    return is_kind_of(vm, exception, vm->errors.system_exit) ? AN_EXIT : AN_ERROR;
}

// exit.precedence
static bool late_exception_decides(VM *vm, ExceptionKind main, ExceptionKind late) {
    if (edition_has(vm, STATUS_RANKED_BY_EXCEPTION_KIND)) return late > main;
    if (edition_has(vm, STATUS_PREFERS_ANY_LATE_EXIT)) return late > AN_ERROR || main == NO_EXCEPTION;
    return late != NO_EXCEPTION && main != A_SIGNAL; // exit.main-signal, exit.handler-status, exit.handler-error
}

// exit.exit-trap-status, exit.last-handler-counts
static Value late_exception_that_counts(const VM *vm) {
    const Lifecycle *lifecycle = vm->lifecycle;
    bool trap_counts = lifecycle->trap_exception != NIL && edition_has(vm, EXIT_TRAP_ERROR_STANDS_APART);
    return trap_counts ? lifecycle->trap_exception : lifecycle->late_exception;
}

// exit.success, exit.system-exit-status, exit.failure
static int status_of(VM *vm, Value exception) {
    if (exception == NIL) return EXIT_SUCCESS;
    return exception_kind(vm, exception) == AN_EXIT ? system_exit_status(vm, exception) : EXIT_FAILURE;
}

NORETURN void end_process(VM *vm) {
    choices_end(vm);
    Value main = vm->lifecycle->main_exception;
    Value late = late_exception_that_counts(vm);
    bool late_decides = late_exception_decides(vm, exception_kind(vm, main), exception_kind(vm, late));
    Value deciding = late_decides ? late : main;
    Value other = late_decides ? main : late;
    explain_precedence(vm, late_decides, late);

    ExceptionKind kind = exception_kind(vm, deciding);
    if (kind == A_SIGNAL) {
        int number = signal_exception_number(vm, deciding);
        explain(vm, "   The process sends itself signal %d, %s (exit.signal)", number,
                signal_name(number) ?: "unnamed");
        signal_die(number);
        if (exception_kind(vm, other) == AN_EXIT) deciding = other; // exit.harmless-signal
    }
    int status = status_of(vm, deciding);
    explain_status(vm, status, kind);

    // The system takes memory back faster than the VM can free it. A child that was forked from a thread could not do
    // that anyway, since it stands on one of the VM's stacks.
    if (!leaks_are_checked() || vm->context != vm->lifecycle->first_context) _exit(status);
    vm_free(vm);
    exit(status);
}
