// Lowers stack operations to instructions that address slots.
//
// The stack's depth is known at each operation, so each position is a slot. Pushing a local or a constant emits
// nothing: the position only notes where its value is, and whatever pops it reads from there. Positions are settled
// into their own slots where paths meet, and before anything could change the local.
#include "interp/enter.h"
#include "interp/insn.h"
#include "interp/variable.h"
#include "object/array.h"

enum { MOST_UNSETTLED = 32 }; // the width of InsnInfo.unset

typedef struct {
    int slot; // where its value is now, or SLOT_CONSTANT
    Value value;
} Position;

typedef struct {
    VM *vm;
    Code *code;
    const Op *op;
    VECTOR(Insn) insns;
    VECTOR(InsnInfo) info;
    Position *stack;
    int depth;
    bool *is_target; // by operation
    uint32_t region;
    uint16_t events; // waiting for the next instruction
    int32_t event_line;
    bool top_is_fresh; // the last instruction made the top value, and may put it elsewhere instead
    bool reachable;
    bool gives_out_binding;
} Lowering;

static int slot_at(const Lowering *lowering, int position) { return (int)lowering->code->locals.count + position; }
static bool is_settled(const Lowering *lowering, int position) {
    return lowering->stack[position].slot == slot_at(lowering, position);
}
static Position *top(Lowering *lowering) { return &lowering->stack[lowering->depth - 1]; }
static InsnInfo *last_info(Lowering *lowering) { return &lowering->info.items[lowering->info.count - 1]; }

// The result is valid until the next instruction is added.
static Insn *add_insn(Lowering *lowering, InsnOp op) {
    InsnInfo info = {.line = lowering->op->line,
                     .event_line = lowering->event_line,
                     .region = lowering->region,
                     .depth = lowering->depth,
                     .events = lowering->events,
                     .op = op};
    for (int i = 0; i < lowering->depth && i < MOST_UNSETTLED; i++)
        info.unset |= (uint32_t)!is_settled(lowering, i) << i;
    VECTOR_PUSH(lowering->info, info);
    VECTOR_PUSH(lowering->insns, (Insn){.op = op});
    lowering->events = 0;
    lowering->top_is_fresh = false;
    return &lowering->insns.items[lowering->insns.count - 1];
}

static void add_move(Lowering *lowering, int slot, Position from) {
    Insn *move = add_insn(lowering, from.slot == SLOT_CONSTANT ? INSN_move_constant : INSN_move);
    move->result = (int16_t)slot;
    move->first = (int16_t)from.slot;
    move->value = from.value;
}

static void settle(Lowering *lowering, int position) {
    if (is_settled(lowering, position)) return;
    add_move(lowering, slot_at(lowering, position), lowering->stack[position]);
    lowering->stack[position].slot = slot_at(lowering, position);
}

static void settle_range(Lowering *lowering, int from, int to) {
    for (int position = from; position < to; position++) settle(lowering, position);
}

// A call can change any local, through a binding. Where the code gives out none, the slow path of an operator is taken
// to change only those that some block sets.
static void settle_locals_below(Lowering *lowering, int limit, bool all) {
    for (int position = 0; position < limit; position++) {
        int slot = lowering->stack[position].slot;
        if (slot <= 0 || slot >= slot_at(lowering, 0)) continue;
        if (all || lowering->gives_out_binding || lowering->code->locals.items[slot].is_set_by_block)
            settle(lowering, position);
    }
}

static void push(Lowering *lowering, Position position) {
    if (lowering->depth >= MOST_UNSETTLED && position.slot != slot_at(lowering, lowering->depth)) {
        add_move(lowering, slot_at(lowering, lowering->depth), position);
        position.slot = slot_at(lowering, lowering->depth);
    }
    lowering->stack[lowering->depth++] = position;
    lowering->top_is_fresh = false;
}

static void push_constant(Lowering *lowering, Value value) { push(lowering, (Position){SLOT_CONSTANT, value}); }

static void drop(Lowering *lowering, int count) {
    lowering->depth -= count;
    lowering->top_is_fresh = false;
}

static void place_results(Lowering *lowering, Insn *insn, int pops, int pushes) {
    drop(lowering, pops);
    insn->result = (int16_t)slot_at(lowering, lowering->depth);
    for (int i = 0; i < pushes; i++) push(lowering, (Position){.slot = slot_at(lowering, lowering->depth)});
    lowering->top_is_fresh = pushes == 1;
}

