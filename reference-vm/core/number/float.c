// Float: arithmetic and constants.
#include <float.h>
#include <math.h>

#include "core/number/numbers.h"

// Some processors give 0.0 / 0.0 a sign, which `pack` would show.
Value float_quotient(VM *vm, double dividend, double divisor) {
    return float_value(vm, dividend == 0 && divisor == 0 ? NAN : dividend / divisor);
}

static double modulo(VM *vm, double dividend, double divisor) {
    if (divisor == 0) raise_zero_division(vm);
    double rest = fmod(dividend, divisor);
    return divisor * rest < 0 ? rest + divisor : rest;
}

Value float_modulus(VM *vm, double dividend, double divisor) { return float_value(vm, modulo(vm, dividend, divisor)); }

Value float_divide_with_modulus(VM *vm, double dividend, double divisor) {
    double rest = modulo(vm, dividend, divisor);
    double whole = isinf(dividend) && isfinite(divisor)   ? dividend
                   : isinf(divisor) && isfinite(dividend) ? -(double)(rest != dividend)
                                                          : round((dividend - rest) / divisor);
    return ARRAY_OF(vm, integer_from_double(vm, whole), float_value(vm, rest));
}

// A negative base to a fractional power is a Complex. Half turns are told apart, so that square roots come out exact.
Value float_power(VM *vm, double base, double exponent) {
    if (exponent == 2) return float_value(vm, base * base);
    if (!(base < 0) || exponent == round(exponent)) return float_value(vm, pow(base, exponent));
    double length = pow(-base, exponent);
    double whole;
    double fraction = modf(exponent, &whole);
    if (fabs(fraction) == 0.5) {
        bool points_down = (fmod(whole, 2) != 0) != (fraction < 0);
        return complex_new(vm, FLONUM_ZERO, float_value(vm, points_down ? -length : length));
    }
    return complex_new(vm, float_value(vm, length * cos(exponent * M_PI)),
                       float_value(vm, length * sin(exponent * M_PI)));
}

#define ARITHMETIC(function, name, result)                                                 \
    static Value function(VM *vm, Value self, Args args) {                                 \
        if (!is_real(args.at[0])) return coerce_and_call(vm, self, SYM(name), args.at[0]); \
        double x = as_float(self);                                                         \
        double y = real_to_double(args.at[0]);                                             \
        return result;                                                                     \
    }

ARITHMETIC(float_add, "+", float_value(vm, x + y))
ARITHMETIC(float_subtract, "-", float_value(vm, x - y))
ARITHMETIC(float_multiply, "*", float_value(vm, (x) * (y)))
ARITHMETIC(float_divide, "/", float_quotient(vm, x, y))
ARITHMETIC(float_modulo, "%", float_modulus(vm, x, y))
ARITHMETIC(float_divmod, "divmod", float_divide_with_modulus(vm, x, y))
ARITHMETIC(float_pow, "**", float_power(vm, x, y))

static Value float_negate(VM *vm, Value self, Args args) { return float_value(vm, -as_float(self)); }
static Value float_abs(VM *vm, Value self, Args args) { return float_value(vm, fabs(as_float(self))); }
static Value float_itself(VM *vm, Value self, Args args) { return self; }
static Value float_to_i(VM *vm, Value self, Args args) { return integer_from_double(vm, as_float(self)); }
static Value float_to_s(VM *vm, Value self, Args args) { return float_to_string(vm, as_float(self)); }
static Value float_is_nan(VM *vm, Value self, Args args) { return boolean_value(isnan(as_float(self))); }
static Value float_is_finite(VM *vm, Value self, Args args) { return boolean_value(isfinite(as_float(self))); }
static Value float_is_infinite(VM *vm, Value self, Args args) {
    return isinf(as_float(self)) ? fixnum_value(as_float(self) < 0 ? -1 : 1) : NIL;
}
static Value float_next(VM *vm, Value self, Args args) { return float_value(vm, nextafter(as_float(self), HUGE_VAL)); }
static Value float_previous(VM *vm, Value self, Args args) {
    return float_value(vm, nextafter(as_float(self), -HUGE_VAL));
}

