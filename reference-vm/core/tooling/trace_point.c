// TracePoint: making one, and switching it on and off.
#include "core/core.h"
#include "core/tooling/sequence.h"
#include "lifecycle/tracing.h"
#include "scheduler/thread.h"

enum {
    ALL_EVENTS = EVENT_RESCUE * 2 - 1, // that is the last one with a name
    TARGET_EVENTS =
        EVENT_LINE | EVENT_CLASS | EVENT_END | EVENT_CALL | EVENT_RETURN | EVENT_B_CALL | EVENT_B_RETURN | EVENT_RESCUE,
};

typedef struct {
    Data data;
    uint32_t events;
    Value handler;
    Hook *hook; // while it is enabled
} TracePoint;

// What a TracePoint goes back to after the block of `enable` or `disable`.
typedef struct {
    TracePoint *trace_point;
    Value block;
    const Hook *before;
} Restoration;

static void visit_trace_point(Visitor *visitor, void *object) {
    visit_value(visitor, ((TracePoint *)object)->handler);
    visit_object(visitor, ((TracePoint *)object)->hook);
}

static const DataType trace_point_type = {"TracePoint", sizeof(TracePoint), visit_trace_point, NULL};

static uint32_t events_of_edition(const VM *vm) {
    return edition_has(vm, RESCUE_EVENT) ? ALL_EVENTS : ALL_EVENTS & ~EVENT_RESCUE;
}

// tracepoint.event-names, tracepoint.event-groups
static uint32_t events_named(VM *vm, Value value) {
    Symbol name = as_symbol(convert_with(vm, value, is_symbol, "Symbol", SYM("to_sym"), true));
    if (name == SYM("a_call")) return EVENT_CALL | EVENT_B_CALL | EVENT_C_CALL;
    if (name == SYM("a_return")) return EVENT_RETURN | EVENT_B_RETURN | EVENT_C_RETURN;
    for (uint32_t event = 1; event & events_of_edition(vm); event *= 2) {
        if (event_name(event) == name) return event;
    }
    vm_raise(vm, vm->errors.argument, "unknown event: %s", symbol_text(name));
}

// TracePoint.new(*events) { |trace_point| ... }
static Value trace_point_new(VM *vm, Value self, Args args) {
    uint32_t events = args.count == 0 ? events_of_edition(vm) : 0;
    for (int i = 0; i < args.count; i++) events |= events_named(vm, args.at[i]);
    if (!args.block) vm_raise(vm, vm->errors.argument, "must be called with a block");
    TracePoint *trace_point = data_new(vm, as_class(self), &trace_point_type);
    trace_point->events = events;
    trace_point->handler = block_to_proc(vm, args.block);
    return object_value(trace_point);
}

static void call_handler(VM *vm, const Hook *hook, const Occurrence *occurrence) {
    vm_yield(vm, ((TracePoint *)as_pointer(hook->handler))->handler, hook->handler);
}

static void switch_off(VM *vm, TracePoint *trace_point) {
    if (trace_point->hook) tracing_remove(vm, trace_point->hook);
    write_barrier(vm, trace_point);
    trace_point->hook = NULL;
}

// `limits` gives the thread, the target and its line.
static void switch_on(VM *vm, TracePoint *trace_point, Hook limits) {
    if (trace_point->hook && trace_point->hook->thread == limits.thread) return; // tracepoint.enable
    switch_off(vm, trace_point);
    write_barrier(vm, trace_point);
    trace_point->hook =
        tracing_add(vm, (Hook){.kind = HOOK_TRACE_POINT,
                               .events = trace_point->events & (limits.target ? TARGET_EVENTS : ALL_EVENTS),
                               .run = call_handler,
                               .handler = object_value(trace_point),
                               .thread = limits.thread,
                               .target = limits.target,
                               .target_line = limits.target_line});
}

static Value run_block(VM *vm, void *data) { return vm_call_block(vm, ((Restoration *)data)->block, NO_ARGS); }

static void restore(VM *vm, void *data) {
    const Restoration *restoration = data;
    if (restoration->before) switch_on(vm, restoration->trace_point, *restoration->before);
    else switch_off(vm, restoration->trace_point);
}

// tracepoint.enable-block, tracepoint.disable-block
static Value finish_switching(VM *vm, Restoration restoration) {
    if (!restoration.block) return boolean_value(restoration.before);
    vm_keep(vm, object_value(restoration.before));
    return vm_ensure(vm, run_block, restore, &restoration);
}

// The events that the code can fire, with what is written inside it. Of the lines only `line` counts, unless it is 0.
static uint32_t events_in(const Code *code, int32_t line) {
    uint32_t events = 0;
    EACH_ITEM (op, code->ops) {
        events |= line && op->line != line ? op->events & ~EVENT_LINE : op->events;
        if (op_child(op)) events |= events_in(op_child(op), line);
    }
    return events;
}