static bool follows_at_once(const Lowering *lowering, const Op *next) {
    return !next->events && next->region == lowering->region && !lowering->is_target[next - lowering->code->ops.items];
}

// The branch that follows a test stays in place, for the test's slow path to come back to.
static InsnOp fuse_with_branch(Lowering *lowering, InsnOp op, int base) {
    const Op *next = lowering->op + 1;
    bool branches = insn_variants[op].branch_if && (next->opcode == OP_branchif || next->opcode == OP_branchunless);
    if (!branches || !follows_at_once(lowering, next)) return op;
    settle_range(lowering, 0, base);
    return next->opcode == OP_branchif ? insn_variants[op].branch_if : insn_variants[op].branch_unless;
}

// Adds an instruction that takes up to three operands from wherever they are.
static Insn *add_with_operands(Lowering *lowering, InsnOp op, int pops, int pushes) {
    int base = lowering->depth - pops;
    if (pops > 0 && top(lowering)->slot == SLOT_CONSTANT && insn_variants[op].constant) op = insn_variants[op].constant;
    else if (pops > 0 && top(lowering)->slot == SLOT_CONSTANT) settle(lowering, lowering->depth - 1);
    for (int position = base; position < lowering->depth - 1; position++) {
        if (lowering->stack[position].slot == SLOT_CONSTANT) settle(lowering, position);
    }
    settle_locals_below(lowering, base, false);
    Insn *insn = add_insn(lowering, fuse_with_branch(lowering, op, base));
    const Position *operands = &lowering->stack[base];
    if (pops > 0) insn->first = (int16_t)operands[0].slot;
    if (pops > 1) insn->second = (int16_t)operands[1].slot;
    if (pops > 2) insn->third = (int16_t)operands[2].slot;
    else if (pops > 0) insn->value = operands[pops - 1].value;
    place_results(lowering, insn, pops, pushes);
    return insn;
}

static Insn *lower_as(Lowering *lowering, InsnOp op) {
    return add_with_operands(lowering, op, lowering->op->pops, lowering->op->pushes);
}

// For the rare instructions, which read what else they need from the operation itself.
static void lower_with_source(Lowering *lowering, InsnOp op) {
    settle_locals_below(lowering, lowering->depth - lowering->op->pops, true);
    lower_as(lowering, op)->source = lowering->op;
}

static Insn *lower_gathering(Lowering *lowering, InsnOp op) {
    int count = lowering->op->pops;
    settle_locals_below(lowering, lowering->depth - count, false);
    settle_range(lowering, lowering->depth - count, lowering->depth);
    Insn *insn = add_insn(lowering, op);
    insn->first = (int16_t)slot_at(lowering, lowering->depth - count);
    insn->number = count;
    place_results(lowering, insn, count, 1);
    return insn;
}

// In `[a, b].max` the call stays in place, for the slow path, and nothing may come between the two.
static void lower_array(Lowering *lowering) {
    const Op *next = lowering->op + 1;
    InsnOp op = INSN_new_array;
    unsigned number = 0;
    if (lowering->op->pops > 1 && next->opcode == OP_send && follows_at_once(lowering, next) &&
        (next->call->name == SYM("max") || next->call->name == SYM("min"))) {
        CallInfo call = *next->call;
        call.flags |= CALL_FOR_LITERAL;
        number = operator_for(&call, &op);
        settle_locals_below(lowering, lowering->depth, true);
    }
    Insn *insn = lower_gathering(lowering, op);
    if (op == INSN_extreme) insn->second = next->call->name == SYM("max") ? 1 : -1;
    last_info(lowering)->operator_number = number;
}

static bool has_plain_arguments(const CallInfo *call) {
    return !call->keywords && !(call->flags & (CALL_SPLAT | CALL_KEYWORD_SPLAT));
}

static CallSite *attach_site(Lowering *lowering, Insn *insn, const CallInfo *call) {
    CallSite *site = memory_zeroed(1, sizeof(CallSite));
    *site =
        (CallSite){.call = *call, .direct_count = has_plain_arguments(call) ? call->count : -1, .base = insn->result};
    return insn->site = last_info(lowering)->site = site;
}

