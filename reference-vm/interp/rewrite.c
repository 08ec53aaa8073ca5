// Rewrites instructions in place. No instruction checks whether it is traced: when that changes, or an operator is
// redefined, all lowered code is rewritten to match.
#include "interp/insn.h"

// A block under define_method fires method events where it fires its own.
uint32_t events_to_stop_at(const VM *vm) {
    uint32_t events = vm->interpreter->armed_events | (vm->interpreter->statement_sink ? EVENT_STATEMENT : 0);
    uint32_t for_collector = vm->heap.refcount ? STATEMENT_ENDS : 0;
    return for_collector | events | (events & EVENT_CALL ? EVENT_B_CALL : 0) |
           (events & EVENT_RETURN ? EVENT_B_RETURN : 0);
}

static InsnOp without_shortcut(InsnOp op, InsnOp call) {
    switch (op) {
    case INSN_case_dispatch: return INSN_nop;
    case INSN_to_string: return INSN_send_to_string;
    case INSN_extreme: return INSN_new_array;
    default: return call;
    }
}

// The prelude stands in for C, so it keeps its operators whatever the program does.
static InsnOp allowed_op(const VM *vm, const Code *code, const InsnInfo *info) {
    if (!info->operator_number || code->is_builtin) return info->op;
    if (vm->interpreter->redefined_operators >> (info->operator_number - 1) & 1)
        return without_shortcut(info->op, INSN_send_operator);
    return is_armed_for_builtins(vm) ? without_shortcut(info->op, INSN_traced_operator) : info->op;
}

void code_reset(VM *vm, const Code *code) {
    for (uint32_t i = 0; i < code->lowered->count; i++)
        code->insns[i].op = allowed_op(vm, code, &code->lowered->info[i]);
    uint32_t stops = events_to_stop_at(vm);
    for (uint32_t i = 0; i < code->lowered->count; i++) choose_handler(code, i, stops);
}

void all_code_reset(VM *vm) {
    EACH_ITEM (code, vm->interpreter->lowered) code_reset(vm, *code);
}

void arm_traced_events(VM *vm) {
    Interpreter *interpreter = vm->interpreter;
    if (!(vm->traced_events & ~interpreter->armed_events)) return;
    interpreter->armed_events |= vm->traced_events;
    all_code_reset(vm);
}

// Programs turn a tracer on and off around small pieces of work, which would otherwise rewrite all code twice each
// time.
void disarm_idle_events(VM *vm) {
    Interpreter *interpreter = vm->interpreter;
    if (interpreter->armed_events == vm->traced_events) return;
    interpreter->armed_events = vm->traced_events;
    all_code_reset(vm);
}
