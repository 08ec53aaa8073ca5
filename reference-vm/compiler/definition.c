// Whatever has a Code of its own (programs, classes, methods and blocks), their parameters, `alias` and `undef`.
#include "compiler/unit.h"

static void declare_parameter(Unit *unit, pm_constant_id_t name, Symbol anonymous) {
    code_add_local(unit->code, name ? name_of(unit, name) : anonymous);
}

static Local *newest_local(Unit *unit) { return &unit->code->locals.items[unit->code->locals.count - 1]; }

static uint16_t declare_required(Unit *unit, const pm_node_list_t *list) {
    for (size_t i = 0; i < list->size; i++) {
        Node *parameter = list->nodes[i];
        declare_parameter(
            unit, parameter->type == PM_REQUIRED_PARAMETER_NODE ? AS(required_parameter, parameter)->name : 0, 0);
    }
    return list->size;
}

static void declare_keywords(Unit *unit, const pm_node_list_t *list) {
    for (size_t i = 0; i < list->size; i++) {
        Node *parameter = list->nodes[i];
        bool required = parameter->type == PM_REQUIRED_KEYWORD_PARAMETER_NODE;
        declare_parameter(unit,
                          required ? AS(required_keyword_parameter, parameter)->name
                                   : AS(optional_keyword_parameter, parameter)->name,
                          0);
        if (required) newest_local(unit)->is_required_keyword = true;
        else newest_local(unit)->default_value = DEFAULT_TO_COMPILE;
    }
    unit->code->parameters.keywords = list->size;
}

// `...` is `*` and `&`, with keywords travelling in the Array as they do under ruby2_keywords.
static void declare_parameters(Unit *unit, const pm_parameters_node_t *node) {
    Parameters *parameters = &unit->code->parameters;
    pm_node_type_t keyword_rest = node->keyword_rest ? node->keyword_rest->type : 0;
    bool forwards = keyword_rest == PM_FORWARDING_PARAMETER_NODE;

    parameters->required = declare_required(unit, &node->requireds);
    parameters->optional = node->optionals.size;
    for (size_t i = 0; i < node->optionals.size; i++) {
        declare_parameter(unit, AS(optional_parameter, node->optionals.nodes[i])->name, 0);
        newest_local(unit)->default_value = DEFAULT_TO_COMPILE;
    }
    parameters->trailing_comma = node->rest && node->rest->type == PM_IMPLICIT_REST_NODE;
    parameters->rest = forwards || (node->rest && !parameters->trailing_comma);
    if (parameters->rest) declare_parameter(unit, forwards ? 0 : AS(rest_parameter, node->rest)->name, SYM("*"));
    parameters->packs = parameters->rest && unit->code->is_builtin &&
                        unit->code->locals.items[rest_slot(parameters)].name == SYM("__all");
    if (parameters->packs) parameters->rest = false;
    parameters->post = declare_required(unit, &node->posts);
    declare_keywords(unit, &node->keywords);
    parameters->refuses_keywords = keyword_rest == PM_NO_KEYWORDS_PARAMETER_NODE;
    parameters->keyword_rest = keyword_rest == PM_KEYWORD_REST_PARAMETER_NODE;
    if (parameters->keyword_rest)
        declare_parameter(unit, AS(keyword_rest_parameter, node->keyword_rest)->name, SYM("**"));
    parameters->block = forwards || node->block;
    if (parameters->block) declare_parameter(unit, forwards ? 0 : AS(block_parameter, node->block)->name, SYM("&"));
    parameters->ruby2_keywords = forwards;
    if (forwards) code_add_local(unit->code, SYM("..."));
}

static void compile_default(Unit *unit, int slot, Node *value) {
    Label given = new_label(unit);
    emit(unit, OP_checkgiven)->a = slot;
    unit->code->locals.items[slot].default_value = DEFAULT_COMPILED;
    emit_jump(unit, OP_branchif, given);
    compile_value(unit, value);
    emit_set_variable(unit, (Variable){unit->code, slot, 0});
    place_label(unit, given);
}

