// Pattern matching. A pattern's code falls through with the stack as it found it, or jumps to its failure label.
#include "compiler/unit.h"

typedef struct {
    Label label;
    int depth;       // of the stack at that label
    int reason_slot; // where a lone pattern leaves why it failed, or 0
    int whole;       // the position of the value that the whole `case` matches...
    int array_slot;  // ...and where its `deconstruct` is remembered, or 0
} Failure;

static void compile_pattern(Unit *unit, Node *node, int subject, Failure failure);

static Variable hidden(Unit *unit, int slot) { return (Variable){unit->code, slot, 0}; }
static void emit_integer(Unit *unit, size_t number) { emit_object(unit, fixnum_value((int64_t)number)); }

static void emit_operator(Unit *unit, Symbol name, int count) {
    emit_call(unit, OP_send, (CallInfo){.name = name, .count = count});
}

// Pops a value, and fails unless it is truthy. The reason is a Mismatch, with the values at two positions.
static void require(Unit *unit, Failure failure, Mismatch why, int first, int second) {
    int depth = unit->depth - 1;
    if (depth == failure.depth && !failure.reason_slot) {
        emit_jump(unit, OP_branchunless, failure.label);
        return;
    }
    Label passed = new_label(unit);
    emit_jump(unit, OP_branchif, passed);
    if (failure.reason_slot) {
        emit_integer(unit, why);
        emit_copy(unit, first);
        emit_copy(unit, second);
        emit_varying(unit, OP_newarray, 3, 1);
        emit_set_variable(unit, hidden(unit, failure.reason_slot));
    }
    emit_drop_to(unit, failure.depth);
    emit_jump(unit, OP_jump, failure.label);
    place_label_at_depth(unit, passed, depth);
}

static void match_value(Unit *unit, Node *value, int subject, Failure failure) {
    int pattern = unit->depth;
    compile_value(unit, value);
    if (failure.reason_slot) emit(unit, OP_dup);
    emit_copy(unit, subject);
    emit_send(unit, SYM("==="), 1);
    require(unit, failure, MISMATCH_VALUE, pattern, subject);
    emit_drop_to(unit, pattern);
}

// Matches the value on top, and pops it.
static void match_top(Unit *unit, Node *pattern, Failure failure) {
    int depth = unit->depth;
    compile_pattern(unit, pattern, depth - 1, failure);
    emit_drop_to(unit, depth - 1);
}

// Pushes the subject as an Array, and returns its position.
static int deconstruct(Unit *unit, Node *constant, int subject, Failure failure) {
    if (constant) match_value(unit, constant, subject, failure);
    int array = unit->depth;
    bool remembers = failure.array_slot && subject == failure.whole;
    Label known = new_label(unit);
    if (remembers) {
        emit_get_variable(unit, hidden(unit, failure.array_slot));
        emit(unit, OP_dup);
        emit_jump(unit, OP_branchif, known);
        emit(unit, OP_pop);
    }
    emit_core(unit);
    emit_copy(unit, subject);
    emit_core_send(unit, SYM("__deconstruct"), 1);
    if (remembers) {
        emit(unit, OP_dup);
        emit_set_variable(unit, hidden(unit, failure.array_slot));
        place_label(unit, known);
    }
    emit(unit, OP_dup);
    require(unit, failure, MISMATCH_NO_DECONSTRUCT, subject, subject);
    return array;
}

static void emit_size(Unit *unit, int array) {
    emit_copy(unit, array);
    emit_operator(unit, SYM("__size"), 0);
}

static void require_size(Unit *unit, int array, size_t size, bool or_more, Failure failure) {
    emit_integer(unit, size);
    emit_size(unit, array);
    emit_integer(unit, size);
    emit_operator(unit, or_more ? SYM(">=") : SYM("=="), 1);
    require(unit, failure, or_more ? MISMATCH_TOO_SHORT : MISMATCH_LENGTH, array, unit->depth - 2);
    emit(unit, OP_pop);
}

