#include "cli/explore_run.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scheduler/thread.h"

enum { READ_BYTES = 16 << 10, OPEN_FOLDERS = 16 };

static void check(bool has_worked, const char *action) {
    if (has_worked) return;
    fprintf(stderr, "rubric-vm: the explorer cannot %s: %s\n", action, strerror(errno));
    _exit(EXIT_FAILURE);
}

Deadline real_time(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000 * MILLISECOND + time.tv_nsec;
}

// Returns false at the end.
static bool read_more(int descriptor, Bytes *bytes) {
    if (bytes->capacity < bytes->count + READ_BYTES) {
        bytes->capacity = 2 * bytes->count + READ_BYTES;
        bytes->items = memory_resize(bytes->items, bytes->capacity, 1);
    }
    ssize_t count = read(descriptor, bytes->items + bytes->count, READ_BYTES);
    bytes->count += MAXIMUM(count, 0);
    return count > 0 || (count < 0 && errno == EINTR);
}

// The folder

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    if (place->level > 0) remove(path);
    return 0;
}

static void empty_folder(const Runner *runner) {
    nftw(runner->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

void runner_open(Runner *runner, bool stays_in_folder) {
    while (!isatty(STDIN_FILENO) && read_more(STDIN_FILENO, &runner->input)) continue;
    runner->trail = mmap(NULL, sizeof(Trail), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    check(runner->trail != MAP_FAILED, "share memory");
    runner->guide.trail = runner->trail;

    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/explore-XXXXXX", getenv("TMPDIR") ?: "/tmp");
    check(mkdtemp(pattern) && realpath(pattern, runner->folder), "make a folder");
    check(stays_in_folder || chdir(runner->folder) == 0, "enter its folder");
    setenv("HOME", runner->folder, true);
    setenv("TMPDIR", runner->folder, true);
    unsetenv("LD_BIND_NOW"); // `rubric explore` sets it, to spare each run the dynamic linker
}

void runner_close(Runner *runner) {
    empty_folder(runner);
    rmdir(runner->folder);
}

// A run

// The run has the reading end of its input's pipe, and the writing ends of the other two.
static int end_for_run(int pipes[3][2], int stream) { return pipes[stream][stream != STDIN_FILENO]; }

static NORETURN void become_run(Runner *runner, int pipes[3][2]) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpgid(0, 0);
    for (int stream = 0; stream < 3; stream++) dup2(end_for_run(pipes, stream), stream);
    for (int stream = 0; stream < 3; stream++) {
        close(pipes[stream][0]);
        if (stream > 0) close(pipes[stream][1]);
    }
    guide_install(runner->vm, &runner->guide);
    _longjmp(runner->start, 1);
}

static void feed(const Bytes *input, int descriptor) {
    if (input->count > 0) {
        check(fcntl(descriptor, F_SETPIPE_SZ, (int)input->count) >= 0, "give a run so much input");
        check(write(descriptor, input->items, input->count) == (ssize_t)input->count, "give a run its input");
    }
    close(descriptor);
}

// As for a shell's $(...), the output is over when all who hold it have closed it.
static End read_output(Result *result, int output, int errors, Deadline deadline) {
    struct pollfd streams[] = {{.fd = output, .events = POLLIN}, {.fd = errors, .events = POLLIN}};
    Bytes *buffers[] = {&result->output, &result->errors};
    while (streams[0].fd >= 0 || streams[1].fd >= 0) {
        int64_t left = (deadline - real_time()) / MILLISECOND;
        int ready = left < 0 ? 0 : poll(streams, 2, (int)MINIMUM(left + 1, INT_MAX));
        if (ready == 0) return END_OVERDUE;
        for (size_t i = 0; i < 2 && ready > 0; i++) {
            if (streams[i].revents == POLLHUP || (streams[i].revents && !read_more(streams[i].fd, buffers[i])))
                streams[i].fd = -1;
        }
        if (result->output.count + result->errors.count > MOST_OUTPUT) return END_FLOOD;
    }
    return END_EXIT;
}

// A program can close its output and go on. The zombie stays, so that its group can still be killed.
static bool await_end(pid_t child, Deadline deadline) {
    sigset_t death;
    sigemptyset(&death);
    sigaddset(&death, SIGCHLD);
    sigprocmask(SIG_BLOCK, &death, NULL);
    siginfo_t info = {0};
    while (waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && !info.si_pid && real_time() < deadline)
        sigtimedwait(&death, NULL, &(struct timespec){.tv_nsec = 10L * MILLISECOND});
    sigprocmask(SIG_UNBLOCK, &death, NULL);
    return info.si_pid != 0;
}

static End end_of(const Trail *trail, const Script *script, int status) {
    if (trail->halt == HALT_MISFIT || trail->taken < script->length) return END_MISFIT;
    if (trail->halt) return trail->halt == HALT_STUCK ? END_STUCK : END_ENDLESS;
    return WIFEXITED(status) ? END_EXIT : END_SIGNAL;
}

void runner_run(Runner *runner, Deadline deadline) {
    Result *result = &runner->result;
    result->output.count = result->errors.count = 0;
    memset(runner->trail, 0, offsetof(Trail, offers));

    int pipes[3][2];
    for (int stream = 0; stream < 3; stream++) check(pipe(pipes[stream]) == 0, "make a pipe");
    feed(&runner->input, pipes[0][1]);
    pid_t child = fork();
    check(child >= 0, "fork");
    if (child == 0) become_run(runner, pipes);
    for (int stream = 0; stream < 3; stream++) close(end_for_run(pipes, stream));

    End end = read_output(result, pipes[1][0], pipes[2][0], deadline);
    if (end == END_EXIT && !await_end(child, deadline)) end = END_OVERDUE;
    if (end != END_EXIT) kill(child, SIGKILL); // it may not have its group yet
    kill(-child, SIGKILL);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    close(pipes[1][0]);
    close(pipes[2][0]);
    empty_folder(runner);
    if (signals_have_arrived(runner->vm)) { // later runs would take it for their own
        runner_close(runner);
        errno = EINTR;
        check(false, "go on after a signal");
    }

    result->end = end == END_EXIT ? end_of(runner->trail, runner->guide.script, status) : end;
    result->number = 0;
    if (result->end == END_EXIT) result->number = WEXITSTATUS(status);
    if (result->end == END_SIGNAL) result->number = WTERMSIG(status);
}
