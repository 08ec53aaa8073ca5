#include "lifecycle/termination.h"

#include <stdio.h>
#include <unistd.h>

#include "interp/raise.h"
#include "interp/report.h"
#include "interp/unwind.h"
#include "lifecycle/finalizers.h"
#include "lifecycle/tracing.h"
#include "object/edition.h"
#include "object/string.h"
#include "scheduler/scheduler.h"
#include "scheduler/signals.h"
#include "support/checkers.h"

typedef VECTOR(Value) Handlers; // oldest first

// Exceptions are nil where there is none.
typedef struct Lifecycle {
    Handlers handlers, wrapped_handlers;
    Value main_exception;
    Value trap_exception;
    Value late_exception; // the last one to leave the EXIT trap or a handler
    void (*close_streams)(VM *vm);
    const Context *first_context;
    bool explains; // --explain-exit
} Lifecycle;

static Value deliver_pending_interrupts(VM *vm, Value main_exception);
static Value run_exit_trap(VM *vm, Value error_info);
static void run_handlers(VM *vm, Value error_info);
static void report_unless_silent(VM *vm, Value exception);
static NORETURN void end_process(VM *vm);
static PRINTF(2, 3) void explain(const VM *vm, const char *format, ...);
static void explain_ending(VM *vm, const char *subject, Value exception);
static void explain_precedence(VM *vm, bool late_decides, Value late);

static Value exception_in(const VM *vm, Value reason) {
    return reason_is(vm, reason, vm->errors.exception) ? reason : NIL;
}

