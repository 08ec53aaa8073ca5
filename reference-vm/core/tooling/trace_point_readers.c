// What a TracePoint tells its handler about the event.
#include "core/core.h"
#include "core/reflection/reflection.h"
#include "core/tooling/sequence.h"
#include "lifecycle/tracing.h"
#include "scheduler/scheduler.h"

enum { METHOD_EVENTS = EVENT_CALL | EVENT_RETURN | BUILTIN_EVENTS, BLOCK_EVENTS = EVENT_B_CALL | EVENT_B_RETURN };

// tracepoint.outside-handler
static const Occurrence *occurrence_now(VM *vm) {
    if (!current_occurrence(vm)) vm_raise(vm, vm->errors.runtime, "access from outside");
    return current_occurrence(vm);
}

// tracepoint.readers-by-event
static const Occurrence *occurrence_among(VM *vm, uint32_t events) {
    if (!(occurrence_now(vm)->event & events)) vm_raise(vm, vm->errors.runtime, "not supported by this event");
    return current_occurrence(vm);
}

static Value read_event(VM *vm, Value self, Args args) { return symbol_value(event_name(occurrence_now(vm)->event)); }
static Value read_path(VM *vm, Value self, Args args) { return occurrence_path(occurrence_now(vm)); }
static Value read_lineno(VM *vm, Value self, Args args) { return fixnum_value(occurrence_now(vm)->line); }

// tracepoint.method-names
static Value read_method_id(VM *vm, Value self, Args args) {
    const Method *method = occurrence_method(occurrence_now(vm));
    return method ? symbol_value(method->original_name) : NIL;
}

static Value read_callee_id(VM *vm, Value self, Args args) {
    const Method *method = occurrence_method(occurrence_now(vm));
    return method ? symbol_value(method->name) : NIL;
}

// tracepoint.defined-class
static Value read_defined_class(VM *vm, Value self, Args args) {
    const Method *method = occurrence_method(occurrence_now(vm));
    return method ? object_value(method->home) : NIL;
}

// tracepoint.self
static Value read_self(VM *vm, Value self, Args args) {
    const Occurrence *occurrence = occurrence_now(vm);
    if (occurrence->event & (THREAD_EVENTS | EVENT_FIBER_SWITCH)) return current_thread(vm);
    return occurrence->frame == vm->context->root ? NIL : scope_self(&occurrence->frame->scope);
}

// tracepoint.native-binding
static Value read_binding(VM *vm, Value self, Args args) {
    const Occurrence *occurrence = occurrence_now(vm);
    if ((occurrence->event & BUILTIN_EVENTS) && !edition_has(vm, TRACE_POINT_HAS_BINDING_IN_BUILTINS)) return NIL;
    return occurrence_binding(vm, occurrence);
}

// tracepoint.return-value
static Value read_return_value(VM *vm, Value self, Args args) {
    return occurrence_among(vm, EVENT_RETURN | EVENT_B_RETURN | EVENT_C_RETURN)->value;
}
static Value read_raised_exception(VM *vm, Value self, Args args) {
    return occurrence_among(vm, EVENT_RAISE | EVENT_RESCUE)->value;
}

// tracepoint.script-compiled: the Code, and the text of an eval.
static const Value *compiled_script(VM *vm) {
    return as_array(occurrence_among(vm, EVENT_SCRIPT_COMPILED)->value)->items;
}
static Value read_instruction_sequence(VM *vm, Value self, Args args) {
    return sequence_for(vm, as_pointer(compiled_script(vm)[0]));
}
static Value read_eval_script(VM *vm, Value self, Args args) { return compiled_script(vm)[1]; }

// tracepoint.parameters, tracepoint.native-parameters
static Value read_parameters(VM *vm, Value self, Args args) {
    const Occurrence *occurrence = occurrence_among(vm, METHOD_EVENTS | BLOCK_EVENTS);
    const Scope *scope = &occurrence->frame->scope;
    if (occurrence->event & BUILTIN_EVENTS) return body_parameters(vm, object_value(scope->method), true);
    return code_parameters(vm, scope->code, scope->code->kind == CODE_METHOD || (scope->flags & FRAME_LAMBDA));
}

// tracepoint.inspect
static Value trace_point_inspect(VM *vm, Value self, Args args) {
    const Occurrence *occurrence = current_occurrence(vm);
    if (!occurrence)
        return string_format(vm, "#<TracePoint:%sabled>",
                             is_truthy(vm_call(vm, self, SYM("enabled?"), NO_ARGS)) ? "en" : "dis");
    const char *event = symbol_text(event_name(occurrence->event));
    if (occurrence->event & THREAD_EVENTS)
        return string_format(vm, "#<TracePoint:%s %s>", event, inspect_text(vm, current_thread(vm)));

    const Method *method = occurrence_method(occurrence);
    const char *path = occurrence->ruby ? as_string(occurrence_path(occurrence))->bytes : "";
    const char *name = method ? symbol_text(method->original_name) : NULL;
    if (occurrence->event & METHOD_EVENTS)
        return string_format(vm, "#<TracePoint:%s %s%s' %s:%d>", event, open_quote(vm), name, path, occurrence->line);
    if (occurrence->event == EVENT_LINE && method)
        return string_format(vm, "#<TracePoint:line %s:%d in %s%s'>", path, occurrence->line, open_quote(vm), name);
    return string_format(vm, "#<TracePoint:%s %s:%d>", event, path, occurrence->line);
}

static const Builtin reader_builtins[] = {
    {"event", read_event, ARITY(0, 0)},
    {"path", read_path, ARITY(0, 0)},
    {"lineno", read_lineno, ARITY(0, 0)},
    {"method_id", read_method_id, ARITY(0, 0)},
    {"callee_id", read_callee_id, ARITY(0, 0)},
    {"defined_class", read_defined_class, ARITY(0, 0)},
    {"self", read_self, ARITY(0, 0)},
    {"binding", read_binding, ARITY(0, 0)},
    {"return_value", read_return_value, ARITY(0, 0)},
    {"raised_exception", read_raised_exception, ARITY(0, 0)},
    {"instruction_sequence", read_instruction_sequence, ARITY(0, 0)},
    {"eval_script", read_eval_script, ARITY(0, 0)},
    {"parameters", read_parameters, ARITY(0, 0)},
    {"inspect", trace_point_inspect, ARITY(0, 0)},
    {0},
};

void trace_point_readers_init(VM *vm) { define_builtins(vm, vm->classes.trace_point, reader_builtins); }