// Pushes `number`, plus the variable in `slot` if there is one.
static void emit_index(Unit *unit, int slot, int64_t number) {
    if (slot) emit_get_variable(unit, hidden(unit, slot));
    emit_object(unit, fixnum_value(number));
    if (slot) emit_operator(unit, SYM("+"), 1);
}

static void match_elements(Unit *unit, const pm_node_list_t *patterns, int array, int slot, int64_t first,
                           Failure failure) {
    for (size_t i = 0; i < patterns->size; i++) {
        emit_copy(unit, array);
        emit_index(unit, slot, first + (int64_t)i);
        emit_operator(unit, SYM("__at"), 1);
        match_top(unit, patterns->nodes[i], failure);
    }
}

static Node *splat_target(Node *rest) {
    return rest && rest->type == PM_SPLAT_NODE ? AS(splat, rest)->expression : NULL;
}

// Binds the elements from one index up to another, where a negative one counts from just past the end.
static void bind_slice(Unit *unit, Node *rest, int array, int from_slot, int64_t from, int to_slot, int64_t to) {
    if (!splat_target(rest)) return;
    emit_core(unit);
    emit_copy(unit, array);
    emit_index(unit, from_slot, from);
    emit_index(unit, to_slot, to);
    emit_core_send(unit, SYM("__between"), 3);
    assign_top(unit, splat_target(rest));
}

static void match_array(Unit *unit, const pm_array_pattern_node_t *node, int subject, Failure failure) {
    int array = deconstruct(unit, node->constant, subject, failure);
    int64_t before = (int64_t)node->requireds.size;
    int64_t after = (int64_t)node->posts.size;
    require_size(unit, array, before + after, node->rest != NULL, failure);
    match_elements(unit, &node->requireds, array, 0, 0, failure);
    bind_slice(unit, node->rest, array, 0, before, 0, -1 - after);
    match_elements(unit, &node->posts, array, 0, -after, failure);
    emit(unit, OP_pop);
}

static void match_find(Unit *unit, const pm_find_pattern_node_t *node, int subject, Failure failure) {
    int array = deconstruct(unit, node->constant, subject, failure);
    int64_t count = (int64_t)node->requireds.size;
    int start = code_add_local(unit->code, 0);
    require_size(unit, array, count, true, failure);
    emit_object(unit, fixnum_value(-1));
    emit_set_variable(unit, hidden(unit, start));

    Failure further = {.label = new_label(unit), .depth = unit->depth};
    place_label(unit, further.label);
    emit_index(unit, start, 1);
    emit_set_variable(unit, hidden(unit, start));
    emit_index(unit, start, count);
    emit_size(unit, array);
    emit_operator(unit, SYM("<="), 1);
    require(unit, failure, MISMATCH_NOT_FOUND, array, array);
    match_elements(unit, &node->requireds, array, start, 0, further);
    bind_slice(unit, NODE(node->left), array, 0, 0, start, 0);
    bind_slice(unit, NODE(node->right), array, start, count, 0, -1);
    emit(unit, OP_pop);
}

static Value key_at(Unit *unit, const pm_hash_pattern_node_t *node, size_t index) {
    Value key = NIL;
    static_value(unit, AS(assoc, node->elements.nodes[index])->key, &key);
    return key;
}

static void emit_keys(Unit *unit, const pm_hash_pattern_node_t *node) {
    for (size_t i = 0; i < node->elements.size; i++) emit_object(unit, key_at(unit, node, i));
    emit_varying(unit, OP_newarray, (int)node->elements.size, 1);
}

static void match_other_keys(Unit *unit, const pm_hash_pattern_node_t *node, int hash, Node *target, Failure failure) {
    emit_core(unit);
    emit_copy(unit, hash);
    emit_keys(unit, node);
    emit_core_send(unit, SYM("__other_keys"), 2);
    if (target) {
        assign_top(unit, target);
        return;
    }
    emit(unit, OP_dup);
    emit_send(unit, SYM("empty?"), 0);
    require(unit, failure, node->elements.size > 0 ? MISMATCH_MORE_KEYS : MISMATCH_NOT_EMPTY, hash + 1, hash + 1);
    emit(unit, OP_pop);
}

