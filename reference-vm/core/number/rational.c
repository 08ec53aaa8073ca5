// How Rationals and Complexes are made, and exact arithmetic on Rationals. The rest of both classes is in the prelude.
//
// Each is a frozen Instance with two fields. A Rational is in lowest terms, and its denominator is positive.
#include <float.h>
#include <math.h>

#include "core/number/numbers.h"

typedef struct {
    Value numerator, denominator;
} Fraction;

static Value pair_new(VM *vm, Class *klass, uint32_t shape, Value first, Value second) {
    Instance *pair = instance_with_room(vm, klass, 2);
    pair->object.shape = shape;
    instance_fields(pair)[0] = first;
    instance_fields(pair)[1] = second;
    return mark_frozen(object_value(pair));
}

static uint32_t pair_shape(VM *vm, Symbol first, Symbol second) {
    Value sample = object_value(hide(instance_with_room(vm, vm->classes.object, 2)));
    field_set(vm, sample, first, NIL);
    field_set(vm, sample, second, NIL);
    return as_object(sample)->shape;
}

Value rational_new(VM *vm, Value numerator, Value denominator) {
    return pair_new(vm, vm->numbers->rational, vm->numbers->rational_shape, numerator, denominator);
}

Value complex_new(VM *vm, Value real, Value imaginary) {
    return pair_new(vm, vm->numbers->complex, vm->numbers->complex_shape, real, imaginary);
}

static Fraction fraction_of(Value exact) {
    if (is_integer(exact)) return (Fraction){exact, fixnum_value(1)};
    return (Fraction){instance_fields(as_instance(exact))[0], instance_fields(as_instance(exact))[1]};
}

uint64_t greatest_common_divisor(uint64_t first, uint64_t second) {
    return first == 0 || second == 0 ? first | second : mpn_gcd_1(&first, 1, second);
}

static Value reduce(VM *vm, int64_t numerator, int64_t denominator) {
    int64_t common = (int64_t)greatest_common_divisor(labs(numerator), labs(denominator));
    if (denominator < 0) common = -common;
    return rational_new(vm, integer_from_int64(vm, numerator / common), integer_from_int64(vm, denominator / common));
}

// Products of such parts, and sums of two products, fit an int64_t.
static bool is_small(Fraction fraction) {
    return both_fixnums(fraction.numerator, fraction.denominator) &&
           (labs(as_fixnum(fraction.numerator)) | as_fixnum(fraction.denominator)) <= INT32_MAX;
}

typedef struct {
    mpq_t number;
    IntegerView numerator, denominator;
} FractionView;

static mpq_srcptr fraction_view(FractionView *view, Fraction fraction) {
    *mpq_numref(view->number) = *integer_view(&view->numerator, fraction.numerator);
    *mpq_denref(view->number) = *integer_view(&view->denominator, fraction.denominator);
    return view->number;
}

#define FRACTION_VIEW(fraction) fraction_view(&(FractionView){0}, fraction)

static Value apply(VM *vm, void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr), Fraction left, Fraction right) {
    check_integer_size(vm, limb_count(left.numerator) + limb_count(left.denominator) + limb_count(right.numerator) +
                               limb_count(right.denominator));
    mpq_t result;
    mpq_init(result);
    operation(result, FRACTION_VIEW(left), FRACTION_VIEW(right));
    return rational_new(vm, integer_adopt(vm, mpq_numref(result)), integer_adopt(vm, mpq_denref(result)));
}

// The quotient gets two or three bits more than a double holds, and the last one tells whether it is inexact.
double quotient_to_double(VM *vm, Value dividend, Value divisor) {
    if (both_fixnums(dividend, divisor) && (labs(as_fixnum(dividend)) | labs(as_fixnum(divisor))) >> DBL_MANT_DIG == 0)
        return (double)as_fixnum(dividend) / (double)as_fixnum(divisor);
    mpz_ptr quotient = RESULT(vm);
    mpz_ptr rest = SECOND_RESULT(vm);
    int64_t exponent = (int64_t)bit_count(dividend) - (int64_t)bit_count(divisor);
    int64_t scale = DBL_MANT_DIG + 2 - MAXIMUM(exponent, DBL_MIN_EXP);
    mpz_mul_2exp(quotient, VIEW(dividend), MAXIMUM(scale, 0));
    mpz_mul_2exp(rest, VIEW(divisor), MAXIMUM(-scale, 0));
    mpz_tdiv_qr(quotient, rest, quotient, rest);
    long double magnitude = ldexpl(mpz_get_ui(quotient) | (mpz_sgn(rest) != 0), (int)MINIMUM(-scale, DBL_MAX_EXP));
    return copysign((double)magnitude, (integer_sign(dividend) < 0) == (integer_sign(divisor) < 0) ? 1 : -1);
}

