// Reads numbers from text. Short ones are added up as they are read; long ones are copied for GMP or strtod().
#include <float.h>
#include <math.h>

#include "core/number/numbers.h"
#include "core/text/character.h"

const double exact_powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                      1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

// It can always look one byte past a match, since a String ends in a NUL and that matches nothing.
typedef struct {
    const char *at;
    uint64_t sum; // of the digits so far, or UINT64_MAX once that is too large
} Reader;

static inline char lowercase(char letter) { return (char)(letter | 0x20); }

static inline const char *after_spaces(const char *at) {
    while (is_ascii_space(*at)) at++;
    return at;
}

static inline bool is_at_end(const Reader *reader, const String *string) {
    return after_spaces(reader->at) == string->bytes + string->length;
}

static inline int read_sign(Reader *reader) {
    if (*reader->at != '+' && *reader->at != '-') return 1;
    return *reader->at++ == '-' ? -1 : 1;
}

// Returns how many it read. One underscore may stand between two digits.
static inline int64_t sum_digits(Reader *reader, unsigned base) {
    int64_t count = 0;
    for (; digit_value(*reader->at) < base; count++) {
        reader->sum = reader->sum >> 58 ? UINT64_MAX : reader->sum * base + digit_value(*reader->at);
        reader->at++;
        if (*reader->at == '_' && digit_value(reader->at[1]) < base) reader->at++;
    }
    return count;
}

static char *copy_without_underscores(char *copy, const char *start, const char *end) {
    char *to = copy;
    for (; start < end; start++) {
        if (*start != '_') *to++ = *start;
    }
    *to = '\0';
    return copy;
}

// A base that is not positive is only the default, for when there is no prefix.
static int read_prefix(Reader *reader, int base) {
    int letter = *reader->at == '0' ? lowercase(reader->at[1]) : 0;
    int named = letter == 'x' ? 16 : letter == 'b' ? 2 : letter == 'o' ? 8 : letter == 'd' ? 10 : 0;
    if (named && (base <= 0 || base == named) && (int)digit_value(reader->at[2]) < named) {
        reader->at += 2;
        return named;
    }
    if (base > 0) return base;
    return *reader->at == '0' ? 8 : base < -1 ? -base : 10;
}

static Value read_integer(VM *vm, const String *string, int base, bool strictly) {
    if (base == 1 || labs(base) > 36) vm_raise(vm, vm->errors.argument, "invalid radix %ld", labs(base));
    Reader reader = {after_spaces(string->bytes), 0};
    int sign = read_sign(&reader);
    base = read_prefix(&reader, base);
    const char *start = reader.at;
    int64_t count = sum_digits(&reader, base);
    if (strictly && (count == 0 || !is_at_end(&reader, string))) return UNDEFINED;
    if (reader.sum <= FIXNUM_MAX) return fixnum_value(sign * (int64_t)reader.sum);
    check_integer_size(vm, count / GMP_NUMB_BITS);
    String *digits = string_with_capacity(vm, count);
    mpz_set_str(RESULT(vm), copy_without_underscores(digits->bytes, start, reader.at), base);
    string_set_length(digits, 0);
    if (sign < 0) mpz_neg(RESULT(vm), RESULT(vm));
    return take_result(vm);
}

Value string_to_integer(VM *vm, const String *string, int base) { return read_integer(vm, string, base, false); }
Value string_to_integer_strictly(VM *vm, const String *string, int base) {
    return read_integer(vm, string, base, true);
}

// Reads nothing unless digits follow the letter.
static double read_exponent(Reader *reader, char letter) {
    if (lowercase(*reader->at) != letter) return 0;
    Reader exponent = {reader->at + 1, 0};
    int sign = read_sign(&exponent);
    if (sum_digits(&exponent, 10) > 0) reader->at = exponent.at;
    return sign * (double)exponent.sum;
}

static double convert_slowly(const char *start, const char *end) {
    char *copy = copy_without_underscores(memory_resize(NULL, end - start + 1, 1), start, end);
    double number = strtod(copy, NULL);
    free(copy);
    return number;
}

// Returns whether the whole String is a number.
static bool read_double(const String *string, bool allows_hexadecimal, double *number) {
    const char *start = after_spaces(string->bytes);
    Reader reader = {start, 0};
    int sign = read_sign(&reader);
    int base = allows_hexadecimal && *reader.at == '0' && lowercase(reader.at[1]) == 'x' ? 16 : 10;
    if (base == 16) reader.at += 2;
    int64_t whole_digits = sum_digits(&reader, base);
    int64_t fraction_digits = 0;
    if (*reader.at == '.') {
        reader.at++;
        fraction_digits = sum_digits(&reader, base);
    }
    *number = 0;
    if (whole_digits + fraction_digits == 0) return false;
    double exponent = read_exponent(&reader, base == 16 ? 'p' : 'e') - (double)fraction_digits;
    // With both operands exact, one multiplication or division rounds correctly.
    if (base == 16 || reader.sum >> DBL_MANT_DIG || fabs(exponent) > GREATEST_EXACT_POWER_OF_TEN)
        *number = convert_slowly(start, reader.at);
    else if (exponent < 0) *number = sign * (double)reader.sum / exact_powers_of_ten[(int)-exponent];
    else *number = sign * (double)reader.sum * exact_powers_of_ten[(int)exponent];
    return is_at_end(&reader, string);
}

double string_to_double(const String *string) {
    double number;
    read_double(string, false, &number);
    return number;
}

Value string_to_float_strictly(VM *vm, const String *string) {
    double number;
    return read_double(string, true, &number) ? float_value(vm, number) : UNDEFINED;
}
