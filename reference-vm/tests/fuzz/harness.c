// The entry points that libFuzzer calls, for every target.
//
// FUZZ_TARGET is the path of a Ruby file, which is run once. If it defines `fuzz`, each input is passed to that, and
// whatever it raises is a finding. Otherwise each input is a program. The run ends after FUZZ_SECONDS of CPU time.
#include <signal.h>
#include <stdio.h>
#include <sys/times.h>
#include <unistd.h>

#include "lifecycle/source.h"
#include "lifecycle/termination.h"
#include "scheduler/scheduler.h"
#include "tests/fuzz/fuzz.h"

enum { MAIN_STACK_BYTES = 4 << 20 };

static VM *target_vm;
static bool takes_programs;
static long most_seconds;

const char *__asan_default_options(void) { // NOLINT(bugprone-reserved-identifier)
    return "quarantine_size_mb=16:malloc_context_size=8:detect_leaks=0:handle_abort=1:handle_sigill=1";
}

static void insist_on_success(VM *vm, Value reason) {
    if (reason) panic("the target raised %s", inspect_text(vm, reason));
}

Program program_of(VM *vm, const char *name, Value text, Value real_path) {
    Array *none = as_array(vm_pin(vm, object_value(array_new(vm))));
    hide(none);
    hide(as_object(text));
    return (Program){.name = vm_pin(vm, mark_frozen(string_from_text(vm, name))),
                     .text = vm_pin(vm, text),
                     .real_path = vm_pin(vm, real_path),
                     .arguments = none,
                     .load_path = none,
                     .libraries = none};
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    VM *vm = target_vm = vm_new();
    interpreter_init(vm, (const char *)__builtin_frame_address(0) - MAIN_STACK_BYTES);
    core_init(vm);
    scheduler_set_terminator(vm, terminate);
    const char *path = getenv("FUZZ_TARGET") ?: "";
    Value text = read_source(vm, path);
    if (text == NIL) panic("FUZZ_TARGET must name a Ruby file");
    Program program = program_of(vm, path, text, real_path_of(vm, path));
    insist_on_success(vm, run_program(vm, &program));
    takes_programs = !vm_responds_to(vm, vm->top_self, SYM("fuzz"), true);
    most_seconds = strtol(getenv("FUZZ_SECONDS") ?: "0", NULL, 10);

    // The VM has taken these, and libFuzzer leaves a signal alone if it has a handler.
    signal(SIGALRM, SIG_DFL);
    signal(SIGUSR1, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    return 0;
}

static void stop_when_time_is_up(void) {
    struct tms used;
    times(&used);
    clock_t ticks = used.tms_utime + used.tms_stime + used.tms_cutime + used.tms_cstime;
    if (most_seconds > 0 && ticks / sysconf(_SC_CLK_TCK) >= most_seconds) raise(SIGUSR1);
}

static Value call_target(VM *vm, void *input) {
    return vm_call(vm, vm->top_self, SYM("fuzz"), ARGS(object_value(input)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    VM *vm = target_vm;
    if (takes_programs) {
        sandbox_run(vm, (const char *)data, size);
    } else {
        String *input = as_string(string_encoded(vm, (const char *)data, size, ENCODING_BINARY));
        insist_on_success(vm, vm_protect(vm, call_target, input).reason);
    }
    stop_when_time_is_up();
    return 0;
}

size_t LLVMFuzzerCustomMutator(char *data, size_t size, size_t capacity, unsigned seed) {
    if (!takes_programs) return LLVMFuzzerMutate((uint8_t *)data, size, capacity);
    return program_vary((Bytes){data, size}, (Bytes){0}, data, capacity, seed);
}

// LLVMFuzzerMutate() crosses the other targets' inputs.
size_t LLVMFuzzerCustomCrossOver(const char *data, size_t size, const char *donor, size_t donor_size, char *result,
                                 size_t capacity, unsigned seed) {
    return takes_programs ? program_vary((Bytes){data, size}, (Bytes){donor, donor_size}, result, capacity, seed) : 0;
}
