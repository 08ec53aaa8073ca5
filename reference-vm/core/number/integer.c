// Integer. The interpreter's operators take the usual cases, so these go straight to GMP unless a shortcut is free.
#include <float.h>
#include <math.h>

#include "core/number/numbers.h"

typedef void (*Operation)(mpz_ptr result, mpz_srcptr left, mpz_srcptr right);

void raise_zero_division(VM *vm) { vm_raise(vm, vm->errors.zero_division, "divided by 0"); }

static void check_size(VM *vm, double bits, Class *error, const char *message) {
    if (bits > (double)INTEGER_MOST_BITS) vm_raise(vm, error, "%s", message);
}

// GMP truncates, so the last bit is rounded here: to nearest, ties to even.
double integer_to_double(Value integer) {
    if (is_fixnum(integer)) return (double)as_fixnum(integer);
    mpz_srcptr number = as_bigint(integer)->number;
    size_t bits = bit_count(integer);
    if (bits > DBL_MAX_EXP) return mpz_sgn(number) * HUGE_VAL;
    size_t dropped = bits - 62;
    mpz_t top;
    mpz_init(top);
    mpz_tdiv_q_2exp(top, number, dropped);
    uint64_t leading = mpz_get_ui(top) | (mpz_scan1(number, 0) < dropped);
    mpz_clear(top);
    return mpz_sgn(number) * ldexp((double)leading, (int)dropped);
}

Value integer_from_double(VM *vm, double number) {
    if (fabs(number) < 0x1p62) return fixnum_value((int64_t)number);
    if (!isfinite(number)) vm_raise(vm, vm->errors.float_domain, "%s", as_string(float_to_string(vm, number))->bytes);
    mpz_t result;
    mpz_init_set_d(result, number);
    return integer_adopt(vm, result);
}

Value integer_to_string(VM *vm, Value integer, int base) {
    bool is_usual = is_fixnum(integer) && base == 10;
    String *digits = string_with_capacity(vm, is_usual ? 20 : mpz_sizeinbase(VIEW(integer), base) + 1);
    if (is_usual) string_append_integer(vm, digits, as_fixnum(integer));
    else string_set_length(digits, strlen(mpz_get_str(digits->bytes, base, VIEW(integer))));
    digits->encoding = ENCODING_US_ASCII;
    digits->content = CONTENT_ASCII;
    return object_value(digits);
}

static Value apply(VM *vm, Operation operation, Value left, Value right) {
    mpz_t result;
    mpz_init(result);
    operation(result, VIEW(left), VIEW(right));
    return integer_adopt(vm, result);
}

#define ARITHMETIC(function, name, operation, operator)                                                \
    static Value function(VM *vm, Value self, Args args) {                                             \
        Value other = args.at[0];                                                                      \
        if (is_integer(other)) return operation;                                                       \
        if (is_float(other)) return float_value(vm, integer_to_double(self) operator as_float(other)); \
        return coerce_and_call(vm, self, SYM(name), other);                                            \
    }

static Value sum(VM *vm, Value left, Value right) {
    return both_fixnums(left, right) ? integer_from_int64(vm, as_fixnum(left) + as_fixnum(right))
                                     : apply(vm, mpz_add, left, right);
}

static Value difference(VM *vm, Value left, Value right) {
    return both_fixnums(left, right) ? integer_from_int64(vm, as_fixnum(left) - as_fixnum(right))
                                     : apply(vm, mpz_sub, left, right);
}

static Value product(VM *vm, Value left, Value right) {
    int64_t result;
    if (both_fixnums(left, right) && !__builtin_mul_overflow(as_fixnum(left), as_fixnum(right), &result))
        return integer_from_int64(vm, result);
    check_size(vm, (double)(mpz_size(VIEW(left)) + mpz_size(VIEW(right))) * GMP_NUMB_BITS, vm->errors.range,
               "integer too big");
    return apply(vm, mpz_mul, left, right);
}

static Value quotient(VM *vm, Value left, Value right) {
    if (right == fixnum_value(0)) raise_zero_division(vm);
    return both_fixnums(left, right) ? integer_from_int64(vm, floored_quotient(as_fixnum(left), as_fixnum(right)))
                                     : apply(vm, mpz_fdiv_q, left, right);
}

static Value remainder_of(VM *vm, Value left, Value right) {
    if (right == fixnum_value(0)) raise_zero_division(vm);
    return both_fixnums(left, right) ? fixnum_value(floored_remainder(as_fixnum(left), as_fixnum(right)))
                                     : apply(vm, mpz_fdiv_r, left, right);
}

ARITHMETIC(integer_add, "+", sum(vm, self, other), +)
ARITHMETIC(integer_subtract, "-", difference(vm, self, other), -)
ARITHMETIC(integer_multiply, "*", product(vm, self, other), *)
ARITHMETIC(integer_divide, "/", quotient(vm, self, other), /)

static Value integer_modulo(VM *vm, Value self, Args args) {
    Value other = args.at[0];
    if (is_integer(other)) return remainder_of(vm, self, other);
    if (!is_float(other)) return coerce_and_call(vm, self, SYM("%"), other);
    if (as_float(other) == 0) raise_zero_division(vm);
    return float_value(vm, float_modulo(integer_to_double(self), as_float(other)));
}