static bool lower_operator(Lowering *lowering, const CallInfo *call) {
    InsnOp op;
    unsigned number = operator_for(call, &op);
    if (!number) return false;
    attach_site(lowering, add_with_operands(lowering, op, call->count + 1, 1), call);
    last_info(lowering)->operator_number = number;
    return true;
}

// The call itself moves the receiver and the last argument into place.
static void lower_call(Lowering *lowering, InsnOp op) {
    const CallInfo *call = lowering->op->call;
    int base = lowering->depth - lowering->op->pops;
    int last = base + call->count;
    bool settles_all = call->flags & (CALL_BLOCK_ARGUMENT | CALL_ON_BLOCK);
    settle_locals_below(lowering, base, true);
    for (int position = base; position < lowering->depth; position++) {
        bool is_moved_by_call =
            (position == base || position == last) && lowering->stack[position].slot != SLOT_CONSTANT;
        if (settles_all || !is_moved_by_call) settle(lowering, position);
    }
    Insn *insn = add_insn(lowering, op);
    insn->first = (int16_t)lowering->stack[base].slot;
    insn->second = (int16_t)lowering->stack[last].slot;
    insn->code = call->block;
    place_results(lowering, insn, lowering->op->pops, 1);
    attach_site(lowering, insn, call)->levels = lowering->op->b;
}

static void store_top(Lowering *lowering, int slot) {
    if (lowering->top_is_fresh && !lowering->events)
        lowering->insns.items[lowering->insns.count - 1].result = (int16_t)slot;
    else if (top(lowering)->slot != slot) add_move(lowering, slot, *top(lowering));
    lowering->top_is_fresh = false;
}

static void lower_get_local(Lowering *lowering, const Op *op) {
    if (op->b == 0) {
        push(lowering, (Position){.slot = op->a});
        return;
    }
    Insn *insn = lower_as(lowering, op->b == 1 ? INSN_get_parent : INSN_get_outer);
    insn->second = (int16_t)op->a;
    insn->number = op->b;
}

static void lower_set_local(Lowering *lowering, const Op *op) {
    if (op->b > 0) {
        Insn *insn = lower_as(lowering, op->b == 1 ? INSN_set_parent : INSN_set_outer);
        insn->second = (int16_t)op->a;
        insn->number = op->b;
        return;
    }
    for (int position = 0; position < lowering->depth - 1; position++) {
        if (lowering->stack[position].slot == op->a) settle(lowering, position);
    }
    store_top(lowering, op->a);
    drop(lowering, 1);
}

// The compiler drops everything above the position right afterwards.
static void lower_setn(Lowering *lowering, int position) {
    int slot = slot_at(lowering, position);
    if (top(lowering)->slot < slot && position < MOST_UNSETTLED) {
        lowering->stack[position] = *top(lowering);
        return;
    }
    store_top(lowering, slot);
    lowering->stack[position].slot = top(lowering)->slot = slot;
}

static void lower_constant(Lowering *lowering, Symbol name, bool is_scoped) {
    Insn *insn = add_with_operands(lowering, is_scoped ? INSN_get_scoped_constant : INSN_get_constant, is_scoped, 1);
    insn->name = name;
    insn->constant = memory_zeroed(1, sizeof(ConstantSite));
}

static void lower_constant_path(Lowering *lowering, const Array *names) {
    if (names->items[0] == NIL) push_constant(lowering, object_value(lowering->vm->classes.object));
    for (size_t i = names->items[0] == NIL; i < names->length; i++)
        lower_constant(lowering, as_symbol(names->items[i]), i > 0);
}

static void lower_get_global(Lowering *lowering, const Op *op) {
    Insn *insn = lower_as(lowering, INSN_get_global);
    insn->global = global_named(lowering->vm, as_symbol(op->value));
    insn->number = op->a && !lowering->code->is_builtin;
}

// Builtin code keeps its state in unlisted fields.
static Symbol field_name(const Code *code, Symbol variable) {
    const char *text = symbol_text(variable);
    return code->is_builtin && strncmp(text, "@__", strlen("@__")) == 0 ? symbol_from_text(text + strlen("@__"))
                                                                        : variable;
}

static void lower_instance_variable(Lowering *lowering, InsnOp op) {
    Insn *insn = lower_as(lowering, op);
    insn->name = field_name(lowering->code, as_symbol(lowering->op->value));
    insn->shapes.before = UINT32_MAX;
}

