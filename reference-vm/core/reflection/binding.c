// Binding, Kernel#binding and Kernel#local_variables.
#include "core/reflection/reflection.h"
#include "interp/eval.h"

static Binding *as_binding(Value value) { return as_pointer(value); }

static bool is_numbered_parameter(Symbol name) {
    const char *text = symbol_text(name);
    return text[0] == '_' && text[1] >= '1' && text[1] <= '9' && !text[2];
}

static Value variable_names(VM *vm, const Scope *scope) {
    Array *names = array_new(vm);
    Table seen = {0};
    for (; scope; scope = scope->outer) {
        EACH_ITEM (local, scope->code->locals) {
            if (!is_local_name(local->name) || is_numbered_parameter(local->name)) continue;
            if (table_insert(&seen, local->name)->word++ == 0) array_push(vm, names, symbol_value(local->name));
        }
    }
    table_free(&seen);
    return object_value(names);
}

typedef struct {
    Symbol name;
    Scope *scope; // NULL if there is no such variable
    int slot;
} Variable;

static Variable find_variable(VM *vm, Value binding, Value argument) {
    Symbol name = expect_name(vm, binding, argument, NAME_LOCAL);
    if (is_numbered_parameter(name))
        raise_name_error(vm, binding, name, "numbered parameter '%s' is not a local variable", symbol_text(name));
    for (Scope *scope = &as_binding(binding)->env->scope; scope; scope = scope->outer) {
        int slot = code_find_local(scope->code, name);
        if (slot) return (Variable){name, scope, slot};
    }
    return (Variable){.name = name};
}

// An optional parameter has no value while the defaults before it are evaluated.
static Value variable_value(Variable variable) {
    Value value = variable.scope->slots[variable.slot];
    return value == UNDEFINED ? NIL : value;
}

static Value binding_variables(VM *vm, Value self, Args args) {
    return variable_names(vm, &as_binding(self)->env->scope);
}

static Value binding_has_variable(VM *vm, Value self, Args args) {
    return boolean_value(find_variable(vm, self, args.at[0]).scope != NULL);
}

static Value binding_variable_get(VM *vm, Value self, Args args) {
    Variable variable = find_variable(vm, self, args.at[0]);
    if (variable.scope) return variable_value(variable);
    raise_name_error(vm, self, variable.name, "local variable %s%s' is not defined for %s", open_quote(vm),
                     symbol_text(variable.name), inspect_text(vm, self));
}

static Variable add_variable(VM *vm, Binding *binding, Symbol name) {
    const Scope *outer = &binding->env->scope;
    Code *code = code_new(vm, CODE_EVAL, 0, outer->code);
    int slot = code_add_local(code, name);
    write_barrier(vm, binding);
    binding->env = env_new(vm, code, binding->env, scope_self(outer), outer->cref);
    return (Variable){name, &binding->env->scope, slot};
}

static Value binding_variable_set(VM *vm, Value self, Args args) {
    Variable variable = find_variable(vm, self, args.at[0]);
    if (!variable.scope) variable = add_variable(vm, as_binding(self), variable.name);
    env_barrier(vm, variable.scope->env);
    return variable.scope->slots[variable.slot] = args.at[1];
}

// `it` and the numbered parameters, which only their own block can see.
static Scope *implicit_parameter_scope(Value binding) {
    Scope *scope = &as_binding(binding)->env->scope;
    while (scope->code->kind == CODE_EVAL && scope->outer) scope = scope->outer;
    return scope;
}

static Value binding_implicit_parameters(VM *vm, Value self, Args args) {
    Array *names = array_new(vm);
    EACH_ITEM (local, implicit_parameter_scope(self)->code->locals) {
        if (local->name == SYM("<it>")) array_push(vm, names, symbol_value(SYM("it")));
        else if (local->name && is_numbered_parameter(local->name)) array_push(vm, names, symbol_value(local->name));
    }
    return object_value(names);
}

static Variable find_implicit_parameter(VM *vm, Value binding, Value argument) {
    Symbol name = expect_symbol(vm, argument);
    if (name != SYM("it") && !is_numbered_parameter(name))
        raise_name_error(vm, binding, name, "'%s' is not an implicit parameter", symbol_text(name));
    Scope *scope = implicit_parameter_scope(binding);
    int slot = code_find_local(scope->code, name == SYM("it") ? SYM("<it>") : name);
    return (Variable){name, slot ? scope : NULL, slot};
}

static Value binding_has_implicit_parameter(VM *vm, Value self, Args args) {
    return boolean_value(find_implicit_parameter(vm, self, args.at[0]).scope != NULL);
}

static Value binding_implicit_parameter_get(VM *vm, Value self, Args args) {
    Variable variable = find_implicit_parameter(vm, self, args.at[0]);
    if (variable.scope) return variable_value(variable);
    raise_name_error(vm, self, variable.name, "implicit parameter '%s' is not defined for %s",
                     symbol_text(variable.name), inspect_text(vm, self));
}

static Value binding_receiver(VM *vm, Value self, Args args) { return scope_self(&as_binding(self)->env->scope); }

static Value binding_source_location(VM *vm, Value self, Args args) {
    return ARRAY_OF(vm, as_binding(self)->path, fixnum_value(as_binding(self)->line));
}

static Value same_binding(VM *vm, const Binding *binding) {
    return object_value(binding_new(vm, binding->env, binding->path, binding->line));
}

static Value binding_dup(VM *vm, Value self, Args args) {
    return finish_dup(vm, same_binding(vm, as_binding(self)), self);
}

static Value binding_clone(VM *vm, Value self, Args args) {
    return finish_clone(vm, same_binding(vm, as_binding(self)), self, NIL);
}

static Value binding_irb(VM *vm, Value self, Args args) { raise_unsupported(vm, "Binding#irb"); }

static Value kernel_binding(VM *vm, Value self, Args args) {
    Frame *frame = calling_frame(vm);
    if (!frame) vm_raise(vm, vm->errors.runtime, "Can't create Binding Object on top of Fiber.");
    return object_value(binding_of_frame(vm, frame));
}

static Value kernel_local_variables(VM *vm, Value self, Args args) {
    const Frame *frame = calling_frame(vm);
    return variable_names(vm, frame ? &frame->scope : NULL);
}

static const Builtin binding_builtins[] = {
    {"new", UNDEFINE, SINGLETON},
    {"local_variables", binding_variables, ARITY(0, 0)},
    {"local_variable_defined?", binding_has_variable, ARITY(1, 1)},
    {"local_variable_get", binding_variable_get, ARITY(1, 1)},
    {"local_variable_set", binding_variable_set, ARITY(2, 2)},
    {"implicit_parameters", binding_implicit_parameters, ARITY(0, 0)},
    {"implicit_parameter_defined?", binding_has_implicit_parameter, ARITY(1, 1)},
    {"implicit_parameter_get", binding_implicit_parameter_get, ARITY(1, 1)},
    {"receiver", binding_receiver, ARITY(0, 0), LEAF},
    {"source_location", binding_source_location, ARITY(0, 0)},
    {"dup", binding_dup, ARITY(0, 0)},
    {"clone", binding_clone, ARITY(0, 0)},
    {"irb", binding_irb, ARITY(0, MANY)},
    {0},
};

static const Builtin kernel_builtins[] = {
    {"binding", kernel_binding, ARITY(0, 0), MODULE_FUNCTION},
    {"local_variables", kernel_local_variables, ARITY(0, 0), MODULE_FUNCTION},
    {0},
};

void binding_init(VM *vm) {
    define_builtins(vm, vm->classes.binding, binding_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
}