// tracepoint.target-events, tracepoint.target-errors, tracepoint.target-line-errors
static void limit_to_target(VM *vm, const TracePoint *trace_point, Hook *limits, Value target, Value line) {
    if (target == NIL) {
        if (line != NIL) vm_raise(vm, vm->errors.argument, "only target_line is specified");
        return;
    }
    limits->target = code_behind(vm, target);
    if (!limits->target) vm_raise(vm, vm->errors.argument, "specified target is not supported");
    if (trace_point->hook) vm_raise(vm, vm->errors.argument, "can't nested");
    if (line != NIL && !(trace_point->events & EVENT_LINE))
        vm_raise(vm, vm->errors.argument, "target_line is specified, but line event is not specified");
    if (line != NIL) limits->target_line = expect_int(vm, line);

    uint32_t events = events_in(limits->target, limits->target_line);
    if (limits->target->kind == CODE_BLOCK && !is_proc(target)) events |= EVENT_CALL | EVENT_RETURN;
    if (!(events & trace_point->events) || (line != NIL && limits->target_line <= 0))
        vm_raise(vm, vm->errors.argument, "can not enable any hooks");
}

// tracepoint.target-thread
static Value thread_limit(VM *vm, const Hook *hook, Value thread) {
    if (!is_truthy(thread)) return hook ? hook->thread : NIL;
    if (hook && hook->thread != NIL) vm_raise(vm, vm->errors.argument, "can not override target_thread filter");
    return object_value(expect_data(vm, thread, &thread_type));
}

// trace_point.enable(target: nil, target_line: nil, target_thread: :default) [{ ... }]
static Value trace_point_enable(VM *vm, Value self, Args args) {
    TracePoint *trace_point = as_pointer(self);
    enum { TARGET, LINE, THREAD };
    const Symbol names[] = {SYM("target"), SYM("target_line"), SYM("target_thread")};
    Value options[COUNT_OF(names)];
    take_keywords_named(vm, &args, COUNT_OF(names), names, options);
    if (args.count > 0) raise_arity_error(vm, args.count, 0, 0);
    Value target = options[TARGET] == UNDEFINED ? NIL : options[TARGET];
    Value line = options[LINE] == UNDEFINED ? NIL : options[LINE];
    Value thread = options[THREAD];
    if (thread == UNDEFINED || thread == symbol_value(SYM("default"))) { // tracepoint.enable-block-thread
        bool is_local =
            args.block && target == NIL && line == NIL && edition_has(vm, ENABLE_BLOCK_TARGETS_CURRENT_THREAD);
        thread = is_local ? current_thread(vm) : NIL;
    }
    Hook limits = {.thread = thread_limit(vm, trace_point->hook, thread)};
    limit_to_target(vm, trace_point, &limits, target, line);
    const Hook *before = trace_point->hook;
    if (before && before->target) vm_raise(vm, vm->errors.argument, "can't nested");
    switch_on(vm, trace_point, limits);
    return finish_switching(vm, (Restoration){trace_point, args.block, before});
}

// trace_point.disable [{ ... }]
static Value trace_point_disable(VM *vm, Value self, Args args) {
    TracePoint *trace_point = as_pointer(self);
    const Hook *before = trace_point->hook;
    if (args.block && before && before->target)
        vm_raise(vm, vm->errors.argument, "can't disable a targeting TracePoint in a block");
    switch_off(vm, trace_point);
    return finish_switching(vm, (Restoration){trace_point, args.block, before});
}

static Value trace_point_trace(VM *vm, Value self, Args args) {
    Value trace_point = trace_point_new(vm, self, args);
    switch_on(vm, as_pointer(trace_point), (Hook){.thread = NIL});
    return trace_point;
}

static Value trace_point_is_enabled(VM *vm, Value self, Args args) {
    return boolean_value(((TracePoint *)as_pointer(self))->hook);
}

// tracepoint.allow-reentry-errors
static Value trace_point_allow_reentry(VM *vm, Value self, Args args) {
    if (!current_occurrence(vm)) vm_raise(vm, vm->errors.runtime, "no need to allow reentrance.");
    return tracing_allow_reentry(vm, args.block);
}

static const Builtin trace_point_builtins[] = {
    {"new", trace_point_new, ARITY(0, MANY), SINGLETON},
    {"trace", trace_point_trace, ARITY(0, MANY), SINGLETON},
    {"allow_reentry", trace_point_allow_reentry, ARITY(0, 0), SINGLETON},
    {"enable", trace_point_enable, ARITY(0, MANY)},
    {"disable", trace_point_disable, ARITY(0, 0)},
    {"enabled?", trace_point_is_enabled, ARITY(0, 0)},
    {0},
};

void trace_point_init(VM *vm) {
    vm->classes.trace_point = define_class(vm, vm->classes.object, "TracePoint", vm->classes.object);
    vm->classes.trace_point->allocate = NULL; // tracepoint.no-allocator
    define_builtins(vm, vm->classes.trace_point, trace_point_builtins);
}