// Until the end of lowering, `number` holds the label.
static void lower_branch(Lowering *lowering, InsnOp op) {
    settle_range(lowering, 0, lowering->depth - lowering->op->pops);
    lower_as(lowering, op)->number = lowering->op->a;
}

static void lower_case_dispatch(Lowering *lowering) {
    InsnOp equal;
    settle_range(lowering, 0, lowering->depth - 1);
    lower_with_source(lowering, INSN_case_dispatch);
    last_info(lowering)->operator_number = operator_for(&(CallInfo){.name = SYM("==="), .count = 1}, &equal);
}

static void flush_events(Lowering *lowering) {
    if (lowering->events) add_insn(lowering, INSN_nop);
}

static void take_events(Lowering *lowering, const Op *op) {
    if (lowering->events & op->events) flush_events(lowering);
    if (op->events & (EVENT_LINE | EVENT_RESCUE)) lowering->event_line = op->line;
    lowering->events |= op->events;
}

// Exit events wait for the instruction itself, since they need its value.
static void lower_leave(Lowering *lowering) {
    lower_as(lowering, INSN_leave);
    last_info(lowering)->events |= code_exit_event(lowering->code);
    lowering->reachable = false;
}

static void lower_jump(Lowering *lowering, const Op *op) {
    const Op *target = &lowering->code->ops.items[lowering->code->labels.items[op->a]];
    if (target->opcode == OP_leave) {
        lowering->op = target;
        lower_leave(lowering);
    } else {
        lower_branch(lowering, INSN_jump);
    }
    lowering->reachable = false;
}

static bool yields_one(const Op *op) { return op->b == 0 && op->call->count == 1 && has_plain_arguments(op->call); }

static void lower_op(Lowering *lowering, const Op *op) {
    VM *vm = lowering->vm;
    switch ((Opcode)op->opcode) {
    case OP_nop: break;
    case OP_putnil: push_constant(lowering, NIL); break;
    case OP_putself: push(lowering, (Position){.slot = 0}); break;
    case OP_putobject: push_constant(lowering, op->value); break;
    case OP_putstring: lower_as(lowering, INSN_copy_string)->value = op->value; break;
    case OP_putspecialobject:
        if (op->a == SPECIAL_CORE) push_constant(lowering, vm->core);
        else lower_as(lowering, INSN_constant_base);
        break;
    case OP_pop:
    case OP_adjuststack:
        if (lowering->events & ~ENTRY_EVENTS) flush_events(lowering); // a tracer may ask for the `$!` that is dropped
        drop(lowering, op->pops);
        break;
    case OP_dup:
    case OP_topn: push(lowering, lowering->stack[lowering->depth - 1 - op->a]); break;
    case OP_setn: lower_setn(lowering, lowering->depth - 1 - op->a); break;

    case OP_getlocal: lower_get_local(lowering, op); break;
    case OP_setlocal: lower_set_local(lowering, op); break;
    case OP_getblock: lower_as(lowering, INSN_get_block)->number = op->b; break;
    case OP_getinstancevariable: lower_instance_variable(lowering, INSN_get_field); break;
    case OP_setinstancevariable: lower_instance_variable(lowering, INSN_set_field); break;
    case OP_getclassvariable: lower_with_source(lowering, INSN_get_class_variable); break;
    case OP_setclassvariable: lower_with_source(lowering, INSN_set_class_variable); break;
    case OP_getglobal: lower_get_global(lowering, op); break;
    case OP_setglobal: lower_as(lowering, INSN_set_global)->global = global_named(vm, as_symbol(op->value)); break;
    case OP_opt_getconstant_path: lower_constant_path(lowering, as_array(op->value)); break;
    case OP_getconstant: lower_constant(lowering, as_symbol(op->value), true); break;
    case OP_setconstant: lower_with_source(lowering, INSN_set_constant); break;
    case OP_getonce: lower_as(lowering, INSN_get_once)->value = op->value; break;
    case OP_setonce: lower_as(lowering, INSN_set_once)->value = op->value; break;

    case OP_newarray: lower_array(lowering); break;
    case OP_splatarray: lower_with_source(lowering, INSN_splat_array); break;
    case OP_concattoarray: lower_with_source(lowering, INSN_concat_to_array); break;
    case OP_pushtoarray: lower_with_source(lowering, INSN_push_to_array); break;
    case OP_expandarray:
        lower_with_source(lowering, INSN_expand_array);
        lowering->top_is_fresh = false;
        break;
    case OP_newhash: lower_gathering(lowering, INSN_new_hash); break;
    case OP_mergehash: lower_with_source(lowering, INSN_merge_hash); break;
    case OP_objtostring:
        if (lowering->stack[lowering->depth - 2].slot == SLOT_CONSTANT) settle(lowering, lowering->depth - 2);
        lower_operator(lowering, &(CallInfo){.name = SYM("to_s"), .flags = CALL_FUNCTION | CALL_FOR_LITERAL});
        break;
    case OP_anytostring: lower_as(lowering, INSN_check_string); break;
    case OP_concatstrings: lower_gathering(lowering, INSN_concat_strings); break;

    case OP_defineclass:
        settle_range(lowering, 0, lowering->depth);
        lower_with_source(lowering, INSN_define_class);
        break;
    case OP_definemethod: lower_with_source(lowering, INSN_define_method); break;
    case OP_definesmethod: lower_with_source(lowering, INSN_define_singleton_method); break;
    case OP_defined: lower_with_source(lowering, INSN_defined); break;

    case OP_send:
        if (!lower_operator(lowering, op->call)) lower_call(lowering, INSN_send);
        break;
    case OP_invokesuper: lower_call(lowering, INSN_send_super); break;
    case OP_invokeblock: lower_call(lowering, yields_one(op) ? INSN_yield_one : INSN_yield); break;

    case OP_checkmatch: lower_with_source(lowering, INSN_check_match); break;
    case OP_checkgiven: lower_as(lowering, INSN_check_given)->first = (int16_t)op->a; break;
    case OP_opt_case_dispatch: lower_case_dispatch(lowering); break;
    case OP_jump: lower_jump(lowering, op); break;
    case OP_branchif: lower_branch(lowering, INSN_branch_if); break;
    case OP_branchunless: lower_branch(lowering, INSN_branch_unless); break;
    case OP_branchnil: lower_branch(lowering, INSN_branch_nil); break;
    case OP_throw:
        lower_with_source(lowering, INSN_throw);
        lowering->reachable = false;
        break;
    case OP_leave: lower_leave(lowering); break;
    }
}

