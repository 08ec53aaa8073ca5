// A trace event as a program sees it: what tracers and TracePoints are told.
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

Occurrence occurrence_of(VM *vm, const TraceEvent *event);

// The one that the running fiber is handling, or NULL.
static inline const Occurrence *current_occurrence(const VM *vm) { return vm->context->occurrence; }

Symbol event_name(Event event); // as TracePoint spells it
const Method *occurrence_method(const Occurrence *occurrence);
Value occurrence_path(const Occurrence *occurrence);
Value occurrence_binding(VM *vm, const Occurrence *occurrence);

enum { BUILTIN_EVENTS = EVENT_C_CALL | EVENT_C_RETURN, THREAD_EVENTS = EVENT_THREAD_BEGIN | EVENT_THREAD_END };
