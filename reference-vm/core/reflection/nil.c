// nil, true and false.
#include "core/reflection/reflection.h"

static Value truth_and(VM *vm, Value self, Args args) {
    return boolean_value(is_truthy(self) && is_truthy(args.at[0]));
}
static Value truth_or(VM *vm, Value self, Args args) { return boolean_value(is_truthy(self) || is_truthy(args.at[0])); }
static Value truth_xor(VM *vm, Value self, Args args) {
    return boolean_value(is_truthy(self) != is_truthy(args.at[0]));
}

// Each always gives the same frozen String, which its class holds.
static Value truth_to_s(VM *vm, Value self, Args args) {
    Value klass = object_value(class_of(vm, self));
    Value text = field_get(vm, klass, SYM("text"));
    if (text != NIL) return text;
    text = mark_frozen(string_from_ascii(vm, self == NIL ? "" : conversion_source_name(vm, self)));
    field_set(vm, klass, SYM("text"), text);
    return text;
}

static Value nil_is_nil(VM *vm, Value self, Args args) { return TRUE; }
static Value nil_inspect(VM *vm, Value self, Args args) { return string_from_ascii(vm, "nil"); }
static Value nil_to_a(VM *vm, Value self, Args args) { return object_value(array_new(vm)); }
static Value nil_to_h(VM *vm, Value self, Args args) { return object_value(hash_new(vm)); }
static Value nil_to_i(VM *vm, Value self, Args args) { return fixnum_value(0); }
static Value nil_to_f(VM *vm, Value self, Args args) { return float_value(vm, 0.0); }

static const Builtin shared_builtins[] = {
    {"new", UNDEFINE, SINGLETON},
    {"&", truth_and, ARITY(1, 1), LEAF},
    {"===", object_case_equal, ARITY(1, 1)},
    {"to_s", truth_to_s, ARITY(0, 0), LEAF},
    {"^", truth_xor, ARITY(1, 1), LEAF},
    {"|", truth_xor, ARITY(1, 1), LEAF}, // the same thing for nil and false
    {0},
};

static const Builtin boolean_builtins[] = {
    {"inspect", truth_to_s, ARITY(0, 0), LEAF},
    {0},
};

static const Builtin true_builtins[] = {
    {"|", truth_or, ARITY(1, 1), LEAF},
    {0},
};

static const Builtin nil_builtins[] = {
    {"nil?", nil_is_nil, ARITY(0, 0), LEAF},     {"inspect", nil_inspect, ARITY(0, 0), LEAF},
    {"=~", ignore_arguments, ARITY(1, 1), LEAF}, {"to_a", nil_to_a, ARITY(0, 0), LEAF},
    {"to_h", nil_to_h, ARITY(0, 0), LEAF},       {"to_i", nil_to_i, ARITY(0, 0), LEAF},
    {"to_f", nil_to_f, ARITY(0, 0), LEAF},       {0},
};

void nil_init(VM *vm) {
    Class *classes[] = {vm->classes.nil, vm->classes.true_class, vm->classes.false_class};
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        define_builtins(vm, classes[i], shared_builtins);
        define_builtins(vm, classes[i], classes[i] == vm->classes.nil ? nil_builtins : boolean_builtins);
    }
    define_builtins(vm, vm->classes.true_class, true_builtins);
}
