// Runs each program in a forked child, which is cut off from the system and bounded in time and memory.
#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lifecycle/termination.h"
#include "scheduler/guide.h"
#include "tests/fuzz/fuzz.h"

// A program may loop for ever, so it is stopped at the first tick. Compiling must end.
enum { TICK_NANOSECONDS = 40000000, MOST_TICKS_TO_COMPILE = 50, MOST_SECONDS = 20, MOST_KILOBYTES = 1 << 20 };

// NOLINTBEGIN(bugprone-reserved-identifier)
extern uint8_t __start___sancov_cntrs[], __stop___sancov_cntrs[];
NORETURN void __real__exit(int status);
// NOLINTEND(bugprone-reserved-identifier)

#define COUNTERS __start___sancov_cntrs
#define COUNTER_BYTES ((size_t)(__stop___sancov_cntrs - __start___sancov_cntrs))

static struct {
    bool has_finished; // any other end is a finding
    uint8_t counters[];
} * report; // shared with the child

static int null_device, errors; // the second is a file in memory
static volatile bool is_child, is_compiling, has_failed;

static void insist(bool has_worked, const char *action) {
    if (!has_worked) panic("the sandbox cannot %s: %s", action, strerror(errno));
}

// The child

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define ANSWER(action) BPF_STMT(BPF_RET | BPF_K, action)
#define ALLOW(call) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), ANSWER(SECCOMP_RET_ALLOW)
#ifdef __aarch64__
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#else
#define ARCHITECTURE AUDIT_ARCH_X86_64
#endif

// None of these calls can reach further than the descriptors that are open.
static void forbid_system_calls(void) {
    // clang-format off
    struct sock_filter filter[] = {
        LOAD(arch), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0), ANSWER(SECCOMP_RET_KILL_PROCESS),
        LOAD(nr),
        ALLOW(mmap), ALLOW(munmap), ALLOW(mremap), ALLOW(mprotect), ALLOW(madvise), ALLOW(brk),
        ALLOW(read), ALLOW(write), ALLOW(writev),
        ALLOW(rt_sigaction), ALLOW(rt_sigprocmask), ALLOW(rt_sigreturn), ALLOW(sigaltstack),
        ALLOW(clock_gettime), ALLOW(futex), ALLOW(getrusage), ALLOW(getrandom), ALLOW(getpid), ALLOW(gettid), ALLOW(exit_group),
        ANSWER(SECCOMP_RET_ERRNO | EPERM),
    };
    // clang-format on
    insist(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
               prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT_OF(filter), filter}) == 0,
           "filter system calls");
    insist(open("/dev/null", O_RDONLY) < 0, "keep files shut");
}

static NORETURN void finish(void) {
    memcpy(report->counters, COUNTERS, COUNTER_BYTES);
    report->has_finished = !has_failed;
    __real__exit(0);
}

static void note_failure(void) { has_failed = true; }

// The ways in which the VM ends, apart from exit(), and the start of each sanitizer's report.
// NOLINTBEGIN(bugprone-reserved-identifier)
NORETURN void __wrap__exit(int status) {
    if (is_child) finish();
    __real__exit(status);
}

NORETURN void __wrap__Exit(int status) { __wrap__exit(status); }
void __asan_on_error(void) { note_failure(); }
void __ubsan_on_report(void) { note_failure(); }
// NOLINTEND(bugprone-reserved-identifier)

static void tick(int number) {
    static int ticks;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    if (has_failed) return;
    if (!is_compiling) finish();
    if (++ticks > MOST_TICKS_TO_COMPILE || usage.ru_maxrss > MOST_KILOBYTES) panic("compiling does not end");
}

// Programs cannot trap SIGVTALRM, and the VM's own watchdog does without it in a run that has a seed.
static void confine(void) {
    __sanitizer_set_death_callback(note_failure); // in place of libFuzzer's
    atexit(finish);
    insist(dup2(null_device, STDIN_FILENO) >= 0 && dup2(null_device, STDOUT_FILENO) >= 0 &&
               dup2(errors, STDERR_FILENO) >= 0 && close_range(STDERR_FILENO + 1, ~0U, 0) == 0,
           "give up its descriptors");
    timer_t timer;
    const struct timespec interval = {.tv_nsec = TICK_NANOSECONDS};
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGVTALRM};
    insist(sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = tick, .sa_flags = SA_RESTART}, NULL) == 0 &&
               timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0 &&
               timer_settime(timer, 0, &(struct itimerspec){interval, interval}, NULL) == 0 &&
               setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS}) == 0 &&
               setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0,
           "set its limits");
    forbid_system_calls();
}

// The length picks the conditions, so that a finding needs nothing but its input to repeat.
static void choose_conditions(VM *vm, size_t length) {
    static const Script no_detours;
    static Trail trail;
    static Guide guide = {.script = &no_detours, .trail = &trail};
    choices_seed(vm, length);
    if (length % 4 == 0) guide_install(vm, &guide); // its clock is virtual, so sleeping takes no time
    if (length % 4 == 1) heap_set_stress(&vm->heap, true);
    if (length % 4 == 2) vm->heap.verify = true;
}

static Value compile_only(VM *vm, void *data) {
    const Program *program = data;
    const String *text = as_string(program->text);
    vm_compile(vm, (Source){.bytes = text->bytes, .length = text->length, .path = program->name, .real_path = NIL});
    return NIL;
}

static NORETURN void become_child(VM *vm, const char *source, size_t length) {
    is_child = is_compiling = true;
    confine();
    Program program = program_of(vm, "input.rb", string_new(vm, source, length), NIL);
    vm_protect(vm, compile_only, &program);
    is_compiling = false;
    choose_conditions(vm, length);
    terminate(vm, run_program(vm, &program));
}

// The parent

// The child cannot start a symbolizer, but its code is at the same addresses as ours.
static void show_errors(void) {
    FILE *file = fdopen(errors, "r");
    rewind(file);
    for (char line[1024], place[512]; fgets(line, sizeof line, file);) {
        int frame;
        void *address;
        if (sscanf(line, " #%d %p", &frame, &address) != 2) { // NOLINT(cert-err34-c)
            fputs(line, stderr);
            continue;
        }
        __sanitizer_symbolize_pc((char *)address + 1, "%f %L", place, sizeof place);
        fprintf(stderr, "    #%d %s\n", frame, place);
    }
}

static void prepare(void) {
    report = mmap(NULL, sizeof *report + COUNTER_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    null_device = open("/dev/null", O_RDWR);
    errors = memfd_create("errors", 0);
    insist(report != MAP_FAILED && null_device >= 0 && errors >= 0, "set itself up");
}

void sandbox_run(VM *vm, const char *source, size_t length) {
    if (!report) prepare();
    memset(report, 0, sizeof *report + COUNTER_BYTES);
    insist(ftruncate(errors, 0) == 0 && lseek(errors, 0, SEEK_SET) == 0, "forget the last errors");
    pid_t child = fork();
    insist(child >= 0, "fork");
    if (child == 0) become_child(vm, source, length);
    int status;
    while (waitpid(child, &status, 0) < 0) insist(errno == EINTR, "wait");
    memcpy(COUNTERS, report->counters, COUNTER_BYTES);
    if (report->has_finished) return;
    show_errors();
    panic("the VM failed on a program, with wait status %#x", status);
}
