// Conditions, loops, `case`, and the statements that jump.
#include "compiler/unit.h"

#include "object/hash.h"

static void compile_branch(Unit *unit, Node *condition, bool when, Label label);

// Jumps unless one side of a flip-flop holds. An Integer literal stands for that line of input.
static void branch_on_bound(Unit *unit, Node *bound, Label label) {
    if (!bound || bound->type != PM_INTEGER_NODE) {
        compile_branch(unit, bound, false, label);
        return;
    }
    compile_value(unit, bound);
    emit_named(unit, OP_getglobal, SYM("$."));
    emit_send(unit, SYM("=="), 1);
    emit_jump(unit, OP_branchunless, label);
}

// Its state lives in the outermost scope that is being compiled, so that it lasts from one call of a block to the next.
static void compile_flip_flop(Unit *unit, const pm_flip_flop_node_t *node, Label on, Label off) {
    Variable state = {.code = unit->code};
    for (const Unit *home = unit; home->code->kind == CODE_BLOCK; home = home->outer) {
        state.code = home->outer->code;
        state.level++;
    }
    state.slot = code_add_local(state.code, 0);
    Label running = new_label(unit);
    emit_get_variable(unit, state);
    emit_jump(unit, OP_branchif, running);
    branch_on_bound(unit, node->left, off);
    emit_object(unit, TRUE);
    emit_set_variable(unit, state);
    if (node->base.flags & PM_RANGE_FLAGS_EXCLUDE_END) emit_jump(unit, OP_jump, on);
    place_label(unit, running);
    branch_on_bound(unit, node->right, on);
    emit_object(unit, FALSE);
    emit_set_variable(unit, state);
    emit_jump(unit, OP_jump, on);
}

// `decisive` is the truth of the left side that settles the matter: false for `and`, true for `or`.
static void branch_on_both(Unit *unit, Node *left, Node *right, bool decisive, bool when, Label label) {
    Label skip = new_label(unit);
    compile_branch(unit, left, decisive, when == decisive ? label : skip);
    compile_branch(unit, right, when, label);
    if (when != decisive) place_label(unit, skip);
}

static bool is_prelude_block_test(Unit *unit, Node *node) {
    return unit->code->is_builtin && node->type == PM_CALL_NODE &&
           name_of(unit, AS(call, node)->name) == SYM("block_given?");
}

// Jumps if the truth of the condition is `when`.
static void compile_branch(Unit *unit, Node *condition, bool when, Label label) {
    int32_t outer_line = unit->line;
    Value value;
    if (condition) enter_node(unit, condition);
    if (!condition || static_value(unit, condition, &value)) {
        if ((condition && is_truthy(value)) == when) emit_jump(unit, OP_jump, label);
    } else if (condition->type == PM_AND_NODE) {
        branch_on_both(unit, AS(and, condition)->left, AS(and, condition)->right, false, when, label);
    } else if (condition->type == PM_OR_NODE) {
        branch_on_both(unit, AS(or, condition)->left, AS(or, condition)->right, true, when, label);
    } else if (condition->type == PM_PARENTHESES_NODE) {
        compile_branch(unit, AS(parentheses, condition)->body, when, label);
    } else if (condition->type == PM_STATEMENTS_NODE && AS(statements, condition)->body.size == 1) {
        compile_branch(unit, AS(statements, condition)->body.nodes[0], when, label);
    } else if (condition->type == PM_FLIP_FLOP_NODE) {
        Label skip = new_label(unit);
        compile_flip_flop(unit, AS(flip_flop, condition), when ? label : skip, when ? skip : label);
        place_label(unit, skip);
    } else {
        if (is_prelude_block_test(unit, condition)) {
            emit(unit, OP_getblock)->b = levels_to_home(unit);
        } else if (condition->type == PM_LOCAL_VARIABLE_READ_NODE) {
            emit_peek_variable(unit, find_variable(unit, name_of(unit, AS(local_variable_read, condition)->name)));
        } else {
            compile_value(unit, condition);
        }
        emit_jump(unit, when ? OP_branchif : OP_branchunless, label);
    }
    unit->line = outer_line;
}

