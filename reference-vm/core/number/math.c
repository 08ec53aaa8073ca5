// Math.
#include <float.h>
#include <math.h>

#include "core/number/numbers.h"

static inline double argument_within(VM *vm, Value value, double lowest, double highest) {
    double x = is_real(value) ? real_to_double(value) : expect_double(vm, value);
    if (!(x < lowest || x > highest)) return x;
    vm_raise(vm, vm->numbers->domain_error, "Numerical argument is out of domain - %s",
             symbol_text(vm->frame->scope.method->original_name));
}

static double argument(VM *vm, Value value) { return argument_within(vm, value, -HUGE_VAL, HUGE_VAL); }

static double square_root(double x) { return x == 0 ? 0 : sqrt(x); }

// One step of Newton's method makes the roots of perfect cubes exact.
static double cube_root(double x) {
    double root = cbrt(x);
    return isfinite(root) && root != 0 ? (2 * root + x / root / root) / 3 : root;
}

// The functions of one argument: Ruby's name, C's name and the domain.
// clang-format off
#define EACH_FUNCTION(X)                    \
    X(sin, sin, -HUGE_VAL, HUGE_VAL)        \
    X(cos, cos, -HUGE_VAL, HUGE_VAL)        \
    X(tan, tan, -HUGE_VAL, HUGE_VAL)        \
    X(asin, asin, -1, 1)                    \
    X(acos, acos, -1, 1)                    \
    X(atan, atan, -HUGE_VAL, HUGE_VAL)      \
    X(sinh, sinh, -HUGE_VAL, HUGE_VAL)      \
    X(cosh, cosh, -HUGE_VAL, HUGE_VAL)      \
    X(tanh, tanh, -HUGE_VAL, HUGE_VAL)      \
    X(asinh, asinh, -HUGE_VAL, HUGE_VAL)    \
    X(acosh, acosh, 1, HUGE_VAL)            \
    X(atanh, atanh, -1, 1)                  \
    X(exp, exp, -HUGE_VAL, HUGE_VAL)        \
    X(expm1, expm1, -HUGE_VAL, HUGE_VAL)    \
    X(log1p, log1p, -1, HUGE_VAL)           \
    X(sqrt, square_root, 0, HUGE_VAL)       \
    X(cbrt, cube_root, -HUGE_VAL, HUGE_VAL) \
    X(erf, erf, -HUGE_VAL, HUGE_VAL)        \
    X(erfc, erfc, -HUGE_VAL, HUGE_VAL)
// clang-format on

#define DEFINE_FUNCTION(name, function, lowest, highest)                                    \
    static Value math_##name(VM *vm, Value self, Args args) {                               \
        return float_value(vm, function(argument_within(vm, args.at[0], lowest, highest))); \
    }
EACH_FUNCTION(DEFINE_FUNCTION)

// A big Integer may be too large for a double although its logarithm is not.
static inline double logarithm(VM *vm, Value value, double (*function)(double)) {
    if (!is_bigint(value) || integer_sign(value) < 0 || bit_count(value) < DBL_MAX_EXP)
        return function(argument_within(vm, value, 0, HUGE_VAL));
    long exponent;
    double leading = ldexp(mpz_get_d_2exp(&exponent, VIEW(value)), DBL_MANT_DIG);
    return function(leading) + (double)(exponent - DBL_MANT_DIG) * function(2);
}

static Value math_log(VM *vm, Value self, Args args) {
    if (args.count == 1) return float_value(vm, logarithm(vm, args.at[0], log));
    double binary = logarithm(vm, args.at[0], log2);
    return float_value(vm, binary / logarithm(vm, args.at[1], log2));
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

enum { GREATEST_EXACT_FACTORIAL = 22 };

static Value math_gamma(VM *vm, Value self, Args args) {
    double x = argument(vm, args.at[0]);
    if (x == floor(x)) argument_within(vm, float_value(vm, x), 0, HUGE_VAL);
    if (x != floor(x) || x < 1 || x > GREATEST_EXACT_FACTORIAL + 1) return float_value(vm, tgamma(x));
    double factorial = 1;
    for (int factor = 2; factor < x; factor++) factorial *= factor;
    return float_value(vm, factorial);
}

static Value math_lgamma(VM *vm, Value self, Args args) {
    int sign;
    double result = lgamma_r(argument_within(vm, args.at[0], -DBL_MAX, HUGE_VAL), &sign);
    return ARRAY_OF(vm, float_value(vm, result), fixnum_value(sign));
}

#define FUNCTION_ROW(name, function, lowest, highest) {#name, math_##name, ARITY(1, 1), MODULE_FUNCTION},

static const Builtin math_builtins[] = {
    {"log", math_log, ARITY(1, 2), MODULE_FUNCTION},       {"log2", math_log2, ARITY(1, 1), MODULE_FUNCTION},
    {"log10", math_log10, ARITY(1, 1), MODULE_FUNCTION},   {"atan2", math_atan2, ARITY(2, 2), MODULE_FUNCTION},
    {"hypot", math_hypot, ARITY(2, 2), MODULE_FUNCTION},   {"ldexp", math_ldexp, ARITY(2, 2), MODULE_FUNCTION},
    {"frexp", math_frexp, ARITY(1, 1), MODULE_FUNCTION},   {"gamma", math_gamma, ARITY(1, 1), MODULE_FUNCTION},
    {"lgamma", math_lgamma, ARITY(1, 1), MODULE_FUNCTION}, EACH_FUNCTION(FUNCTION_ROW){0},
};

void math_init(VM *vm) {
    Class *math = define_module(vm, vm->classes.object, "Math");
    vm->numbers->domain_error = define_class(vm, math, "DomainError", vm->errors.argument);
    vm_pin(vm, object_value(vm->numbers->domain_error));
    define_constant(vm, math, "PI", float_value(vm, M_PI));
    define_constant(vm, math, "E", float_value(vm, M_E));
    define_builtins(vm, math, math_builtins);
}
