// The heap may be damaged and malloc may be locked, so this allocates nothing and writes straight to the descriptor.
// A second fault, while it reads the frames, kills the process at once.
#include "lifecycle/crash.h"

#include <signal.h>
#include <unistd.h>

#include "interp/frame.h"
#include "object/string.h"
#include "support/checkers.h"

enum { MOST_FRAMES_SHOWN = 64, SIGNAL_STACK_BYTES = 64 << 10 };

static const struct {
    int number;
    const char *description;
} fatal_signals[] = {
    {SIGSEGV, "Segmentation fault"},
    {SIGBUS, "Bus error"},
    {SIGILL, "Illegal instruction"},
    {SIGABRT, "Aborted"},
};

static const VM *watched;

static void put(const char *text) {
    if (write(STDERR_FILENO, text, strlen(text)) < 0) return; // there is nowhere else to say so
}

static void put_number(int64_t number) {
    char digits[24] = {0};
    char *first = digits + sizeof digits - 1;
    if (number < 0) put("-");
    for (uint64_t rest = llabs(number); rest > 0 || !*first; rest /= 10) *--first = (char)('0' + rest % 10);
    put(first);
}

static void put_label(const Scope *scope) {
    const Code *code = scope->code;
    if (code && code->kind == CODE_BLOCK) put("block in ");
    if (scope->method) {
        const Class *owner = module_behind(scope->method->home);
        bool is_singleton = owner != scope->method->home;
        if (owner->name != NIL) {
            put(as_string(owner->name)->bytes);
            put(is_singleton ? "." : "#");
        }
        put(symbol_text(scope->method->original_name));
        return;
    }
    while (code && !code->label) code = code->parent;
    put(code ? symbol_text(code->label) : "<main>");
}

// Unlike a backtrace, this shows the prelude and the internal methods.
static void put_frame(const Frame *frame) {
    const Code *code = frame->scope.code;
    put("\t");
    put(code ? as_string(code->path)->bytes : "<builtin>");
    if (code) {
        put(":");
        put_number(frame_line(frame));
    }
    put(":in '");
    put_label(&frame->scope);
    put("'\n");
}

static void dump_and_die(int number) {
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        signal(fatal_signals[i].number, SIG_DFL);
        if (fatal_signals[i].number != number) continue;
        put("rubric-vm: [BUG] ");
        put(fatal_signals[i].description);
    }
    put("\n\nRuby frames, innermost first:\n");
    int64_t count = 0;
    EACH_FRAME (frame, watched, watched->context) {
        if ((frame->scope.code || frame->scope.method) && count++ < MOST_FRAMES_SHOWN) put_frame(frame);
    }
    if (count > MOST_FRAMES_SHOWN) {
        put("\t... and ");
        put_number(count - MOST_FRAMES_SHOWN);
        put(" more\n");
    }
    raise(number);
}

// AddressSanitizer asks for these. A request that is too big must raise NoMemoryError, as it does without.
__attribute__((weak)) const char *__asan_default_options(void) { // NOLINT(bugprone-reserved-identifier)
    return "allocator_may_return_null=1:handle_abort=1";
}

void crash_dump_install(VM *vm) {
    static char signal_stack[SIGNAL_STACK_BYTES]; // the fault may be that the C stack is full
    if (BUILT_WITH_ASAN) return;                  // it has a better report
    watched = vm;
    sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL);
    const struct sigaction action = {.sa_handler = dump_and_die, .sa_flags = SA_ONSTACK | SA_NODEFER};
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) sigaction(fatal_signals[i].number, &action, NULL);
}
