// Signals. The operating system's handler only counts them; the main thread acts on them at its next interrupt point.
//
// A SignalException has its number in the field `signo`.
#pragma once

#include "interp/frame.h"

// Installs the handlers that Ruby starts with.
void signals_init(VM *vm);

// Names have no "SIG". EXIT is 0.
int signal_number(const char *name); // -1 if there is none
const char *signal_name(int number); // NULL if there is none

typedef struct {
    const char *name;
    int number;
} SignalName;

extern const SignalName signal_names[]; // ends with a row of zeroes

typedef enum {
    TRAP_DEFAULT,
    TRAP_SYSTEM_DEFAULT,
    TRAP_IGNORE,
    TRAP_EXIT,
    TRAP_HANDLER, // a callable, a String of code, or nil to do nothing
    TRAP_FOREIGN, // some other function, which `trap` reports as nil
} TrapKind;

typedef struct {
    TrapKind kind;
    Value handler;
} Trap;

// Replaces `trap` with the one that was installed before. Returns false, with errno set, if the system refuses.
bool signal_swap_trap(VM *vm, int number, Trap *trap);

// Runs the EXIT trap, once. It unwinds if the trap does.
void signals_run_exit_trap(VM *vm);

// Gives SIGINT back to the system (termination.sigint-reset, termination.sigint-ignored).
void signals_release_sigint(VM *vm);

// Ends the process by the signal, whatever trap is set. It returns if the signal is harmless.
void signal_die(int number);
