// Floats and integers of any size. An integer that fits a fixnum is always one.
#pragma once

#include <gmp.h>

#include "object/vm.h"

typedef struct {
    Object object;
    double number;
} Float;

typedef struct {
    Object object;
    mpz_t number; // read only: the limbs of a short one follow this struct
} Bigint;

extern const TypeInfo bigint_type;

static inline bool is_float(Value value) { return is_flonum(value) || has_type(value, TYPE_FLOAT); }
static inline double as_float(Value value) {
    return is_flonum(value) ? as_flonum(value) : ((Float *)as_pointer(value))->number;
}

Value float_on_heap(VM *vm, double number);

ALWAYS_INLINE Value float_value(VM *vm, double number) {
    Value value;
    return LIKELY(flonum_encode(number, &value)) ? value : float_on_heap(vm, number);
}

static inline bool is_bigint(Value value) { return has_type(value, TYPE_BIGINT); }
static inline bool is_integer(Value value) { return is_fixnum(value) || is_bigint(value); }
static inline Bigint *as_bigint(Value value) { return as_pointer(value); }

Value integer_adopt(VM *vm, mpz_t number); // takes the number over: the caller must not clear it
Value integer_take(VM *vm, mpz_t number);  // leaves the number with any value, but fit to be used again
Value integer_from_int128(VM *vm, __int128 number);
Value integer_from_int64(VM *vm, int64_t number);
Value integer_from_uint64(VM *vm, uint64_t number);

// Ruby's division rounds down, and its remainder has the sign of the divisor. The divisor is not 0.
static inline int64_t floored_quotient(int64_t dividend, int64_t divisor) {
    return dividend / divisor - (dividend % divisor != 0 && (dividend ^ divisor) < 0);
}

static inline int64_t floored_remainder(int64_t dividend, int64_t divisor) {
    int64_t remainder = dividend % divisor;
    return remainder != 0 && (remainder ^ divisor) < 0 ? remainder + divisor : remainder;
}