static bool op_jumps(Opcode op) {
    return op == OP_jump || op == OP_branchif || op == OP_branchunless || op == OP_branchnil ||
           op == OP_opt_case_dispatch;
}

static bool insn_jumps(InsnOp op) {
    return op == INSN_jump || op == INSN_branch_if || op == INSN_branch_unless || op == INSN_branch_nil;
}

static bool gives_out_binding(const Code *code) {
    EACH_ITEM (op, code->ops) {
        if (!op_is_call(op)) continue;
        if (op->call->name == SYM("binding") || op->call->name == SYM("eval") || op->call->block) return true;
    }
    return code->kind == CODE_MAIN || code->kind == CODE_EVAL;
}

static void find_targets(Lowering *lowering) {
    const Code *code = lowering->code;
    EACH_ITEM (op, code->ops) {
        if (op_jumps(op->opcode)) lowering->is_target[code->labels.items[op->a]] = true;
    }
    for (size_t i = 1; i < code->regions.count; i++) {
        const Region *region = &code->regions.items[i];
        if (region->kind != REGION_HANDLING) lowering->is_target[code->labels.items[region->handler]] = true;
    }
}

// Where paths meet, or a handler might start, every position is in its own slot.
static void join_paths(Lowering *lowering, const Op *op, bool is_target) {
    if (lowering->reachable) {
        settle_range(lowering, 0, lowering->depth);
        // An entry event waits for the regions of the body (tracing.tracer-leaves-frame).
        if (!is_target && !(lowering->events & ~ENTRY_EVENTS)) lowering->region = op->region;
        else flush_events(lowering);
    }
    for (lowering->depth = 0; lowering->depth < op->depth; lowering->depth++) {
        lowering->stack[lowering->depth] = (Position){.slot = slot_at(lowering, lowering->depth)};
    }
    lowering->region = op->region;
    lowering->top_is_fresh = false;
    lowering->reachable = true;
}

