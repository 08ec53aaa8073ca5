// Calls, `super` and `yield`, and their arguments.
#include "compiler/unit.h"

#include "object/instance.h"

enum { MOST_STACKED_ARGUMENTS = 256 }; // the rest are gathered in an Array

static bool has_plain_keywords(Unit *unit, const pm_node_list_t *elements, Value *keywords) {
    if (elements->size > MOST_STACKED_ARGUMENTS) return false;
    Array *names = array_with_capacity(unit->vm, elements->size);
    hide(names);
    for (size_t i = 0; i < elements->size; i++) {
        Node *element = elements->nodes[i];
        Value name;
        if (element->type != PM_ASSOC_NODE || !static_value(unit, AS(assoc, element)->key, &name) || !is_symbol(name))
            return false;
        for (size_t j = 0; j < i; j++) {
            if (names->items[j] == name) return false;
        }
        array_push(unit->vm, names, name);
    }
    *keywords = object_value(names);
    return true;
}

static void compile_keywords(Unit *unit, const pm_node_list_t *elements, CallInfo *call) {
    if (!(call->flags & CALL_SPLAT) && has_plain_keywords(unit, elements, &call->keywords)) {
        for (size_t i = 0; i < elements->size; i++) compile_value(unit, AS(assoc, elements->nodes[i])->value);
    } else {
        compile_hash(unit, elements, true);
        call->flags |= CALL_KEYWORD_SPLAT;
    }
}

// A block parameter can be passed on or called as it is, with no Proc made for it.
static void compile_block_operand(Unit *unit, Node *node) {
    if (node && node->type != PM_LOCAL_VARIABLE_READ_NODE) compile_value(unit, node);
    else
        emit_peek_variable(unit,
                           find_variable(unit, node ? name_of(unit, AS(local_variable_read, node)->name) : SYM("&")));
}

static void compile_block_argument(Unit *unit, Node *block, CallInfo *call) {
    if (block && block->type == PM_BLOCK_NODE) {
        call->block = compile_block(unit, block);
    } else if (block) {
        compile_block_operand(unit, AS(block_argument, block)->expression);
        call->flags |= CALL_BLOCK_ARGUMENT;
    }
}

// Whether evaluating the block argument could change an Array that was splatted before it.
static bool block_has_effects(Node *block) {
    if (!block || block->type == PM_BLOCK_NODE) return false;
    Node *expression = AS(block_argument, block)->expression;
    return expression && expression->type != PM_LOCAL_VARIABLE_READ_NODE;
}

CallInfo compile_arguments(Unit *unit, Node *const *arguments, size_t count, Node *block) {
    CallInfo call = {0};
    int base = unit->depth;
    bool forwards = count > 0 && arguments[count - 1]->type == PM_FORWARDING_ARGUMENTS_NODE;
    Node *keywords = count > 0 && arguments[count - 1]->type == PM_KEYWORD_HASH_NODE ? arguments[--count] : NULL;

    size_t at = 0;
    for (; at < count - forwards && at < MOST_STACKED_ARGUMENTS && arguments[at]->type != PM_SPLAT_NODE; at++) {
        compile_value(unit, arguments[at]);
    }
    if (at < count) call.flags |= CALL_SPLAT;
    if (at + 1 == count && at < MOST_STACKED_ARGUMENTS) {
        compile_splat_operand(unit, arguments[at]);
        emit(unit, OP_splatarray)->a = keywords || block_has_effects(block);
    } else if (at < count) {
        compile_array(unit, arguments + at, count - at);
    }
    if (keywords) compile_keywords(unit, &AS(keyword_hash, keywords)->elements, &call);
    call.count = unit->depth - base;

    if (forwards && !block) {
        emit_peek_variable(unit, find_forwarded(unit, block_slot));
        call.flags |= CALL_BLOCK_ARGUMENT;
    }
    compile_block_argument(unit, block, &call);
    return call;
}

static CallInfo compile_argument_list(Unit *unit, const pm_arguments_node_t *list, Node *block) {
    return compile_arguments(unit, list ? (Node *const *)list->arguments.nodes : NULL, list ? list->arguments.size : 0,
                             block);
}

static bool freezes_literal(Unit *unit, const pm_call_node_t *node) {
    return node->receiver && node->receiver->type == PM_STRING_NODE && !node->arguments && !node->block &&
           name_of(unit, node->name) == SYM("freeze");
}

static bool calls_block_parameter(Unit *unit, const pm_call_node_t *node) {
    if (!node->receiver || node->receiver->type != PM_LOCAL_VARIABLE_READ_NODE ||
        name_of(unit, node->name) != SYM("call"))
        return false;
    Variable variable = find_variable(unit, name_of(unit, AS(local_variable_read, node->receiver)->name));
    return variable.code->parameters.block && variable.slot == block_slot(&variable.code->parameters);
}

