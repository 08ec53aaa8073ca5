// Hands each node to the part of the compiler that knows it, and compiles the reading of variables and constants.
#include "compiler/unit.h"

static void compile_constant_path(Unit *unit, Node *node) {
    Array *names = hide(array_new(unit->vm));
    for (; node && node->type == PM_CONSTANT_PATH_NODE; node = AS(constant_path, node)->parent) {
        array_prepend(unit->vm, names, (Value[]){symbol_value(name_of(unit, AS(constant_path, node)->name))}, 1);
    }
    if (node && node->type != PM_CONSTANT_READ_NODE) {
        compile_value(unit, node);
        for (size_t i = 0; i < names->length; i++) emit_named(unit, OP_getconstant, as_symbol(names->items[i]));
        return;
    }
    array_prepend(unit->vm, names, (Value[]){node ? symbol_value(name_of(unit, AS(constant_read, node)->name)) : NIL},
                  1);
    emit(unit, OP_opt_getconstant_path)->value = object_value(names);
}

void compile_constant(Unit *unit, Symbol name) {
    Value names = ARRAY_OF(unit->vm, symbol_value(name));
    hide(as_object(names));
    emit(unit, OP_opt_getconstant_path)->value = names;
}

void compile_constant_base(Unit *unit, Node *parent) {
    if (parent) compile_value(unit, parent);
    else emit_object(unit, object_value(unit->vm->classes.object));
}

// `/(?<name>.)/ =~ text` also sets a variable for each named group.
static void compile_match_write(Unit *unit, const pm_match_write_node_t *node) {
    compile_value(unit, NODE(node->call));
    for (size_t i = 0; i < node->targets.size; i++) {
        emit_core(unit);
        emit_object(unit, symbol_value(name_of(unit, AS(local_variable_target, node->targets.nodes[i])->name)));
        emit_core_send(unit, SYM("__match_group"), 1);
        assign_top(unit, node->targets.nodes[i]);
    }
}

static void compile_it(Unit *unit) {
    if (has_it_parameter(unit)) {
        emit_get_variable(unit, find_variable(unit, SYM("<it>")));
        return;
    }
    emit(unit, OP_putself);
    emit_call(unit, OP_send, (CallInfo){.name = SYM("it"), .flags = CALL_FUNCTION | CALL_VARIABLE});
}

static void compile_other_value(Unit *unit, Node *node) {
    switch (node->type) {
    case PM_SELF_NODE: emit(unit, OP_putself); break;
    case PM_LOCAL_VARIABLE_READ_NODE:
        emit_get_variable(unit, find_variable(unit, name_of(unit, AS(local_variable_read, node)->name)));
        break;
    case PM_IT_LOCAL_VARIABLE_READ_NODE: compile_it(unit); break;
    case PM_INSTANCE_VARIABLE_READ_NODE:
        emit_named(unit, OP_getinstancevariable, name_of(unit, AS(instance_variable_read, node)->name));
        break;
    case PM_CLASS_VARIABLE_READ_NODE:
        emit_named(unit, OP_getclassvariable, name_of(unit, AS(class_variable_read, node)->name));
        break;
    case PM_GLOBAL_VARIABLE_READ_NODE:
        emit_named(unit, OP_getglobal, name_of(unit, AS(global_variable_read, node)->name))->a = true;
        break;
    case PM_BACK_REFERENCE_READ_NODE:
        emit_named(unit, OP_getglobal, name_of(unit, AS(back_reference_read, node)->name));
        break;
    case PM_NUMBERED_REFERENCE_READ_NODE:
        if (AS(numbered_reference_read, node)->number == 0) { // too large to be any group's
            emit(unit, OP_putnil);
            break;
        }
        emit_core(unit);
        emit_object(unit, fixnum_value(AS(numbered_reference_read, node)->number));
        emit_core_send(unit, SYM("__match_group"), 1);
        break;
    case PM_CONSTANT_READ_NODE:
    case PM_CONSTANT_PATH_NODE: compile_constant_path(unit, node); break;
    case PM_MATCH_WRITE_NODE: compile_match_write(unit, AS(match_write, node)); break;
    case PM_SUPER_NODE:
    case PM_FORWARDING_SUPER_NODE: compile_super(unit, node); break;
    case PM_YIELD_NODE: compile_yield(unit, AS(yield, node)); break;
    case PM_MATCH_PREDICATE_NODE:
        compile_one_line_match(unit, AS(match_predicate, node)->value, AS(match_predicate, node)->pattern, false);
        break;
    case PM_MATCH_REQUIRED_NODE:
        compile_one_line_match(unit, AS(match_required, node)->value, AS(match_required, node)->pattern, true);
        break;
    case PM_SPLAT_NODE: compile_array(unit, &node, 1); break;
    default:
        if (compile_literal(unit, node) || compile_definition(unit, node)) break;
        give_up(unit, unit->vm->errors.not_implemented,
                as_string(string_format(unit->vm, "the syntax %s is not supported", pm_node_type(node->type)))->bytes);
    }
}

