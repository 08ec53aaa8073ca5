// Signal and Kernel#trap, and signals as arguments. Their delivery is in scheduler/signals.c.
#include <signal.h>

#include "core/concurrency/concurrency.h"
#include "core/system/system.h"
#include "scheduler/signals.h"

int expect_signal_name(VM *vm, Value name, int flags) {
    Value string = is_symbol(name) ? string_from_symbol(vm, as_symbol(name)) : try_string(vm, name);
    if (string == NIL) vm_raise(vm, vm->errors.argument, "bad signal type %s", class_text(vm, real_class_of(vm, name)));
    const char *text = as_string(string)->bytes;
    if (strlen(text) != as_string(string)->length) vm_raise(vm, vm->errors.argument, "signal name with null byte");

    bool is_negative = text[0] == '-';
    if (is_negative && !(flags & ALLOW_NEGATIVE)) vm_raise(vm, vm->errors.argument, "negative signal name: %s", text);
    text += is_negative;
    if (strncmp(text, "SIG", 3) == 0) text += 3;
    int number = signal_number(text);
    if (number < 0 || (number == 0 && !(flags & ALLOW_EXIT)))
        vm_raise(vm, vm->errors.argument, "unsupported signal %sSIG%s'", open_quote(vm), text);
    return is_negative ? -number : number;
}

static int expect_trappable(VM *vm, Value signal) {
    int number = is_fixnum(signal) ? expect_int(vm, signal) : expect_signal_name(vm, signal, ALLOW_EXIT);
    if (number < 0 || number >= NSIG) vm_raise(vm, vm->errors.argument, "invalid signal number (%d)", number);
    if (number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE || number == SIGVTALRM)
        vm_raise(vm, vm->errors.argument, "can't trap reserved signal: SIG%s", signal_name(number));
    return number;
}

static NORETURN void raise_refused(VM *vm, int number) {
    const char *name = signal_name(number);
    raise_errno(vm, EINVAL, NULL,
                as_string(name ? string_format(vm, "SIG%s", name) : string_format(vm, "SIG%d", number))->bytes);
}

// The first name of each kind is the one that `trap` returns.
static const struct {
    const char *name;
    TrapKind kind;
} commands[] = {
    {"DEFAULT", TRAP_DEFAULT}, {"SIG_DFL", TRAP_DEFAULT}, {"SYSTEM_DEFAULT", TRAP_SYSTEM_DEFAULT},
    {"IGNORE", TRAP_IGNORE},   {"SIG_IGN", TRAP_IGNORE},  {"", TRAP_IGNORE},
    {"EXIT", TRAP_EXIT},
};

static Trap trap_from(VM *vm, Value command) {
    Value string = is_symbol(command) ? string_from_symbol(vm, as_symbol(command)) : try_string(vm, command);
    if (string == NIL) return (Trap){TRAP_HANDLER, command};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].name, as_string(string)->bytes) == 0) return (Trap){commands[i].kind, NIL};
    }
    return (Trap){TRAP_HANDLER, string};
}

static Value command_of(VM *vm, Trap trap) {
    if (trap.kind == TRAP_HANDLER) return trap.handler;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (commands[i].kind == trap.kind) return string_from_text(vm, commands[i].name);
    }
    return NIL;
}

static Value signal_trap(VM *vm, Value self, Args args) {
    int number = expect_trappable(vm, args.at[0]);
    Trap trap = args.count == 2 ? trap_from(vm, args.at[1]) : (Trap){TRAP_HANDLER, expect_block(vm, args)};
    if (!signal_swap_trap(vm, number, &trap)) raise_refused(vm, number);
    // The system has no setting for EXIT to report.
    return number == 0 && trap.kind != TRAP_HANDLER && trap.kind != TRAP_EXIT ? NIL : command_of(vm, trap);
}

static Value signal_list(VM *vm, Value self, Args args) {
    Hash *list = hash_new(vm);
    for (const SignalName *row = signal_names; row->name; row++)
        hash_set(vm, list, string_from_text(vm, row->name), fixnum_value(row->number));
    return object_value(list);
}

static Value signal_signame(VM *vm, Value self, Args args) {
    const char *name = signal_name(expect_int(vm, args.at[0]));
    return name ? string_from_text(vm, name) : NIL;
}

static Value signal_exception_number_for(VM *vm, Value self, Args args) {
    return fixnum_value(expect_signal_name(vm, args.at[0], 0));
}

static const Builtin exception_builtins[] = {
    {"__number_for", signal_exception_number_for, ARITY(1, 1)},
    {0},
};

static const Builtin signal_builtins[] = {
    {"trap", signal_trap, ARITY(1, 2), MODULE_FUNCTION},
    {"list", signal_list, ARITY(0, 0), MODULE_FUNCTION},
    {"signame", signal_signame, ARITY(1, 1), MODULE_FUNCTION},
    {0},
};

static const Builtin kernel_builtins[] = {
    {"trap", signal_trap, ARITY(1, 2), MODULE_FUNCTION},
    {0},
};

void signal_init(VM *vm) {
    define_builtins(vm, define_module(vm, vm->classes.object, "Signal"), signal_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    define_builtins(vm, vm->errors.signal, exception_builtins);
    signals_init(vm);
}
