// --explain-exit. It runs no Ruby code and leaves `$stderr` alone, so the program cannot tell that it is on.
#include <stdio.h>
#include <unistd.h>

#include "interp/raise.h"
#include "lifecycle/ending.h"
#include "object/string.h"

void termination_explain(VM *vm) { vm->lifecycle->explains = true; }

void explain(const VM *vm, const char *format, ...) {
    if (!vm->lifecycle->explains) return;
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    dprintf(STDERR_FILENO, "exit: %s\n", line);
}

void explain_ending(VM *vm, const char *subject, Value exception) {
    if (!vm->lifecycle->explains) return;
    ExceptionKind kind = exception_kind(vm, exception);
    const char *name = kind == NO_EXCEPTION ? "" : class_text(vm, real_class_of(vm, exception));
    switch (kind) {
    case NO_EXCEPTION: explain(vm, "%s ended normally", subject); break;
    case AN_ERROR: explain(vm, "%s ended with %s", subject, name); break;
    case AN_EXIT: explain(vm, "%s ended with %s, status %d", subject, name, system_exit_status(vm, exception)); break;
    case A_SIGNAL: explain(vm, "%s ended with %s, signal %d", subject, name, signal_exception_number(vm, exception));
    }
}

void explain_precedence(VM *vm, bool late_decides, Value late) {
    static const char *const handler_rules[] = {
        [AN_ERROR] = "exit.handler-error",
        [AN_EXIT] = "exit.handler-status",
        [A_SIGNAL] = "exit.handler-signal",
    };
    ExceptionKind main = exception_kind(vm, vm->lifecycle->main_exception);
    if (late_decides && late == vm->lifecycle->trap_exception)
        explain(vm, "   The EXIT trap's exception decides (exit.exit-trap-status)");
    else if (late_decides)
        explain(vm, "   The last exception to leave a handler decides (%s)", handler_rules[exception_kind(vm, late)]);
    else if (late != NIL)
        explain(vm, "   The main exception decides (%s)", main == A_SIGNAL ? "exit.main-signal" : "exit.precedence");
    else if (main != NO_EXCEPTION) explain(vm, "   The main exception decides (exit.quiet-steps)");
}

void explain_status(VM *vm, int status, ExceptionKind deciding) {
    static const char *const status_rules[] = {
        [NO_EXCEPTION] = "exit.success",
        [AN_ERROR] = "exit.failure",
        [AN_EXIT] = "exit.system-exit-status",
        [A_SIGNAL] = "exit.harmless-signal",
    };
    explain(vm, "   The status is %d (%s)", status & 0xff, status_rules[deciding]);
}
