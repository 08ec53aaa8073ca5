// Integer as a row of bits, in two's complement and endless to the left.
#include "core/number/numbers.h"

static Value bitwise(VM *vm, Value self, Symbol name, Value other, IntegerOperation operation) {
    if (is_integer(other)) return integer_apply(vm, operation, self, other);
    Value pair = coerced_pair(vm, self, other);
    Value result = vm_try_call(vm, as_array(pair)->items[0], name, ARGS(as_array(pair)->items[1]));
    if (result == UNDEFINED) raise_not_coercible(vm, self, other);
    return result;
}

static Value integer_and(VM *vm, Value self, Args args) {
    // Masking a long number is how programs wrap arithmetic, and only its lowest limb matters.
    if (is_bigint(self) && is_fixnum(args.at[0]) && as_fixnum(args.at[0]) >= 0) {
        mp_limb_t lowest = mpz_getlimbn(as_bigint(self)->number, 0);
        return fixnum_value((int64_t)(integer_sign(self) < 0 ? -lowest : lowest) & as_fixnum(args.at[0]));
    }
    return bitwise(vm, self, SYM("&"), args.at[0], mpz_and);
}

static Value integer_or(VM *vm, Value self, Args args) { return bitwise(vm, self, SYM("|"), args.at[0], mpz_ior); }
static Value integer_xor(VM *vm, Value self, Args args) { return bitwise(vm, self, SYM("^"), args.at[0], mpz_xor); }

static Value integer_invert(VM *vm, Value self, Args args) {
    if (is_fixnum(self)) return fixnum_value(~as_fixnum(self));
    mpz_com(RESULT(vm), VIEW(self));
    return take_result(vm);
}

// A distance that is no fixnum acts like the nearest one that is.
static Value shift(VM *vm, Value self, Value distance, int direction) {
    if (!is_fixnum(distance)) distance = convert_to_integer(vm, distance);
    int64_t left = direction * (is_fixnum(distance) ? as_fixnum(distance) : integer_sign(distance) * FIXNUM_MAX);
    if (is_fixnum(self)) {
        if (left <= 0 || as_fixnum(self) == 0) return fixnum_value(as_fixnum(self) >> MINIMUM(labs(left), 63));
        if (left <= 64) return integer_from_int128(vm, as_fixnum(self) * ((__int128)1 << left));
    }
    if (left > 0 && left + bit_count(self) > INTEGER_MOST_BITS) vm_raise(vm, vm->errors.range, "shift width too big");
    (left < 0 ? mpz_fdiv_q_2exp : mpz_mul_2exp)(RESULT(vm), VIEW(self), labs(left));
    return take_result(vm);
}

static Value integer_shift_left(VM *vm, Value self, Args args) { return shift(vm, self, args.at[0], 1); }
static Value integer_shift_right(VM *vm, Value self, Args args) { return shift(vm, self, args.at[0], -1); }

static Value integer_index(VM *vm, Value self, Args args) {
    if (args.count > 1 || !is_fixnum(args.at[0])) return vm_call(vm, self, SYM("__bits"), args);
    int64_t position = as_fixnum(args.at[0]);
    if (position < 0) return fixnum_value(0);
    return fixnum_value(is_fixnum(self) ? as_fixnum(self) >> MINIMUM(position, 63) & 1
                                        : mpz_tstbit(as_bigint(self)->number, position));
}

static Value integer_bit_length(VM *vm, Value self, Args args) {
    if (is_fixnum(self)) return fixnum_value(63 - __builtin_clrsbl(as_fixnum(self)));
    size_t bits = bit_count(self);
    return fixnum_value((int64_t)bits - (integer_sign(self) < 0 && mpz_scan1(VIEW(self), 0) == bits - 1));
}

static Value integer_size(VM *vm, Value self, Args args) {
    return fixnum_value(is_fixnum(self) ? 8 : (int64_t)(bit_count(self) + 7) / 8);
}

static const Builtin bit_builtins[] = {
    {"&", integer_and, ARITY(1, 1)},           {"|", integer_or, ARITY(1, 1)},
    {"^", integer_xor, ARITY(1, 1)},           {"~", integer_invert, ARITY(0, 0), LEAF},
    {"<<", integer_shift_left, ARITY(1, 1)},   {">>", integer_shift_right, ARITY(1, 1)},
    {"[]", integer_index, ARITY(1, 2)},        {"bit_length", integer_bit_length, ARITY(0, 0), LEAF},
    {"size", integer_size, ARITY(0, 0), LEAF}, {0},
};

void integer_bits_init(VM *vm) { define_builtins(vm, vm->classes.integer, bit_builtins); }
