#include "interp/trace.h"

#include "interp/insn.h"
#include "interp/unwind.h"

void trace_listen(VM *vm, uint32_t events, void (*sink)(VM *vm, const TraceEvent *event)) {
    vm->interpreter->trace_sink = sink;
    vm->traced_events = events;
    arm_traced_events(vm);
}

static void deliver(VM *vm, Event event, int32_t line, Value value) {
    if ((event & (EVENT_C_CALL | EVENT_C_RETURN)) && frame_is_hidden(vm->frame)) return;
    size_t kept = vm_kept(vm);
    vm->interpreter->trace_sink(vm, &(TraceEvent){event, vm->frame, line, vm_keep(vm, value)});
    vm_release(vm, kept);
}

ALWAYS_INLINE void fire_at(VM *vm, Event event, int32_t line, Value value) {
    if (vm->traced_events & event) deliver(vm, event, line, value);
}

void trace_fire(VM *vm, Event event, Value value) {
    fire_at(vm, event, vm->frame->scope.code ? frame_line(vm->frame) : 0, value);
}

// A builtin has not started until its tracers are done: if one raises, there is no c_return.
void trace_builtin_entry(VM *vm) {
    Frame *frame = vm->frame;
    frame->scope.flags |= FRAME_LEFT;
    trace_fire(vm, EVENT_C_CALL, UNDEFINED);
    frame->scope.flags &= ~FRAME_LEFT;
}

static void fire_exit_events(VM *vm, Value value) {
    const Scope *scope = &vm->frame->scope;
    trace_fire(vm, scope->code ? code_exit_event(scope->code) : EVENT_C_RETURN, value);
    if ((scope->flags & FRAME_METHOD_BODY) && !scope->code->is_builtin) trace_fire(vm, EVENT_RETURN, value);
}

// A frame that is still setting its parameters has not started (tracing.call-after-arguments).
void trace_frame_exit(VM *vm, Value value) {
    Frame *frame = vm->frame;
    const Code *code = frame->scope.code;
    if (frame->scope.flags & FRAME_LEFT) return;
    frame->scope.flags |= FRAME_LEFT;
    if (!code || code->is_builtin || frame->pc >= code->insns + code->lowered->entry) fire_exit_events(vm, value);
}

Value fire_insn_events(VM *vm, const Insn *insn) {
    const Scope *scope = &vm->frame->scope;
    const Code *code = scope->code;
    const InsnInfo *info = insn_info(code, insn);
    if (info->events & EVENT_C_CALL) trace_builtin_entry(vm);
    if ((info->events & EVENT_B_CALL) && (scope->flags & FRAME_METHOD_BODY))
        fire_at(vm, EVENT_CALL, code->first_line, UNDEFINED);
    fire_at(vm, info->events & ENTRY_EVENTS, code->first_line, UNDEFINED);
    if (info->events & vm->traced_events & EVENT_RESCUE) fire_at(vm, EVENT_RESCUE, info->event_line, current_error(vm));
    if (vm->heap.refcount && (info->events & STATEMENT_ENDS)) vm->interpreter->settling_sink(vm);
    if ((info->events & EVENT_STATEMENT) && vm->interpreter->statement_sink) vm->interpreter->statement_sink(vm);
    fire_at(vm, info->events & EVENT_LINE, info->event_line, UNDEFINED);
    if (!(info->events & code_exit_event(code))) return UNDEFINED;

    // A Ruby frame is still live here, so a tracer that unwinds it makes these fire again
    // (tracing.tracer-leaves-frame).
    Value value = insn->first == SLOT_CONSTANT ? insn->value : scope->slots[insn->first];
    if (code->is_builtin) trace_frame_exit(vm, value);
    else fire_exit_events(vm, value);
    return value;
}
