// Starting another program, in a child or in place of this one. prelude/process_spawn.rb turns the arguments of `spawn`
// into a plan, so that nothing but system calls is left to do between vfork() and execve().
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/system/system.h"
#include "scheduler/scheduler.h"

typedef struct {
    int error; // 0 for none
    const char *culprit;
} Failure;

typedef struct {
    const char *program;
    char **arguments; // with a spare place before the first
    char **environment;
    const Array *steps;
    Failure failure;
} Plan;

// The vector points into the array's own Strings.
static char **text_vector(VM *vm, Value texts) {
    const Array *array = expect_array(vm, texts);
    char **vector = (char **)scratch_memory(vm, (array->length + 2) * sizeof(char *)) + 1;
    for (size_t i = 0; i < array->length; i++) vector[i] = (char *)expect_text(vm, array->items[i]);
    vector[array->length] = NULL;
    return vector;
}

// A child expects its standard streams to block, which our own pipes do not.
static int copy_descriptor(int from, int to) {
    if ((from == to ? fcntl(to, F_SETFD, 0) : dup2(from, to)) < 0) return -1;
    return to > STDERR_FILENO ? 0 : fcntl(to, F_SETFL, fcntl(to, F_GETFL) & ~O_NONBLOCK);
}

// A step is an Array of a Symbol and its operands.
static int take_step(Plan *plan, const Array *step) {
    const char *kind = symbol_text(as_symbol(step->items[0]));
    int first = (int)as_fixnum(array_at(step, 1));
    int64_t second = as_fixnum(array_at(step, 2));
    if (strcmp(kind, "copy") == 0) return copy_descriptor(first, (int)second);
    if (strcmp(kind, "close") == 0) return close(first) < 0 && errno != EBADF ? -1 : 0;
    if (strcmp(kind, "close_others") == 0) return close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
    if (strcmp(kind, "group") == 0) return setpgid(0, first);
    if (strcmp(kind, "umask") == 0) return (int)umask(first);
    if (strcmp(kind, "limit") == 0) return setrlimit(first, &(struct rlimit){second, as_fixnum(step->items[3])});
    const char *directory = as_string(step->items[1])->bytes;
    if (chdir(directory) == 0) return 0;
    plan->failure.culprit = directory;
    return -1;
}

// It returns only if it fails.
static void carry_out(Plan *plan) {
    size_t taken = 0;
    while (taken < plan->steps->length && take_step(plan, as_array(plan->steps->items[taken])) >= 0) taken++;
    if (taken == plan->steps->length && execve(plan->program, plan->arguments, plan->environment) < 0 &&
        errno == ENOEXEC) {
        // A script with no `#!` line is for the shell.
        plan->arguments[-1] = "sh";
        plan->arguments[0] = (char *)plan->program;
        execve("/bin/sh", plan->arguments - 1, plan->environment);
    }
    plan->failure.error = errno;
}

// (program, arguments, environment or nil, steps)
static Plan plan_from(VM *vm, Args args) {
    flush_standard_streams(vm);
    const char *program = expect_text(vm, args.at[0]);
    return (Plan){.program = program,
                  .arguments = text_vector(vm, args.at[1]),
                  .environment = args.at[2] == NIL ? environ : text_vector(vm, args.at[2]),
                  .steps = as_array(args.at[3]),
                  .failure = {0, program}};
}

// The child shares our memory until it execs, so none of our signal handlers may run in it.
static void drop_signal_handlers(void) {
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) < 0 || action.sa_handler == SIG_DFL) continue;
        if (action.sa_handler != SIG_IGN || number == SIGPIPE) signal(number, SIG_DFL);
    }
}

// The pipe through which the child reports a failure, with its end out of the way of the steps. The memory that vfork()
// shares would not do, since Valgrind and emulators make it a plain fork().
static void open_report(VM *vm, const Plan *plan, int ends[2]) {
    int64_t highest = STDERR_FILENO;
    for (size_t i = 0; i < plan->steps->length; i++) {
        const Array *step = as_array(plan->steps->items[i]);
        bool names_descriptor =
            step->items[0] == symbol_value(SYM("copy")) || step->items[0] == symbol_value(SYM("close"));
        if (names_descriptor) highest = MAXIMUM(highest, as_fixnum(array_at(step, -1)));
    }
    check_system_call(vm, pipe2(ends, O_CLOEXEC), NULL, NULL);
    if (ends[1] > highest) return;
    int moved = fcntl(ends[1], F_DUPFD_CLOEXEC, (int)MINIMUM(highest + 1, INT32_MAX));
    close(ends[1]);
    ends[1] = moved;
    if (moved >= 0) return;
    close(ends[0]);
    raise_errno(vm, EBADF, NULL, plan->program);
}

static NEVER_INLINE pid_t start_child(Plan *plan, const sigset_t *mask, int report) {
    pid_t child = vfork(); // NOLINT(*.vfork,*.Vfork): unlike fork(), its cost does not grow with the heap
    if (child != 0) return child;
    drop_signal_handlers(); // NOLINT(*.Vfork)
    sigprocmask(SIG_SETMASK, mask, NULL);
    carry_out(plan);
    _exit(write(report, &plan->failure, sizeof plan->failure) < 0 ? 126 : 127);
}

// -> [pid, nil or the error that kept the program from starting]
static Value process_spawn(VM *vm, Value self, Args args) {
    choices_note(vm, NOTE_OTHER_PROCESS);
    Plan plan = plan_from(vm, args);
    int report[2];
    open_report(vm, &plan, report);
    sigset_t all;
    sigset_t previous;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &previous);
    pid_t child = start_child(&plan, &previous, report[1]);
    int number = errno;
    close(report[1]);
    if (read(report[0], &plan.failure, sizeof plan.failure) <= 0) plan.failure.error = 0;
    close(report[0]);
    sigprocmask(SIG_SETMASK, &previous, NULL);
    if (child < 0) raise_errno(vm, number, "fork(2)", NULL);
    return ARRAY_OF(vm, fixnum_value(child),
                    plan.failure.error ? errno_error(vm, plan.failure.error, NULL, plan.failure.culprit) : NIL);
}

static Value process_exec(VM *vm, Value self, Args args) {
    choices_note(vm, NOTE_OTHER_PROCESS);
    Plan plan = plan_from(vm, args);
    carry_out(&plan);
    raise_errno(vm, plan.failure.error, NULL, plan.failure.culprit);
}

static const Builtin process_builtins[] = {
    {"__spawn", process_spawn, ARITY(4, 4), SINGLETON},
    {"__exec", process_exec, ARITY(4, 4), SINGLETON},
    {0},
};

void spawn_init(VM *vm) { define_builtins(vm, vm->classes.process, process_builtins); }