static void compile_destructuring(Unit *unit, const pm_node_list_t *list, int first_slot) {
    for (size_t i = 0; i < list->size; i++) {
        if (list->nodes[i]->type != PM_MULTI_TARGET_NODE) continue;
        emit_get_variable(unit, (Variable){unit->code, first_slot + (int)i, 0});
        assign_top(unit, list->nodes[i]);
    }
}

static void compile_prologue(Unit *unit, const pm_parameters_node_t *node) {
    const Parameters *parameters = &unit->code->parameters;
    for (int i = 0; i < parameters->optional; i++) {
        compile_default(unit, 1 + parameters->required + i, AS(optional_parameter, node->optionals.nodes[i])->value);
    }
    for (int i = 0; i < parameters->keywords; i++) {
        Node *keyword = node->keywords.nodes[i];
        if (keyword->type != PM_OPTIONAL_KEYWORD_PARAMETER_NODE) continue;
        compile_default(unit, keyword_slot(parameters) + i, AS(optional_keyword_parameter, keyword)->value);
    }
    compile_destructuring(unit, &node->requireds, 1);
    compile_destructuring(unit, &node->posts, post_slot(parameters));
}

// Takes the parameters of a method or a block, in any of the forms that Prism has for them.
static void compile_parameters(Unit *unit, Node *node, const pm_constant_id_list_t *locals) {
    Parameters *parameters = &unit->code->parameters;
    if (node && node->type == PM_BLOCK_PARAMETERS_NODE) node = NODE(AS(block_parameters, node)->parameters);
    pm_node_type_t type = node ? node->type : 0;
    if (type == PM_PARAMETERS_NODE) {
        declare_parameters(unit, AS(parameters, node));
    } else if (type == PM_IT_PARAMETERS_NODE && has_it_parameter(unit)) {
        parameters->required = code_add_local(unit->code, SYM("<it>"));
    } else if (type == PM_NUMBERED_PARAMETERS_NODE) {
        while (parameters->required < AS(numbered_parameters, node)->maximum) {
            code_add_local(unit->code, symbol_intern((char[]){'_', (char)('0' + ++parameters->required)}, 2));
        }
    }
    unit_declare(unit, locals);
    if (type == PM_PARAMETERS_NODE) compile_prologue(unit, AS(parameters, node));
}

// The entry event comes after the defaults of parameters, and has the line of the definition.
static Code *finish(Unit *unit, Event entry, Node *body) {
    Code *code = unit->code;
    if (entry == EVENT_CLASS) {
        add_event(unit, entry);
    } else {
        if (!code->is_builtin) emit(unit, OP_nop)->events |= entry;
        unit->body = new_label(unit);
        unit->has_body = true;
        if (code->kind == CODE_BLOCK) place_label(unit, unit->body);
    }
    compile_value(unit, body);
    unit->line = code->last_line;
    unit_end(unit);
    return code;
}

static void begin_child(Unit *child, Unit *unit, CodeKind kind, Symbol label, Node *node) {
    unit_begin(child, unit->compiler, unit, code_new(unit->vm, kind, label, unit->code), node);
}

// The variables of a `for` loop belong to the scope around it; its block only assigns them.
static void compile_for_parameter(Unit *unit, Node *index) {
    Variable item = {unit->code, code_add_local(unit->code, 0), 0};
    if (!is_multiple_target(index)) {
        unit->code->parameters.required = 1;
        emit_get_variable(unit, item);
    } else {
        unit->code->parameters.rest = true;
        emit_core(unit);
        emit_get_variable(unit, item);
        emit_core_send(unit, SYM("__one_or_all"), 1);
    }
    assign_top(unit, index);
}