static void compile_if(Unit *unit, Node *condition, bool when, Node *body, Node *otherwise, bool used) {
    int depth = unit->depth;
    Label other = new_label(unit);
    compile_branch(unit, condition, !when, other);
    compile(unit, body, used);
    if (!otherwise && !used) {
        place_label(unit, other);
        return;
    }
    Label done = new_label(unit);
    emit_jump(unit, OP_jump, done);
    place_label_at_depth(unit, other, depth);
    compile(unit, otherwise, used);
    place_label(unit, done);
}

static void compile_logical(Unit *unit, Node *left, Node *right, bool decisive, bool used) {
    Label done = new_label(unit);
    if (used) {
        compile_value(unit, left);
        emit(unit, OP_dup);
        emit_jump(unit, decisive ? OP_branchif : OP_branchunless, done);
        emit(unit, OP_pop);
    } else {
        compile_branch(unit, left, decisive, done);
    }
    compile(unit, right, used);
    place_label(unit, done);
}

// The test comes last, so that each round takes one jump.
static void compile_loop(Unit *unit, Node *node, Node *condition, bool when, Node *body, bool used) {
    Control loop = {CONTROL_LOOP,    unit->control,   unit->region,   unit->depth,
                    new_label(unit), new_label(unit), new_label(unit)};
    unit->control = &loop;
    if (!(node->flags & PM_LOOP_FLAGS_BEGIN_MODIFIER)) emit_jump(unit, OP_jump, loop.next);
    place_label(unit, loop.again);
    compile(unit, body, false);
    place_label(unit, loop.next);
    compile_branch(unit, condition, when, loop.again);
    unit->control = loop.outer;
    emit(unit, OP_putnil);
    place_label(unit, loop.exit);
    if (!used) emit(unit, OP_pop);
}

static void compile_when_test(Unit *unit, Node *pattern, int subject, Label body) {
    if (pattern->type == PM_SPLAT_NODE) {
        if (subject < 0) emit(unit, OP_putnil);
        else emit_copy(unit, subject);
        compile_array(unit, &pattern, 1);
        emit(unit, OP_checkmatch)->a = MATCH_ANY_OF | (subject < 0 ? MATCH_TRUTH : 0);
    } else if (subject < 0) {
        compile_branch(unit, pattern, true, body);
        return;
    } else {
        unit->line = line_at(unit, pattern->location.start);
        compile_value(unit, pattern);
        Op *last = &unit->code->ops.items[unit->code->ops.count - 1];
        if (pattern->type == PM_STRING_NODE) last->opcode = OP_putobject; // nothing can change it, so it needs no copy
        emit_copy(unit, subject);
        emit_send(unit, SYM("==="), 1);
    }
    emit_jump(unit, OP_branchif, body);
}

// Maps each pattern to the label of its clause. NULL unless they are enough to be worth it, and all equal only
// themselves.
static Hash *dispatch_table(Unit *unit, const pm_node_list_t *clauses, Label first_body) {
    enum { FEWEST_PATTERNS = 3 };
    Hash *table = hash_new(unit->vm);
    hide(table);
    for (size_t i = 0; i < clauses->size; i++) {
        const pm_node_list_t *patterns = &AS(when, clauses->nodes[i])->conditions;
        for (size_t j = 0; j < patterns->size; j++) {
            Value key;
            if (patterns->nodes[j]->type == PM_STRING_NODE) key = string_literal(unit, patterns->nodes[j]);
            else if (!static_value(unit, patterns->nodes[j], &key) || is_object(key) || is_flonum(key)) return NULL;
            if (!hash_find(unit->vm, table, key)) hash_set(unit->vm, table, key, fixnum_value(first_body + (Label)i));
        }
    }
    return table->count >= FEWEST_PATTERNS ? table : NULL;
}