// termination.order. No step unwinds (termination.steps-are-isolated), and none of them touches a suspended fiber
// (termination.fibers-abandoned).
void terminate(VM *vm, Value reason) {
    Lifecycle *lifecycle = vm->lifecycle;
    lifecycle->trap_exception = lifecycle->late_exception = NIL;
    explain_ending(vm, "The main file", exception_in(vm, reason));

    explain(vm, "1. Deliver pending interrupts (termination.pending-interrupts)");
    lifecycle->main_exception = deliver_pending_interrupts(vm, exception_in(vm, reason));

    explain(vm, "2. Run the EXIT trap (handler.exit-trap)");
    Value error_info = run_exit_trap(vm, lifecycle->main_exception);

    explain(vm, "3. Run the handlers (handler.runs-at-end), which settles the outcome (exit.late-steps)");
    run_handlers(vm, error_info);

    explain(vm, "4. Stop tracing and coverage (termination.tracing-stops, termination.coverage-stops)");
    tracing_stop(vm);

    explain(vm, "5. Refuse new threads (termination.no-new-threads, termination.main-thread-dead)");
    scheduler_refuse_new_threads(vm);

    explain(vm, "6. Unlock the main thread's mutexes (termination.mutexes-released)");
    scheduler_unlock_mutexes(vm);

    explain(vm, "7. Kill the other threads and wait (termination.threads-killed, termination.waits-for-threads)");
    scheduler_kill_other_threads(vm);

    explain(vm, "8. Report the main exception (termination.error-report), reset SIGINT (termination.sigint-reset)");
    report_unless_silent(vm, lifecycle->main_exception);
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

// Steps 1 to 3

// Runs the program's code with `error_info` in `$!`. Returns the exception that left it, or nil.
static Value exception_from(VM *vm, Value (*step)(VM *vm, void *data), void *data, Value error_info) {
    push_error_frame(vm, error_info);
    Value reason = vm_protect(vm, step, data).reason;
    pop_frame(vm);
    return exception_in(vm, reason);
}

static Value interrupts_step(VM *vm, void *data) {
    deliver_interrupts(vm);
    return NIL;
}

static Value deliver_pending_interrupts(VM *vm, Value main_exception) {
    Value exception = exception_from(vm, interrupts_step, NULL, main_exception);
    if (exception == NIL) return main_exception;
    explain_ending(vm, "   The delivery", exception);
    return exception;
}

static Value exit_trap_step(VM *vm, void *data) {
    signals_run_exit_trap(vm);
    return NIL;
}

// Returns the `$!` with which the handlers start (handler.exit-trap-error-info, handler.error-info-after-exit-trap).
static Value run_exit_trap(VM *vm, Value error_info) {
    Lifecycle *lifecycle = vm->lifecycle;
    Value exception = exception_from(vm, exit_trap_step, NULL, error_info);
    if (exception == NIL) return error_info;
    explain_ending(vm, "   The EXIT trap", exception);
    lifecycle->trap_exception = lifecycle->late_exception = exception;
    if (!edition_has(vm, EXIT_TRAP_ERROR_STANDS_APART)) return exception;
    report_unless_silent(vm, exception); // handler.exit-trap-error-report
    return NIL;
}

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

static Value handler_step(VM *vm, void *handler) { return vm_call_block(vm, object_value(handler), NO_ARGS); }

static void run_handlers(VM *vm, Value error_info) {
    Lifecycle *lifecycle = vm->lifecycle;
    for (Value handler; (handler = take_handler(lifecycle)) != NIL;) {
        Value exception = exception_from(vm, handler_step, as_pointer(handler), error_info); // handler.error-info
        explain_ending(vm, "   A handler", exception);
        if (exception == NIL) continue; // exit.quiet-steps

        lifecycle->late_exception = exception; // exit.last-handler-counts
        error_info = exception;                // handler.error-info-follows-handlers
        report_unless_silent(vm, exception);   // handler.error-report
    }
}

// Steps 8 and 11

// In the order in which the classic edition ranks them.
typedef enum { NO_EXCEPTION, AN_ERROR, AN_EXIT, A_SIGNAL } ExceptionKind;

// A write to a standard stream that nobody reads raises an Errno::EPIPE which stands for SIGPIPE.
static bool is_broken_pipe(VM *vm, Value exception) {
    return is_kind_of(vm, exception, vm->errors.system_call) && signal_exception_number(vm, exception) != 0;
}

static ExceptionKind kind_of(VM *vm, Value exception) {
    if (exception == NIL) return NO_EXCEPTION;
    if (is_kind_of(vm, exception, vm->errors.signal) || is_broken_pipe(vm, exception)) return A_SIGNAL;
    return is_kind_of(vm, exception, vm->errors.system_exit) ? AN_EXIT : AN_ERROR;
}

// termination.exit-is-silent, termination.signal-report
static void report_unless_silent(VM *vm, Value exception) {
    if (exception == NIL || kind_of(vm, exception) == AN_EXIT) return;
    if (real_class_of(vm, exception) == vm->errors.signal || is_broken_pipe(vm, exception)) return;
    report_error(vm, exception);
}

// exit.precedence
static bool late_exception_decides(VM *vm, ExceptionKind main, ExceptionKind late) {
    if (edition_has(vm, STATUS_RANKED_BY_EXCEPTION_KIND)) return late > main;
    if (edition_has(vm, STATUS_PREFERS_ANY_LATE_EXIT)) return late > AN_ERROR || main == NO_EXCEPTION;
    return late != NO_EXCEPTION && main != A_SIGNAL; // exit.main-signal, exit.handler-status, exit.handler-error
}

// The rule by which each kind of deciding exception gives a status.
static const char *const status_rules[] = {
    [NO_EXCEPTION] = "exit.success",
    [AN_ERROR] = "exit.failure",
    [AN_EXIT] = "exit.system-exit-status",
    [A_SIGNAL] = "exit.harmless-signal",
};

static int status_of(VM *vm, Value exception) {
    if (exception == NIL) return EXIT_SUCCESS;
    return kind_of(vm, exception) == AN_EXIT ? system_exit_status(vm, exception) : EXIT_FAILURE;
}

static void end_process(VM *vm) {
    const Lifecycle *lifecycle = vm->lifecycle;
    Value main = lifecycle->main_exception;
    bool trap_counts = lifecycle->trap_exception != NIL && edition_has(vm, EXIT_TRAP_ERROR_STANDS_APART);
    Value late = trap_counts ? lifecycle->trap_exception : lifecycle->late_exception; // exit.exit-trap-status

    choices_end(vm);
    bool late_decides = late_exception_decides(vm, kind_of(vm, main), kind_of(vm, late));
    Value deciding = late_decides ? late : main;
    Value other = late_decides ? main : late;
    explain_precedence(vm, late_decides, late);
    const char *rule = status_rules[kind_of(vm, deciding)];
    if (kind_of(vm, deciding) == A_SIGNAL) {
        int number = signal_exception_number(vm, deciding);
        explain(vm, "   The process sends itself signal %d, %s (exit.signal)", number,
                signal_name(number) ?: "unnamed");
        signal_die(number);
        if (kind_of(vm, other) == AN_EXIT) deciding = other; // exit.harmless-signal
    }
    int status = status_of(vm, deciding);
    explain(vm, "   The status is %d (%s)", status & 0xff, rule);

    // The system takes memory back faster than the VM can free it. A child that was forked from a thread could not do
    // that anyway, since it stands on one of the VM's stacks.
    if (!leaks_are_checked() || vm->context != lifecycle->first_context) _exit(status);
    vm_free(vm);
    exit(status);
}

// --explain-exit. It runs no Ruby code and leaves `$stderr` alone, so the program cannot tell that it is on.

void termination_explain(VM *vm) { vm->lifecycle->explains = true; }

static void explain(const VM *vm, const char *format, ...) {
    if (!vm->lifecycle->explains) return;
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    dprintf(STDERR_FILENO, "exit: %s\n", line);
}

static void explain_ending(VM *vm, const char *subject, Value exception) {
    if (!vm->lifecycle->explains) return;
    ExceptionKind kind = kind_of(vm, exception);
    const char *name = kind == NO_EXCEPTION ? "" : as_string(class_path(vm, real_class_of(vm, exception)))->bytes;
    switch (kind) {
    case NO_EXCEPTION: explain(vm, "%s ended normally", subject); break;
    case AN_ERROR: explain(vm, "%s ended with %s", subject, name); break;
    case AN_EXIT: explain(vm, "%s ended with %s, status %d", subject, name, system_exit_status(vm, exception)); break;
    case A_SIGNAL: explain(vm, "%s ended with %s, signal %d", subject, name, signal_exception_number(vm, exception));
    }
}

static void explain_precedence(VM *vm, bool late_decides, Value late) {
    static const char *const handler_rules[] = {
        [AN_ERROR] = "exit.handler-error",
        [AN_EXIT] = "exit.handler-status",
        [A_SIGNAL] = "exit.handler-signal",
    };
    ExceptionKind main = kind_of(vm, vm->lifecycle->main_exception);
    if (late_decides && late == vm->lifecycle->trap_exception)
        explain(vm, "   The EXIT trap's exception decides (exit.exit-trap-status)");
    else if (late_decides)
        explain(vm, "   The last exception to leave a handler decides (%s)", handler_rules[kind_of(vm, late)]);
    else if (late != NIL)
        explain(vm, "   The main exception decides (%s)", main == A_SIGNAL ? "exit.main-signal" : "exit.precedence");
    else if (main != NO_EXCEPTION) explain(vm, "   The main exception decides (exit.quiet-steps)");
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