static void lower_all(Lowering *lowering, uint32_t *starts) {
    const Code *code = lowering->code;
    const Parameters *parameters = &code->parameters;
    if (parameters->rest || parameters->keyword_rest || parameters->block) add_insn(lowering, INSN_complete_parameters);
    for (size_t at = 0; at < code->ops.count; at++) {
        const Op *op = &code->ops.items[at];
        if (!lowering->reachable && !lowering->is_target[at]) continue;
        if (lowering->is_target[at] || op->region != lowering->region)
            join_paths(lowering, op, lowering->is_target[at]);
        starts[at] = lowering->insns.count;
        lowering->op = op;
        if (op->opcode != OP_leave) take_events(lowering, op);
        else lowering->events |= op->events & ~code_exit_event(code);
        lower_op(lowering, op);
    }
}

// A `length` of self, a comparison of an index with it, and a branch back to the `index` of the two.
static bool steps_through_self(const Insn *insn) {
    if (insn->op != INSN_length || insn->first != 0 || insn[1].op != INSN_less_if || insn[1].second != insn->result)
        return false;
    const Insn *fetch = insn[2].target;
    return fetch->op == INSN_index && fetch->first == 0 && fetch->second == insn[1].first;
}

// What is left out of a call is UNDEFINED, and the code's first instructions fill it in.
static void describe_entry(const VM *vm, Code *code) {
    const Parameters *parameters = &code->parameters;
    bool needs_binding = parameters->post > 0;
    code->fresh_locals = memory_resize(NULL, code->locals.count, sizeof(Value));
    for (int slot = 0; slot < (int)code->locals.count; slot++) {
        code->fresh_locals[slot] = slot > parameters->required && slot < block_slot(parameters) ? UNDEFINED : NIL;
        needs_binding |= code->locals.items[slot].is_required_keyword;
    }
    if (needs_binding) return;
    code->as_proc = code->as_method = (CountRange){parameters->required, parameters->optional + 1};
    if (!spreads_one_array(vm, parameters) || parameters->required > 1) return;
    uint32_t most = parameters->required + parameters->optional;
    code->as_proc = (CountRange){2, most > 1 ? most - 1 : 0};
}

void code_lower(VM *vm, Code *code) {
    Lowering lowering = {.vm = vm, .code = code, .op = code->ops.items, .reachable = true};
    lowering.gives_out_binding = !code->is_builtin && gives_out_binding(code);
    lowering.stack = memory_zeroed(code->deepest + 1, sizeof(Position));
    lowering.is_target = memory_zeroed(code->ops.count + 1, sizeof(bool));
    uint32_t *starts = memory_zeroed(code->ops.count + 1, sizeof(uint32_t));
    find_targets(&lowering);
    lower_all(&lowering, starts);

    Lowered *lowered = memory_zeroed(1, sizeof(Lowered));
    *lowered =
        (Lowered){lowering.info.items, lowering.insns.count, memory_zeroed(code->labels.count, sizeof(uint32_t)), 0};
    for (size_t label = 0; label < code->labels.count; label++) {
        if (code->labels.items[label] != UINT32_MAX) lowered->labels[label] = starts[code->labels.items[label]];
    }
    EACH_ITEM (insn, lowering.insns) {
        if (insn_jumps(insn->op)) insn->target = lowering.insns.items + lowered->labels[insn->number];
    }
    for (uint32_t at = 0; at < lowered->count; at++) {
        if (lowered->info[at].events & ENTRY_EVENTS) lowered->entry = at;
        if (code->is_builtin && steps_through_self(&lowering.insns.items[at])) lowered->info[at].op = INSN_next_item;
    }
    code->insns = lowering.insns.items;
    code->lowered = lowered;
    code->slot_count = code->locals.count + code->deepest;
    describe_entry(vm, code);
    VECTOR_PUSH(vm->interpreter->lowered, code);
    heap_note_weak_reference(object_value(code));
    code_reset(vm, code);
    free(starts);
    free(lowering.is_target);
    free(lowering.stack);
}

void code_release_lowered(Code *code) {
    if (!code->lowered) return;
    for (uint32_t i = 0; i < code->lowered->count; i++) {
        const InsnInfo *info = &code->lowered->info[i];
        if (info->site) site_release(info->site);
        if (info->op != INSN_get_constant && info->op != INSN_get_scoped_constant) continue;
        cache_empty(&code->insns[i].constant->cache);
        free(code->insns[i].constant);
    }
    free(code->lowered->info);
    free(code->lowered->labels);
    free(code->lowered);
    free(code->fresh_locals);
    free(code->insns);
}
