// Tagged values: what is encoded comes back, and no word is of two kinds.
#include <float.h>
#include <math.h>

#include "heap/value.h"
#include "tests/unit.h"

enum { SAMPLES = 200000 };

static int kinds_of(Value value) {
    return is_fixnum(value) + is_flonum(value) + is_symbol(value) + is_object(value) + (value == NIL) +
           (value == TRUE) + (value == FALSE) + (value == UNDEFINED);
}

static double double_from_bits(uint64_t bits) {
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

// The range is stated by magnitude, so it does not repeat the arithmetic of the encoding.
static bool should_be_flonum(double number) {
    if (number == 0.0) return !signbit(number);
    return fabs(number) >= 0x1p-255 && fabs(number) < 0x1p257 && number != 0x1p-255;
}

static void check_double(double number) {
    Value value;
    assert_int_equal(flonum_encode(number, &value), should_be_flonum(number));
    if (!should_be_flonum(number)) return;
    double decoded = as_flonum(value);
    assert_memory_equal(&decoded, &number, sizeof number);
    assert_true(is_flonum(value));
    assert_int_equal(kinds_of(value), 1);
}

static void random_doubles_round_trip(void **state) {
    for (int i = 0; i < SAMPLES; i++) check_double(double_from_bits(random_word()));
}

static void doubles_at_the_edges_round_trip(void **state) {
    const double special[] = {0.0, INFINITY, NAN, DBL_MAX, DBL_MIN, DBL_TRUE_MIN};
    for (int sign = -1; sign <= 1; sign += 2) {
        for (size_t i = 0; i < COUNT_OF(special); i++) check_double(sign * special[i]);
        for (int exponent = DBL_MIN_EXP; exponent < DBL_MAX_EXP; exponent++) {
            double power = ldexp(sign, exponent);
            check_double(power);
            check_double(nextafter(power, 0));
            check_double(nextafter(power, power * 2));
        }
    }
}

// _id2ref relies on this: it takes any such word for a Float.
static void every_flonum_is_the_encoding_of_its_double(void **state) {
    for (int i = 0; i < SAMPLES; i++) {
        Value flonum = i == 0 ? FLONUM_ZERO : random_word() << 2 | 2;
        Value again;
        assert_true(flonum_encode(as_flonum(flonum), &again));
        assert_int_equal(again, flonum);
    }
}

static void fixnums_round_trip_and_keep_their_order(void **state) {
    int64_t previous = FIXNUM_MIN;
    for (int i = 0; i < SAMPLES; i++) {
        int64_t number = i == 0 ? FIXNUM_MAX : (int64_t)random_word() >> (1 + random_below(63));
        assert_true(fits_fixnum(number));
        assert_int_equal(as_fixnum(fixnum_value(number)), number);
        assert_int_equal(kinds_of(fixnum_value(number)), 1);
        assert_int_equal((int64_t)fixnum_value(previous) < (int64_t)fixnum_value(number), previous < number);
        previous = number;
    }
    assert_false(fits_fixnum(FIXNUM_MAX + 1));
    assert_false(fits_fixnum(FIXNUM_MIN - 1));
}

static void tests_of_pairs_agree_with_tests_of_one(void **state) {
    for (Value left = 0; left < 64; left++) {
        assert_in_range(kinds_of(left), 0, 1);
        assert_int_equal(is_truthy(left), left != NIL && left != FALSE);
        for (Value right = 0; right < 64; right++) {
            assert_int_equal(both_fixnums(left, right), is_fixnum(left) && is_fixnum(right));
            assert_int_equal(both_flonums(left, right), is_flonum(left) && is_flonum(right));
        }
    }
}

int main(void) {
    const struct CMUnitTest value[] = {
        PROPERTY(random_doubles_round_trip),
        cmocka_unit_test(doubles_at_the_edges_round_trip),
        PROPERTY(every_flonum_is_the_encoding_of_its_double),
        PROPERTY(fixnums_round_trip_and_keep_their_order),
        cmocka_unit_test(tests_of_pairs_agree_with_tests_of_one),
    };
    return cmocka_run_group_tests(value, NULL, NULL);
}