static void match_hash(Unit *unit, const pm_hash_pattern_node_t *node, int subject, Failure failure) {
    if (node->constant) match_value(unit, node->constant, subject, failure);
    bool takes_more = node->rest && node->rest->type == PM_ASSOC_SPLAT_NODE;
    Node *rest_target = takes_more ? AS(assoc_splat, node->rest)->value : NULL;
    int hash = unit->depth;
    emit_core(unit);
    emit_copy(unit, subject);
    bool needs_all_keys = rest_target || (node->rest && !takes_more) || node->elements.size == 0;
    if (needs_all_keys) emit(unit, OP_putnil);
    else emit_keys(unit, node);
    emit_core_send(unit, SYM("__deconstruct_keys"), 2);
    emit(unit, OP_dup);
    require(unit, failure, MISMATCH_NO_DECONSTRUCT_KEYS, subject, subject);

    for (size_t i = 0; i < node->elements.size; i++) {
        emit_object(unit, key_at(unit, node, i));
        emit_copy(unit, hash);
        emit_copy(unit, hash + 1);
        emit_send(unit, SYM("key?"), 1);
        require(unit, failure, MISMATCH_KEY, hash, hash + 1);
        emit(unit, OP_pop);
        emit_copy(unit, hash);
        emit_object(unit, key_at(unit, node, i));
        emit_send(unit, SYM("[]"), 1);
        match_top(unit, AS(assoc, node->elements.nodes[i])->value, failure);
    }
    if (rest_target || (!takes_more && (node->rest || node->elements.size == 0)))
        match_other_keys(unit, node, hash, rest_target, failure);
    emit(unit, OP_pop);
}

static void match_either(Unit *unit, const pm_alternation_pattern_node_t *node, int subject, Failure failure) {
    Failure first = failure;
    first.label = new_label(unit);
    first.depth = unit->depth;
    Label matched = new_label(unit);
    compile_pattern(unit, node->left, subject, first);
    emit_jump(unit, OP_jump, matched);
    place_label(unit, first.label);
    compile_pattern(unit, node->right, subject, failure);
    place_label(unit, matched);
}

// Without asking the value's own `!`.
static void negate_top(Unit *unit) {
    Label truthy = new_label(unit), done = new_label(unit);
    emit_jump(unit, OP_branchif, truthy);
    emit_object(unit, TRUE);
    emit_jump(unit, OP_jump, done);
    place_label_at_depth(unit, truthy, unit->depth - 1);
    emit_object(unit, FALSE);
    place_label(unit, done);
}

// Prism gives `in pattern if guard` as an `if` around the pattern.
static void match_guarded(Unit *unit, const pm_statements_node_t *pattern, Node *guard, bool when, int subject,
                          Failure failure) {
    compile_pattern(unit, pattern->body.nodes[0], subject, failure);
    compile_value(unit, guard);
    if (!when) negate_top(unit);
    require(unit, failure, MISMATCH_GUARD, subject, subject);
}

