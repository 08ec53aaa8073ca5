// Integer() and Float(), and the conversions that the prelude's numbers use.
#include "core/number/numbers.h"

typedef struct {
    Value value;
    int base; // 0 goes by the prefix
} Conversion;

static Value parse_integer(VM *vm, Value text, int base) {
    Value integer = string_to_integer_strictly(vm, as_string(text), base);
    if (integer != UNDEFINED) return integer;
    vm_raise(vm, vm->errors.argument, "invalid value for Integer(): %s", inspect_text(vm, text));
}

static Value try_integer(VM *vm, void *data) {
    Value value = *(Value *)data;
    Value integer = is_integer(value) ? value : vm_try_call(vm, value, SYM("to_int"), NO_ARGS);
    return is_integer(integer) ? integer : NIL;
}

// Gives nil in place of a StandardError.
static Value quietly(VM *vm, Value (*body)(VM *vm, void *data), void *data) {
    Outcome outcome = vm_protect(vm, body, data);
    if (outcome.reason && !reason_is(vm, outcome.reason, vm->errors.standard)) vm_unwind(vm, outcome.reason);
    return outcome.value;
}

static Value to_integer(VM *vm, void *data) {
    const Conversion *conversion = data;
    Value value = conversion->value;
    int base = conversion->base;
    if (is_string(value)) return parse_integer(vm, value, base);
    if (base == 0) {
        if (is_real(value)) return is_integer(value) ? value : integer_from_double(vm, as_float(value));
        if (value == NIL) vm_raise(vm, vm->errors.type, "can't convert nil into Integer");
        Value integer = quietly(vm, try_integer, &value);
        if (integer != NIL) return integer;
    }
    Value text = try_string(vm, value);
    if (text != NIL) return parse_integer(vm, text, base);
    if (base != 0) vm_raise(vm, vm->errors.argument, "base specified for non string value");
    return convert_with(vm, value, is_integer, "Integer", SYM("to_i"), true);
}

static Value to_float(VM *vm, void *data) {
    Value value = ((const Conversion *)data)->value;
    if (is_real(value)) return is_float(value) ? value : float_value(vm, integer_to_double(value));
    if (value == NIL) vm_raise(vm, vm->errors.type, "can't convert nil into Float");
    Value text = try_string(vm, value);
    if (text == NIL) return convert_with(vm, value, is_float, "Float", SYM("to_f"), true);
    Value number = string_to_float_strictly(vm, as_string(text));
    if (number != UNDEFINED) return number;
    if (memchr(as_string(text)->bytes, '\0', as_string(text)->length))
        vm_raise(vm, vm->errors.argument, "string for Float contains null byte");
    vm_raise(vm, vm->errors.argument, "invalid value for Float(): %s", inspect_text(vm, text));
}

static Value convert(VM *vm, Args args, int most_arguments, Value (*body)(VM *vm, void *data)) {
    Value raises = UNDEFINED;
    if (args.keywords) take_keywords_named(vm, &args, 1, (Symbol[]){SYM("exception")}, &raises);
    if (args.count < 1 || args.count > most_arguments) raise_arity_error(vm, args.count, 1, most_arguments);
    if (raises != UNDEFINED && raises != TRUE && raises != FALSE)
        vm_raise(vm, vm->errors.argument, "expected true or false as exception: %s", inspect_text(vm, raises));
    Conversion conversion = {args.at[0], args.count > 1 ? expect_int(vm, args.at[1]) : 0};
    if (raises != FALSE) return body(vm, &conversion);
    if (!is_string(conversion.value) || conversion.base != 0) return quietly(vm, body, &conversion);
    // Testing whether a String is a number should not cost an exception.
    const String *text = as_string(conversion.value);
    Value number = body == to_float ? string_to_float_strictly(vm, text) : string_to_integer_strictly(vm, text, 0);
    return number == UNDEFINED ? NIL : number;
}

static Value kernel_integer(VM *vm, Value self, Args args) { return convert(vm, args, 2, to_integer); }
static Value kernel_float(VM *vm, Value self, Args args) { return convert(vm, args, 1, to_float); }
static Value kernel_to_integer(VM *vm, Value self, Args args) { return convert_to_integer(vm, args.at[0]); }
static Value kernel_to_int(VM *vm, Value self, Args args) { return fixnum_value(expect_int(vm, args.at[0])); }
static Value kernel_try_integer(VM *vm, Value self, Args args) { return try_integer(vm, (Value[]){args.at[0]}); }

// __converted(value, kind, conversion) gives an instance of `kind`, or raises.
static Value kernel_converted(VM *vm, Value self, Args args) {
    Value value = args.at[0];
    Class *kind = expect_module(vm, args.at[1]);
    if (is_kind_of(vm, value, kind)) return value;
    Symbol name = expect_symbol(vm, args.at[2]);
    Value result = vm_try_call(vm, value, name, NO_ARGS);
    if (result != UNDEFINED && is_kind_of(vm, result, kind)) return result;
    const char *source = conversion_source_name(vm, value);
    if (result == UNDEFINED) vm_raise(vm, vm->errors.type, "can't convert %s into %s", source, class_text(vm, kind));
    vm_raise(vm, vm->errors.type, "can't convert %s to %s (%s#%s gives %s)", source, class_text(vm, kind), source,
             symbol_text(name), class_text(vm, real_class_of(vm, result)));
}

static const Builtin kernel_builtins[] = {
    {"Integer", kernel_integer, ARITY(0, MANY), MODULE_FUNCTION},
    {"Float", kernel_float, ARITY(0, MANY), MODULE_FUNCTION},
    {"__to_integer", kernel_to_integer, ARITY(1, 1)},
    {"__to_c_int", kernel_to_int, ARITY(1, 1)},
    {"__try_integer", kernel_try_integer, ARITY(1, 1)},
    {"__converted", kernel_converted, ARITY(3, 3)},
    {0},
};

void number_conversion_init(VM *vm) { define_builtins(vm, vm->classes.kernel, kernel_builtins); }
