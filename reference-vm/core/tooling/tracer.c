// Kernel#set_trace_func, Thread#set_trace_func and Thread#add_trace_func.
#include "core/core.h"
#include "lifecycle/tracing.h"

// tracing.eight-events
enum {
    TRACER_EVENTS = EVENT_LINE | EVENT_CLASS | EVENT_END | EVENT_CALL | EVENT_RETURN | BUILTIN_EVENTS | EVENT_RAISE
};

enum { BINDING_SLOT = 5 }; // slot 0 is self

static Value event_argument(VM *vm, Event event) {
    if (event == EVENT_C_CALL) return string_from_symbol(vm, SYM("c-call"));
    if (event == EVENT_C_RETURN) return string_from_symbol(vm, SYM("c-return"));
    return string_from_symbol(vm, event_name(event));
}

// tracing.no-ruby-frame
static Value line_argument(const VM *vm, const Occurrence *occurrence) {
    if (!occurrence->ruby && edition_has(vm, TRACER_LINE_IS_NIL_WITHOUT_FRAME)) return NIL;
    return fixnum_value(occurrence->line);
}

// Making a binding moves the frame's scope to the heap, which a tracer that takes no fifth argument is spared.
static bool ignores_binding(const Code *tracer) {
    return tracer && keyword_slot(&tracer->parameters) <= BINDING_SLOT && !tracer->parameters.rest;
}

// tracing.binding-argument, tracing.native-binding
static Value binding_argument(VM *vm, const Occurrence *occurrence, const Code *tracer) {
    if (occurrence->frame != occurrence->ruby && !edition_has(vm, TRACER_GETS_BINDING_IN_BUILTINS)) return NIL;
    return ignores_binding(tracer) ? NIL : occurrence_binding(vm, occurrence);
}

// tracing.class-argument, tracing.singleton-owner
static Value class_argument(const VM *vm, const Method *method) {
    if (!method) return NIL;
    bool is_attached = method->home->kind == KIND_SINGLETON && !edition_has(vm, TRACER_GETS_SINGLETON_CLASS);
    return is_attached ? method->home->attached : object_value(method->home);
}

// tracing.six-arguments
static void call_tracer(VM *vm, const Hook *hook, const Occurrence *occurrence) {
    const Method *method = occurrence_method(occurrence);
    vm_call_block(vm, hook->handler,
                  ARGS(event_argument(vm, occurrence->event), occurrence_path(occurrence),
                       line_argument(vm, occurrence), method ? symbol_value(method->original_name) : NIL,
                       binding_argument(vm, occurrence, block_code(hook->handler)), class_argument(vm, method)));
}

static Value add_tracer(VM *vm, HookKind kind, Value thread, Value tracer) {
    if (!is_proc(tracer)) vm_raise(vm, vm->errors.type, "trace_func needs to be Proc");
    tracing_add(vm,
                (Hook){.kind = kind, .events = TRACER_EVENTS, .run = call_tracer, .handler = tracer, .thread = thread});
    return tracer;
}

// tracing.set-replaces: the old tracers go even if the new one is refused.
static Value replace_tracers(VM *vm, HookKind kind, Value thread, Value tracer) {
    tracing_remove_all(vm, kind, thread);
    return tracer == NIL ? NIL : add_tracer(vm, kind, thread, tracer);
}

// tracing.set-trace-func
static Value kernel_set_trace_func(VM *vm, Value self, Args args) {
    return replace_tracers(vm, HOOK_VM_TRACER, NIL, args.at[0]);
}

// tracing.thread-set-trace-func
static Value thread_set_trace_func(VM *vm, Value self, Args args) {
    return replace_tracers(vm, HOOK_THREAD_TRACER, self, args.at[0]);
}

// tracing.add-trace-func
static Value thread_add_trace_func(VM *vm, Value self, Args args) {
    if (args.at[0] == NIL && edition_has(vm, ADD_TRACE_FUNC_TAKES_NIL)) return NIL; // tracing.add-nil
    return add_tracer(vm, HOOK_THREAD_TRACER, self, args.at[0]);
}

static const Builtin kernel_builtins[] = {
    {"set_trace_func", kernel_set_trace_func, ARITY(1, 1), MODULE_FUNCTION},
    {0},
};

static const Builtin thread_builtins[] = {
    {"set_trace_func", thread_set_trace_func, ARITY(1, 1)},
    {"add_trace_func", thread_add_trace_func, ARITY(1, 1)},
    {0},
};

void tracer_init(VM *vm) {
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    define_builtins(vm, vm->classes.thread, thread_builtins);
}