static Value rational_to_f(VM *vm, Value self, Args args) {
    Fraction fraction = fraction_of(self);
    return float_value(vm, quotient_to_double(vm, fraction.numerator, fraction.denominator));
}

static Value operate_inexactly(VM *vm, Value self, Symbol name, Args args) {
    if (is_float(args.at[0])) return vm_call(vm, rational_to_f(vm, self, NO_ARGS), name, ARGS(args.at[0]));
    return coerce_and_call(vm, self, name, args.at[0]);
}

// The last two arguments are the parts of the result for a/b and c/d.
#define ARITHMETIC(function, name, operation, top, bottom)                                  \
    static Value function(VM *vm, Value self, Args args) {                                  \
        if (!is_exact(vm, args.at[0])) return operate_inexactly(vm, self, SYM(name), args); \
        Fraction left = fraction_of(self), right = fraction_of(args.at[0]);                 \
        if (!is_small(left) || !is_small(right)) return apply(vm, operation, left, right);  \
        int64_t a = as_fixnum(left.numerator), b = as_fixnum(left.denominator);             \
        int64_t c = as_fixnum(right.numerator), d = as_fixnum(right.denominator);           \
        return reduce(vm, top, bottom);                                                     \
    }

// clang-format off
ARITHMETIC(rational_add, "+", mpq_add, a * d + c * b, b * d)
ARITHMETIC(rational_subtract, "-", mpq_sub, a * d - c * b, b * d)
ARITHMETIC(rational_multiply, "*", mpq_mul, a * c, b * d)
ARITHMETIC(divide_by_nonzero, "/", mpq_div, a * d, b * c)
// clang-format on

// It serves Integers too, as `__over`.
static Value rational_divide(VM *vm, Value self, Args args) {
    if (is_exact(vm, args.at[0]) && fraction_of(args.at[0]).numerator == fixnum_value(0)) raise_zero_division(vm);
    if (both_fixnums(self, args.at[0])) return reduce(vm, as_fixnum(self), as_fixnum(args.at[0]));
    return divide_by_nonzero(vm, self, args);
}

Value exact_quotient(VM *vm, Value dividend, Value divisor) { return rational_divide(vm, dividend, ARGS(divisor)); }

static Value rational_compare(VM *vm, Value self, Args args) {
    if (is_float(args.at[0])) return operate_inexactly(vm, self, SYM("<=>"), args);
    if (!is_exact(vm, args.at[0])) return coerce_and_compare(vm, self, args.at[0]);
    Fraction left = fraction_of(self);
    Fraction right = fraction_of(args.at[0]);
    int64_t order = is_small(left) && is_small(right) ? as_fixnum(left.numerator) * as_fixnum(right.denominator) -
                                                            as_fixnum(right.numerator) * as_fixnum(left.denominator)
                                                      : mpq_cmp(FRACTION_VIEW(left), FRACTION_VIEW(right));
    return fixnum_value(ORDER(order, 0));
}

static Value rational_equal(VM *vm, Value self, Args args) {
    Value other = args.at[0];
    if (is_float(other)) return operate_inexactly(vm, self, SYM("=="), args);
    if (!is_exact(vm, other)) return boolean_value(is_truthy(vm_call(vm, other, SYM("=="), ARGS(self))));
    return boolean_value(compare_reals(fraction_of(self).numerator, fraction_of(other).numerator) == 0 &&
                         compare_reals(fraction_of(self).denominator, fraction_of(other).denominator) == 0);
}

static Value rational_numerator(VM *vm, Value self, Args args) { return fraction_of(self).numerator; }
static Value rational_denominator(VM *vm, Value self, Args args) { return fraction_of(self).denominator; }

static const Builtin rational_builtins[] = {
    {"+", rational_add, ARITY(1, 1)},
    {"-", rational_subtract, ARITY(1, 1)},
    {"*", rational_multiply, ARITY(1, 1)},
    {"/", rational_divide, ARITY(1, 1)},
    {"quo", rational_divide, ARITY(1, 1)},
    {"<=>", rational_compare, ARITY(1, 1)},
    {"==", rational_equal, ARITY(1, 1)},
    {"to_f", rational_to_f, ARITY(0, 0)},
    {"numerator", rational_numerator, ARITY(0, 0), LEAF},
    {"denominator", rational_denominator, ARITY(0, 0), LEAF},
    {"new", SINGLETON, UNDEFINE},
    {"allocate", SINGLETON, UNDEFINE},
    {0},
};

static Value complex_of(VM *vm, Value self, Args args) {
    return pair_new(vm, as_class(self), vm->numbers->complex_shape, args.at[0], args.at[1]);
}

static Value expect_real(VM *vm, Value value) {
    return is_real(value) ? value
                          : vm_keep(vm, vm_call(vm, object_value(vm->numbers->complex), SYM("__real"), ARGS(value)));
}

