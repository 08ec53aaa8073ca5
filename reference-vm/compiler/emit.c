// Appends operations to a unit, keeping track of stack depth, lines, events, labels and regions.
#include "compiler/unit.h"

enum { VARIES = -1 };

static const struct {
    int8_t pops, pushes;
} stack_effects[] = {
#define OP(name, pops, pushes) {pops, pushes},
#include "compiler/ops.def"
#undef OP
};

void give_up(Unit *unit, Class *error_class, const char *message) {
    Compiler *compiler = unit->compiler;
    compiler->result.error_class = error_class;
    compiler->result.message =
        string_format(unit->vm, "%s:%d: %s", as_string(compiler->source->path)->bytes, unit->line, message);
    longjmp(compiler->give_up, 1);
}

Symbol symbol_in_source(const Compiler *compiler, const uint8_t *text, size_t length, Encoding encoding) {
    return compiler->source->is_builtin ? symbol_intern((const char *)text, length)
                                        : symbol_intern_encoded((const char *)text, length, encoding, false);
}

Symbol name_of(Unit *unit, pm_constant_id_t id) {
    Compiler *compiler = unit->compiler;
    if (!compiler->symbols[id]) {
        const pm_constant_t *constant = pm_parser_constant(compiler->parser, id);
        compiler->symbols[id] =
            symbol_in_source(compiler, pm_constant_start(constant), pm_constant_length(constant), compiler->encoding);
    }
    return compiler->symbols[id];
}

static pm_line_column_t place_of(const Unit *unit, uint32_t offset) {
    return pm_line_offset_list_line_column(pm_parser_line_offsets(unit->compiler->parser), offset,
                                           unit->compiler->source->line);
}

int32_t line_at(const Unit *unit, uint32_t offset) { return place_of(unit, offset).line; }

void unit_begin(Unit *unit, Compiler *compiler, Unit *outer, Code *code, Node *node) {
    *unit =
        (Unit){.compiler = compiler, .vm = compiler->vm, .code = code, .outer = outer, .last_event_line = INT32_MIN};
    pm_line_column_t first = place_of(unit, node->location.start);
    pm_line_column_t last = place_of(unit, node->location.start + node->location.length);
    unit->line = code->first_line = first.line;
    code->first_column = (int32_t)first.column;
    code->last_line = last.line;
    code->last_column = (int32_t)last.column;
    code->is_builtin = compiler->source->is_builtin;
    code->is_prelude = compiler->source->is_prelude;
}

void unit_declare(Unit *unit, const pm_constant_id_list_t *locals) {
    for (size_t i = 0; i < locals->size; i++) {
        Symbol name = name_of(unit, locals->ids[i]);
        if (!code_find_local(unit->code, name)) code_add_local(unit->code, name);
    }
}

void add_event(Unit *unit, Event event) {
    if (!unit->code->is_builtin) unit->pending_events |= event;
}

void check_nesting(Unit *unit) {
    if ((const char *)__builtin_frame_address(0) < unit->compiler->source->stack_limit) {
        give_up(unit, unit->vm->errors.system_stack, "code is nested too deeply");
    }
}

// tracing.line-event, tracing.line-once-per-line, tracing.line-conditions
void enter_node(Unit *unit, Node *node) {
    check_nesting(unit);
    unit->line = line_at(unit, node->location.start);
    bool is_statement = (node->flags & PM_NODE_FLAG_NEWLINE) && node->type != PM_BEGIN_NODE && node != unit->silent;
    if (is_statement && unit->compiler->source->marks_statements) add_event(unit, EVENT_STATEMENT);
    if (!is_statement || unit->line == unit->last_event_line) return;
    unit->last_event_line = unit->line;
    add_event(unit, EVENT_LINE);
}

void stay_on_last_line(Unit *unit) { unit->line = unit->code->ops.items[unit->code->ops.count - 1].line; }

Op *emit_varying(Unit *unit, Opcode opcode, int pops, int pushes) {
    Code *code = unit->code;
    if (MAXIMUM(unit->depth + pushes, (int)code->deepest) + code->locals.count > CODE_MOST_SLOTS) {
        give_up(unit, unit->vm->errors.syntax, "too many local variables and temporaries in one scope");
    }
    VECTOR_PUSH(code->ops, (Op){.opcode = opcode,
                                .events = unit->pending_events,
                                .line = unit->line,
                                .region = unit->region,
                                .depth = unit->depth,
                                .pops = pops,
                                .pushes = pushes});
    unit->pending_events = 0;
    unit->depth += pushes - pops;
    code->deepest = MAXIMUM(code->deepest, unit->depth);
    return &code->ops.items[code->ops.count - 1];
}

Op *emit(Unit *unit, Opcode opcode) {
    return emit_varying(unit, opcode, stack_effects[opcode].pops, stack_effects[opcode].pushes);
}

Op *emit_named(Unit *unit, Opcode opcode, Symbol name) {
    Op *op = emit(unit, opcode);
    op->value = symbol_value(name);
    return op;
}

