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
    Symbol kind;
    const char *directory;
    int64_t operands[3];
} Step;

typedef struct {
    const char *program;
    char **arguments; // with a spare place before the first
    char **environment;
    const Step *steps; // up to one of kind 0
    Failure failure;
} Plan;

// Each conversion may call Ruby, so the plan points only into copies.
static char *copy_of_text(VM *vm, Value value) {
    return as_string(vm_keep(vm, mark_frozen(string_from_text(vm, expect_text(vm, value)))))->bytes;
}

static char **text_vector(VM *vm, Value value) {
    const Array *texts = expect_array(vm, value);
    int64_t count = texts->length;
    char **vector = (char **)scratch_memory(vm, (count + 2) * sizeof(char *)) + 1;
    for (int64_t i = 0; i < count; i++) vector[i] = copy_of_text(vm, array_at(texts, i));
    vector[count] = NULL;
    return vector;
}

// From an Array of a Symbol and its operands.
static Step step_from(VM *vm, Value value) {
    const Array *row = expect_array(vm, vm_keep(vm, value));
    Step step = {.kind = expect_symbol(vm, array_at(row, 0)), .directory = ""};
    for (size_t i = 1; i < row->length && i <= COUNT_OF(step.operands); i++) {
        Value operand = row->items[i];
        if (step.kind == SYM("chdir")) step.directory = copy_of_text(vm, operand);
        else step.operands[i - 1] = step.kind == SYM("limit") ? expect_int64(vm, operand) : expect_int(vm, operand);
    }
    return step;
}

static const Step *step_vector(VM *vm, Value value) {
    const Array *rows = expect_array(vm, value);
    int64_t count = rows->length;
    Step *steps = scratch_memory(vm, (count + 1) * sizeof(Step));
    for (int64_t i = 0; i < count; i++) steps[i] = step_from(vm, array_at(rows, i));
    steps[count].kind = 0;
    return steps;
}

// A child expects its standard streams to block, which our own pipes do not.
static int copy_descriptor(int from, int to) {
    if ((from == to ? fcntl(to, F_SETFD, 0) : dup2(from, to)) < 0) return -1;
    return to > STDERR_FILENO ? 0 : fcntl(to, F_SETFL, fcntl(to, F_GETFL) & ~O_NONBLOCK);
}

static int take_step(Plan *plan, const Step *step) {
    const char *kind = symbol_text(step->kind);
    int first = (int)step->operands[0];
    int64_t second = step->operands[1];
    if (strcmp(kind, "copy") == 0) return copy_descriptor(first, (int)second);
    if (strcmp(kind, "close") == 0) return close(first) < 0 && errno != EBADF ? -1 : 0;
    if (strcmp(kind, "close_others") == 0) return close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
    if (strcmp(kind, "group") == 0) return setpgid(0, first);
    if (strcmp(kind, "umask") == 0) return (int)umask(first);
    if (strcmp(kind, "limit") == 0) return setrlimit(first, &(struct rlimit){second, step->operands[2]});
    if (chdir(step->directory) == 0) return 0;
    plan->failure.culprit = step->directory;
    return -1;
}

// It returns only if it fails.
static void carry_out(Plan *plan) {
    const Step *step = plan->steps;
    while (step->kind && take_step(plan, step) >= 0) step++;
    if (!step->kind && execve(plan->program, plan->arguments, plan->environment) < 0 && errno == ENOEXEC) {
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
    const char *program = copy_of_text(vm, args.at[0]);
    Plan plan = {.program = program, .failure = {0, program}};
    plan.arguments = text_vector(vm, args.at[1]);
    plan.steps = step_vector(vm, args.at[3]);
    plan.environment = args.at[2] == NIL ? environ : text_vector(vm, args.at[2]);
    return plan;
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
    for (const Step *step = plan->steps; step->kind; step++) {
        if (step->kind == SYM("copy")) highest = MAXIMUM(highest, step->operands[1]);
        if (step->kind == SYM("close")) highest = MAXIMUM(highest, step->operands[0]);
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

static Value process_flush(VM *vm, Value self, Args args) {
    flush_standard_streams(vm);
    return NIL;
}

static const Builtin process_builtins[] = {
    {"__flush", process_flush, ARITY(0, 0), SINGLETON},
    {"__spawn", process_spawn, ARITY(4, 4), SINGLETON},
    {"__exec", process_exec, ARITY(4, 4), SINGLETON},
    {0},
};

void spawn_init(VM *vm) { define_builtins(vm, vm->classes.process, process_builtins); }