// first.__step_count(last, step, exclusive): how many Floats a walk takes, allowing for the error of the division.
static Value float_step_count(VM *vm, Value self, Args args) {
    double first = as_float(self);
    double step = expect_double(vm, args.at[1]);
    double last = args.at[0] == NIL ? copysign(HUGE_VAL, step) : expect_double(vm, args.at[0]);
    if (isinf(step)) return fixnum_value(step > 0 ? first <= last : first >= last);
    double steps = step == 0 ? HUGE_VAL : (last - first) / step;
    if (steps == HUGE_VAL) return float_value(vm, steps);
    bool is_exclusive = is_truthy(args.at[2]);
    if (!(is_exclusive ? steps > 0 : steps >= 0)) return fixnum_value(0);
    double error = fmin((fabs(first) + fabs(last) + fabs(last - first)) / fabs(step) * DBL_EPSILON, 0.5);
    double whole = !is_exclusive ? floor(steps + error) : steps < 1 ? 0 : floor(steps - error);
    double beyond = (whole + 1) * step + first;
    return integer_from_double(vm, whole + 1 + (is_exclusive && (first < last ? beyond < last : beyond > last)));
}

static const Builtin float_builtins[] = {
    {"__step_count", float_step_count, ARITY(3, 3)},
    {"+", float_add, ARITY(1, 1)},
    {"-", float_subtract, ARITY(1, 1)},
    {"*", float_multiply, ARITY(1, 1)},
    {"/", float_divide, ARITY(1, 1)},
    {"fdiv", float_divide, ARITY(1, 1)},
    {"quo", float_divide, ARITY(1, 1)},
    {"%", float_modulo, ARITY(1, 1)},
    {"modulo", float_modulo, ARITY(1, 1)},
    {"divmod", float_divmod, ARITY(1, 1)},
    {"**", float_pow, ARITY(1, 1)},
    {"-@", float_negate, ARITY(0, 0), LEAF},
    {"abs", float_abs, ARITY(0, 0), LEAF},
    {"magnitude", float_abs, ARITY(0, 0), LEAF},
    {"to_f", float_itself, ARITY(0, 0), LEAF},
    {"to_i", float_to_i, ARITY(0, 0)},
    {"to_int", float_to_i, ARITY(0, 0)},
    {"to_s", float_to_s, ARITY(0, 0), LEAF},
    {"inspect", float_to_s, ARITY(0, 0), LEAF},
    {"nan?", float_is_nan, ARITY(0, 0), LEAF},
    {"finite?", float_is_finite, ARITY(0, 0), LEAF},
    {"infinite?", float_is_infinite, ARITY(0, 0), LEAF},
    {"next_float", float_next, ARITY(0, 0), LEAF},
    {"prev_float", float_previous, ARITY(0, 0), LEAF},
    {"new", SINGLETON, UNDEFINE},
    {0},
};

void float_init(VM *vm) {
    static const struct {
        const char *name;
        double value;
    } floats[] = {{"INFINITY", HUGE_VAL}, {"NAN", NAN}, {"EPSILON", DBL_EPSILON}, {"MAX", DBL_MAX}, {"MIN", DBL_MIN}},
      integers[] = {{"DIG", DBL_DIG},
                    {"MANT_DIG", DBL_MANT_DIG},
                    {"RADIX", FLT_RADIX},
                    {"MAX_EXP", DBL_MAX_EXP},
                    {"MIN_EXP", DBL_MIN_EXP},
                    {"MAX_10_EXP", DBL_MAX_10_EXP},
                    {"MIN_10_EXP", DBL_MIN_10_EXP}};
    Class *klass = vm->classes.float_class;
    for (size_t i = 0; i < COUNT_OF(floats); i++)
        define_constant(vm, klass, floats[i].name, float_value(vm, floats[i].value));
    for (size_t i = 0; i < COUNT_OF(integers); i++)
        define_constant(vm, klass, integers[i].name, fixnum_value((int64_t)integers[i].value));
    define_builtins(vm, klass, comparison_builtins);
    define_builtins(vm, klass, float_builtins);
}
