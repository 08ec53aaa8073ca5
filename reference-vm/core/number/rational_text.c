// Reads a Rational from a String: a decimal number, perhaps over another, as in `-1.5e3/7`.
#include "core/number/numbers.h"
#include "core/text/character.h"

// Appends the digits at `*cursor`, without the single underscores between them, and returns how many there are.
static int64_t take_digits(VM *vm, const char **cursor, String *digits) {
    int64_t count = 0;
    for (; is_ascii_digit(**cursor); count++) {
        string_append_byte(vm, digits, *(*cursor)++);
        *cursor += **cursor == '_' && is_ascii_digit((*cursor)[1]);
    }
    return count;
}

static String *take_sign(VM *vm, const char **cursor) {
    String *digits = string_with_capacity(vm, 16);
    if (**cursor == '-' || **cursor == '+') string_append_byte(vm, digits, *(*cursor)++);
    return digits;
}

static Value take_exponent(VM *vm, const char **cursor) {
    if ((**cursor | 0x20) != 'e') return fixnum_value(0);
    const char *at = *cursor + 1;
    String *digits = take_sign(vm, &at);
    if (take_digits(vm, &at, digits) > 0) *cursor = at;
    return string_to_integer(vm, digits, 10);
}

// `digits` holds the sign. The result is an Integer or a Rational.
static Value take_decimal(VM *vm, const char **cursor, String *digits) {
    take_digits(vm, cursor, digits);
    bool has_point = **cursor == '.';
    *cursor += has_point;
    int64_t decimals = has_point ? take_digits(vm, cursor, digits) : 0;
    Value number = string_to_integer(vm, digits, 10);
    if (has_point && decimals == 0) return number;
    Value scale = integer_sum(vm, take_exponent(vm, cursor), fixnum_value(-decimals));
    if (number == fixnum_value(0) || scale == fixnum_value(0)) return number;
    mpz_abs(RESULT(vm), VIEW(scale));
    Value power = natural_power(vm, fixnum_value(10), take_result(vm));
    return integer_sign(scale) < 0 ? exact_quotient(vm, number, power) : integer_product(vm, number, power);
}

Value string_to_rational(VM *vm, const String *text, bool is_whole) {
    const char *at = text->bytes;
    while (is_ascii_space(*at)) at++;
    String *digits = take_sign(vm, &at);
    if (!is_ascii_digit(at[*at == '.'])) return NIL;
    Value top = take_decimal(vm, &at, digits), bottom = fixnum_value(1);
    if (*at == '/' && is_ascii_digit(at[1])) {
        at++;
        bottom = take_decimal(vm, &at, take_sign(vm, &at));
    }
    while (is_ascii_space(*at)) at++;
    return is_whole && at < text->bytes + text->length ? NIL : exact_quotient(vm, top, bottom);
}

static Value string_to_r(VM *vm, Value self, Args args) {
    Value number = string_to_rational(vm, as_string(self), false);
    return number != NIL ? number : rational_new(vm, fixnum_value(0), fixnum_value(1));
}

static Value string_whole_rational(VM *vm, Value self, Args args) {
    return string_to_rational(vm, as_string(self), true);
}

static const Builtin string_builtins[] = {
    {"to_r", string_to_r, ARITY(0, 0)},
    {"__whole_rational", string_whole_rational, ARITY(0, 0)},
    {0},
};

void rational_text_init(VM *vm) { define_builtins(vm, vm->classes.string, string_builtins); }
