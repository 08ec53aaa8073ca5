// The methods of Kernel that every object answers.
#include "core/keep_hidden.h"
#include "core/reflection/reflection.h"
#include "scheduler/isolation.h"

static Value object_class(VM *vm, Value self, Args args) { return object_value(real_class_of(vm, self)); }
static Value object_singleton_class(VM *vm, Value self, Args args) {
    return object_value(singleton_class_of(vm, self));
}
static Value object_itself(VM *vm, Value self, Args args) { return self; }
static Value answer_false(VM *vm, Value self, Args args) { return FALSE; }
static Value object_hash(VM *vm, Value self, Args args) { return fixnum_value((int64_t)hash_word(self) >> 1); }
static Value object_is_frozen(VM *vm, Value self, Args args) { return boolean_value(is_frozen(self)); }
Value object_make_frozen(VM *vm, Value self, Args args) { return object_freeze(self); }
static Value object_to_s(VM *vm, Value self, Args args) { return object_default_to_s(vm, self); }
Value object_case_equal(VM *vm, Value self, Args args) { return boolean_value(vm_equal(vm, self, args.at[0])); }

static Value object_compare(VM *vm, Value self, Args args) {
    return vm_equal(vm, self, args.at[0]) ? fixnum_value(0) : NIL;
}

static Value object_does_not_match(VM *vm, Value self, Args args) {
    return boolean_value(!is_truthy(vm_call(vm, self, SYM("=~"), ARGS(args.at[0]))));
}

static Value object_is_a(VM *vm, Value self, Args args) {
    return boolean_value(is_kind_of(vm, self, expect_module(vm, args.at[0])));
}

static Value object_is_instance_of(VM *vm, Value self, Args args) {
    return boolean_value(real_class_of(vm, self) == expect_module(vm, args.at[0]));
}

static Value object_extend(VM *vm, Value self, Args args) {
    return mix_in(vm, self, args, "extend object with", SYM("extend_object"), SYM("extended"));
}

static Value object_responds_to(VM *vm, Value self, Args args) {
    Symbol name = expect_symbol(vm, args.at[0]);
    bool with_private = is_truthy(arg_or(args, 1, FALSE));
    Lookup found = lookup_for_caller(vm, class_of(vm, self), name);
    if (found.method && (with_private || found.visibility == VISIBILITY_PUBLIC)) return TRUE;
    Method *fallback = method_lookup(vm, class_of(vm, self), SYM("respond_to_missing?")).method;
    if (!fallback || (fallback->builtin && fallback->builtin->function == answer_false)) return FALSE;
    return boolean_value(
        is_truthy(vm_call_method(vm, self, fallback, ARGS(symbol_value(name), boolean_value(with_private)))));
}

static Value object_public_send(VM *vm, Value self, Args args) {
    if (args.count == 0) vm_raise(vm, vm->errors.argument, "no method name given");
    Symbol name = expect_symbol(vm, args.at[0]);
    Lookup found = lookup_for_caller(vm, class_of(vm, self), name);
    if (found.method && found.visibility == VISIBILITY_PUBLIC)
        return vm_call_method(vm, self, found.method, args_from(args, 1));
    return vm_call_public(vm, self, name, args_from(args, 1));
}

static Value object_variables(VM *vm, Value self, Args args) { return instance_variable_names(vm, self); }

static Value object_variable_get(VM *vm, Value self, Args args) {
    return instance_variable_get(vm, self, expect_name(vm, self, args.at[0], NAME_INSTANCE_VARIABLE));
}

static Value object_variable_is_defined(VM *vm, Value self, Args args) {
    return boolean_value(field_find(vm, self, expect_name(vm, self, args.at[0], NAME_INSTANCE_VARIABLE)) != UNDEFINED);
}

static Value object_variable_set(VM *vm, Value self, Args args) {
    Symbol name = expect_name(vm, self, args.at[0], NAME_INSTANCE_VARIABLE);
    check_frozen(vm, self);
    instance_variable_set(vm, self, name, args.at[1]);
    return args.at[1];
}

