// Integer: arithmetic and conversions. Each operation has a way for fixnums, and leaves the rest to GMP.
#include <float.h>
#include <math.h>

#include "core/number/numbers.h"

#define ZERO fixnum_value(0)
#define ONE fixnum_value(1)

void raise_zero_division(VM *vm) { vm_raise(vm, vm->errors.zero_division, "divided by 0"); }

// GMP would truncate. So the leading 64 bits are converted, with the last one set if any bit below them is.
double integer_to_double(Value integer) {
    if (is_fixnum(integer)) return (double)as_fixnum(integer);
    mpz_srcptr number = as_bigint(integer)->number;
    mp_size_t top = (mp_size_t)mpz_size(number) - 1;
    int unused = __builtin_clzl(mpz_getlimbn(number, top));
    int64_t dropped = top * GMP_NUMB_BITS - unused;
    if (dropped > DBL_MAX_EXP) return mpz_sgn(number) * HUGE_VAL;
    __uint128_t window = ((__uint128_t)mpz_getlimbn(number, top) << 64 | mpz_getlimbn(number, top - 1)) << unused;
    uint64_t leading = (uint64_t)(window >> 64) | ((int64_t)mpz_scan1(number, 0) < dropped);
    return mpz_sgn(number) * ldexp((double)leading, (int)dropped);
}

Value integer_from_double(VM *vm, double number) {
    if (fabs(number) < 0x1p62) return fixnum_value((int64_t)number);
    if (!isfinite(number)) vm_raise(vm, vm->errors.float_domain, "%s", as_string(float_to_string(vm, number))->bytes);
    mpz_set_d(RESULT(vm), number);
    return take_result(vm);
}

// Inlined, so that the usual bases divide by a constant.
ALWAYS_INLINE Value fixnum_to_string(VM *vm, int64_t number, unsigned base) {
    char text[64];
    char *start = text + sizeof text;
    uint64_t rest = labs(number);
    do *--start = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    while (rest /= base);
    if (number < 0) *--start = '-';
    return string_new(vm, start, text + sizeof text - start);
}

static Value bigint_to_string(VM *vm, mpz_srcptr number, int base) {
    String *digits = string_with_capacity(vm, mpz_sizeinbase(number, base) + 1);
    string_set_length(digits, strlen(mpz_get_str(digits->bytes, base, number)));
    return object_value(digits);
}

Value integer_to_string(VM *vm, Value integer, int base) {
    Value digits = !is_fixnum(integer) ? bigint_to_string(vm, as_bigint(integer)->number, base)
                   : base == 10        ? fixnum_to_string(vm, as_fixnum(integer), 10)
                   : base == 16        ? fixnum_to_string(vm, as_fixnum(integer), 16)
                   : base == 2         ? fixnum_to_string(vm, as_fixnum(integer), 2)
                                       : fixnum_to_string(vm, as_fixnum(integer), base);
    as_string(digits)->encoding = ENCODING_US_ASCII;
    as_string(digits)->content = CONTENT_ASCII;
    return digits;
}

static inline Value difference(VM *vm, Value left, Value right) {
    return both_fixnums(left, right) ? integer_from_int64(vm, as_fixnum(left) - as_fixnum(right))
                                     : integer_apply(vm, mpz_sub, left, right);
}

Value integer_product(VM *vm, Value left, Value right) {
    if (both_fixnums(left, right)) return integer_from_int128(vm, (__int128)as_fixnum(left) * as_fixnum(right));
    check_integer_size(vm, limb_count(left) + limb_count(right));
    return integer_apply(vm, mpz_mul, left, right);
}

static Value quotient(VM *vm, Value left, Value right) {
    if (right == ZERO) raise_zero_division(vm);
    if (both_fixnums(left, right)) return integer_from_int64(vm, floored_quotient(as_fixnum(left), as_fixnum(right)));
    // Truncating saves working out the remainder.
    return integer_apply(vm, integer_sign(left) == integer_sign(right) ? mpz_tdiv_q : mpz_fdiv_q, left, right);
}

static Value modulus(VM *vm, Value left, Value right) {
    if (right == ZERO) raise_zero_division(vm);
    if (both_fixnums(left, right)) return fixnum_value(floored_remainder(as_fixnum(left), as_fixnum(right)));
    if (is_fixnum(right) && as_fixnum(right) > 0)
        return fixnum_value((int64_t)mpz_fdiv_ui(as_bigint(left)->number, as_fixnum(right)));
    return integer_apply(vm, mpz_fdiv_r, left, right);
}

