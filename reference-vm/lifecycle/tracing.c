#include "lifecycle/tracing.h"

#include "interp/call.h"
#include "interp/unwind.h"
#include "object/array.h"
#include "object/edition.h"
#include "object/hidden.h"
#include "scheduler/isolation.h"
#include "scheduler/thread.h"

// The list is replaced, never changed, so a hook that is added during an event starts with the next one
// (tracing.switch-in-tracer).
typedef struct Tracing {
    Array *hooks; // in the order in which they run
} Tracing;

static void visit_hook(Visitor *visitor, void *object) {
    const Hook *hook = object;
    visit_value(visitor, hook->handler);
    visit_value(visitor, hook->thread);
    visit_value(visitor, hook->ractor);
    visit_object(visitor, hook->target);
}

static const DataType hook_type = {"hook", sizeof(Hook), visit_hook, NULL};

// tracing.kept-alive
static void visit_tracing(VM *vm, Visitor *visitor) { visit_object(visitor, vm->tracing->hooks); }
static void destroy_tracing(VM *vm) { free(vm->tracing); }

static Hook *hook_at(const Array *hooks, size_t index) { return as_pointer(hooks->items[index]); }

// tracepoint.target: text that the target evaluates is not part of it.
static bool is_written_inside(const Code *code, const Code *target) {
    while (code && code != target && code->kind != CODE_EVAL) code = code->parent;
    return code == target;
}

static bool hears(const VM *vm, const Hook *hook, const Occurrence *occurrence) {
    if (hook->is_removed || !(hook->events & occurrence->event)) return false;
    if (hook->thread != NIL && hook->thread != current_thread(vm)) return false;    // tracing.thread-scope
    if (any_ractor_started(vm) && hook->ractor != current_ractor(vm)) return false; // tracepoint.ractor-local
    if (hook->target && !is_written_inside(occurrence->frame->scope.code, hook->target)) return false;
    // tracepoint.target-line
    return !hook->target_line || occurrence->event != EVENT_LINE || occurrence->line == hook->target_line;
}

// tracing.suspended, tracing.suspended-per-fiber, tracing.fiber-made-in-tracer
static bool is_suspended(const VM *vm) {
    if (!edition_has(vm, TRACER_SUSPENDS_WHOLE_THREAD))
        return current_occurrence(vm) || vm->scheduler->fiber->is_untraced;
    return field_get(vm, current_thread(vm), SYM("is_in_tracer")) == TRUE;
}

static void set_occurrence(VM *vm, const Occurrence *occurrence) {
    vm->context->occurrence = occurrence;
    if (edition_has(vm, TRACER_SUSPENDS_WHOLE_THREAD))
        field_set(vm, current_thread(vm), SYM("is_in_tracer"), boolean_value(occurrence));
}

static Value run_hooks(VM *vm, void *data) {
    const Array *hooks = as_array(vm_keep(vm, object_value(vm->tracing->hooks)));
    for (size_t i = 0; i < hooks->length; i++) {
        const Hook *hook = hook_at(hooks, i);
        if (hears(vm, hook, data)) hook->run(vm, hook, data);
    }
    return NIL;
}

// tracepoint.own-methods
static bool is_about_trace_point(const VM *vm, const TraceEvent *event) {
    return (event->event & BUILTIN_EVENTS) && event->frame->scope.method->home == vm->classes.trace_point;
}

static void deliver(VM *vm, const TraceEvent *event) {
    if (is_suspended(vm)) return;
    if (is_about_trace_point(vm, event)) return;
    Occurrence occurrence = occurrence_of(vm, event);
    int missing = vm->context->missing; // tracing.transparent
    set_occurrence(vm, &occurrence);
    Outcome outcome = vm_protect(vm, run_hooks, &occurrence);
    set_occurrence(vm, NULL);
    vm->context->missing = missing;
    if (outcome.reason) vm_unwind(vm, outcome.reason); // tracing.tracer-leaves
}

// Hooks of lower rank run first, and the newest first within a rank (tracing.order, tracing.order-across-scopes,
// tracepoint.order-of-targeted).
static int rank_of(const VM *vm, const Hook *hook) {
    if (hook->kind == HOOK_THREAD_TRACER && edition_has(vm, THREAD_TRACERS_RUN_FIRST)) return 0;
    return hook->target ? 2 : 1;
}

// Drops the hooks that are done with (tracing.released), and gives `added` its place unless that is NULL.
static void rebuild_list(VM *vm, Hook *added) {
    const Array *before = vm->tracing->hooks;
    Array *hooks = hide(array_with_capacity(vm, before->length + 1));
    for (size_t i = 0; i < before->length; i++) {
        Hook *hook = hook_at(before, i);
        if (added && rank_of(vm, added) <= rank_of(vm, hook)) {
            array_push(vm, hooks, object_value(added));
            added = NULL;
        }
        bool has_ended = hook->kind == HOOK_THREAD_TRACER && !thread_is_alive(hook->thread);
        if (!hook->is_removed && !has_ended) array_push(vm, hooks, object_value(hook));
    }
    if (added) array_push(vm, hooks, object_value(added));
    vm->tracing->hooks = hooks;

    uint32_t events = 0;
    for (size_t i = 0; i < hooks->length; i++) events |= hook_at(hooks, i)->events;
    trace_listen(vm, events, deliver); // tracing.switch-on, tracing.switch-off
}

Hook *tracing_add(VM *vm, Hook description) {
    if (!vm->tracing) {
        vm->tracing = memory_zeroed(1, sizeof(Tracing));
        vm->tracing->hooks = array_new(vm);
        vm_add_subsystem(vm, (Subsystem){.visit_roots = visit_tracing, .destroy = destroy_tracing});
    }
    Hook *hook = data_new(vm, NULL, &hook_type);
    description.data = hook->data;
    description.ractor = current_ractor(vm);
    *hook = description;
    rebuild_list(vm, hook);
    return hook;
}

void tracing_remove(VM *vm, Hook *hook) {
    hook->is_removed = true;
    rebuild_list(vm, NULL);
}

void tracing_remove_all(VM *vm, HookKind kind, Value thread) {
    if (!vm->tracing) return;
    for (size_t i = 0; i < vm->tracing->hooks->length; i++) {
        Hook *hook = hook_at(vm->tracing->hooks, i);
        if (hook->kind == kind && hook->thread == thread) hook->is_removed = true;
    }
    rebuild_list(vm, NULL);
}

// termination.tracing-stops, termination.coverage-stops
void tracing_stop(VM *vm) {
    if (!vm->tracing) return;
    for (size_t i = 0; i < vm->tracing->hooks->length; i++) hook_at(vm->tracing->hooks, i)->is_removed = true;
    rebuild_list(vm, NULL);
}

static Value call_block(VM *vm, void *block) { return vm_call_block(vm, *(Value *)block, NO_ARGS); }

// tracepoint.allow-reentry
Value tracing_allow_reentry(VM *vm, Value block) {
    const Occurrence *outer = current_occurrence(vm);
    set_occurrence(vm, NULL);
    Outcome outcome = vm_protect(vm, call_block, &block);
    set_occurrence(vm, outer);
    if (outcome.reason) vm_unwind(vm, outcome.reason);
    return outcome.value;
}
