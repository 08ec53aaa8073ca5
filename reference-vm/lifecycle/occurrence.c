#include "lifecycle/occurrence.h"

#include "interp/eval.h"

// tracing.position, tracing.native-call-line. What the prelude does happens in the builtin that the program called.
Occurrence occurrence_of(VM *vm, const TraceEvent *event) {
    Frame *frame = event->frame;
    while (frame < vm->context->root && frame_is_hidden(frame)) frame++;
    Frame *ruby = ruby_frame_from(vm->context, frame);
    Occurrence occurrence = {.event = event->event, .frame = frame, .ruby = ruby, .value = event->value};
    if (ruby) occurrence.line = ruby == event->frame ? event->line : frame_line(ruby);
    return occurrence;
}

// tracepoint.event-names, in the order of their bits
Symbol event_name(Event event) {
    static const char *const names[] = {
        "line",   "class",    "end",          "call",       "return",       "c_call",          "c_return", "raise",
        "b_call", "b_return", "thread_begin", "thread_end", "fiber_switch", "script_compiled", "rescue"};
    static Symbol symbols[COUNT_OF(names)];
    int bit = __builtin_ctz(event);
    if (!symbols[bit]) symbols[bit] = symbol_from_text(names[bit]);
    return symbols[bit];
}

// tracing.method-argument
const Method *occurrence_method(const Occurrence *occurrence) { return occurrence->frame->scope.method; }

Value occurrence_path(const Occurrence *occurrence) {
    return occurrence->ruby ? occurrence->ruby->scope.code->path : NIL;
}

// tracing.binding-argument
Value occurrence_binding(VM *vm, const Occurrence *occurrence) {
    if (!occurrence->ruby) return NIL;
    Binding *binding = binding_of_frame(vm, occurrence->ruby);
    binding->line = occurrence->line;
    return object_value(binding);
}