static Value integer_divmod(VM *vm, Value self, Args args) {
    Value other = args.at[0];
    if (!is_integer(other)) return coerce_and_call(vm, self, SYM("divmod"), other);
    return ARRAY_OF(vm, quotient(vm, self, other), remainder_of(vm, self, other));
}

static Value integer_div(VM *vm, Value self, Args args) {
    return is_integer(args.at[0]) ? quotient(vm, self, args.at[0]) : coerce_and_call(vm, self, SYM("div"), args.at[0]);
}

static Value integer_power(VM *vm, Value self, Args args) {
    Value exponent = args.at[0];
    if (is_float(exponent)) return float_power(vm, self, exponent);
    if (!is_integer(exponent)) return coerce_and_call(vm, self, SYM("**"), exponent);
    bool is_unit = self == fixnum_value(1) || self == fixnum_value(-1);
    if (integer_sign(exponent) < 0 && !is_unit) {
        if (self == fixnum_value(0)) raise_zero_division(vm);
        return vm_call(vm, vm_call(vm, self, SYM("to_r"), NO_ARGS), SYM("**"), ARGS(exponent));
    }
    if (exponent == fixnum_value(0) || (is_unit && mpz_even_p(VIEW(exponent)))) return fixnum_value(1);
    if (is_unit || self == fixnum_value(0)) return self;
    double bits = integer_to_double(exponent) * (double)bit_count(self);
    check_size(vm, bits, vm->errors.argument, "exponent is too large");
    if (bits < 62) {
        int64_t power = 1;
        for (int64_t i = 0; i < as_fixnum(exponent); i++) power *= as_fixnum(self);
        return fixnum_value(power);
    }
    mpz_t result;
    mpz_init(result);
    mpz_pow_ui(result, VIEW(self), as_fixnum(exponent));
    return integer_adopt(vm, result);
}

static Value integer_pow(VM *vm, Value self, Args args) {
    if (args.count == 1) return integer_power(vm, self, args);
    if (!is_integer(args.at[0]))
        vm_raise(vm, vm->errors.type, "Integer#pow() 2nd argument not allowed unless a 1st argument is integer");
    if (integer_sign(args.at[0]) < 0)
        vm_raise(vm, vm->errors.range, "Integer#pow() 1st argument cannot be negative when 2nd argument specified");
    if (!is_integer(args.at[1]))
        vm_raise(vm, vm->errors.type, "Integer#pow() 2nd argument not allowed unless all arguments are integers");
    if (args.at[1] == fixnum_value(0)) raise_zero_division(vm);
    mpz_t result;
    mpz_init(result);
    mpz_powm(result, VIEW(self), VIEW(args.at[0]), VIEW(args.at[1]));
    return remainder_of(vm, integer_adopt(vm, result), args.at[1]);
}

static Value bitwise(VM *vm, Value self, Symbol name, Value other, Operation operation) {
    if (is_integer(other)) return apply(vm, operation, self, other);
    if (is_float(other)) raise_missing_method(vm, other, name, MISSING_METHOD, ARRAY_OF(vm, self));
    return coerce_and_call(vm, self, name, other);
}

static Value integer_and(VM *vm, Value self, Args args) { return bitwise(vm, self, SYM("&"), args.at[0], mpz_and); }
static Value integer_or(VM *vm, Value self, Args args) { return bitwise(vm, self, SYM("|"), args.at[0], mpz_ior); }
static Value integer_xor(VM *vm, Value self, Args args) { return bitwise(vm, self, SYM("^"), args.at[0], mpz_xor); }

static Value shift(VM *vm, Value self, Value distance, int direction) {
    double left = integer_to_double(convert_to_integer(vm, distance)) * direction;
    if (self == fixnum_value(0)) return self;
    if (-left > (double)bit_count(self)) return fixnum_value(integer_sign(self) < 0 ? -1 : 0);
    check_size(vm, left, vm->errors.range, "shift width too big");
    mpz_t result;
    mpz_init(result);
    (left < 0 ? mpz_fdiv_q_2exp : mpz_mul_2exp)(result, VIEW(self), (mp_bitcnt_t)fabs(left));
    return integer_adopt(vm, result);
}

static Value integer_shift_left(VM *vm, Value self, Args args) { return shift(vm, self, args.at[0], 1); }
static Value integer_shift_right(VM *vm, Value self, Args args) { return shift(vm, self, args.at[0], -1); }

static Value integer_index(VM *vm, Value self, Args args) {
    if (args.count > 1 || !is_fixnum(args.at[0])) return vm_call(vm, self, SYM("__bits"), args);
    return fixnum_value(as_fixnum(args.at[0]) >= 0 && mpz_tstbit(VIEW(self), as_fixnum(args.at[0])));
}

