// This process and its children: ids, limits, fork, wait and kill.
#include <grp.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/concurrency/concurrency.h"
#include "core/number/numbers.h"
#include "core/program/loader.h"
#include "core/system/system.h"
#include "lifecycle/termination.h"
#include "scheduler/scheduler.h"

static Value result_of(VM *vm, int64_t result) { return fixnum_value(check_system_call(vm, result, NULL, NULL)); }
static int id_or_zero(VM *vm, Value value) { return value == NIL ? 0 : expect_int(vm, value); }

static Value process_pid(VM *vm, Value self, Args args) { return fixnum_value(getpid()); }
static Value process_ppid(VM *vm, Value self, Args args) { return fixnum_value(getppid()); }
static Value process_uid(VM *vm, Value self, Args args) { return fixnum_value(getuid()); }
static Value process_euid(VM *vm, Value self, Args args) { return fixnum_value(geteuid()); }
static Value process_gid(VM *vm, Value self, Args args) { return fixnum_value(getgid()); }
static Value process_egid(VM *vm, Value self, Args args) { return fixnum_value(getegid()); }
static Value process_getpgrp(VM *vm, Value self, Args args) { return fixnum_value(getpgrp()); }
static Value process_getpgid(VM *vm, Value self, Args args) {
    return result_of(vm, getpgid(expect_int(vm, args.at[0])));
}
static Value process_getsid(VM *vm, Value self, Args args) {
    return result_of(vm, getsid(id_or_zero(vm, arg_or(args, 0, NIL))));
}
static Value process_setsid(VM *vm, Value self, Args args) { return result_of(vm, setsid()); }

static Value process_setpgid(VM *vm, Value self, Args args) {
    int process = expect_int(vm, args.at[0]);
    return result_of(vm, setpgid(process, expect_int(vm, args.at[1])));
}

static Value process_groups(VM *vm, Value self, Args args) {
    gid_t groups[1024];
    int64_t count = check_system_call(vm, getgroups(COUNT_OF(groups), groups), NULL, NULL);
    Array *ids = array_new(vm);
    for (int i = 0; i < count; i++) array_push(vm, ids, fixnum_value(groups[i]));
    return object_value(ids);
}

static Value process_getpriority(VM *vm, Value self, Args args) {
    int kind = expect_int(vm, args.at[0]);
    int id = expect_int(vm, args.at[1]);
    errno = 0;
    int priority = getpriority(kind, id);
    if (errno) raise_errno(vm, errno, "getpriority", NULL);
    return fixnum_value(priority);
}

static Value process_getrlimit(VM *vm, Value self, Args args) {
    struct rlimit limit;
    check_system_call(vm, getrlimit(expect_int(vm, args.at[0]), &limit), "getrlimit", NULL);
    return ARRAY_OF(vm, integer_from_uint64(vm, limit.rlim_cur), integer_from_uint64(vm, limit.rlim_max));
}

// __setrlimit(resource, soft, hard), where -1 is no limit
static Value process_setrlimit(VM *vm, Value self, Args args) {
    struct rlimit limit = {expect_int64(vm, args.at[1]), expect_int64(vm, args.at[2])};
    check_system_call(vm, setrlimit(expect_int(vm, args.at[0]), &limit), "setrlimit", NULL);
    return NIL;
}

static Value process_fork_primitive(VM *vm, Value self, Args args) {
    flush_standard_streams(vm); // fork.standard-streams-flushed

    // A signal that reached the child before it had forgotten its parent's pending ones would be lost with them.
    sigset_t all;
    sigset_t previous;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &previous);
    choices_note(vm, NOTE_OTHER_PROCESS);
    pid_t child = fork();
    int number = errno;
    if (child == 0) scheduler_after_fork(vm); // fork.one-thread
    if (child == 0) random_after_fork(vm);
    sigprocmask(SIG_SETMASK, &previous, NULL);
    if (child < 0) raise_errno(vm, number, "fork(2)", NULL);
    return fixnum_value(child);
}

static Value run_child(VM *vm, void *block) { return vm_call_block(vm, *(const Value *)block, NO_ARGS); }

// fork.two-forms, fork.hook
static Value process_fork(VM *vm, Value self, Args args) {
    int child = expect_int(vm, vm_call(vm, object_value(vm->classes.process), SYM("_fork"), NO_ARGS));
    if (child != 0) return fixnum_value(child);
    if (args.block) terminate(vm, vm_protect(vm, run_child, &args.block).reason);
    return NIL;
}

// __waitpid(pid, flags) -> [pid, status], nil if none has ended yet, or the number of the error
static Value process_waitpid(VM *vm, Value self, Args args) {
    int wanted = expect_int(vm, args.at[0]);
    int status = 0;
    pid_t child = wait_for_child(vm, wanted, &status, id_or_zero(vm, args.at[1]));
    if (child < 0) return fixnum_value(errno);
    return child == 0 ? NIL : ARRAY_OF(vm, fixnum_value(child), fixnum_value(status));
}