// Coercing a factor would give it an imaginary part, whose products could make an exact part of the result inexact.
static Value operate_on_other(VM *vm, Value self, Symbol name, Value other) {
    if (name == SYM("*") && is_fixnum(self) && real_class_of(vm, other) == vm->numbers->complex)
        return vm_call(vm, other, name, ARGS(self));
    return coerce_and_call(vm, self, name, other);
}

// The last two arguments are the results for an Integer `other`, and for a Float, as `x` and `y`.
#define ARITHMETIC(function, name, exactly, inexactly)                             \
    static Value function(VM *vm, Value self, Args args) {                         \
        Value other = args.at[0];                                                  \
        if (is_integer(other)) return exactly;                                     \
        if (!is_float(other)) return operate_on_other(vm, self, SYM(name), other); \
        double x = integer_to_double(self);                                        \
        double y = as_float(other);                                                \
        return inexactly;                                                          \
    }

static Value divide_with_modulus(VM *vm, Value left, Value right) {
    if (right == ZERO) raise_zero_division(vm);
    if (both_fixnums(left, right)) return ARRAY_OF(vm, quotient(vm, left, right), modulus(vm, left, right));
    mpz_fdiv_qr(RESULT(vm), SECOND_RESULT(vm), VIEW(left), VIEW(right));
    return ARRAY_OF(vm, take_result(vm), integer_take(vm, SECOND_RESULT(vm)));
}

static Value floor_of_quotient(VM *vm, double x, double y) {
    if (y == 0) raise_zero_division(vm);
    return integer_from_double(vm, floor(x / y));
}

ARITHMETIC(integer_add, "+", integer_sum(vm, self, other), float_value(vm, x + y))
ARITHMETIC(integer_subtract, "-", difference(vm, self, other), float_value(vm, x - y))
ARITHMETIC(integer_multiply, "*", integer_product(vm, self, other), float_value(vm, (x) * (y)))
ARITHMETIC(integer_divide, "/", quotient(vm, self, other), float_quotient(vm, x, y))
ARITHMETIC(integer_div, "div", quotient(vm, self, other), floor_of_quotient(vm, x, y))
ARITHMETIC(integer_modulo, "%", modulus(vm, self, other), float_modulus(vm, x, y))
ARITHMETIC(integer_divmod, "divmod", divide_with_modulus(vm, self, other), float_divide_with_modulus(vm, x, y))
ARITHMETIC(integer_fdiv, "fdiv",
           other == ZERO ? float_quotient(vm, integer_sign(self), 0)
                         : float_value(vm, quotient_to_double(vm, self, other)),
           float_quotient(vm, x, y))

static Value integer_remainder(VM *vm, Value self, Args args) {
    Value other = args.at[0];
    if (!is_integer(other)) return vm_call(vm, self, SYM("__remainder"), ARGS(other));
    if (other == ZERO) raise_zero_division(vm);
    return both_fixnums(self, other) ? fixnum_value(as_fixnum(self) % as_fixnum(other))
                                     : integer_apply(vm, mpz_tdiv_r, self, other);
}

Value natural_power(VM *vm, Value base, Value exponent) {
    if (exponent == ZERO || base == ONE) return ONE;
    if (base == fixnum_value(-1)) return integer_is_odd(exponent) ? base : ONE;
    if (base == ZERO) return ZERO;
    if (is_fixnum(base) && is_fixnum(exponent) && as_fixnum(exponent) < 64) {
        int64_t power = 1;
        int64_t left = as_fixnum(exponent);
        while (left > 0 && !__builtin_mul_overflow(power, as_fixnum(base), &power)) left--;
        if (left == 0) return integer_from_int64(vm, power);
    }
    long scale;
    double fraction = fabs(mpz_get_d_2exp(&scale, VIEW(base)));
    if (integer_to_double(exponent) * ((double)scale + log2(fraction)) >= (double)INTEGER_MOST_BITS)
        vm_raise(vm, vm->errors.argument, "exponent is too large");
    mpz_pow_ui(RESULT(vm), VIEW(base), as_fixnum(exponent));
    return take_result(vm);
}