static Value complex_rectangular(VM *vm, Value self, Args args) {
    Value real = expect_real(vm, args.at[0]);
    return complex_of(vm, self, ARGS(real, expect_real(vm, arg_or(args, 1, fixnum_value(0)))));
}

// The size of a number that lies exactly on an axis is that of its other part, which may be exact too.
static Value complex_abs(VM *vm, Value self, Args args) {
    const Value *parts = instance_fields(as_instance(self));
    if (parts[0] == fixnum_value(0) || parts[1] == fixnum_value(0))
        return vm_call(vm, parts[parts[0] == fixnum_value(0)], SYM("abs"), NO_ARGS);
    double real = expect_double(vm, parts[0]);
    return float_value(vm, hypot(real, expect_double(vm, parts[1])));
}

static const Builtin complex_builtins[] = {
    {"abs", complex_abs, ARITY(0, 0)},
    {"magnitude", complex_abs, ARITY(0, 0)},
    {"rectangular", complex_rectangular, ARITY(1, 2), SINGLETON},
    {"rect", complex_rectangular, ARITY(1, 2), SINGLETON},
    {"__of", complex_of, ARITY(2, 2), SINGLETON, LEAF},
    {"new", SINGLETON, UNDEFINE},
    {"allocate", SINGLETON, UNDEFINE},
    {"%", UNDEFINE},
    {"<", UNDEFINE},
    {"<=", UNDEFINE},
    {">", UNDEFINE},
    {">=", UNDEFINE},
    {"between?", UNDEFINE},
    {"clamp", UNDEFINE},
    {"div", UNDEFINE},
    {"divmod", UNDEFINE},
    {"modulo", UNDEFINE},
    {"remainder", UNDEFINE},
    {"floor", UNDEFINE},
    {"ceil", UNDEFINE},
    {"round", UNDEFINE},
    {"truncate", UNDEFINE},
    {"step", UNDEFINE},
    {"i", UNDEFINE},
    {"positive?", UNDEFINE},
    {"negative?", UNDEFINE},
    {0},
};

static const Builtin integer_builtins[] = {{"__over", rational_divide, ARITY(1, 1)}, {0}};

// Both leave anything but plain parts to the prelude.
static Value kernel_rational(VM *vm, Value self, Args args) {
    if (args.count == 2 && is_integer(args.at[0]) && is_integer(args.at[1]))
        return exact_quotient(vm, args.at[0], args.at[1]);
    Value number = args.count == 1 && is_string(args.at[0]) ? string_to_rational(vm, as_string(args.at[0]), true) : NIL;
    return number != NIL ? number : vm_call(vm, object_value(vm->numbers->rational), SYM("__from"), args);
}

static Value kernel_complex(VM *vm, Value self, Args args) {
    if (args.count == 2 && is_real(args.at[0]) && is_real(args.at[1])) return complex_new(vm, args.at[0], args.at[1]);
    return vm_call(vm, object_value(vm->numbers->complex), SYM("__from"), args);
}

static const Builtin kernel_builtins[] = {
    {"Rational", kernel_rational, ARITY(0, MANY), MODULE_FUNCTION},
    {"Complex", kernel_complex, ARITY(0, MANY), MODULE_FUNCTION},
    {0},
};

static Value literal_rational(VM *vm, Value self, Args args) { return exact_quotient(vm, args.at[0], args.at[1]); }

static Value literal_imaginary(VM *vm, Value self, Args args) { return complex_new(vm, fixnum_value(0), args.at[0]); }

static const Builtin literal_builtins[] = {
    {"__rational", literal_rational, ARITY(2, 2)},
    {"__imaginary", literal_imaginary, ARITY(1, 1), LEAF},
    {0},
};

static Class *define_pair_class(VM *vm, const char *name, const Builtin *builtins) {
    Class *klass = define_class(vm, vm->classes.object, name, vm->classes.numeric);
    vm_pin(vm, object_value(klass));
    klass->allocate = NULL;
    define_builtins(vm, klass, builtins);
    return klass;
}

void rational_init(VM *vm) {
    Numbers *numbers = vm->numbers;
    numbers->rational = define_pair_class(vm, "Rational", rational_builtins);
    numbers->rational_shape = pair_shape(vm, SYM("numerator"), SYM("denominator"));
    numbers->complex = define_pair_class(vm, "Complex", complex_builtins);
    numbers->complex_shape = pair_shape(vm, SYM("real"), SYM("imaginary"));
    define_constant(vm, numbers->complex, "I", complex_new(vm, fixnum_value(0), fixnum_value(1)));
    define_builtins(vm, vm->classes.integer, integer_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    define_builtins(vm, class_of(vm, vm->core), literal_builtins);
}