static void compile_pattern(Unit *unit, Node *node, int subject, Failure failure) {
    check_nesting(unit);
    switch (node->type) {
    case PM_LOCAL_VARIABLE_TARGET_NODE:
        emit_copy(unit, subject);
        assign_top(unit, node);
        break;
    case PM_CAPTURE_PATTERN_NODE:
        compile_pattern(unit, AS(capture_pattern, node)->value, subject, failure);
        compile_pattern(unit, NODE(AS(capture_pattern, node)->target), subject, failure);
        break;
    case PM_ARRAY_PATTERN_NODE: match_array(unit, AS(array_pattern, node), subject, failure); break;
    case PM_FIND_PATTERN_NODE: match_find(unit, AS(find_pattern, node), subject, failure); break;
    case PM_HASH_PATTERN_NODE: match_hash(unit, AS(hash_pattern, node), subject, failure); break;
    case PM_ALTERNATION_PATTERN_NODE: match_either(unit, AS(alternation_pattern, node), subject, failure); break;
    case PM_IF_NODE:
        match_guarded(unit, AS(if, node)->statements, AS(if, node)->predicate, true, subject, failure);
        break;
    case PM_UNLESS_NODE:
        match_guarded(unit, AS(unless, node)->statements, AS(unless, node)->predicate, false, subject, failure);
        break;
    case PM_IMPLICIT_NODE: compile_pattern(unit, AS(implicit, node)->value, subject, failure); break;
    case PM_PARENTHESES_NODE: compile_pattern(unit, AS(parentheses, node)->body, subject, failure); break;
    case PM_PINNED_VARIABLE_NODE: match_value(unit, AS(pinned_variable, node)->variable, subject, failure); break;
    case PM_PINNED_EXPRESSION_NODE: match_value(unit, AS(pinned_expression, node)->expression, subject, failure); break;
    default: match_value(unit, node, subject, failure);
    }
}

static Failure begin_match(Unit *unit, Node *subject, bool explains) {
    compile_value(unit, subject);
    return (Failure){new_label(unit), unit->depth, explains ? code_add_local(unit->code, 0) : 0, unit->depth - 1, 0};
}

// Leaves a value in the subject's place, as far as the code after it can tell.
static void raise_no_match(Unit *unit, Failure failure) {
    emit_core(unit);
    emit_copy(unit, failure.whole);
    if (failure.reason_slot) emit_get_variable(unit, hidden(unit, failure.reason_slot));
    emit_core_send(unit, SYM("__no_match"), failure.reason_slot ? 2 : 1);
    emit(unit, OP_pop);
}

void compile_case_match(Unit *unit, const pm_case_match_node_t *node, bool used) {
    int32_t line = unit->line;
    const pm_node_list_t *clauses = &node->conditions;
    if (edition_has(unit->vm, CASE_IN_LINE_IS_FIRST_PATTERN) && (unit->pending_events & EVENT_LINE)) {
        unit->line = line_at(unit, clauses->nodes[0]->location.start);
        emit(unit, OP_nop);
    }
    Failure failure = begin_match(unit, node->predicate, clauses->size == 1 && !node->else_clause);
    Label done = new_label(unit);
    if (clauses->size > 1) {
        failure.array_slot = code_add_local(unit->code, 0);
        emit(unit, OP_putnil);
        emit_set_variable(unit, hidden(unit, failure.array_slot));
    }
    for (size_t i = 0; i < clauses->size; i++) {
        unit->line = line_at(unit, clauses->nodes[i]->location.start);
        compile_pattern(unit, AS(in, clauses->nodes[i])->pattern, failure.whole, failure);
        emit(unit, OP_pop);
        compile(unit, NODE(AS(in, clauses->nodes[i])->statements), used);
        emit_jump(unit, OP_jump, done);
        place_label_at_depth(unit, failure.label, failure.depth);
        failure.label = new_label(unit);
    }
    unit->line = line;
    if (!node->else_clause) raise_no_match(unit, failure);
    emit(unit, OP_pop);
    compile(unit, NODE(node->else_clause), used);
    place_label(unit, done);
}

void compile_one_line_match(Unit *unit, Node *subject, Node *pattern, bool is_required) {
    Failure failure = begin_match(unit, subject, is_required);
    Label done = new_label(unit);
    compile_pattern(unit, pattern, failure.whole, failure);
    emit(unit, OP_pop);
    emit_object(unit, is_required ? NIL : TRUE);
    emit_jump(unit, OP_jump, done);
    place_label(unit, failure.label);
    if (is_required) raise_no_match(unit, failure);
    emit(unit, OP_pop);
    emit_object(unit, FALSE);
    place_label(unit, done);
}