Code *compile_block(Unit *unit, Node *node) {
    Unit block;
    begin_child(&block, unit, CODE_BLOCK, 0, node);
    switch (node->type) {
    case PM_BLOCK_NODE:
        compile_parameters(&block, AS(block, node)->parameters, &AS(block, node)->locals);
        return finish(&block, EVENT_B_CALL, AS(block, node)->body);
    case PM_LAMBDA_NODE:
        compile_parameters(&block, AS(lambda, node)->parameters, &AS(lambda, node)->locals);
        return finish(&block, EVENT_B_CALL, AS(lambda, node)->body);
    case PM_FOR_NODE:
        compile_for_parameter(&block, AS(for, node)->index);
        return finish(&block, EVENT_B_CALL, NODE(AS(for, node)->statements));
    default: return finish(&block, EVENT_B_CALL, NODE(AS(post_execution, node)->statements));
    }
}

// tracing.line-bare-literals: older editions lose the event of a `nil` that ends a method to the literal before it.
static void note_last_statement(Unit *unit, Node *body) {
    if (!body || body->type != PM_STATEMENTS_NODE) return;
    const pm_node_list_t *statements = &AS(statements, body)->body;
    unit->last_statement = statements->nodes[statements->size - 1];
    if (unit->last_statement->type != PM_NIL_NODE || edition_has(unit->vm, FINAL_NIL_FIRES_LINE)) return;
    unit->silent = unit->last_statement;
    bool fires = edition_has(unit->vm, LITERALS_BEFORE_FINAL_NIL_FIRE_LINE);
    for (size_t i = 0; i < statements->size; i++) fires |= !has_no_effect(statements->nodes[i]);
    if (fires && statements->size > 1) unit->loud = statements->nodes[statements->size - 2];
}

static void compile_def(Unit *unit, const pm_def_node_t *node) {
    Symbol name = name_of(unit, node->name);
    if (node->receiver) compile_value(unit, node->receiver);
    Unit method;
    begin_child(&method, unit, CODE_METHOD, name, NODE(node));
    if (method.code->is_builtin) emit(&method, OP_nop)->events = EVENT_C_CALL;
    compile_parameters(&method, NODE(node->parameters), &node->locals);
    note_last_statement(&method, node->body);
    Code *code = finish(&method, EVENT_CALL, node->body);
    emit_named(unit, node->receiver ? OP_definesmethod : OP_definemethod, name)->code = code;
    emit_object(unit, symbol_value(name));
}

// The constant base or the object, and the superclass or nil, are on the stack.
static void emit_defineclass(Unit *unit, Node *node, Symbol name, int flags, const pm_constant_id_list_t *locals,
                             Node *body) {
    int kind = flags & DEFINE_KIND_MASK;
    Value label =
        kind == DEFINE_SINGLETON
            ? string_from_text(unit->vm, "singleton class")
            : string_format(unit->vm, "<%s:%s>", kind == DEFINE_MODULE ? "module" : "class", symbol_text(name));
    Unit inside;
    begin_child(&inside, unit, CODE_CLASS, symbol_from_text(as_string(label)->bytes), node);
    unit_declare(&inside, locals);
    Code *code = finish(&inside, EVENT_CLASS, body);
    Op *op = emit_named(unit, OP_defineclass, name);
    op->code = code;
    op->a = flags;
}

static int compile_class_base(Unit *unit, Node *path) {
    if (path->type == PM_CONSTANT_PATH_NODE) {
        compile_constant_base(unit, AS(constant_path, path)->parent);
        return DEFINE_SCOPED;
    }
    emit(unit, OP_putspecialobject)->a = SPECIAL_CONSTANT_BASE;
    return 0;
}

static void compile_class(Unit *unit, const pm_class_node_t *node) {
    int flags =
        DEFINE_CLASS | compile_class_base(unit, node->constant_path) | (node->superclass ? DEFINE_SUPERCLASS : 0);
    compile_value(unit, node->superclass);
    emit_defineclass(unit, NODE(node), name_of(unit, node->name), flags, &node->locals, node->body);
}

