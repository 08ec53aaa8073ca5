// `rescue` and `else`. Handlers are part of the same sequence as what they protect, and entering a region
// costs nothing. A handler starts with the reason for unwinding on the stack, and keeps it there while it runs.
#include "compiler/unit.h"

static void test_exception(Unit *unit, Node *pattern, int exception, Label matched) {
    bool is_splat = pattern && pattern->type == PM_SPLAT_NODE;
    emit_copy(unit, exception);
    if (!pattern) emit_object(unit, object_value(unit->vm->errors.standard));
    else compile_value(unit, pattern); // a splat gives an Array
    emit(unit, OP_checkmatch)->a = MATCH_RESCUE | (is_splat ? MATCH_ANY_OF : 0);
    emit_jump(unit, OP_branchif, matched);
}

static void compile_clause(Unit *unit, const pm_rescue_node_t *clause, Node *body, const Control *control, bool used) {
    int exception = control->depth;
    Label matched = new_label(unit);
    Label other = new_label(unit);
    if (clause) unit->line = line_at(unit, clause->base.location.start);
    if (!clause || clause->exceptions.size == 0) test_exception(unit, NULL, exception, matched);
    for (size_t i = 0; clause && i < clause->exceptions.size; i++)
        test_exception(unit, clause->exceptions.nodes[i], exception, matched);
    emit_jump(unit, OP_jump, other);

    place_label(unit, matched);
    if (clause && clause->reference) {
        emit_copy(unit, exception);
        assign_top(unit, clause->reference);
    }
    add_event(unit, EVENT_RESCUE);
    compile(unit, body, used);
    if (unit->pending_events) emit(unit, OP_nop);

    uint32_t handling = unit->region;
    unit->region = control->region;
    if (used) emit_slide_to(unit, exception);
    else emit(unit, OP_pop);
    emit_jump(unit, OP_jump, control->exit);
    unit->region = handling;
    place_label_at_depth(unit, other, exception + 1);
}

// With no clauses it is the modifier form, which rescues StandardError with `fallback`.
static void compile_rescue(Unit *unit, Node *body, const pm_rescue_node_t *clauses, Node *fallback, Node *otherwise,
                           bool used) {
    Control control = {CONTROL_RESCUE_CLAUSE, unit->control,           unit->region,
                       unit->depth,           .exit = new_label(unit), .again = new_label(unit)};
    Label handler = new_label(unit);

    place_label(unit, control.again);
    open_region(unit, REGION_RESCUE, control.depth, handler);
    compile(unit, body, used && !otherwise);
    if (unit->pending_events) emit(unit, OP_nop);
    unit->region = control.region;
    if (otherwise) compile(unit, otherwise, used);
    emit_jump(unit, OP_jump, control.exit);

    place_label_at_depth(unit, handler, control.depth + 1);
    open_region(unit, REGION_HANDLING, control.depth, 0);
    unit->control = &control;
    if (!clauses) compile_clause(unit, NULL, fallback, &control, used);
    for (; clauses; clauses = clauses->subsequent)
        compile_clause(unit, clauses, NODE(clauses->statements), &control, used);
    unit->control = control.outer;
    unit->region = control.region;
    emit(unit, OP_throw)->a = THROW_AGAIN;
    place_label_at_depth(unit, control.exit, control.depth + used);
}

void compile_rescued(Unit *unit, const pm_begin_node_t *node, bool used) {
    if (node->rescue_clause)
        compile_rescue(unit, NODE(node->statements), node->rescue_clause, NULL, NODE(node->else_clause), used);
    else compile(unit, NODE(node->statements), used);
}

void compile_rescue_modifier(Unit *unit, const pm_rescue_modifier_node_t *node, bool used) {
    compile_rescue(unit, node->expression, NULL, node->rescue_expression, NULL, used);
}