static Value integer_power(VM *vm, Value self, Args args) {
    Value exponent = args.at[0];
    if (is_float(exponent)) {
        if (self == ZERO && isnan(as_float(exponent))) return FLONUM_ZERO;
        return float_power(vm, integer_to_double(self), as_float(exponent));
    }
    if (!is_integer(exponent)) return coerce_and_call(vm, self, SYM("**"), exponent);
    if (integer_sign(exponent) >= 0 || self == ONE || self == fixnum_value(-1))
        return natural_power(vm, self, exponent);
    return exact_quotient(vm, ONE, natural_power(vm, self, difference(vm, ZERO, exponent)));
}

// The modulus fits 32 bits, so no product overflows.
static uint64_t small_modular_power(uint64_t base, uint64_t exponent, uint64_t divisor) {
    uint64_t power = 1 % divisor;
    for (; exponent > 0; exponent >>= 1) {
        if (exponent & 1) power = power * base % divisor;
        base = base * base % divisor;
    }
    return power;
}

static Value integer_pow(VM *vm, Value self, Args args) {
    if (args.count == 1) return integer_power(vm, self, args);
    Value exponent = args.at[0];
    Value divisor = args.at[1];
    if (!is_integer(exponent))
        vm_raise(vm, vm->errors.type, "Integer#pow() 2nd argument not allowed unless a 1st argument is integer");
    if (integer_sign(exponent) < 0)
        vm_raise(vm, vm->errors.range, "Integer#pow() 1st argument cannot be negative when 2nd argument specified");
    if (!is_integer(divisor))
        vm_raise(vm, vm->errors.type, "Integer#pow() 2nd argument not allowed unless all arguments are integers");
    Value base = modulus(vm, self, divisor);
    if (both_fixnums(exponent, divisor) && (uint64_t)as_fixnum(divisor) <= UINT32_MAX)
        return fixnum_value((int64_t)small_modular_power(as_fixnum(base), as_fixnum(exponent), as_fixnum(divisor)));
    mpz_powm(RESULT(vm), VIEW(base), VIEW(exponent), VIEW(divisor));
    return modulus(vm, take_result(vm), divisor);
}

static Value integer_negate(VM *vm, Value self, Args args) { return difference(vm, ZERO, self); }
static Value integer_abs(VM *vm, Value self, Args args) {
    return integer_sign(self) < 0 ? difference(vm, ZERO, self) : self;
}
static Value integer_succ(VM *vm, Value self, Args args) { return integer_sum(vm, self, ONE); }
static Value integer_pred(VM *vm, Value self, Args args) { return difference(vm, self, ONE); }
static Value integer_itself(VM *vm, Value self, Args args) { return self; }
static Value integer_to_f(VM *vm, Value self, Args args) { return float_value(vm, integer_to_double(self)); }
static Value integer_odd(VM *vm, Value self, Args args) { return boolean_value(integer_is_odd(self)); }
static Value integer_even(VM *vm, Value self, Args args) { return boolean_value(!integer_is_odd(self)); }

static Value integer_gcd(VM *vm, Value self, Args args) {
    Value other = args.at[0];
    if (!is_integer(other)) vm_raise(vm, vm->errors.type, "not an integer");
    if (!both_fixnums(self, other)) return integer_apply(vm, mpz_gcd, self, other);
    return integer_from_int64(vm, (int64_t)greatest_common_divisor(labs(as_fixnum(self)), labs(as_fixnum(other))));
}

static Value integer_lcm(VM *vm, Value self, Args args) {
    Value common = integer_gcd(vm, self, args);
    return common == ZERO ? ZERO
                          : integer_abs(vm, integer_product(vm, quotient(vm, self, common), args.at[0]), NO_ARGS);
}

static Value integer_sqrt(VM *vm, Value self, Args args) {
    Value number = convert_to_integer(vm, args.at[0]);
    if (integer_sign(number) < 0)
        vm_raise(vm, vm->numbers->domain_error, "Numerical argument is out of domain - \"isqrt\"");
    if (is_fixnum(number) && as_fixnum(number) >> (DBL_MANT_DIG - 1) == 0)
        return fixnum_value((int64_t)sqrt((double)as_fixnum(number)));
    mpz_sqrt(RESULT(vm), VIEW(number));
    return take_result(vm);
}

