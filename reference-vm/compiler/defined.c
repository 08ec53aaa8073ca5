// `defined?`. It checks an expression from the inside out, and evaluates only the receivers that it must.
#include "compiler/unit.h"

#include "object/instance.h"

void emit_defined(Unit *unit, DefinedKind kind, Symbol name) {
    if (kind != DEFINED_SCOPED_CONSTANT && kind != DEFINED_METHOD) emit(unit, OP_putself);
    emit_named(unit, OP_defined, name)->a = kind;
}

static void require(Unit *unit, DefinedKind kind, Symbol name, Label undefined) {
    emit_defined(unit, kind, name);
    emit_jump(unit, OP_branchunless, undefined);
}

static const char *check(Unit *unit, Node *node, Label undefined);

static void check_all(Unit *unit, const pm_node_list_t *nodes, Label undefined) {
    for (size_t i = 0; i < nodes->size; i++) check(unit, nodes->nodes[i], undefined);
}

static void check_and_evaluate(Unit *unit, Node *node, Label undefined);

// Leaves the receiver on the stack.
static void check_call(Unit *unit, const pm_call_node_t *node, Label undefined) {
    if (node->arguments) check_all(unit, &node->arguments->arguments, undefined);
    if (!node->receiver) {
        require(unit, DEFINED_FUNCTION, name_of(unit, node->name), undefined);
        emit(unit, OP_putself);
        return;
    }
    check_and_evaluate(unit, node->receiver, undefined);
    int depth = unit->depth;
    Label found = new_label(unit);
    emit(unit, OP_dup);
    emit_defined(unit, DEFINED_METHOD, name_of(unit, node->name));
    emit_jump(unit, OP_branchif, found);
    emit(unit, OP_pop);
    emit_jump(unit, OP_jump, undefined);
    place_label_at_depth(unit, found, depth);
}

static bool has_literal_block(const pm_call_node_t *node) { return node->block && node->block->type == PM_BLOCK_NODE; }

static void check_and_evaluate(Unit *unit, Node *node, Label undefined) {
    enter_node(unit, node);
    if (node->type == PM_CALL_NODE && !has_literal_block(AS(call, node))) {
        check_call(unit, AS(call, node), undefined);
        compile_call_on_top(unit, AS(call, node));
    } else {
        check(unit, node, undefined);
        compile_value(unit, node);
    }
}

static const char *check_match_variable(Unit *unit, Node *node, Label undefined) {
    compile_value(unit, node);
    emit_jump(unit, OP_branchnil, undefined);
    return "global-variable";
}

static const char *check_only_statement(Unit *unit, Node *body, Label undefined) {
    if (!body) return "nil";
    if (body->type != PM_STATEMENTS_NODE) return check(unit, body, undefined);
    return AS(statements, body)->body.size == 1 ? check(unit, AS(statements, body)->body.nodes[0], undefined)
                                                : "expression";
}

// A receiver is compiled once to check its parts and again to evaluate it, so receivers within receivers multiply.
static void check_growth(Unit *unit) {
    enum { NODES_TO_SPARE = 20000 };
    if (++unit->compiler->checked_nodes > NODES_TO_SPARE + unit->compiler->source->length)
        give_up(unit, unit->vm->errors.syntax, "the operand of defined? is nested too deeply");
}

// Jumps if the node is not defined, and otherwise returns what it is.
static const char *check(Unit *unit, Node *node, Label undefined) {
    if (!node) return "nil";
    check_nesting(unit);
    check_growth(unit);
    switch (node->type) {
    case PM_NIL_NODE: return "nil";
    case PM_SELF_NODE: return "self";
    case PM_TRUE_NODE: return "true";
    case PM_FALSE_NODE: return "false";
    case PM_LOCAL_VARIABLE_READ_NODE:
    case PM_IT_LOCAL_VARIABLE_READ_NODE: return "local-variable";
    case PM_INSTANCE_VARIABLE_READ_NODE:
        require(unit, DEFINED_INSTANCE_VARIABLE, name_of(unit, AS(instance_variable_read, node)->name), undefined);
        return "instance-variable";
    case PM_CLASS_VARIABLE_READ_NODE:
        require(unit, DEFINED_CLASS_VARIABLE, name_of(unit, AS(class_variable_read, node)->name), undefined);
        return "class variable";
    case PM_GLOBAL_VARIABLE_READ_NODE:
        require(unit, DEFINED_GLOBAL, name_of(unit, AS(global_variable_read, node)->name), undefined);
        return "global-variable";
    case PM_BACK_REFERENCE_READ_NODE:
    case PM_NUMBERED_REFERENCE_READ_NODE: return check_match_variable(unit, node, undefined);
    case PM_CONSTANT_READ_NODE:
        require(unit, DEFINED_CONSTANT, name_of(unit, AS(constant_read, node)->name), undefined);
        return "constant";
    case PM_CONSTANT_PATH_NODE:
        if (AS(constant_path, node)->parent) check_and_evaluate(unit, AS(constant_path, node)->parent, undefined);
        else compile_constant_base(unit, NULL);
        require(unit, DEFINED_SCOPED_CONSTANT, name_of(unit, AS(constant_path, node)->name), undefined);
        return "constant";
    case PM_CALL_NODE:
        if (has_literal_block(AS(call, node))) return "expression";
        check_call(unit, AS(call, node), undefined);
        emit(unit, OP_pop);
        return "method";
    case PM_YIELD_NODE: require(unit, DEFINED_YIELD, SYM("yield"), undefined); return "yield";
    case PM_SUPER_NODE:
    case PM_FORWARDING_SUPER_NODE: require(unit, DEFINED_SUPER, SYM("super"), undefined); return "super";
    case PM_PARENTHESES_NODE: return check_only_statement(unit, AS(parentheses, node)->body, undefined);
    case PM_BEGIN_NODE:
        if (AS(begin, node)->rescue_clause || AS(begin, node)->ensure_clause) break;
        return check_only_statement(unit, NODE(AS(begin, node)->statements), undefined);
    case PM_ARRAY_NODE: check_all(unit, &AS(array, node)->elements, undefined); break;
    case PM_HASH_NODE: check_all(unit, &AS(hash, node)->elements, undefined); break;
    case PM_KEYWORD_HASH_NODE: check_all(unit, &AS(keyword_hash, node)->elements, undefined); break;
    case PM_ASSOC_NODE:
        check(unit, AS(assoc, node)->key, undefined);
        check(unit, AS(assoc, node)->value, undefined);
        break;
    case PM_IMPLICIT_NODE: check(unit, AS(implicit, node)->value, undefined); break;
    case PM_SPLAT_NODE: check(unit, AS(splat, node)->expression, undefined); break;
    case PM_ASSOC_SPLAT_NODE: check(unit, AS(assoc_splat, node)->value, undefined); break;
    default:
        if (is_assignment(unit, node)) return "assignment";
    }
    return "expression";
}

// An exception on the way means that it is not defined.
void compile_defined(Unit *unit, Node *node) {
    int depth = unit->depth;
    Label failed = new_label(unit);
    Label undefined = new_label(unit);
    Label done = new_label(unit);
    uint32_t outer = open_region(unit, REGION_RESCUE, depth, failed);
    const char *description = check(unit, node, undefined);
    unit->region = outer;
    emit_object(unit, mark_frozen(string_encoded(unit->vm, description, strlen(description), ENCODING_US_ASCII)));
    emit_jump(unit, OP_jump, done);
    place_label_at_depth(unit, failed, depth + 1);
    emit(unit, OP_pop);
    place_label(unit, undefined);
    emit(unit, OP_putnil);
    place_label(unit, done);
}
