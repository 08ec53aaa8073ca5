// The arity, parameters and source location of procs and methods. Those of the core library pass for C.
#include "core/reflection/reflection.h"

// Goes through the procs that only wrap a method, and the methods that only wrap a proc.
static Value innermost_body(VM *vm, Value body) {
    for (;;) {
        Method *method = is_proc(body) ? as_proc(body)->method : as_pointer(body);
        if (!method) return body;
        if (method->kind != METHOD_PROC) {
            method_prepare(vm, method);
            return object_value(method);
        }
        body = method->proc;
    }
}

static Code *any_code(Value body) { return is_proc(body) ? as_proc(body)->code : ((Method *)as_pointer(body))->code; }

Code *body_code(VM *vm, Value body) {
    Code *code = any_code(innermost_body(vm, body));
    return code && !code->is_builtin ? code : NULL;
}

static bool requires_keywords(const Code *code) {
    for (int slot = keyword_slot(&code->parameters); slot < keyword_rest_slot(&code->parameters); slot++) {
        if (code->locals.items[slot].is_required_keyword) return true;
    }
    return false;
}

static int code_arity(const Code *code, bool strict) {
    const Parameters *parameters = &code->parameters;
    bool needs_keywords = requires_keywords(code);
    int minimum = parameters->required + parameters->post + needs_keywords;
    bool has_optional = parameters->optional || (!needs_keywords && (parameters->keywords || parameters->keyword_rest));
    return parameters->rest || (strict && has_optional) ? -minimum - 1 : minimum;
}

int body_arity(VM *vm, Value body) {
    bool strict = !is_proc(body) || as_proc(body)->is_lambda;
    body = innermost_body(vm, body);
    const Code *code = any_code(body);
    if (code) return code->is_builtin ? MAXIMUM(code_arity(code, true), -1) : code_arity(code, strict);
    if (is_proc(body)) return -2; // of a Symbol
    const Method *method = as_pointer(body);
    if (method->kind == METHOD_READER || method->kind == METHOD_WRITER) return method->kind == METHOD_WRITER;
    return method->builtin->minimum == method->builtin->maximum ? method->builtin->minimum : -1;
}

static void add_parameter(VM *vm, Array *list, Symbol kind, Symbol name) {
    bool is_named = name && name != SYM("<it>");
    array_push(vm, list,
               is_named ? ARRAY_OF(vm, symbol_value(kind), symbol_value(name)) : ARRAY_OF(vm, symbol_value(kind)));
}

Value code_parameters(VM *vm, const Code *code, bool strict) {
    Array *list = array_new(vm);
    const Parameters *parameters = &code->parameters;
    const Local *locals = code->locals.items;
    for (int slot = 1; slot < keyword_slot(parameters); slot++) {
        bool is_required = slot <= parameters->required || slot >= post_slot(parameters);
        bool is_rest = parameters->rest && slot == rest_slot(parameters);
        Symbol kind = is_required && strict ? SYM("req") : SYM("opt");
        add_parameter(vm, list, is_rest ? SYM("rest") : kind, locals[slot].name);
    }
    for (int required = 1; required >= 0; required--) {
        for (int slot = keyword_slot(parameters); slot < keyword_rest_slot(parameters); slot++) {
            if (locals[slot].is_required_keyword == required)
                add_parameter(vm, list, required ? SYM("keyreq") : SYM("key"), locals[slot].name);
        }
    }
    if (parameters->keyword_rest) add_parameter(vm, list, SYM("keyrest"), locals[keyword_rest_slot(parameters)].name);
    if (parameters->ruby2_keywords) add_parameter(vm, list, SYM("keyrest"), SYM("**"));
    if (parameters->refuses_keywords) add_parameter(vm, list, SYM("nokey"), 0);
    if (parameters->block) add_parameter(vm, list, SYM("block"), locals[block_slot(parameters)].name);
    return object_value(list);
}

Value body_parameters(VM *vm, Value body, bool strict) {
    const Code *code = body_code(vm, body);
    if (code) return code_parameters(vm, code, strict);
    int arity = body_arity(vm, body);
    Array *list = array_new(vm);
    for (int i = 0; i < (arity < 0 ? -arity - 1 : arity); i++) add_parameter(vm, list, SYM("req"), 0);
    if (arity < 0) add_parameter(vm, list, SYM("rest"), 0);
    return object_value(list);
}

Value body_location(VM *vm, Value body) {
    const Code *code = body_code(vm, body);
    if (code) return ARRAY_OF(vm, code->path, fixnum_value(code->first_line));
    body = innermost_body(vm, body);
    Value place = is_proc(body) ? NIL : ((Method *)as_pointer(body))->proc;
    return is_array(place) ? array_from(vm, as_array(place)->items, as_array(place)->length) : NIL;
}

bool code_pass_keywords_through(Code *code) {
    Parameters *parameters = &code->parameters;
    if (!parameters->rest || parameters->post || parameters->keywords || parameters->keyword_rest) return false;
    return parameters->ruby2_keywords = true;
}