// A long number is first split into digits of the base's square, which keeps the divisions balanced.
static void append_digits(VM *vm, Array *digits, Value number, Value base) {
    if (both_fixnums(number, base)) {
        uint64_t rest = as_fixnum(number);
        do array_push(vm, digits, fixnum_value((int64_t)(rest % as_fixnum(base))));
        while (rest /= as_fixnum(base));
    } else if (compare_reals(number, base) < 0) {
        array_push(vm, digits, number);
    } else {
        Array *pairs = array_new(vm);
        append_digits(vm, pairs, number, integer_product(vm, base, base));
        for (size_t i = 0; i < pairs->length; i++) {
            const Array *pair = as_array(divide_with_modulus(vm, pairs->items[i], base));
            array_push(vm, digits, pair->items[1]);
            if (pair->items[0] != ZERO || i + 1 < pairs->length) array_push(vm, digits, pair->items[0]);
        }
    }
}

static Value integer_digits(VM *vm, Value self, Args args) {
    if (integer_sign(self) < 0) vm_raise(vm, vm->numbers->domain_error, "out of domain");
    Value base = args.count > 0 ? convert_to_integer(vm, args.at[0]) : fixnum_value(10);
    if (integer_sign(base) < 0) vm_raise(vm, vm->errors.argument, "negative radix");
    if (base == ZERO || base == ONE) vm_raise(vm, vm->errors.argument, "invalid radix %ld", as_fixnum(base));
    Array *digits = array_with_capacity(vm, 11);
    append_digits(vm, digits, self, base);
    return object_value(digits);
}

static Value integer_to_s(VM *vm, Value self, Args args) {
    int base = args.count > 0 ? expect_int(vm, args.at[0]) : 10;
    if (base < 2 || base > 36) vm_raise(vm, vm->errors.argument, "invalid radix %d", base);
    return integer_to_string(vm, self, base);
}

static Value integer_try_convert(VM *vm, Value self, Args args) {
    return convert_with(vm, args.at[0], is_integer, "Integer", SYM("to_int"), false);
}

static const Builtin integer_builtins[] = {
    {"+", integer_add, ARITY(1, 1)},
    {"-", integer_subtract, ARITY(1, 1)},
    {"*", integer_multiply, ARITY(1, 1)},
    {"/", integer_divide, ARITY(1, 1)},
    {"%", integer_modulo, ARITY(1, 1)},
    {"modulo", integer_modulo, ARITY(1, 1)},
    {"remainder", integer_remainder, ARITY(1, 1)},
    {"divmod", integer_divmod, ARITY(1, 1)},
    {"div", integer_div, ARITY(1, 1)},
    {"fdiv", integer_fdiv, ARITY(1, 1)},
    {"**", integer_power, ARITY(1, 1)},
    {"pow", integer_pow, ARITY(1, 2)},
    {"-@", integer_negate, ARITY(0, 0), LEAF},
    {"abs", integer_abs, ARITY(0, 0), LEAF},
    {"magnitude", integer_abs, ARITY(0, 0), LEAF},
    {"succ", integer_succ, ARITY(0, 0), LEAF},
    {"next", integer_succ, ARITY(0, 0), LEAF},
    {"pred", integer_pred, ARITY(0, 0), LEAF},
    {"to_i", integer_itself, ARITY(0, 0), LEAF},
    {"to_int", integer_itself, ARITY(0, 0), LEAF},
    {"ord", integer_itself, ARITY(0, 0), LEAF},
    {"numerator", integer_itself, ARITY(0, 0), LEAF},
    {"to_f", integer_to_f, ARITY(0, 0), LEAF},
    {"odd?", integer_odd, ARITY(0, 0), LEAF},
    {"even?", integer_even, ARITY(0, 0), LEAF},
    {"gcd", integer_gcd, ARITY(1, 1)},
    {"lcm", integer_lcm, ARITY(1, 1)},
    {"digits", integer_digits, ARITY(0, 1)},
    {"to_s", integer_to_s, ARITY(0, 1)},
    {"inspect", integer_to_s, ARITY(0, 1)},
    {"sqrt", integer_sqrt, ARITY(1, 1), SINGLETON},
    {"try_convert", integer_try_convert, ARITY(1, 1), SINGLETON},
    {"new", SINGLETON, UNDEFINE},
    {0},
};

void integer_init(VM *vm) {
    define_builtins(vm, vm->classes.integer, comparison_builtins);
    define_builtins(vm, vm->classes.integer, integer_builtins);
}