static void compile_case(Unit *unit, const pm_case_node_t *node, bool used) {
    int depth = unit->depth;
    if (node->predicate) compile_value(unit, node->predicate);
    int testing_depth = unit->depth;
    Label done = new_label(unit);
    for (size_t i = 0; i < node->conditions.size; i++) new_label(unit); // the bodies: done + 1 and on
    Label otherwise = new_label(unit);

    const Hash *table = node->predicate ? dispatch_table(unit, &node->conditions, done + 1) : NULL;
    if (table) {
        emit(unit, OP_dup);
        Op *dispatch = emit(unit, OP_opt_case_dispatch);
        dispatch->value = object_value(table);
        dispatch->a = otherwise;
    }
    for (size_t i = 0; i < node->conditions.size; i++) {
        const pm_node_list_t *patterns = &AS(when, node->conditions.nodes[i])->conditions;
        for (size_t j = 0; j < patterns->size; j++) {
            compile_when_test(unit, patterns->nodes[j], node->predicate ? depth : -1, done + 1 + (Label)i);
        }
    }
    place_label(unit, otherwise);
    emit_drop_to(unit, depth);
    compile(unit, NODE(node->else_clause), used);
    for (size_t i = 0; i < node->conditions.size; i++) {
        emit_jump(unit, OP_jump, done);
        place_label_at_depth(unit, done + 1 + (Label)i, testing_depth);
        emit_drop_to(unit, depth);
        compile(unit, NODE(AS(when, node->conditions.nodes[i])->statements), used);
    }
    place_label(unit, done);
}

static void compile_jump_value(Unit *unit, const pm_arguments_node_t *arguments) {
    if (!arguments) emit(unit, OP_putnil);
    else if (arguments->arguments.size == 1) compile_value(unit, arguments->arguments.nodes[0]);
    else compile_array(unit, (Node *const *)arguments->arguments.nodes, arguments->arguments.size);
}

static Control *innermost(const Unit *unit, unsigned kind) {
    Control *control = unit->control;
    while (control && control->kind != kind) control = control->outer;
    return control;
}

static void jump_out(Unit *unit, const Control *target, int depth, Label label, bool keeps_value) {
    depart(unit, (Departure){target, .label = label, .depth = depth, .keeps_value = keeps_value});
}

static void leave_frame(Unit *unit, bool from_last_line) {
    depart(unit, (Departure){.leaves_frame = true, .is_from_last_line = from_last_line});
}

static void require_block(Unit *unit, const char *message) {
    if (unit->code->kind != CODE_BLOCK) give_up(unit, unit->vm->errors.syntax, message);
}

static void compile_break(Unit *unit, const pm_break_node_t *node) {
    const Control *loop = innermost(unit, CONTROL_LOOP);
    compile_jump_value(unit, node->arguments);
    if (loop) {
        jump_out(unit, loop, loop->depth, loop->exit, true);
    } else {
        require_block(unit, "Can't escape from eval with break");
        emit(unit, OP_throw)->a = THROW_BREAK;
    }
}

static void compile_next(Unit *unit, const pm_next_node_t *node) {
    const Control *loop = innermost(unit, CONTROL_LOOP);
    compile_jump_value(unit, node->arguments);
    if (loop) {
        jump_out(unit, loop, loop->depth, loop->next, false);
    } else {
        require_block(unit, "Can't escape from eval with next");
        leave_frame(unit, true);
    }
}

static void compile_redo(Unit *unit) {
    const Control *loop = innermost(unit, CONTROL_LOOP);
    if (!loop) require_block(unit, "Can't escape from eval with redo");
    if (!loop && !unit->has_body) give_up(unit, unit->vm->errors.syntax, "Invalid redo");
    jump_out(unit, loop, loop ? loop->depth : 0, loop ? loop->again : unit->body, false);
}