void emit_object(Unit *unit, Value value) {
    if (value == NIL) emit(unit, OP_putnil);
    else emit(unit, OP_putobject)->value = value;
}

Op *emit_call(Unit *unit, Opcode opcode, CallInfo call) {
    Op *op = emit_varying(unit, opcode, 1 + call.count + !!(call.flags & CALL_BLOCK_ARGUMENT), 1);
    op->call = memory_resize(NULL, 1, sizeof call);
    *op->call = call;
    return op;
}

void emit_send(Unit *unit, Symbol name, int count) {
    emit_call(unit, OP_send, (CallInfo){.name = name, .count = count, .flags = CALL_FUNCTION});
}

void emit_core(Unit *unit) { emit(unit, OP_putspecialobject)->a = SPECIAL_CORE; }

void emit_core_send(Unit *unit, Symbol name, int count) {
    emit_call(unit, OP_send, (CallInfo){.name = name, .count = count});
}

void emit_leave(Unit *unit) {
    if (unit->pending_events & EVENT_LINE) emit(unit, OP_nop);
    emit(unit, OP_leave)->events |= code_exit_event(unit->code);
}

void unit_end(Unit *unit) {
    emit_leave(unit);
    Code *code = unit->code;
    code->ops.items = memory_resize(code->ops.items, code->ops.count, sizeof(Op));
    code->ops.capacity = code->ops.count;
}

void emit_copy(Unit *unit, int position) {
    int below = unit->depth - 1 - position;
    emit(unit, below == 0 ? OP_dup : OP_topn)->a = below;
}

void emit_drop_to(Unit *unit, int depth) {
    int count = unit->depth - depth;
    if (count > 0) emit_varying(unit, count == 1 ? OP_pop : OP_adjuststack, count, 0);
}

void emit_slide_to(Unit *unit, int position) {
    int below = unit->depth - 1 - position;
    if (below == 0) return;
    emit(unit, OP_setn)->a = below;
    emit_drop_to(unit, position + 1);
}

Label new_label(Unit *unit) {
    VECTOR_PUSH(unit->code->labels, UINT32_MAX);
    return (Label)unit->code->labels.count - 1;
}

// Pending events belong to the code before the label, and must not fire for what jumps to it.
void place_label(Unit *unit, Label label) {
    if (unit->pending_events) emit(unit, OP_nop);
    unit->code->labels.items[label] = unit->code->ops.count;
}

void place_label_at_depth(Unit *unit, Label label, int depth) {
    place_label(unit, label);
    unit->depth = depth;
    unit->code->deepest = MAXIMUM(unit->code->deepest, depth);
}

void emit_jump(Unit *unit, Opcode opcode, Label label) { emit(unit, opcode)->a = label; }

uint32_t open_region(Unit *unit, RegionKind kind, int depth, Label handler) {
    uint32_t outer = unit->region;
    unit->region = unit->code->regions.count;
    VECTOR_PUSH(unit->code->regions, (Region){kind, outer, depth, handler});
    return outer;
}

Variable find_variable(Unit *unit, Symbol name) {
    Variable variable = {.code = unit->code};
    while (!(variable.slot = code_find_local(variable.code, name))) {
        if (!code_sees_parent(variable.code)) give_up(unit, unit->vm->errors.syntax, "a variable is not in scope here");
        variable.code = variable.code->parent;
        variable.level++;
    }
    return variable;
}

Variable find_forwarded(Unit *unit, int (*slot_of)(const Parameters *)) {
    Variable variable = find_variable(unit, SYM("..."));
    variable.slot = slot_of(&variable.code->parameters);
    return variable;
}

static void emit_variable(Unit *unit, Opcode opcode, Variable variable) {
    Op *op = emit(unit, opcode);
    op->a = variable.slot;
    op->b = variable.level;
}

static void note_use(Variable variable) {
    Parameters *parameters = &variable.code->parameters;
    if (parameters->block && variable.slot == block_slot(parameters)) parameters->block_is_read = true;
}

// An optional parameter is UNDEFINED until `checkgiven` comes to it. The defaults before it can run that early, and so
// can whatever is evaluated in their binding.
static bool may_be_undefined(const Unit *unit, Variable variable) {
    const Local *local = &variable.code->locals.items[variable.slot];
    if (local->default_value != DEFAULT_COMPILED) return local->default_value == DEFAULT_TO_COMPILE;
    while (unit && unit->code != variable.code) unit = unit->outer;
    return !unit;
}

void emit_peek_variable(Unit *unit, Variable variable) {
    bool is_guarded = may_be_undefined(unit, variable);
    if (is_guarded) emit_core(unit);
    emit_variable(unit, OP_getlocal, variable);
    if (is_guarded) emit_core_send(unit, SYM("__nil_if_undefined"), 1);
}

void emit_get_variable(Unit *unit, Variable variable) {
    note_use(variable);
    emit_peek_variable(unit, variable);
}

void emit_set_variable(Unit *unit, Variable variable) {
    note_use(variable);
    if (variable.level > 0) variable.code->locals.items[variable.slot].is_set_by_block = true;
    emit_variable(unit, OP_setlocal, variable);
}
