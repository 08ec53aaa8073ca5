// Where the interpreter reports trace events. Who listens is the lifecycle layer's business.
#pragma once

#include "interp/frame.h"

typedef struct {
    Event event;
    Frame *frame; // the one that it is about; a builtin's own for c_call and c_return
    int32_t line; // if that frame runs Ruby code
    Value value;  // what is returned, raised or rescued, or UNDEFINED
} TraceEvent;

// From now on `sink` gets these events, in running frames too.
void trace_listen(VM *vm, uint32_t events, void (*sink)(VM *vm, const TraceEvent *event));

// Reports an event about the innermost frame, if it is wanted.
void trace_fire(VM *vm, Event event, Value value);

void trace_builtin_entry(VM *vm);

// Fires whatever leaving the innermost frame fires, unless that has been done.
void trace_frame_exit(VM *vm, Value value);
