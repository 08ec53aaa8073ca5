// Kernel#format and String#%.
#include <float.h>
#include <limits.h>
#include <math.h>

#include "core/number/numbers.h"
#include "core/text/text.h"

typedef enum { UNDECIDED, IN_ORDER, BY_NUMBER, BY_NAME } Addressing;

typedef struct {
    VM *vm;
    const String *format;
    const char *cursor;
    Args args;
    int used; // arguments taken in order
    Addressing addressing;
    Value named; // the Hash, or FALSE
    String *output;
} Formatter;

typedef struct {
    Value value;          // UNDEFINED until a number or a name gives it
    int width, precision; // -1 if absent
    char sign;            // what stands before a positive number: `+`, a space or 0
    bool is_left, is_zero_padded, is_alternate, has_flags;
} Field;

#define REJECT(formatter, ...) vm_raise((formatter)->vm, (formatter)->vm->errors.argument, __VA_ARGS__)

static Value argument_at(const Formatter *formatter, int index) {
    if (index >= formatter->args.count) REJECT(formatter, "too few arguments");
    return formatter->args.at[index];
}

static Value next_argument(Formatter *formatter) {
    if (formatter->addressing > IN_ORDER) {
        REJECT(formatter, "unnumbered(%d) mixed with %s", formatter->used + 1,
               formatter->addressing == BY_NUMBER ? "numbered" : "named");
    }
    formatter->addressing = IN_ORDER;
    return argument_at(formatter, formatter->used++);
}

static Value numbered_argument(Formatter *formatter, int number) {
    if (formatter->addressing == IN_ORDER)
        REJECT(formatter, "numbered(%d) after unnumbered(%d)", number, formatter->used);
    if (formatter->addressing == BY_NAME) REJECT(formatter, "numbered(%d) after named", number);
    if (number < 1) REJECT(formatter, "invalid index - %d$", number);
    formatter->addressing = BY_NUMBER;
    return argument_at(formatter, number - 1);
}

// The cursor is at the opening bracket.
static Value named_argument(Formatter *formatter) {
    VM *vm = formatter->vm;
    const String *format = formatter->format;
    const char *start = formatter->cursor;
    const char *close = memchr(start, *start == '<' ? '>' : '}', format->bytes + format->length - start);
    if (!close) REJECT(formatter, "malformed name - unmatched parenthesis");
    int length = (int)(close + 1 - start);
    formatter->cursor = close + 1;
    if (formatter->addressing == IN_ORDER)
        REJECT(formatter, "named%.*s after unnumbered(%d)", length, start, formatter->used);
    if (formatter->addressing == BY_NUMBER) REJECT(formatter, "named%.*s after numbered", length, start);
    formatter->addressing = BY_NAME;
    if (!formatter->named)
        formatter->named = formatter->args.count == 1 ? vm_keep(vm, try_hash(vm, formatter->args.at[0])) : NIL;
    if (formatter->named == NIL) REJECT(formatter, "one hash required");

    Value key = symbol_value(symbol_intern_encoded(start + 1, length - 2, format->encoding, true));
    Value value = hash_get(vm, as_hash(formatter->named), key);
    if (value != UNDEFINED) return vm_keep(vm, value);
    value = vm_call(vm, formatter->named, SYM("default"), ARGS(key));
    if (value != NIL) return vm_keep(vm, value);
    Value error = error_new(vm, vm->errors.key, string_format(vm, "key%.*s not found", length, start));
    field_set(vm, error, SYM("receiver"), formatter->named);
    field_set(vm, error, SYM("key"), key);
    raise_error(vm, error);
}

static int read_number(Formatter *formatter, const char *what) {
    int64_t number = 0;
    while (is_ascii_digit(*formatter->cursor)) {
        number = number * 10 + (*formatter->cursor++ - '0');
        if (number > INT_MAX) REJECT(formatter, "%s too big", what);
    }
    if (formatter->cursor == formatter->format->bytes + formatter->format->length)
        REJECT(formatter, "malformed format string - %%*[0-9]");
    return (int)number;
}

// From after a `*`.
static int read_starred(Formatter *formatter) {
    const char *start = formatter->cursor;
    int number = read_number(formatter, "val");
    if (*formatter->cursor++ == '$') return expect_int(formatter->vm, numbered_argument(formatter, number));
    formatter->cursor = start;
    return expect_int(formatter->vm, next_argument(formatter));
}