void compile_call_on_top(Unit *unit, const pm_call_node_t *node) {
    pm_node_flags_t flags = node->base.flags;
    Label skipped = 0;
    if (flags & PM_CALL_NODE_FLAGS_SAFE_NAVIGATION) {
        skipped = new_label(unit);
        emit(unit, OP_dup);
        emit_jump(unit, OP_branchnil, skipped);
    }
    CallInfo call = compile_argument_list(unit, node->arguments, node->block);
    call.name = name_of(unit, node->name);
    if (unit->code->is_builtin && !node->receiver && call.name == SYM("raise")) call.name = SYM("__raise");
    if (!node->receiver || (flags & PM_CALL_NODE_FLAGS_IGNORE_VISIBILITY)) call.flags |= CALL_FUNCTION;
    if (flags & PM_CALL_NODE_FLAGS_VARIABLE_CALL) call.flags |= CALL_VARIABLE;
    if (calls_block_parameter(unit, node)) call.flags |= CALL_ON_BLOCK;
    if (freezes_literal(unit, node)) call.flags |= CALL_FOR_LITERAL;
    if (node->message_loc.length > 0) unit->line = line_at(unit, node->message_loc.start);
    emit_call(unit, OP_send, call);
    if (flags & PM_CALL_NODE_FLAGS_SAFE_NAVIGATION) place_label(unit, skipped);
}

void compile_call(Unit *unit, const pm_call_node_t *node, bool used) {
    if (used && (node->base.flags & PM_CALL_NODE_FLAGS_ATTRIBUTE_WRITE)) {
        compile_attribute_write(unit, node);
        return;
    }
    if (!node->receiver) emit(unit, OP_putself);
    else if (freezes_literal(unit, node))
        emit_object(unit, string_intern(unit->vm, as_string(string_literal(unit, node->receiver))));
    else if (calls_block_parameter(unit, node)) compile_block_operand(unit, node->receiver);
    else compile_value(unit, node->receiver);
    compile_call_on_top(unit, node);
    if (!used) emit(unit, OP_pop);
}

int levels_to_home(const Unit *unit) {
    int levels = 0;
    for (const Code *code = unit->code; code_sees_parent(code); code = code->parent) levels++;
    return levels;
}

// `super` with no argument list passes the current values of the method's parameters.
static CallInfo compile_implicit_arguments(Unit *unit) {
    Code *method = code_home(unit->code);
    const Parameters *parameters = &method->parameters;
    Variable variable = {method, 1, levels_to_home(unit)};
    CallInfo call = {.flags = CALL_IMPLICIT_SUPER | (parameters->rest ? CALL_SPLAT : 0)};
    int base = unit->depth;
    for (; variable.slot < keyword_slot(parameters); variable.slot++) {
        emit_get_variable(unit, variable);
        if (!parameters->rest || variable.slot < rest_slot(parameters)) continue;
        if (variable.slot == rest_slot(parameters)) emit(unit, OP_splatarray)->a = parameters->post > 0;
        else emit(unit, OP_pushtoarray);
    }
    if (parameters->keywords > 0 || parameters->keyword_rest) {
        call.flags |= CALL_KEYWORD_SPLAT;
        emit_varying(unit, OP_newhash, 0, 1);
        if (parameters->keyword_rest) {
            emit_get_variable(unit, (Variable){method, keyword_rest_slot(parameters), variable.level});
            emit(unit, OP_mergehash);
        }
        for (; variable.slot < keyword_rest_slot(parameters); variable.slot++) {
            emit_object(unit, symbol_value(method->locals.items[variable.slot].name));
            emit_get_variable(unit, variable);
        }
        emit_varying(unit, OP_newhash, 2 * parameters->keywords, 1);
        emit(unit, OP_mergehash);
    }
    call.count = unit->depth - base;
    return call;
}

void compile_super(Unit *unit, Node *node) {
    emit(unit, OP_putself);
    CallInfo call;
    if (node->type == PM_SUPER_NODE) {
        call = compile_argument_list(unit, AS(super, node)->arguments, AS(super, node)->block);
    } else {
        call = compile_implicit_arguments(unit);
        compile_block_argument(unit, NODE(AS(forwarding_super, node)->block), &call);
    }
    if (!call.block && !(call.flags & CALL_BLOCK_ARGUMENT)) {
        emit(unit, OP_getblock)->b = levels_to_home(unit);
        call.flags |= CALL_BLOCK_ARGUMENT;
    }
    call.flags |= CALL_SUPER | CALL_FUNCTION;
    emit_call(unit, OP_invokesuper, call);
}

void compile_yield(Unit *unit, const pm_yield_node_t *node) {
    if (code_home(unit->code)->kind != CODE_METHOD) give_up(unit, unit->vm->errors.syntax, "Invalid yield");
    emit(unit, OP_putself); // holds the place of the block's self
    CallInfo call = compile_argument_list(unit, node->arguments, NULL);
    emit_call(unit, OP_invokeblock, call)->b = levels_to_home(unit);
}
