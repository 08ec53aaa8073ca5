// The classes of the exceptions that C code raises.
#include "interp/error.h"

void error_classes_init(VM *vm) {
    CoreErrors *all = &vm->errors;
    const struct {
        Class **klass;
        const char *name;
        Class **superclass;
    } rows[] = {
        {&all->exception, "Exception", &vm->classes.object},
        {&all->no_memory, "NoMemoryError", &all->exception},
        {&all->script, "ScriptError", &all->exception},
        {&all->load, "LoadError", &all->script},
        {&all->not_implemented, "NotImplementedError", &all->script},
        {&all->syntax, "SyntaxError", &all->script},
        {&all->security, "SecurityError", &all->exception},
        {&all->signal, "SignalException", &all->exception},
        {&all->interrupt, "Interrupt", &all->signal},
        {&all->system_exit, "SystemExit", &all->exception},
        {&all->system_stack, "SystemStackError", &all->exception},
        {&all->fatal, "fatal", &all->exception},
        {&all->standard, "StandardError", &all->exception},
        {&all->argument, "ArgumentError", &all->standard},
        {&all->uncaught_throw, "UncaughtThrowError", &all->argument},
        {&all->encoding, "EncodingError", &all->standard},
        {&all->fiber, "FiberError", &all->standard},
        {&all->io, "IOError", &all->standard},
        {&all->eof, "EOFError", &all->io},
        {&all->index, "IndexError", &all->standard},
        {&all->key, "KeyError", &all->index},
        {&all->stop_iteration, "StopIteration", &all->index},
        {&all->closed_queue, "ClosedQueueError", &all->stop_iteration},
        {&all->local_jump, "LocalJumpError", &all->standard},
        {&all->name, "NameError", &all->standard},
        {&all->no_method, "NoMethodError", &all->name},
        {&all->range, "RangeError", &all->standard},
        {&all->float_domain, "FloatDomainError", &all->range},
        {&all->regexp, "RegexpError", &all->standard},
        {&all->runtime, "RuntimeError", &all->standard},
        {&all->frozen, "FrozenError", &all->runtime},
        {&all->system_call, "SystemCallError", &all->standard},
        {&all->thread, "ThreadError", &all->standard},
        {&all->type, "TypeError", &all->standard},
        {&all->zero_division, "ZeroDivisionError", &all->standard},
        {&all->no_matching_pattern, "NoMatchingPatternError", &all->standard},
        {&all->no_matching_pattern_key, "NoMatchingPatternKeyError", &all->no_matching_pattern},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        *rows[i].klass = define_class(vm, vm->classes.object, rows[i].name, *rows[i].superclass);
        class_expect_fields(*rows[i].klass, 3);
    }
    constant_delete(vm, vm->classes.object, SYM("fatal"));
    vm->classes.warning = define_module(vm, vm->classes.object, "Warning");
}
