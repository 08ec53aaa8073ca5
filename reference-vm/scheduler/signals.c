#include "scheduler/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "interp/interrupt.h"
#include "interp/raise.h"
#include "interp/unwind.h"
#include "interp/variable.h"
#include "object/edition.h"
#include "object/string.h"
#include "scheduler/thread.h"

typedef struct Signals {
    atomic_uint counts[NSIG]; // of those that the main thread has yet to act on
    atomic_uint total;
    atomic_bool have_arrived; // since signals_notice()
    size_t handlers_run;
    Trap traps[NSIG];
} Signals;

// Signals come to the process, so its handler has to find the VM by itself.
static VM *volatile signalled_vm;

// Where a number has two names, the first is the usual one.
#define NAMED(name) \
    { #name, SIG##name }
const SignalName signal_names[] = {
    {"EXIT", 0}, NAMED(HUP),   NAMED(INT),  NAMED(QUIT), NAMED(ILL),  NAMED(TRAP), NAMED(ABRT),
    NAMED(IOT),  NAMED(FPE),   NAMED(KILL), NAMED(BUS),  NAMED(SEGV), NAMED(SYS),  NAMED(PIPE),
    NAMED(ALRM), NAMED(TERM),  NAMED(URG),  NAMED(STOP), NAMED(TSTP), NAMED(CONT), NAMED(CHLD),
    NAMED(CLD),  NAMED(TTIN),  NAMED(TTOU), NAMED(IO),   NAMED(XCPU), NAMED(XFSZ), NAMED(VTALRM),
    NAMED(PROF), NAMED(WINCH), NAMED(USR1), NAMED(USR2), NAMED(PWR),  NAMED(POLL), {0},
};
#undef NAMED

int signal_number(const char *name) {
    for (const SignalName *row = signal_names; row->name; row++) {
        if (strcmp(row->name, name) == 0) return row->number;
    }
    return -1;
}

const char *signal_name(int number) {
    const SignalName *row = signal_names;
    while (row->name && row->number != number) row++;
    return row->name;
}

// The operating system's side

static void note_signal(int number) {
    VM *vm = signalled_vm;
    if (!vm) return;
    vm->signals->counts[number]++;
    vm->signals->total++;
    vm->signals->have_arrived = true;
    request_interrupt(vm);
}

// Unlike SIG_IGN, this is not handed down to the programs that we start.
static void do_nothing(int number) {}

static bool raises_by_default(int number) {
    return number == SIGINT || number == SIGHUP || number == SIGQUIT || number == SIGALRM || number == SIGUSR1 ||
           number == SIGUSR2 || number == SIGTERM;
}

static bool is_shrugged_off(int number) { return number == SIGPIPE || number == SIGSYS || number == SIGVTALRM; }

static sighandler_t handler_for(int number, Trap trap) {
    switch (trap.kind) {
    case TRAP_DEFAULT:
        if (is_shrugged_off(number)) return do_nothing;
        return raises_by_default(number) || number == SIGCHLD ? note_signal : SIG_DFL;
    case TRAP_IGNORE: return SIG_IGN;
    case TRAP_EXIT: return note_signal;
    case TRAP_HANDLER: return trap.handler == NIL ? SIG_IGN : note_signal;
    default: return SIG_DFL;
    }
}

// Returns the old handler, or SIG_ERR. There is no SA_RESTART, so that a signal can end any system call.
static sighandler_t install(int number, sighandler_t handler) {
    struct sigaction action = {.sa_handler = handler}, old;
    return sigaction(number, &action, &old) == 0 ? old.sa_handler : SIG_ERR;
}

// A signal that the process was started with ignored stays ignored.
static void install_unless_taken(int number, sighandler_t handler) {
    sighandler_t old = install(number, handler);
    if (old != SIG_DFL) install(number, old);
}

void signals_watch_children(VM *vm) {
    struct sigaction current;
    if (sigaction(SIGCHLD, NULL, &current) == 0 && current.sa_handler == SIG_DFL) install(SIGCHLD, note_signal);
}

// What a signal is set to that the program has never trapped, or has trapped with "DEFAULT".
static TrapKind kind_of_default(int number, sighandler_t handler) {
    if (handler == SIG_IGN) return TRAP_IGNORE;
    if (handler == note_signal || number == SIGCHLD) return TRAP_DEFAULT;
    return handler == SIG_DFL ? TRAP_SYSTEM_DEFAULT : TRAP_FOREIGN;
}

bool signal_swap_trap(VM *vm, int number, Trap *trap) {
    sighandler_t old = number == 0 ? note_signal : install(number, handler_for(number, *trap));
    if (old == SIG_ERR) return false;
    Trap previous = vm->signals->traps[number];
    if (previous.kind == TRAP_DEFAULT) previous.kind = kind_of_default(number, old);
    vm->signals->traps[number] = *trap;
    *trap = previous;
    return true;
}

void signals_release_sigint(VM *vm) {
    if (install(SIGINT, SIG_DFL) == SIG_IGN && edition_has(vm, IGNORED_SIGINT_STAYS_IGNORED)) install(SIGINT, SIG_IGN);
    else vm->signals->traps[SIGINT] = (Trap){TRAP_SYSTEM_DEFAULT, NIL};
}

void signal_die(int number) {
    install(number, SIG_DFL);
    kill(getpid(), number);
}

// The main thread's side

bool signals_have_arrived(const VM *vm) { return vm->signals->have_arrived; }

size_t signals_handlers_run(const VM *vm) { return vm->signals->handlers_run; }

void signals_notice(VM *vm) {
    if (!signals_have_arrived(vm)) return;
    vm->signals->have_arrived = false;
    wake_all(vm, &vm->scheduler->child_waiters);
    thread_make_ready(vm, vm->scheduler->main);
}

bool signals_are_due(const VM *vm) {
    return vm->signals->total > 0 && vm->scheduler->thread == vm->scheduler->main &&
           !vm->scheduler->fiber->in_trap_context;
}

void signals_forget(VM *vm) {
    for (int number = 0; number < NSIG; number++) vm->signals->counts[number] = 0;
    vm->signals->total = 0;
}

Value run_in_trap_context(VM *vm, Value (*body)(VM *vm, void *data), void *data) {
    Fiber *fiber = vm->scheduler->fiber;
    bool was_in_trap_context = fiber->in_trap_context;
    fiber->in_trap_context = true;
    Outcome outcome = vm_protect(vm, body, data);
    fiber->in_trap_context = was_in_trap_context;
    if (signals_are_due(vm)) request_interrupt(vm);
    if (outcome.reason) vm_unwind(vm, outcome.reason);
    return outcome.value;
}

typedef struct {
    Value handler;
    int number;
} Delivery;

static Value call_handler(VM *vm, void *data) {
    const Delivery *delivery = data;
    if (!is_string(delivery->handler))
        return vm_call(vm, delivery->handler, SYM("call"), ARGS(fixnum_value(delivery->number)));
    size_t kept = vm_kept(vm);
    vm_keep(vm, delivery->handler);
    Value binding = constant_get(vm, vm->classes.object, SYM("TOPLEVEL_BINDING"));
    vm_release(vm, kept);
    return vm_call(vm, binding, SYM("eval"), ARGS(delivery->handler));
}

static Value call_in_trap_context(VM *vm, void *delivery) { return run_in_trap_context(vm, call_handler, delivery); }

// While a handler runs, the main thread is alive even late in termination (termination.kill-of-the-dead).
static void run_handler(VM *vm, Value handler, int number) {
    Scheduler *scheduler = vm->scheduler;
    vm->signals->handlers_run++;
    scheduler->main_counts_as_dead = false;
    Outcome outcome = vm_protect(vm, call_in_trap_context, &(Delivery){handler, number});
    scheduler->main_counts_as_dead = scheduler->refuses_threads;
    if (outcome.reason) vm_unwind(vm, outcome.reason);
}

static void raise_by_default(VM *vm, int number) {
    Value error = number == SIGINT ? error_new(vm, vm->errors.interrupt, string_from_text(vm, ""))
                                   : error_new(vm, vm->errors.signal, string_format(vm, "SIG%s", signal_name(number)));
    field_set(vm, error, SYM("signo"), fixnum_value(number));
    if (number == SIGINT && !edition_has(vm, SIGINT_OBEYS_INTERRUPT_MASK)) raise_error(vm, error);
    if (vm->scheduler->fiber->is_shielded && vm->scheduler->refuses_threads)
        raise_error(vm, error); // signal.in-finalizers
    thread_interrupt(vm, vm->scheduler->main, error);
}

static void act_on(VM *vm, int number, Trap trap) {
    if (trap.kind == TRAP_EXIT) raise_system_exit(vm, EXIT_SUCCESS);
    if (trap.kind == TRAP_HANDLER && trap.handler != NIL) run_handler(vm, trap.handler, number);
    if (trap.kind == TRAP_DEFAULT && raises_by_default(number)) raise_by_default(vm, number);
}

// Lowest number first (signal.handlers-do-not-nest).
void signals_deliver(VM *vm) {
    Signals *signals = vm->signals;
    while (signals->total > 0) {
        int number = 1;
        while (signals->counts[number] == 0) number++;
        signals->counts[number]--;
        signals->total--;
        act_on(vm, number, signals->traps[number]);
    }
}

void signals_run_exit_trap(VM *vm) {
    Trap trap = {TRAP_DEFAULT, NIL};
    signal_swap_trap(vm, 0, &trap);
    if (trap.kind == TRAP_HANDLER) act_on(vm, 0, trap);
}

static void visit_signals(VM *vm, Visitor *visitor) {
    for (int number = 0; number < NSIG; number++) visit_value(visitor, vm->signals->traps[number].handler);
}

static void destroy_signals(VM *vm) {
    signalled_vm = NULL;
    free(vm->signals);
}

void signals_init(VM *vm) {
    vm->signals = memory_zeroed(1, sizeof(Signals));
    vm_add_subsystem(vm, (Subsystem){.visit_roots = visit_signals, .destroy = destroy_signals});
    signalled_vm = vm;

    // None may come while it has a handler that it is about to lose, and none stays blocked that the parent had
    // blocked.
    sigset_t blocked;
    sigfillset(&blocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    for (int number = 1; number < NSIG; number++) {
        if (raises_by_default(number)) install_unless_taken(number, note_signal);
        if (is_shrugged_off(number)) install_unless_taken(number, do_nothing);
    }
    sigemptyset(&blocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
}
