// Spells a Float with the fewest digits that read back as the same number, by Raffaello Giulietti's Schubfach method.
#include <float.h>
#include <math.h>

#include "core/number/numbers.h"

typedef struct {
    uint64_t digits;
    int exponent; // of ten
} Decimal;

enum { LEAST_POWER = -292, GREATEST_POWER = 324 };

static int log2_of_power_of_ten(int exponent) { return exponent * 1741647 >> 19; } // rounded down

// The leading 128 bits of 10**exponent, rounded up. Each is worked out when it is first needed.
static __uint128_t power_of_ten(VM *vm, int exponent) {
    Numbers *numbers = vm->numbers;
    if (!numbers->powers_of_ten)
        numbers->powers_of_ten = memory_zeroed(GREATEST_POWER - LEAST_POWER + 1, sizeof(__uint128_t));
    __uint128_t *power = &numbers->powers_of_ten[exponent - LEAST_POWER];
    if (LIKELY(*power)) return *power;
    mpz_ptr top = RESULT(vm);
    mpz_ptr bottom = SECOND_RESULT(vm);
    int shift = 127 - log2_of_power_of_ten(exponent);
    mpz_ui_pow_ui(top, 10, MAXIMUM(exponent, 0));
    mpz_mul_2exp(top, top, MAXIMUM(shift, 0));
    mpz_ui_pow_ui(bottom, 10, MAXIMUM(-exponent, 0));
    mpz_mul_2exp(bottom, bottom, MAXIMUM(-shift, 0));
    mpz_cdiv_q(top, top, bottom);
    *power = (__uint128_t)mpz_getlimbn(top, 1) << 64 | mpz_getlimbn(top, 0);
    return *power;
}

// The top 64 bits of the product, made odd if it is inexact.
static uint64_t scaled(__uint128_t power, uint64_t factor) {
    __uint128_t product = (power >> 64) * factor + ((__uint128_t)(uint64_t)power * factor >> 64);
    return (uint64_t)(product >> 64) | ((uint64_t)product > 1);
}

// Scales the interval that rounds to the number until it holds at least one whole number and at most one multiple of
// ten. That multiple is the shortest decimal; failing it, the nearest whole number is. All of this counts in quarters.
static Decimal shortest_decimal(VM *vm, double magnitude) {
    uint64_t bits;
    memcpy(&bits, &magnitude, sizeof bits);
    const uint64_t hidden_bit = (uint64_t)1 << (DBL_MANT_DIG - 1);
    int biased = (int)(bits / hidden_bit);
    uint64_t mantissa = bits % hidden_bit + (biased > 0 ? hidden_bit : 0);
    int binary = MAXIMUM(biased, 1) - 1075;
    bool is_lopsided = mantissa == hidden_bit && biased > 1; // the double below is nearer than the one above

    int exponent = (binary * 1262611 - (is_lopsided ? 524031 : 0)) >> 22; // log10 of the interval's width
    int shift = binary + log2_of_power_of_ten(-exponent) + 1;
    __uint128_t power = power_of_ten(vm, -exponent);
    uint64_t low = scaled(power, (4 * mantissa - 2 + is_lopsided) << shift) + (mantissa & 1);
    uint64_t middle = scaled(power, 4 * mantissa << shift);
    uint64_t high = scaled(power, (4 * mantissa + 2) << shift) - (mantissa & 1);

    uint64_t tens = middle / 40;
    bool below_fits = low <= 40 * tens;
    bool above_fits = 40 * tens + 40 <= high;
    if (tens > 0 && below_fits != above_fits) return (Decimal){tens + above_fits, exponent + 1};
    uint64_t units = middle / 4;
    below_fits = low <= 4 * units;
    above_fits = 4 * units + 4 <= high;
    bool above_is_nearer = middle % 4 + (units & 1) > 2;
    return (Decimal){units + (below_fits != above_fits ? above_fits : above_is_nearer), exponent};
}

static char *write_digits_before(char *end, uint64_t number) {
    do *--end = (char)('0' + number % 10);
    while (number /= 10);
    return end;
}

static char *write_exponent(char *at, int exponent) {
    at = mempcpy(at, exponent < 0 ? "e-0" : "e+0", 3) + (abs(exponent) < 100 ? 1 : 2);
    write_digits_before(at, abs(exponent));
    return at;
}

// `point` is the position of the decimal point among the digits.
static char *write_decimal(char *at, const char *digits, int count, int point) {
    if (point > 0 && point < count) {
        at = mempcpy(mempcpy(at, digits, point), ".", 1);
        return mempcpy(at, digits + point, count - point);
    }
    if (point < -3 || point > DBL_DIG) return write_exponent(write_decimal(at, digits, count, 1), point - 1);
    if (point <= 0) return mempcpy(mempcpy(at, "0.000", 2 - point), digits, count);
    memcpy(memset(at, '0', point), digits, count);
    return mempcpy(at + point, ".0", 2);
}

Digits shortest_digits(VM *vm, double magnitude) {
    Decimal decimal = shortest_decimal(vm, magnitude);
    for (; decimal.digits % 10000 == 0; decimal.digits /= 10000) decimal.exponent += 4;
    for (; decimal.digits % 10 == 0; decimal.digits /= 10) decimal.exponent++;
    Digits digits = {.count = 1};
    for (uint64_t limit = 10; limit <= decimal.digits; limit *= 10) digits.count++;
    write_digits_before(digits.text + digits.count, decimal.digits);
    digits.point = digits.count + decimal.exponent;
    return digits;
}

static char *write_magnitude(VM *vm, char *at, double magnitude) {
    if (!isfinite(magnitude) || magnitude == 0)
        return stpcpy(at, isnan(magnitude) ? "NaN" : magnitude == 0 ? "0.0" : "Infinity");
    Digits digits = shortest_digits(vm, magnitude);
    return write_decimal(at, digits.text, digits.count, digits.point);
}

Value float_to_string(VM *vm, double number) {
    char text[32] = "-";
    const char *end = write_magnitude(vm, text + (signbit(number) && !isnan(number)), fabs(number));
    Value string = string_encoded(vm, text, end - text, ENCODING_US_ASCII);
    as_string(string)->content = CONTENT_ASCII;
    return string;
}
