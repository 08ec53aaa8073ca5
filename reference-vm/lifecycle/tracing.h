// Who listens to trace events (spec/tracing.md, spec/tracepoint.md). Tracers, TracePoints, coverage and heap snapshots
// are all hooks on one list.
#pragma once

#include "lifecycle/occurrence.h"

typedef enum { HOOK_VM_TRACER, HOOK_THREAD_TRACER, HOOK_TRACE_POINT, HOOK_COVERAGE, HOOK_SNAPSHOTS } HookKind;

typedef struct Hook {
    Data data;
    HookKind kind;
    uint32_t events;
    void (*run)(VM *vm, const struct Hook *hook, const Occurrence *occurrence);
    Value handler;
    Value thread; // the only one that it hears, or NIL
    Value ractor;
    Code *target;        // the only code that it hears, with what is written inside it, or NULL
    int32_t target_line; // the only line that it hears, or 0
    bool is_removed;
} Hook;

// Installs a copy of the description, and returns it.
Hook *tracing_add(VM *vm, Hook description);
void tracing_remove(VM *vm, Hook *hook);
void tracing_remove_all(VM *vm, HookKind kind, Value thread);

// For termination: removes every hook, coverage included.
void tracing_stop(VM *vm);

// Runs a block with events firing again, from inside a hook.
Value tracing_allow_reentry(VM *vm, Value block);
