// rubric-vm: one Ruby process, from its command line to its end.
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cli/options.h"
#include "core/core.h"
#include "core/snapshot/snapshot.h"
#include "lifecycle/crash.h"
#include "lifecycle/termination.h"
#include "scheduler/scheduler.h"

// The lowest address that the process's own stack can be relied on to reach.
static const char *main_stack_end(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    size_t size = MINIMUM(limit.rlim_cur, 8 << 20);
    return (const char *)__builtin_frame_address(0) - size + size / 8; // the environment is on the stack too
}

// A file must not get the number of a standard stream that the parent closed. Each gets a pipe with no other end.
static void fill_standard_descriptors(void) {
    struct pollfd standard[] = {{.fd = STDIN_FILENO}, {.fd = STDOUT_FILENO}, {.fd = STDERR_FILENO}};
    if (poll(standard, COUNT_OF(standard), 0) <= 0) return;
    for (int descriptor = 0, ends[2]; descriptor <= STDERR_FILENO; descriptor++) {
        if (!(standard[descriptor].revents & POLLNVAL) || pipe(ends) < 0) continue;
        if (descriptor != STDIN_FILENO) dup2(ends[1], descriptor); // the reading end has taken its number
        close(ends[1]);
    }
}

int main(int argc, char **argv) {
    fill_standard_descriptors();
    VM *vm = vm_new();
    interpreter_init(vm, main_stack_end());
    crash_dump_install(vm);
    Options options = options_read(vm, argc, argv);

    core_init(vm); // init.core-first
    scheduler_set_terminator(vm, terminate);
    if (options.has_seed) choices_seed(vm, options.seed);
    if (options.explains_exit) termination_explain(vm);
    global_named(vm, SYM("$DEBUG"))->variable->value = boolean_value(options.is_debugging);
    if (options.replays) options.program.when_ready = replay;
    if (options.explores) options.program.when_ready = explore;
    options.program.data = &options.guidance;

    if (options.snapshot_path) terminate(vm, run_program_with_snapshots(vm, &options.program, options.snapshot_path));
    terminate(vm, run_program(vm, &options.program)); // termination.start
}