static void read_width_or_position(Formatter *formatter, Field *field) {
    bool is_starred = *formatter->cursor == '*';
    formatter->cursor += is_starred;
    int number = is_starred ? read_starred(formatter) : read_number(formatter, "width");
    if (!is_starred && *formatter->cursor == '$') {
        if (field->value != UNDEFINED) REJECT(formatter, "value given twice - %d$", number);
        field->value = numbered_argument(formatter, number);
        formatter->cursor++;
        return;
    }
    if (field->width >= 0) REJECT(formatter, "width given twice");
    if (field->precision >= 0) REJECT(formatter, "width after precision");
    if (number == INT_MIN) REJECT(formatter, "width too big");
    field->is_left |= number < 0;
    field->width = abs(number);
}

static void read_precision(Formatter *formatter, Field *field) {
    if (field->precision >= 0) REJECT(formatter, "precision given twice");
    bool is_starred = *++formatter->cursor == '*';
    formatter->cursor += is_starred;
    int number = is_starred ? read_starred(formatter) : read_number(formatter, "precision");
    field->precision = MAXIMUM(number, -1);
}

static void read_flag(Formatter *formatter, Field *field) {
    if (field->width >= 0) REJECT(formatter, "flag after width");
    if (field->precision >= 0) REJECT(formatter, "flag after precision");
    char flag = *formatter->cursor++;
    if (flag == '+' || (flag == ' ' && !field->sign)) field->sign = flag;
    field->is_left |= flag == '-';
    field->is_zero_padded |= flag == '0';
    field->is_alternate |= flag == '#';
    field->has_flags = true;
}

// From after the `%`. Returns the letter of the conversion.
static char read_field(Formatter *formatter, Field *field) {
    for (;;) {
        char next = *formatter->cursor;
        if (next == ' ' || next == '#' || next == '+' || next == '-' || next == '0') {
            read_flag(formatter, field);
        } else if (is_ascii_digit(next) || next == '*') {
            read_width_or_position(formatter, field);
        } else if (next == '.') {
            read_precision(formatter, field);
        } else if (next == '<' || next == '{') {
            if (field->value != UNDEFINED && formatter->addressing == BY_NAME) REJECT(formatter, "named after named");
            field->value = named_argument(formatter);
            if (next == '{') return 's';
        } else {
            if (formatter->cursor++ < formatter->format->bytes + formatter->format->length) return next;
            if (formatter->cursor[-2] != '%') REJECT(formatter, "malformed format string");
            REJECT(formatter, "incomplete format specifier; use %%%% (double %%) instead");
        }
    }
}

static size_t shortfall(int wanted, size_t length) {
    return wanted > 0 && (size_t)wanted > length ? wanted - length : 0;
}

static void pad(const Formatter *formatter, char byte, size_t count) {
    if (count > 0) string_append_repeated(formatter->vm, formatter->output, byte, count);
}

static void format_text(const Formatter *formatter, const Field *field, String *text) {
    VM *vm = formatter->vm;
    if (field->precision >= 0) text = as_string(substring(vm, text, 0, skip_characters(text, 0, field->precision)));
    size_t spaces = field->width > 0 ? shortfall(field->width, character_count(vm, text)) : 0;
    if (!field->is_left) pad(formatter, ' ', spaces);
    if (text->encoding == formatter->output->encoding) string_append(vm, formatter->output, text->bytes, text->length);
    else string_concat(vm, formatter->output, text);
    if (field->is_left) pad(formatter, ' ', spaces);
}

static void format_character(const Formatter *formatter, Field *field) {
    VM *vm = formatter->vm;
    Value text = try_string(vm, field->value);
    if (text == NIL) {
        int code = expect_int(vm, field->value);
        if (code < 0) REJECT(formatter, "invalid character");
        text = object_value(string_like(vm, formatter->output, 4));
        string_append_code(vm, as_string(text), fixnum_value(code));
    }
    field->precision = 1;
    format_text(formatter, field, as_string(text));
}

// A number is a prefix, then as many of `filler` as the precision or the zero flag ask for, then its digits.
typedef struct {
    char prefix[8];
    char filler;
    int least_digits;
    const char *digits;
    size_t length;
} Numeral;

