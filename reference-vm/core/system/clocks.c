// Process's clocks.
#include <sys/resource.h>

#include "core/system/time.h"
#include "scheduler/scheduler.h"

static Value seconds_value(VM *vm, struct timeval time) {
    return float_value(vm, (double)time.tv_sec + (double)time.tv_usec / 1e6);
}

static Value process_times(VM *vm, Value self, Args args) {
    struct rusage own;
    struct rusage children;
    getrusage(RUSAGE_SELF, &own);
    getrusage(RUSAGE_CHILDREN, &children);
    return ARRAY_OF(vm, seconds_value(vm, own.ru_utime), seconds_value(vm, own.ru_stime),
                    seconds_value(vm, children.ru_utime), seconds_value(vm, children.ru_stime));
}

static clockid_t expect_clock(VM *vm, Value clock) {
    if (!is_symbol(clock)) return expect_int(vm, clock);
    const char *name = symbol_text(as_symbol(clock));
    if (strstr(name, "CLOCK_REALTIME")) return CLOCK_REALTIME;
    if (strstr(name, "CLOCK_MONOTONIC")) return CLOCK_MONOTONIC;
    if (strstr(name, "CLOCK_PROCESS_CPUTIME_ID")) return CLOCK_PROCESS_CPUTIME_ID;
    if (strstr(name, "CLOCK_THREAD_CPUTIME_ID")) return CLOCK_THREAD_CPUTIME_ID;
    return INT32_MAX;
}

static Value read_clock(VM *vm, Args args, int (*read)(clockid_t, struct timespec *), const char *where) {
    struct timespec time;
    check_system_call(vm, read(expect_clock(vm, args.at[0]), &time), where, NULL);
    int64_t nanoseconds = time.tv_sec * NANOSECONDS_PER_SECOND + time.tv_nsec;
    Value unit = arg_or(args, 1, NIL);
    if (unit == NIL || unit == symbol_value(SYM("float_second"))) return float_value(vm, (double)nanoseconds / 1e9);
    if (unit == symbol_value(SYM("float_millisecond"))) return float_value(vm, (double)nanoseconds / 1e6);
    if (unit == symbol_value(SYM("float_microsecond"))) return float_value(vm, (double)nanoseconds / 1e3);
    if (unit == symbol_value(SYM("second"))) return fixnum_value(time.tv_sec);
    if (unit == symbol_value(SYM("millisecond"))) return fixnum_value(nanoseconds / 1000000);
    if (unit == symbol_value(SYM("microsecond"))) return fixnum_value(nanoseconds / 1000);
    if (unit == symbol_value(SYM("nanosecond"))) return integer_from_int64(vm, nanoseconds);
    vm_raise(vm, vm->errors.argument, "unexpected unit: %s", as_string(vm_to_s(vm, unit))->bytes);
}

static Value process_clock_gettime(VM *vm, Value self, Args args) {
    return read_clock(vm, args, clock_read, "clock_gettime");
}
static Value process_clock_getres(VM *vm, Value self, Args args) {
    return read_clock(vm, args, clock_getres, "clock_getres");
}

static const Builtin clock_builtins[] = {
    {"clock_gettime", process_clock_gettime, ARITY(1, 2), MODULE_FUNCTION},
    {"clock_getres", process_clock_getres, ARITY(1, 2), MODULE_FUNCTION},
    {"__times", process_times, ARITY(0, 0), SINGLETON},
    {0},
};

static const NamedNumber clock_constants[] = {
    NAMED(CLOCK_REALTIME),
    NAMED(CLOCK_MONOTONIC),
    NAMED(CLOCK_PROCESS_CPUTIME_ID),
    NAMED(CLOCK_THREAD_CPUTIME_ID),
    NAMED(CLOCK_MONOTONIC_RAW),
    NAMED(CLOCK_REALTIME_COARSE),
    NAMED(CLOCK_MONOTONIC_COARSE),
    NAMED(CLOCK_BOOTTIME),
    NAMED(CLOCK_TAI),
    {0},
};

void clocks_init(VM *vm) {
    define_builtins(vm, vm->classes.process, clock_builtins);
    define_numbers(vm, vm->classes.process, clock_constants);
}
