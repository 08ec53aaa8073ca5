// Who listens to trace events. Tracers, TracePoints and coverage are all hooks on one list.
#pragma once

#include "interp/trace.h"

// An event while it is being handled.
typedef struct Occurrence {
    Event event;
    Frame *frame; // the frame that it is about
    Frame *ruby;  // the nearest frame of Ruby code, which may be that one, or NULL
    int32_t line; // in that frame, or 0
    Value value;  // what is returned, raised or rescued; for script_compiled, the Code and its text in an Array
} Occurrence;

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

static inline const Occurrence *current_occurrence(const VM *vm) { return vm->context->occurrence; }

// What tracers and TracePoints are told.
Symbol event_name(Event event); // as TracePoint spells it
const Method *occurrence_method(const Occurrence *occurrence);
Value occurrence_path(const Occurrence *occurrence);
Value occurrence_binding(VM *vm, const Occurrence *occurrence);

enum { BUILTIN_EVENTS = EVENT_C_CALL | EVENT_C_RETURN, THREAD_EVENTS = EVENT_THREAD_BEGIN | EVENT_THREAD_END };