static void emit_numeral(const Formatter *formatter, const Field *field, const Numeral *numeral) {
    size_t prefix_length = strlen(numeral->prefix);
    size_t fillers = shortfall(numeral->least_digits, numeral->length);
    size_t spaces = shortfall(field->width, prefix_length + fillers + numeral->length);
    if (field->is_zero_padded && !field->is_left) {
        fillers += spaces;
        spaces = 0;
    }
    if (!field->is_left) pad(formatter, ' ', spaces);
    string_append(formatter->vm, formatter->output, numeral->prefix, prefix_length);
    pad(formatter, numeral->filler, fillers);
    string_append(formatter->vm, formatter->output, numeral->digits, numeral->length);
    if (field->is_left) pad(formatter, ' ', spaces);
}

// The digits of a negative number in two's complement, which go on for ever to the left: only one of those is kept.
static String *complement_digits(VM *vm, Value negative, int base) {
    static const char alphabet[] = "0123456789abcdef";
    mpz_com(RESULT(vm), VIEW(negative));
    const String *plain = as_string(integer_to_string(vm, take_result(vm), base));
    String *digits = string_with_capacity(vm, plain->length + 1);
    if (plain->bytes[0] != '0') string_append_byte(vm, digits, alphabet[base - 1]);
    for (size_t i = 0; i < plain->length; i++)
        string_append_byte(vm, digits, alphabet[base - 1 - digit_value(plain->bytes[i])]);
    return digits;
}

static Value integer_argument(VM *vm, Value value) {
    if (is_integer(value)) return value;
    if (is_float(value)) return integer_from_double(vm, as_float(value));
    return convert_to_integer(vm, vm_call(vm, object_value(vm->classes.kernel), SYM("Integer"), ARGS(value)));
}

static void format_integer(const Formatter *formatter, Field *field, char letter) {
    VM *vm = formatter->vm;
    Value integer = integer_argument(vm, field->value);
    int base = (letter | 0x20) == 'x' ? 16 : (letter | 0x20) == 'b' ? 2 : letter == 'o' ? 8 : 10;
    int sign = integer_sign(integer);
    bool is_complement = sign < 0 && base != 10 && !field->sign;
    String *text =
        is_complement ? complement_digits(vm, integer, base) : as_string(integer_to_string(vm, integer, base));
    for (size_t i = 0; letter == 'X' && i < text->length; i++) text->bytes[i] ^= is_ascii_lower(text->bytes[i]) << 5;

    bool has_minus = text->bytes[0] == '-';
    Numeral numeral = {
        {has_minus ? '-' : field->sign}, '0', field->precision, text->bytes + has_minus, text->length - has_minus};
    if (sign == 0 && field->precision == 0 && !(field->is_alternate && base == 8)) numeral.length = 0;
    char *end = numeral.prefix + strlen(numeral.prefix);
    if (field->is_alternate && sign != 0 && base != 10) {
        if (base != 8 || (!is_complement && !shortfall(field->precision, numeral.length))) *end++ = '0';
        if (base != 8) *end++ = letter;
    }
    if (is_complement) {
        end[0] = end[1] = '.';
        numeral.filler = text->bytes[0];
        numeral.least_digits -= 2;
    }
    field->is_zero_padded &= field->precision < 0;
    emit_numeral(formatter, field, &numeral);
}

static int places_of(const Field *field) { return field->precision < 0 ? 6 : field->precision; }

// `scaled` is a magnitude times 10**places.
static String *with_point(VM *vm, Value scaled, int places) {
    const String *digits = as_string(integer_to_string(vm, scaled, 10));
    size_t whole = digits->length > (size_t)places ? digits->length - places : 0;
    String *text = string_with_capacity(vm, whole + places + 2);
    string_append(vm, text, whole ? digits->bytes : "0", whole ? whole : 1);
    if (places == 0) return text;
    string_append_byte(vm, text, '.');
    string_append_repeated(vm, text, '0', places - (digits->length - whole));
    string_append(vm, text, digits->bytes + whole, digits->length - whole);
    return text;
}

// Integers and Rationals are printed exactly, rounding half up.
static String *exact_decimal(VM *vm, Value numerator, Value denominator, int places) {
    mpz_ptr scaled = RESULT(vm);
    mpz_ui_pow_ui(scaled, 10, places);
    mpz_mul(scaled, scaled, VIEW(numerator));
    mpz_abs(scaled, scaled);
    mpz_mul_2exp(scaled, scaled, 1);
    mpz_add(scaled, scaled, VIEW(denominator));
    mpz_fdiv_q(scaled, scaled, VIEW(denominator));
    mpz_fdiv_q_2exp(scaled, scaled, 1);
    return with_point(vm, take_result(vm), places);
}