static void compile_module(Unit *unit, const pm_module_node_t *node) {
    int flags = DEFINE_MODULE | compile_class_base(unit, node->constant_path);
    emit(unit, OP_putnil);
    emit_defineclass(unit, NODE(node), name_of(unit, node->name), flags, &node->locals, node->body);
}

static void compile_singleton_class(Unit *unit, const pm_singleton_class_node_t *node) {
    compile_value(unit, node->expression);
    emit(unit, OP_putnil);
    emit_defineclass(unit, NODE(node), SYM("singletonclass"), DEFINE_SINGLETON, &node->locals, node->body);
}

static void compile_core_block(Unit *unit, Symbol name, Node *node) {
    emit_core(unit);
    emit_call(unit, OP_send, (CallInfo){.name = name, .block = compile_block(unit, node)});
}

// END registers its block once, however often it is reached.
static void compile_post_execution(Unit *unit, Node *node) {
    Once once = begin_once(unit);
    compile_core_block(unit, SYM("__at_exit"), node);
    end_once(unit, once);
    emit(unit, OP_pop);
    emit(unit, OP_putnil);
}

static void emit_global_name(Unit *unit, Node *node) {
    const char *start = unit->compiler->source->bytes + node->location.start;
    emit_object(unit, symbol_value(symbol_intern(start, node->location.length)));
}

bool compile_definition(Unit *unit, Node *node) {
    switch (node->type) {
    case PM_DEF_NODE: compile_def(unit, AS(def, node)); break;
    case PM_CLASS_NODE: compile_class(unit, AS(class, node)); break;
    case PM_MODULE_NODE: compile_module(unit, AS(module, node)); break;
    case PM_SINGLETON_CLASS_NODE: compile_singleton_class(unit, AS(singleton_class, node)); break;
    case PM_LAMBDA_NODE: compile_core_block(unit, SYM("__lambda"), node); break;
    case PM_POST_EXECUTION_NODE: compile_post_execution(unit, node); break;
    case PM_ALIAS_METHOD_NODE:
        emit_core(unit);
        compile_value(unit, AS(alias_method, node)->new_name);
        compile_value(unit, AS(alias_method, node)->old_name);
        emit_core_send(unit, SYM("__alias"), 2);
        break;
    case PM_ALIAS_GLOBAL_VARIABLE_NODE:
        emit_core(unit);
        emit_global_name(unit, AS(alias_global_variable, node)->new_name);
        emit_global_name(unit, AS(alias_global_variable, node)->old_name);
        emit_core_send(unit, SYM("__alias_global"), 2);
        break;
    case PM_UNDEF_NODE:
        for (size_t i = 0; i < AS(undef, node)->names.size; i++) {
            if (i > 0) emit(unit, OP_pop);
            emit_core(unit);
            compile_value(unit, AS(undef, node)->names.nodes[i]);
            emit_core_send(unit, SYM("__undef"), 1);
        }
        break;
    default: return false;
    }
    return true;
}

Code *compile_program(Compiler *compiler, const pm_program_node_t *node) {
    const Source *source = compiler->source;
    Symbol label = source->kind == CODE_TOP ? SYM("<top (required)>") : source->kind == CODE_MAIN ? SYM("<main>") : 0;
    Code *code = code_new(compiler->vm, source->kind, label, source->parent);
    code->path = source->path;
    code->real_path = source->real_path;
    Unit unit;
    unit_begin(&unit, compiler, NULL, code, NODE(node));
    unit_declare(&unit, &node->locals);
    const pm_line_offset_list_t *lines = pm_parser_line_offsets(compiler->parser);
    code->line_count = lines->size - (lines->offsets[lines->size - 1] == source->length);

    for (size_t i = 0; node->statements && i < node->statements->body.size; i++) {
        Node *statement = node->statements->body.nodes[i];
        if (statement->type == PM_PRE_EXECUTION_NODE)
            compile(&unit, NODE(AS(pre_execution, statement)->statements), false);
    }
    compile_value(&unit, NODE(node->statements));
    stay_on_last_line(&unit);
    unit_end(&unit);
    return code;
}
