// The ways to end a program, and to leave code for its end.
#include "core/program/loader.h"
#include "core/system/system.h"
#include "interp/raise.h"
#include "interp/report.h"
#include "lifecycle/termination.h"

// exit.exit-argument
static int status_argument(VM *vm, Args args, Value absent) {
    Value status = arg_or(args, 0, absent);
    return status == TRUE ? EXIT_SUCCESS : status == FALSE ? EXIT_FAILURE : expect_int(vm, status);
}

static Value kernel_exit(VM *vm, Value self, Args args) { raise_system_exit(vm, status_argument(vm, args, TRUE)); }

// exit.immediate
static Value kernel_exit_at_once(VM *vm, Value self, Args args) {
    terminate_at_once(vm, status_argument(vm, args, FALSE));
}

// exit.abort, exit.abort-reports-error
static Value kernel_abort(VM *vm, Value self, Args args) {
    if (args.count == 0) {
        if (current_error(vm) != NIL) report_error(vm, current_error(vm));
        raise_system_exit(vm, EXIT_FAILURE);
    }
    String *message = expect_string(vm, args.at[0]);
    write_to_stderr(vm, object_value(message));
    if (message->length == 0 || message->bytes[message->length - 1] != '\n')
        write_to_stderr(vm, string_from_text(vm, "\n"));
    raise_error(vm, system_exit_new(vm, EXIT_FAILURE, object_value(message)));
}

// handler.at-exit, handler.wrapped-extent
static Value kernel_at_exit(VM *vm, Value self, Args args) {
    if (!args.block) vm_raise(vm, vm->errors.argument, "called without a block");
    Value proc = block_to_proc(vm, args.block);
    handler_register(vm, proc, load_wrapper(vm) != NULL);
    return proc;
}

static const Builtin exit_builtins[] = {
    {"exit", kernel_exit, ARITY(0, 1), MODULE_FUNCTION},
    {"exit!", kernel_exit_at_once, ARITY(0, 1), MODULE_FUNCTION},
    {"abort", kernel_abort, ARITY(0, 1), MODULE_FUNCTION},
    {"at_exit", kernel_at_exit, ARITY(0, 0), MODULE_FUNCTION},
    {0},
};

static const Builtin process_builtins[] = {
    {"exit", kernel_exit, ARITY(0, 1), SINGLETON},
    {"exit!", kernel_exit_at_once, ARITY(0, 1), SINGLETON},
    {"abort", kernel_abort, ARITY(0, 1), SINGLETON},
    {0},
};

static const Builtin syntax_builtins[] = {
    {"__at_exit", kernel_at_exit, ARITY(0, 0)},
    {0},
};

void exit_init(VM *vm) {
    termination_init(vm, streams_close_all);
    define_builtins(vm, vm->classes.kernel, exit_builtins);
    define_builtins(vm, vm->classes.process, process_builtins);
    define_builtins(vm, class_of(vm, vm->core), syntax_builtins);
}