// `%f` of an everyday magnitude is exact in 128 bits, and several times faster than through printf. NULL for others.
static String *quick_decimal(VM *vm, double magnitude, int places) {
    if (places > 9 || magnitude >= 1e9 || magnitude < 1e-9) return NULL;
    int exponent;
    __uint128_t product = (uint64_t)(frexp(magnitude, &exponent) * 0x1p53);
    for (int i = 0; i < places; i++) product *= 10;
    int shift = 53 - exponent;
    __uint128_t half = (__uint128_t)1 << (shift - 1);
    return with_point(vm, fixnum_value((int64_t)((product + half - 1 + (product >> shift & 1)) >> shift)), places);
}

// CRuby takes a short decimal such as 2.675 to be the tie that it looks like, and rounds it to even, although the
// double lies a little to one side. This returns the magnitude rounded in that case, and otherwise as it is.
static double settle_tie(double magnitude, char letter, int precision) {
    enum { MOST_DIGITS = 14 };
    if (magnitude == 0 || (letter | 0x20) == 'a') return magnitude;
    if ((letter | 0x20) == 'g') precision = MAXIMUM(precision, 1) - 1;
    double places = letter == 'f' ? precision : precision - floor(log10(magnitude));
    if (fabs(places) > 22) return magnitude; // up to there the powers of ten are exact
    double unit = 1;
    for (int i = 0; i < abs((int)places); i++) unit *= 10;
    double scaled = places < 0 ? magnitude / unit : magnitude * unit;
    double distance = fabs(scaled - floor(scaled) - 0.5);
    if (scaled < 1 || distance > scaled * 9 * DBL_EPSILON || log10(scaled) >= MOST_DIGITS) return magnitude;
    if (distance > (2 * scaled + 7 * pow(10, floor(log10(scaled)))) * DBL_EPSILON) return magnitude;
    double even = 2 * round(scaled / 2);
    return places < 0 ? even * unit : even / unit;
}

// printf takes several bytes of memory for each digit, though beyond these a double has only zeros.
enum { MOST_PLACES_OF_A_DOUBLE = 1100 };

static String *printed_decimal(VM *vm, const Field *field, char letter, double magnitude) {
    char directive[] = {'%', field->is_alternate ? '#' : '-', '.', '*', letter, '\0'};
    int places = MINIMUM(field->precision, MOST_PLACES_OF_A_DOUBLE);
    String *text = as_string(string_format(vm, directive, places, magnitude));
    if (places == field->precision || ((letter | 0x20) == 'g' && !field->is_alternate)) return text;
    size_t exponent = strcspn(text->bytes, (letter | 0x20) == 'a' ? "pP" : "eE");
    String *longer = as_string(string_new(vm, text->bytes, exponent));
    string_append_repeated(vm, longer, '0', field->precision - places);
    string_append_text(vm, longer, text->bytes + exponent);
    return longer;
}

static String *float_digits(VM *vm, Field *field, char letter, double magnitude) {
    if (!isfinite(magnitude)) {
        field->is_zero_padded = false;
        return as_string(string_from_text(vm, isnan(magnitude) ? "NaN" : "Inf"));
    }
    int precision = places_of(field);
    magnitude = settle_tie(magnitude, letter, precision);
    String *text = letter == 'f' && !field->is_alternate ? quick_decimal(vm, magnitude, precision) : NULL;
    return text ?: printed_decimal(vm, field, letter, magnitude);
}

static bool is_rational(VM *vm, Value value) {
    return is_object(value) && strcmp(class_text(vm, real_class_of(vm, value)), "Rational") == 0;
}

static void format_float(const Formatter *formatter, Field *field, char letter) {
    VM *vm = formatter->vm;
    Value value = field->value;
    const String *text;
    bool is_negative;
    if (letter == 'f' && (is_integer(value) || is_rational(vm, value))) {
        Value numerator = vm_keep(vm, integer_argument(vm, vm_call(vm, value, SYM("numerator"), NO_ARGS)));
        Value denominator = integer_argument(vm, vm_call(vm, value, SYM("denominator"), NO_ARGS));
        if (integer_sign(denominator) <= 0) raise_zero_division(vm);
        is_negative = integer_sign(numerator) < 0;
        int places = places_of(field);
        string_reserve(vm, formatter->output, formatter->output->length + places); // fails before the long part
        text = exact_decimal(vm, numerator, denominator, places);
    } else {
        if (!is_real(value)) value = vm_call(vm, object_value(vm->classes.kernel), SYM("Float"), ARGS(value));
        double number = expect_double(vm, value);
        is_negative = signbit(number) && !isnan(number);
        text = float_digits(vm, field, letter, fabs(number));
    }
    size_t radix_length = (text->bytes[1] | 0x20) == 'x' ? 2 : 0;
    Numeral numeral = {
        {is_negative ? '-' : field->sign}, '0', 0, text->bytes + radix_length, text->length - radix_length};
    memcpy(numeral.prefix + strlen(numeral.prefix), text->bytes, radix_length);
    emit_numeral(formatter, field, &numeral);
}

