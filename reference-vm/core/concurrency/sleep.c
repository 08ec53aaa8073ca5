// Lengths of time as arguments, and Kernel#sleep.
#include <math.h>

#include "core/concurrency/concurrency.h"
#include "scheduler/thread.h"

static double interval_seconds(VM *vm, Value interval) {
    if (is_integer(interval)) return (double)expect_int64(vm, interval);
    if (is_float(interval)) return as_float(interval);
    Value split = vm_try_call(vm, interval, SYM("divmod"), ARGS(fixnum_value(1)));
    if (split == UNDEFINED || !is_array(split))
        vm_raise(vm, vm->errors.type, "can't convert %s into time interval",
                 class_text(vm, real_class_of(vm, interval)));
    double whole = (double)expect_int64(vm, array_at(as_array(vm_keep(vm, split)), 0));
    Value nanoseconds = vm_call(vm, array_at(as_array(split), 1), SYM("*"), ARGS(fixnum_value(1000000000)));
    return whole + (double)expect_int64(vm, nanoseconds) / 1e9;
}

Deadline expect_interval(VM *vm, Value interval) {
    if (interval == NIL) return NO_DEADLINE;
    double seconds = interval_seconds(vm, interval);
    if (seconds < 0) vm_raise(vm, vm->errors.argument, "time interval must not be negative");
    if (isnan(seconds) || seconds >= (double)INT64_MAX)
        vm_raise(vm, vm->errors.range, "%s out of Time range", inspect_text(vm, interval));
    return deadline_after(seconds);
}

double expect_seconds(VM *vm, Value timeout) {
    if (!is_string(timeout) && timeout != TRUE && timeout != FALSE) return expect_double(vm, timeout);
    vm_raise(vm, vm->errors.type, "no implicit conversion to float from %s",
             is_string(timeout) ? "string" : conversion_source_name(vm, timeout));
}

Value seconds_since(Deadline start) { return fixnum_value(llround((double)(clock_now() - start) / 1e9)); }

static Value kernel_sleep(VM *vm, Value self, Args args) {
    Deadline start = clock_now();
    scheduler_sleep(vm, expect_interval(vm, arg_or(args, 0, NIL)));
    return seconds_since(start);
}

static const Builtin kernel_builtins[] = {
    {"sleep", kernel_sleep, ARITY(0, 1), MODULE_FUNCTION},
    {0},
};

void sleep_init(VM *vm) { define_builtins(vm, vm->classes.kernel, kernel_builtins); }
