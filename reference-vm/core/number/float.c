// Float.
#include <float.h>
#include <math.h>
#include <stdio.h>

#include "core/number/numbers.h"

// The fewest digits that read back as the same number. Returns the position of the decimal point among them.
static int shortest_digits(double magnitude, char digits[static 32]) {
    for (int precision = magnitude < DBL_MIN ? 0 : DBL_DIG - 1;; precision++) {
        snprintf(digits, 32, "%.*e", precision, magnitude);
        if (strtod(digits, NULL) == magnitude) break;
    }
    char *end = strchr(digits, 'e');
    int point = (int)strtol(end + 1, NULL, 10) + 1;
    if (digits[1] == '.') memmove(digits + 1, digits + 2, --end - digits);
    while (end > digits + 1 && end[-1] == '0') end--;
    *end = '\0';
    return point;
}

static Value spell_float(VM *vm, double number) {
    if (isnan(number)) return string_from_text(vm, "NaN");
    const char *sign = signbit(number) ? "-" : "";
    if (isinf(number)) return string_format(vm, "%sInfinity", sign);
    char digits[32];
    int point = shortest_digits(fabs(number), digits);
    int count = (int)strlen(digits);
    if (point < -3 || point > DBL_DIG + 1)
        return string_format(vm, "%s%c.%se%+03d", sign, digits[0], count > 1 ? digits + 1 : "0", point - 1);
    if (point <= 0) return string_format(vm, "%s0.%.*s%s", sign, -point, "000", digits);
    if (point >= count) return string_format(vm, "%s%s%.*s.0", sign, digits, point - count, "0000000000000000");
    return string_format(vm, "%s%.*s.%s", sign, point, digits, digits + point);
}

Value float_to_string(VM *vm, double number) {
    Value text = spell_float(vm, number);
    as_string(text)->encoding = ENCODING_US_ASCII;
    return text;
}

double float_modulo(double dividend, double divisor) {
    double remainder = isinf(divisor) && isfinite(dividend) ? dividend : fmod(dividend, divisor);
    return divisor * remainder < 0 ? remainder + divisor : remainder;
}

Value float_power(VM *vm, Value base, Value exponent) {
    double x = real_to_double(base);
    double y = real_to_double(exponent);
    if (x < 0 && y != round(y) && !isnan(y))
        return vm_call(vm, vm_call(vm, base, SYM("to_c"), NO_ARGS), SYM("**"), ARGS(exponent));
    return float_value(vm, pow(x, y));
}

#define ARITHMETIC(function, name, result)                                                 \
    static Value function(VM *vm, Value self, Args args) {                                 \
        if (!is_real(args.at[0])) return coerce_and_call(vm, self, SYM(name), args.at[0]); \
        double x = as_float(self);                                                         \
        double y = real_to_double(args.at[0]);                                             \
        return result;                                                                     \
    }

static Value divide_with_remainder(VM *vm, double x, double y) {
    if (y == 0) raise_zero_division(vm);
    double remainder = float_modulo(x, y);
    double quotient = isinf(x) && !isinf(y)     ? x
                      : isinf(y) && isfinite(x) ? -(double)(remainder != x)
                                                : round((x - remainder) / y);
    return ARRAY_OF(vm, integer_from_double(vm, quotient), float_value(vm, remainder));
}

ARITHMETIC(float_add, "+", float_value(vm, x + y))
ARITHMETIC(float_subtract, "-", float_value(vm, x - y))
ARITHMETIC(float_multiply, "*", float_value(vm, (x) * (y)))
ARITHMETIC(float_divide, "/", float_value(vm, x / y))
ARITHMETIC(float_remainder, "%", float_value(vm, float_modulo(x, y)))
ARITHMETIC(float_divmod, "divmod", divide_with_remainder(vm, x, y))

static Value float_pow(VM *vm, Value self, Args args) {
    return is_real(args.at[0]) ? float_power(vm, self, args.at[0]) : coerce_and_call(vm, self, SYM("**"), args.at[0]);
}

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

// Rounding to a number of digits is the prelude's.
static Value round_with(VM *vm, Value self, Args args, double (*function)(double), Symbol to_digits) {
    return args.count == 0 ? integer_from_double(vm, function(as_float(self))) : vm_call(vm, self, to_digits, args);
}

static Value float_floor(VM *vm, Value self, Args args) { return round_with(vm, self, args, floor, SYM("__floor")); }
static Value float_ceil(VM *vm, Value self, Args args) { return round_with(vm, self, args, ceil, SYM("__ceil")); }
static Value float_round(VM *vm, Value self, Args args) { return round_with(vm, self, args, round, SYM("__round")); }

static const Builtin float_builtins[] = {
    {"+", float_add, ARITY(1, 1)},
    {"-", float_subtract, ARITY(1, 1)},
    {"*", float_multiply, ARITY(1, 1)},
    {"/", float_divide, ARITY(1, 1)},
    {"fdiv", float_divide, ARITY(1, 1)},
    {"quo", float_divide, ARITY(1, 1)},
    {"%", float_remainder, ARITY(1, 1)},
    {"modulo", float_remainder, ARITY(1, 1)},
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
    {"floor", float_floor, ARITY(0, 1)},
    {"ceil", float_ceil, ARITY(0, 1)},
    {"round", float_round, ARITY(0, 2)},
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