static Value process_kill(VM *vm, Value self, Args args) {
    int number =
        is_fixnum(args.at[0]) ? expect_int(vm, args.at[0]) : expect_signal_name(vm, args.at[0], ALLOW_NEGATIVE);
    for (int i = 1; i < args.count; i++) {
        pid_t target = expect_int(vm, args.at[i]);
        check_system_call(vm, number < 0 ? killpg(target, -number) : kill(target, number), NULL, NULL);
    }
    deliver_interrupts(vm);
    return fixnum_value(args.count - 1);
}

static Value last_status(VM *vm) { return field_get(vm, current_thread(vm), SYM("last_status")); }
static Value process_last_status(VM *vm, Value self, Args args) { return last_status(vm); }
static Value get_last_status(VM *vm, Global *global) { return last_status(vm); }
static Value get_pid(VM *vm, Global *global) { return fixnum_value(getpid()); }

static const Builtin process_builtins[] = {
    {"pid", process_pid, ARITY(0, 0), MODULE_FUNCTION, LEAF},
    {"ppid", process_ppid, ARITY(0, 0), MODULE_FUNCTION, LEAF},
    {"uid", process_uid, ARITY(0, 0), MODULE_FUNCTION, LEAF},
    {"euid", process_euid, ARITY(0, 0), MODULE_FUNCTION, LEAF},
    {"gid", process_gid, ARITY(0, 0), MODULE_FUNCTION, LEAF},
    {"egid", process_egid, ARITY(0, 0), MODULE_FUNCTION, LEAF},
    {"groups", process_groups, ARITY(0, 0), MODULE_FUNCTION},
    {"getpgrp", process_getpgrp, ARITY(0, 0), MODULE_FUNCTION, LEAF},
    {"getpgid", process_getpgid, ARITY(1, 1), MODULE_FUNCTION},
    {"setpgid", process_setpgid, ARITY(2, 2), MODULE_FUNCTION},
    {"getsid", process_getsid, ARITY(0, 1), MODULE_FUNCTION},
    {"setsid", process_setsid, ARITY(0, 0), MODULE_FUNCTION},
    {"getpriority", process_getpriority, ARITY(2, 2), MODULE_FUNCTION},
    {"kill", process_kill, ARITY(2, MANY), MODULE_FUNCTION},
    {"last_status", process_last_status, ARITY(0, 0), SINGLETON, LEAF},
    {"fork", process_fork, ARITY(0, 0), SINGLETON},
    {"_fork", process_fork_primitive, ARITY(0, 0), SINGLETON},
    {"__waitpid", process_waitpid, ARITY(2, 2), SINGLETON},
    {"__getrlimit", process_getrlimit, ARITY(1, 1), SINGLETON},
    {"__setrlimit", process_setrlimit, ARITY(3, 3), SINGLETON},
    {0},
};

static const Builtin kernel_builtins[] = {
    {"fork", process_fork, ARITY(0, 0), MODULE_FUNCTION},
    {0},
};

static const NamedNumber process_constants[] = {
    NAMED(WNOHANG),           NAMED(WUNTRACED),      NAMED(PRIO_PROCESS),
    NAMED(PRIO_PGRP),         NAMED(PRIO_USER),      NAMED(RLIMIT_AS),
    NAMED(RLIMIT_CORE),       NAMED(RLIMIT_CPU),     NAMED(RLIMIT_DATA),
    NAMED(RLIMIT_FSIZE),      NAMED(RLIMIT_MEMLOCK), NAMED(RLIMIT_MSGQUEUE),
    NAMED(RLIMIT_NICE),       NAMED(RLIMIT_NOFILE),  NAMED(RLIMIT_NPROC),
    NAMED(RLIMIT_RSS),        NAMED(RLIMIT_RTPRIO),  NAMED(RLIMIT_RTTIME),
    NAMED(RLIMIT_SIGPENDING), NAMED(RLIMIT_STACK),   {0},
};

void process_init(VM *vm) {
    Class *process = vm->classes.process;
    define_builtins(vm, process, process_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    define_numbers(vm, process, process_constants);
    Value unlimited = integer_from_uint64(vm, RLIM_INFINITY);
    define_constant(vm, process, "RLIM_INFINITY", unlimited);
    define_constant(vm, process, "RLIM_SAVED_CUR", unlimited);
    define_constant(vm, process, "RLIM_SAVED_MAX", unlimited);
    autoload_library(vm, process, "Tms", "process_classes.rb");
    autoload_library(vm, process, "Waiter", "process_classes.rb");
    define_global(vm, "$?", NIL, get_last_status, global_refuse_write);
    define_global(vm, "$$", NIL, get_pid, global_refuse_write);
}