static void format_field(Formatter *formatter) {
    VM *vm = formatter->vm;
    Field field = {.value = UNDEFINED, .width = -1, .precision = -1};
    char letter = read_field(formatter, &field);
    if (letter == '%') {
        if (field.has_flags || field.width >= 0 || field.precision >= 0)
            REJECT(formatter, "invalid format character - %%");
        string_append_byte(vm, formatter->output, '%');
        return;
    }
    if (!is_ascii_printable(letter)) REJECT(formatter, "malformed format string");
    if (!strchr("sdfxXcpiuobBeEgGaA", letter)) REJECT(formatter, "malformed format string - %%%c", letter);
    if (field.value == UNDEFINED) field.value = next_argument(formatter);
    switch (letter) {
    case 'c': format_character(formatter, &field); break;
    case 's': format_text(formatter, &field, as_string(vm_to_s(vm, field.value))); break;
    case 'p': format_text(formatter, &field, as_string(vm_inspect(vm, field.value))); break;
    case 'd':
    case 'i':
    case 'u':
    case 'o':
    case 'x':
    case 'X':
    case 'b':
    case 'B': format_integer(formatter, &field, letter); break;
    default: format_float(formatter, &field, letter);
    }
}

static Value format_with(VM *vm, String *given, Args args) {
    String *format = as_string(vm_keep(vm, object_value(string_snapshot(vm, given))));
    String *output = as_string(vm_keep(vm, object_value(string_like(vm, format, format->length + 24))));
    Formatter formatter = {.vm = vm, .format = format, .cursor = format->bytes, .args = args, .output = output};
    for (const char *end = format->bytes + format->length; formatter.cursor < end;) {
        const char *start = formatter.cursor, *sign = start;
        while (sign < end && *sign != '%') sign++;
        if (output->encoding == format->encoding) string_append(vm, output, start, sign - start);
        else string_concat(vm, output, as_string(string_encoded(vm, start, sign - start, format->encoding)));
        formatter.cursor = sign + 1;
        if (sign < end) format_field(&formatter);
    }
    if (formatter.addressing <= IN_ORDER && formatter.used < args.count && !(args.count == 1 && is_hash(args.at[0]))) {
        if (is_truthy(global_read(vm, global_named(vm, SYM("$DEBUG")))))
            REJECT(&formatter, "too many arguments for format string");
        vm_warn_verbose(vm, "too many arguments for format string");
    }
    return object_value(output);
}

static Value kernel_format(VM *vm, Value self, Args args) {
    if (args.count == 0) vm_raise(vm, vm->errors.argument, "too few arguments");
    return format_with(vm, string_argument(vm, args.at[0]), args_from(args, 1));
}

// It works from a copy of an Array, which a `to_s` could otherwise change.
static Value string_percent(VM *vm, Value self, Args args) {
    Value list = is_real(args.at[0]) || is_string(args.at[0]) ? NIL : try_array(vm, args.at[0]);
    if (list == NIL) return format_with(vm, as_string(self), args);
    Array *copy = as_array(vm_keep(vm, array_from(vm, as_array(list)->items, as_array(list)->length)));
    hide(copy);
    return format_with(vm, as_string(self), (Args){.at = copy->items, .count = (int)copy->length});
}

static const Builtin kernel_builtins[] = {
    {"format", kernel_format, ARITY(0, MANY), MODULE_FUNCTION},
    {"sprintf", kernel_format, ARITY(0, MANY), MODULE_FUNCTION},
    {0},
};

static const Builtin string_builtins[] = {
    {"%", string_percent, ARITY(1, 1)},
    {0},
};

void format_init(VM *vm) {
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    define_builtins(vm, vm->classes.string, string_builtins);
}