static Value object_variable_remove(VM *vm, Value self, Args args) {
    Symbol name = expect_name(vm, self, args.at[0], NAME_INSTANCE_VARIABLE);
    check_frozen(vm, self);
    Value removed = field_remove(vm, self, name);
    if (removed != UNDEFINED) return removed;
    raise_name_error(vm, self, name, "instance variable %s not defined", symbol_text(name));
}

static bool array_holds(const Array *array, Value item) {
    for (size_t i = 0; i < array->length; i++) {
        if (array->items[i] == item) return true;
    }
    return false;
}

static Value inspect_variables(VM *vm, Value self, Value unused) {
    Value wanted = vm_keep(vm, vm_try_call(vm, self, SYM("instance_variables_to_inspect"), NO_ARGS));
    if (wanted != UNDEFINED && wanted != NIL && !is_array(wanted)) {
        vm_raise(vm, vm->errors.type,
                 "Expected #instance_variables_to_inspect to return an Array or nil, but it returned %s",
                 class_text(vm, real_class_of(vm, wanted)));
    }
    const Array *names = keep_hidden(vm, as_array(instance_variable_names(vm, self)));
    String *text = as_string(vm_keep(vm, object_value(unclosed_description(vm, self))));
    const char *separator = " ";
    for (size_t i = 0; i < names->length; i++) {
        if (is_array(wanted) && !array_holds(as_array(wanted), names->items[i])) continue;
        Symbol name = as_symbol(names->items[i]);
        const String *inspected = as_string(vm_inspect(vm, field_get(vm, self, name)));
        string_append_format(vm, text, "%s%s=", separator, symbol_text(name));
        string_append(vm, text, inspected->bytes, inspected->length);
        separator = ", ";
    }
    string_append_text(vm, text, ">");
    return object_value(text);
}

static Value object_inspect(VM *vm, Value self, Args args) {
    Value inspected = guard_recursion(vm, SYM("inspect"), self, UNDEFINED, inspect_variables);
    if (inspected != UNDEFINED) return inspected;
    String *text = unclosed_description(vm, self);
    string_append_text(vm, text, " ...>");
    return object_value(text);
}

static const Builtin object_builtins[] = {
    {"class", object_class, ARITY(0, 0), LEAF},
    {"singleton_class", object_singleton_class, ARITY(0, 0)},
    {"itself", object_itself, ARITY(0, 0), LEAF},
    {"nil?", answer_false, ARITY(0, 0), LEAF},
    {"hash", object_hash, ARITY(0, 0), LEAF},
    {"frozen?", object_is_frozen, ARITY(0, 0), LEAF},
    {"freeze", object_make_frozen, ARITY(0, 0), LEAF},
    {"to_s", object_to_s, ARITY(0, 0)},
    {"inspect", object_inspect, ARITY(0, 0)},
    {"instance_variables_to_inspect", ignore_arguments, ARITY(0, 0), PRIVATE, LEAF},
    {"===", object_case_equal, ARITY(1, 1)},
    {"<=>", object_compare, ARITY(1, 1)},
    {"!~", object_does_not_match, ARITY(1, 1)},
    {"is_a?", object_is_a, ARITY(1, 1)},
    {"kind_of?", object_is_a, ARITY(1, 1)},
    {"instance_of?", object_is_instance_of, ARITY(1, 1)},
    {"extend", object_extend, ARITY(1, MANY)},
    {"respond_to?", object_responds_to, ARITY(1, 2)},
    {"respond_to_missing?", answer_false, ARITY(2, 2), PRIVATE, LEAF},
    {"public_send", object_public_send, ARITY(0, MANY)},
    {"instance_variables", object_variables, ARITY(0, 0)},
    {"instance_variable_get", object_variable_get, ARITY(1, 1)},
    {"instance_variable_set", object_variable_set, ARITY(2, 2)},
    {"instance_variable_defined?", object_variable_is_defined, ARITY(1, 1)},
    {"remove_instance_variable", object_variable_remove, ARITY(1, 1)},
    {0},
};

void kernel_object_init(VM *vm) { define_builtins(vm, vm->classes.kernel, object_builtins); }
