// Math.
#include <math.h>

#include "core/number/numbers.h"

static double argument_within(VM *vm, Value value, double lowest, double highest) {
    double x = is_real(value) ? real_to_double(value) : expect_double(vm, value);
    if (!(x < lowest || x > highest)) return x;
    const Method *method = vm->frame->scope.method;
    Class *math = as_class(constant_get(vm, vm->classes.object, SYM("Math")));
    vm_raise(vm, as_class(constant_get(vm, math, SYM("DomainError"))), "Numerical argument is out of domain - \"%s\"",
             symbol_text(method->original_name));
}

static double argument(VM *vm, Value value) { return argument_within(vm, value, -HUGE_VAL, HUGE_VAL); }

// The functions of one argument, with their domains.
#define EACH_FUNCTION(X)                                                                                    \
    X(sin, -HUGE_VAL, HUGE_VAL)                                                                             \
    X(cos, -HUGE_VAL, HUGE_VAL)                                                                             \
    X(tan, -HUGE_VAL, HUGE_VAL) X(asin, -1, 1) X(acos, -1, 1) X(atan, -HUGE_VAL, HUGE_VAL)                  \
        X(sinh, -HUGE_VAL, HUGE_VAL) X(cosh, -HUGE_VAL, HUGE_VAL) X(tanh, -HUGE_VAL, HUGE_VAL)              \
            X(asinh, -HUGE_VAL, HUGE_VAL) X(acosh, 1, HUGE_VAL) X(atanh, -1, 1) X(exp, -HUGE_VAL, HUGE_VAL) \
                X(sqrt, 0, HUGE_VAL) X(cbrt, -HUGE_VAL, HUGE_VAL) X(erf, -HUGE_VAL, HUGE_VAL)               \
                    X(erfc, -HUGE_VAL, HUGE_VAL) X(expm1, -HUGE_VAL, HUGE_VAL) X(log1p, -1, HUGE_VAL)

#define DEFINE_FUNCTION(name, lowest, highest)                                          \
    static Value math_##name(VM *vm, Value self, Args args) {                           \
        return float_value(vm, name(argument_within(vm, args.at[0], lowest, highest))); \
    }
EACH_FUNCTION(DEFINE_FUNCTION)

// A big Integer may be too large for a double although its logarithm is not.
static double logarithm(VM *vm, Value value, double (*function)(double)) {
    if (!is_bigint(value) || integer_sign(value) < 0 || isfinite(integer_to_double(value)))
        return function(argument_within(vm, value, 0, HUGE_VAL));
    long exponent;
    double fraction = mpz_get_d_2exp(&exponent, VIEW(value));
    return function(fraction) + (double)exponent * function(2);
}

static Value math_log(VM *vm, Value self, Args args) {
    double result = logarithm(vm, args.at[0], log);
    return float_value(vm, args.count > 1 ? result / logarithm(vm, args.at[1], log) : result);
}

static Value math_log2(VM *vm, Value self, Args args) { return float_value(vm, logarithm(vm, args.at[0], log2)); }
static Value math_log10(VM *vm, Value self, Args args) { return float_value(vm, logarithm(vm, args.at[0], log10)); }

static Value apply_to_two(VM *vm, Args args, double (*function)(double, double)) {
    double first = argument(vm, args.at[0]);
    return float_value(vm, function(first, argument(vm, args.at[1])));
}

static Value math_atan2(VM *vm, Value self, Args args) { return apply_to_two(vm, args, atan2); }
static Value math_hypot(VM *vm, Value self, Args args) { return apply_to_two(vm, args, hypot); }

static Value math_ldexp(VM *vm, Value self, Args args) {
    double fraction = argument(vm, args.at[0]);
    return float_value(vm, ldexp(fraction, expect_int(vm, args.at[1])));
}

static Value math_frexp(VM *vm, Value self, Args args) {
    int exponent;
    double fraction = frexp(argument(vm, args.at[0]), &exponent);
    return ARRAY_OF(vm, float_value(vm, fraction), fixnum_value(exponent));
}

static Value math_gamma(VM *vm, Value self, Args args) {
    double x = argument(vm, args.at[0]);
    if (x == floor(x)) argument_within(vm, args.at[0], 0, HUGE_VAL);
    return float_value(vm, x == floor(x) ? round(tgamma(x)) : tgamma(x));
}

static Value math_lgamma(VM *vm, Value self, Args args) {
    int sign;
    double result = lgamma_r(argument_within(vm, args.at[0], -__DBL_MAX__, HUGE_VAL), &sign);
    return ARRAY_OF(vm, float_value(vm, result), fixnum_value(sign));
}

#define FUNCTION_ROW(name, lowest, highest) {#name, math_##name, ARITY(1, 1), MODULE_FUNCTION},

static const Builtin math_builtins[] = {
    {"log", math_log, ARITY(1, 2), MODULE_FUNCTION},       {"log2", math_log2, ARITY(1, 1), MODULE_FUNCTION},
    {"log10", math_log10, ARITY(1, 1), MODULE_FUNCTION},   {"atan2", math_atan2, ARITY(2, 2), MODULE_FUNCTION},
    {"hypot", math_hypot, ARITY(2, 2), MODULE_FUNCTION},   {"ldexp", math_ldexp, ARITY(2, 2), MODULE_FUNCTION},
    {"frexp", math_frexp, ARITY(1, 1), MODULE_FUNCTION},   {"gamma", math_gamma, ARITY(1, 1), MODULE_FUNCTION},
    {"lgamma", math_lgamma, ARITY(1, 1), MODULE_FUNCTION}, EACH_FUNCTION(FUNCTION_ROW){0},
};

void math_init(VM *vm) {
    Class *math = define_module(vm, vm->classes.object, "Math");
    define_class(vm, math, "DomainError", vm->errors.argument);
    define_constant(vm, math, "PI", float_value(vm, M_PI));
    define_constant(vm, math, "E", float_value(vm, M_E));
    define_builtins(vm, math, math_builtins);
}