static Value integer_negate(VM *vm, Value self, Args args) { return difference(vm, fixnum_value(0), self); }
static Value integer_invert(VM *vm, Value self, Args args) { return difference(vm, fixnum_value(-1), self); }
static Value integer_abs(VM *vm, Value self, Args args) {
    return integer_sign(self) < 0 ? integer_negate(vm, self, args) : self;
}
static Value integer_succ(VM *vm, Value self, Args args) { return sum(vm, self, fixnum_value(1)); }
static Value integer_pred(VM *vm, Value self, Args args) { return sum(vm, self, fixnum_value(-1)); }
static Value integer_itself(VM *vm, Value self, Args args) { return self; }
static Value integer_to_f(VM *vm, Value self, Args args) { return float_value(vm, integer_to_double(self)); }

static bool is_odd(Value integer) {
    return is_fixnum(integer) ? as_fixnum(integer) & 1 : mpz_odd_p(as_bigint(integer)->number);
}
static Value integer_is_odd(VM *vm, Value self, Args args) { return boolean_value(is_odd(self)); }
static Value integer_is_even(VM *vm, Value self, Args args) { return boolean_value(!is_odd(self)); }

static Value integer_bit_length(VM *vm, Value self, Args args) {
    if (integer_sign(self) < 0) self = integer_invert(vm, self, args);
    return fixnum_value(self == fixnum_value(0) ? 0 : (int64_t)bit_count(self));
}

static Value integer_size(VM *vm, Value self, Args args) {
    return fixnum_value(is_fixnum(self) ? 8 : (int64_t)(bit_count(self) + 7) / 8);
}

static Value expect_integer(VM *vm, Value value) {
    if (!is_integer(value)) vm_raise(vm, vm->errors.type, "not an integer");
    return value;
}

static Value integer_gcd(VM *vm, Value self, Args args) {
    return apply(vm, mpz_gcd, self, expect_integer(vm, args.at[0]));
}
static Value integer_lcm(VM *vm, Value self, Args args) {
    return apply(vm, mpz_lcm, self, expect_integer(vm, args.at[0]));
}

static Value integer_square_root(VM *vm, Value self, Args args) {
    mpz_t result;
    mpz_init(result);
    mpz_sqrt(result, VIEW(self));
    return integer_adopt(vm, result);
}

static Value integer_to_s(VM *vm, Value self, Args args) {
    int base = args.count > 0 ? expect_int(vm, args.at[0]) : 10;
    if (base < 2 || base > 36) vm_raise(vm, vm->errors.argument, "invalid radix %d", base);
    return integer_to_string(vm, self, base);
}

static const Builtin integer_builtins[] = {
    {"+", integer_add, ARITY(1, 1)},
    {"-", integer_subtract, ARITY(1, 1)},
    {"*", integer_multiply, ARITY(1, 1)},
    {"/", integer_divide, ARITY(1, 1)},
    {"%", integer_modulo, ARITY(1, 1)},
    {"modulo", integer_modulo, ARITY(1, 1)},
    {"divmod", integer_divmod, ARITY(1, 1)},
    {"div", integer_div, ARITY(1, 1)},
    {"**", integer_power, ARITY(1, 1)},
    {"pow", integer_pow, ARITY(1, 2)},
    {"&", integer_and, ARITY(1, 1)},
    {"|", integer_or, ARITY(1, 1)},
    {"^", integer_xor, ARITY(1, 1)},
    {"<<", integer_shift_left, ARITY(1, 1)},
    {">>", integer_shift_right, ARITY(1, 1)},
    {"[]", integer_index, ARITY(1, 2)},
    {"-@", integer_negate, ARITY(0, 0), LEAF},
    {"~", integer_invert, ARITY(0, 0), LEAF},
    {"abs", integer_abs, ARITY(0, 0), LEAF},
    {"magnitude", integer_abs, ARITY(0, 0), LEAF},
    {"succ", integer_succ, ARITY(0, 0), LEAF},
    {"next", integer_succ, ARITY(0, 0), LEAF},
    {"pred", integer_pred, ARITY(0, 0), LEAF},
    {"to_i", integer_itself, ARITY(0, 0), LEAF},
    {"to_int", integer_itself, ARITY(0, 0), LEAF},
    {"ord", integer_itself, ARITY(0, 0), LEAF},
    {"to_f", integer_to_f, ARITY(0, 0), LEAF},
    {"odd?", integer_is_odd, ARITY(0, 0), LEAF},
    {"even?", integer_is_even, ARITY(0, 0), LEAF},
    {"bit_length", integer_bit_length, ARITY(0, 0), LEAF},
    {"size", integer_size, ARITY(0, 0), LEAF},
    {"gcd", integer_gcd, ARITY(1, 1)},
    {"lcm", integer_lcm, ARITY(1, 1)},
    {"__square_root", integer_square_root, ARITY(0, 0), LEAF},
    {"to_s", integer_to_s, ARITY(0, 1)},
    {"inspect", integer_to_s, ARITY(0, 1)},
    {"new", SINGLETON, UNDEFINE},
    {0},
};

void integer_init(VM *vm) {
    define_builtins(vm, vm->classes.integer, comparison_builtins);
    define_builtins(vm, vm->classes.integer, integer_builtins);
}
