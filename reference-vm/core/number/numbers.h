// What the number classes share with each other and with the rest of the core library.
#pragma once

#include "core/core.h"
#include "object/hidden.h"

// Beyond this many bits an Integer is refused, long before GMP would abort.
#define INTEGER_MOST_BITS ((uint64_t)1 << 32)

typedef struct Numbers {
    Class *rational, *complex, *domain_error;
    uint32_t rational_shape, complex_shape;
    Value default_random;       // FALSE until it is needed
    mpz_t results[2];           // where GMP computes, so that a short result needs no malloc
    __uint128_t *powers_of_ten; // Float#to_s fills it as it goes
} Numbers;

#define RESULT(vm) ((vm)->numbers->results[0])
#define SECOND_RESULT(vm) ((vm)->numbers->results[1])

static inline Value take_result(VM *vm) { return integer_take(vm, RESULT(vm)); }

// Lets GMP read any Integer without copying it.
typedef struct {
    mpz_t number;
    mp_limb_t limb;
} IntegerView;

static inline mpz_srcptr integer_view(IntegerView *view, Value integer) {
    if (!is_fixnum(integer)) return as_bigint(integer)->number;
    int64_t number = as_fixnum(integer);
    view->limb = number < 0 ? -number : number;
    const mpz_t fixnum = MPZ_ROINIT_N(&view->limb, ORDER(number, 0));
    view->number[0] = fixnum[0];
    return view->number;
}

#define VIEW(integer) integer_view(&(IntegerView){0}, integer)

static inline int integer_sign(Value integer) {
    return is_fixnum(integer) ? ORDER(as_fixnum(integer), 0) : mpz_sgn(as_bigint(integer)->number);
}

static inline size_t limb_count(Value integer) { return is_fixnum(integer) ? 1 : mpz_size(as_bigint(integer)->number); }
static inline size_t bit_count(Value integer) { return mpz_sizeinbase(VIEW(integer), 2); } // of the magnitude; 1 for 0

static inline bool integer_is_odd(Value integer) {
    return is_fixnum(integer) ? as_fixnum(integer) & 1 : mpz_odd_p(as_bigint(integer)->number);
}

typedef void (*IntegerOperation)(mpz_ptr result, mpz_srcptr left, mpz_srcptr right);

static inline Value integer_apply(VM *vm, IntegerOperation operation, Value left, Value right) {
    operation(RESULT(vm), VIEW(left), VIEW(right));
    return take_result(vm);
}

static inline Value integer_sum(VM *vm, Value left, Value right) {
    if (!both_fixnums(left, right)) return integer_apply(vm, mpz_add, left, right);
    int64_t sum = as_fixnum(left) + as_fixnum(right);
    return LIKELY(fits_fixnum(sum)) ? fixnum_value(sum) : integer_from_int64(vm, sum);
}

static inline bool is_exact(const VM *vm, Value value) {
    return is_integer(value) || real_class_of(vm, value) == vm->numbers->rational;
}

static inline void check_integer_size(VM *vm, size_t limbs) {
    if (limbs > INTEGER_MOST_BITS / GMP_NUMB_BITS) vm_raise(vm, vm->errors.range, "integer too big");
}

// These raise if the result is too large, or the divisor is 0.
Value integer_product(VM *vm, Value left, Value right);
Value natural_power(VM *vm, Value base, Value exponent);     // of Integers; the exponent is not negative
Value exact_quotient(VM *vm, Value dividend, Value divisor); // of Integers or Rationals, as a Rational

uint64_t greatest_common_divisor(uint64_t first, uint64_t second);

// Both give the nearest double. The divisor is not 0.
double integer_to_double(Value integer);
double quotient_to_double(VM *vm, Value dividend, Value divisor);

Value integer_from_double(VM *vm, double number); // truncates; raises for NaN and the infinities
Value integer_to_string(VM *vm, Value integer, int base);
Value float_to_string(VM *vm, double number);

// The fewest digits that read back as a finite number above 0, and the position of the decimal point among them.
typedef struct {
    char text[20];
    int count, point;
} Digits;

Digits shortest_digits(VM *vm, double magnitude);

Value rational_new(VM *vm, Value numerator, Value denominator); // in lowest terms already
Value complex_new(VM *vm, Value real, Value imaginary);

// The order of two Integers or Floats, exactly: -1, 0, 1 or UNORDERED.
enum { UNORDERED = 2 };
int compare_reals(Value left, Value right);
static inline bool is_real(Value value) { return is_integer(value) || is_float(value); }
static inline double real_to_double(Value real) { return is_float(real) ? as_float(real) : integer_to_double(real); }

// The Array of two that `right.coerce(left)` gives, and `left NAME right` on those two.
Value coerced_pair(VM *vm, Value left, Value right);
Value coerce_and_call(VM *vm, Value left, Symbol name, Value right);
Value coerce_and_compare(VM *vm, Value left, Value right); // nil if it does not coerce
NORETURN void raise_not_coercible(VM *vm, Value left, Value right);
NORETURN void raise_zero_division(VM *vm);

// Float's `/`, `%`, `divmod` and `**`.
Value float_quotient(VM *vm, double dividend, double divisor);
Value float_modulus(VM *vm, double dividend, double divisor);
Value float_divide_with_modulus(VM *vm, double dividend, double divisor);
Value float_power(VM *vm, double base, double exponent);

enum { GREATEST_EXACT_POWER_OF_TEN = 22 };
extern const double exact_powers_of_ten[GREATEST_EXACT_POWER_OF_TEN + 1];

// A forked child must not repeat its parent's random numbers.
static inline void random_after_fork(VM *vm) { vm->numbers->default_random = FALSE; }

// The rows for ==, <=>, < and their kin, which Integer and Float have in common.
extern const Builtin comparison_builtins[];

// These read a number from the start of a String, as String#to_i and String#to_f do. Base 0 goes by the prefix.
Value string_to_integer(VM *vm, const String *string, int base);
double string_to_double(const String *string);

// Returns nil if the text does not start with a number, or with `is_whole` if anything but spaces follows it.
Value string_to_rational(VM *vm, const String *text, bool is_whole);

// These read the whole String, as Integer() and Float() do, and return UNDEFINED if it is no number.
Value string_to_integer_strictly(VM *vm, const String *string, int base);
Value string_to_float_strictly(VM *vm, const String *string);