static void compile_statements(Unit *unit, const pm_node_list_t *body, bool used) {
    if (body->size == 0) compile(unit, NULL, used);
    for (size_t i = 0; i < body->size; i++) compile(unit, body->nodes[i], used && i + 1 == body->size);
}

bool has_no_effect(Node *node) {
    switch (node->type) {
    case PM_SELF_NODE:
    case PM_NIL_NODE:
    case PM_TRUE_NODE:
    case PM_FALSE_NODE:
    case PM_INTEGER_NODE:
    case PM_FLOAT_NODE:
    case PM_SYMBOL_NODE:
    case PM_STRING_NODE:
    case PM_LOCAL_VARIABLE_READ_NODE: return true;
    default: return false;
    }
}

static void compile_node(Unit *unit, Node *node, bool used) {
    switch (node->type) {
    case PM_STATEMENTS_NODE: compile_statements(unit, &AS(statements, node)->body, used); break;
    case PM_PARENTHESES_NODE: compile(unit, AS(parentheses, node)->body, used); break;
    case PM_EMBEDDED_STATEMENTS_NODE: compile(unit, NODE(AS(embedded_statements, node)->statements), used); break;
    case PM_EMBEDDED_VARIABLE_NODE: compile(unit, AS(embedded_variable, node)->variable, used); break;
    case PM_ELSE_NODE: compile(unit, NODE(AS(else, node)->statements), used); break;
    case PM_IMPLICIT_NODE: compile(unit, AS(implicit, node)->value, used); break;
    case PM_SHAREABLE_CONSTANT_NODE:
        give_up(unit, unit->vm->errors.not_implemented, "shareable_constant_value is not supported");
    case PM_PRE_EXECUTION_NODE: compile(unit, NULL, used); break; // compile_program() has put its body first
    case PM_DEFINED_NODE:
        if (used) compile_defined(unit, AS(defined, node)->value);
        else emit(unit, OP_nop);
        break;
    case PM_CALL_NODE: compile_call(unit, AS(call, node), used); break;
    case PM_BEGIN_NODE: compile_begin(unit, AS(begin, node), used); break;
    case PM_RESCUE_MODIFIER_NODE: compile_rescue_modifier(unit, AS(rescue_modifier, node), used); break;
    default:
        if (compile_control(unit, node, used) || compile_assignment(unit, node, used)) break;
        compile_other_value(unit, node);
        if (!used) emit(unit, OP_pop);
    }
}

void compile(Unit *unit, Node *node, bool used) {
    if (!node) {
        if (used) emit(unit, OP_putnil);
        return;
    }
    int32_t outer_line = unit->line;
    if (used || !has_no_effect(node)) {
        enter_node(unit, node);
        compile_node(unit, node, used);
    } else if (node == unit->loud || edition_has(unit->vm, EVERY_STATEMENT_FIRES_LINE)) { // tracing.line-bare-literals
        enter_node(unit, node);
        if (unit->pending_events) emit(unit, OP_nop);
    }
    unit->line = outer_line;
}