static void compile_retry(Unit *unit) {
    const Control *clause = innermost(unit, CONTROL_RESCUE_CLAUSE);
    if (!clause) give_up(unit, unit->vm->errors.syntax, "Invalid retry");
    jump_out(unit, clause, clause->depth, clause->again, false);
}

static void compile_return(Unit *unit, const pm_return_node_t *node) {
    CodeKind kind = unit->code->kind;
    bool from_last_line = NODE(node) == unit->last_statement && edition_has(unit->vm, FINAL_RETURN_REPORTS_END_LINE);
    if (node->arguments && (kind == CODE_TOP || kind == CODE_MAIN) && unit->vm->verbose != NIL) {
        const char *path = as_string(unit->compiler->source->path)->bytes;
        add_warning(unit->compiler,
                    string_format(unit->vm, "%s: warning: argument of top-level return is ignored\n", path));
    }
    compile_jump_value(unit, node->arguments);
    if (kind == CODE_METHOD || kind == CODE_TOP || kind == CODE_MAIN) leave_frame(unit, from_last_line);
    else emit(unit, OP_throw)->a = THROW_RETURN;
}

static bool compile_jump(Unit *unit, Node *node, bool used) {
    int depth = unit->depth;
    switch (node->type) {
    case PM_BREAK_NODE: compile_break(unit, AS(break, node)); break;
    case PM_NEXT_NODE: compile_next(unit, AS(next, node)); break;
    case PM_REDO_NODE: compile_redo(unit); break;
    case PM_RETRY_NODE: compile_retry(unit); break;
    case PM_RETURN_NODE: compile_return(unit, AS(return, node)); break;
    default: return false;
    }
    // What follows cannot be reached from here, but is compiled as if the jump had been an ordinary expression.
    unit->depth = depth + used;
    unit->code->deepest = MAXIMUM(unit->code->deepest, unit->depth);
    return true;
}

static void compile_truth(Unit *unit, Node *condition, bool used) {
    static Node true_node = {.type = PM_TRUE_NODE};
    static Node false_node = {.type = PM_FALSE_NODE};
    compile_if(unit, condition, true, &true_node, &false_node, used);
}

bool compile_control(Unit *unit, Node *node, bool used) {
    switch (node->type) {
    case PM_IF_NODE:
        compile_if(unit, AS(if, node)->predicate, true, NODE(AS(if, node)->statements), AS(if, node)->subsequent, used);
        break;
    case PM_UNLESS_NODE:
        compile_if(unit, AS(unless, node)->predicate, false, NODE(AS(unless, node)->statements),
                   NODE(AS(unless, node)->else_clause), used);
        break;
    case PM_FLIP_FLOP_NODE: compile_truth(unit, node, used); break;
    case PM_AND_NODE: compile_logical(unit, AS(and, node)->left, AS(and, node)->right, false, used); break;
    case PM_OR_NODE: compile_logical(unit, AS(or, node)->left, AS(or, node)->right, true, used); break;
    case PM_WHILE_NODE:
        compile_loop(unit, node, AS(while, node)->predicate, true, NODE(AS(while, node)->statements), used);
        break;
    case PM_UNTIL_NODE:
        compile_loop(unit, node, AS(until, node)->predicate, false, NODE(AS(until, node)->statements), used);
        break;
    case PM_CASE_NODE: compile_case(unit, AS(case, node), used); break;
    case PM_CASE_MATCH_NODE: compile_case_match(unit, AS(case_match, node), used); break;
    case PM_FOR_NODE:
        compile_value(unit, AS(for, node)->collection);
        emit_call(unit, OP_send, (CallInfo){.name = SYM("each"), .block = compile_block(unit, node)});
        if (!used) emit(unit, OP_pop);
        break;
    default: return compile_jump(unit, node, used);
    }
    return true;
}
