// Starting another program, in a child or in place of this one. prelude/process_spawn.rb turns the arguments of `spawn`
// into a plan, so that nothing but system calls is left to do between vfork() and execve().
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/system/system.h"

typedef struct {
    const char *program;
    char **arguments; // with a spare place before the first
    char **environment;
    const Array *steps;
    volatile int error;
    const char *volatile culprit;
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
    plan->culprit = directory;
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
    plan->error = errno;
}

// (program, arguments, environment or nil, steps)
static Plan plan_from(VM *vm, Args args) {
    flush_standard_streams(vm);
    const char *program = expect_text(vm, args.at[0]);
    return (Plan){.program = program,
                  .arguments = text_vector(vm, args.at[1]),
                  .environment = args.at[2] == NIL ? environ : text_vector(vm, args.at[2]),
                  .steps = as_array(args.at[3]),
                  .culprit = program};
}

// The child shares our memory until it execs, so none of our signal handlers may run in it.
static void drop_signal_handlers(void) {
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) < 0 || action.sa_handler == SIG_DFL) continue;
        if (action.sa_handler != SIG_IGN || number == SIGPIPE) signal(number, SIG_DFL);
    }
}

static NEVER_INLINE pid_t start_child(Plan *plan, const sigset_t *mask) {
    pid_t child = vfork(); // NOLINT(*.vfork,*.Vfork): unlike fork(), its cost does not grow with the heap
    if (child != 0) return child;
    drop_signal_handlers(); // NOLINT(*.Vfork)
    sigprocmask(SIG_SETMASK, mask, NULL);
    carry_out(plan);
    _exit(127);
}

// -> [pid, nil or the error that kept the program from starting]
static Value process_spawn(VM *vm, Value self, Args args) {
    Plan plan = plan_from(vm, args);
    sigset_t all;
    sigset_t previous;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &previous);
    pid_t child = start_child(&plan, &previous);
    int number = errno;
    sigprocmask(SIG_SETMASK, &previous, NULL);
    if (child < 0) raise_errno(vm, number, "fork(2)", NULL);
    return ARRAY_OF(vm, fixnum_value(child), plan.error ? errno_error(vm, plan.error, NULL, plan.culprit) : NIL);
}

static Value process_exec(VM *vm, Value self, Args args) {
    Plan plan = plan_from(vm, args);
    carry_out(&plan);
    raise_errno(vm, plan.error, NULL, plan.culprit);
}

static const Builtin process_builtins[] = {
    {"__spawn", process_spawn, ARITY(4, 4), SINGLETON},
    {"__exec", process_exec, ARITY(4, 4), SINGLETON},
    {0},
};

void spawn_init(VM *vm) { define_builtins(vm, vm->classes.process, process_builtins); }
