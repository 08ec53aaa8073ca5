// Reads numbers from text.
#include <ctype.h>

#include "core/number/numbers.h"

// Copies what it accepts, without underscores, to a buffer that strtod() or GMP can read.
typedef struct {
    const char *at, *end;
    char *copy, *copied;
} Reader;

static int digit_value(char character) {
    return isdigit((unsigned char)character)   ? character - '0'
           : isalpha((unsigned char)character) ? tolower(character) - 'a' + 10
                                               : 36;
}

static char peek(const Reader *reader, size_t ahead) {
    return reader->at + ahead < reader->end ? reader->at[ahead] : '\0';
}
static void take(Reader *reader) { *reader->copied++ = *reader->at++; }

static void skip_spaces(Reader *reader) {
    while (isspace((unsigned char)peek(reader, 0))) reader->at++;
}

static void take_sign(Reader *reader) {
    if (peek(reader, 0) == '+') reader->at++;
    else if (peek(reader, 0) == '-') take(reader);
}

static Reader reader_for(const String *string) {
    char *copy = memory_zeroed(string->length + 1, 1);
    Reader reader = {string->bytes, string->bytes + string->length, copy, copy};
    skip_spaces(&reader);
    take_sign(&reader);
    return reader;
}

// Frees the copy, and tells whether all of the text was read.
static bool finish(Reader *reader) {
    free(reader->copy);
    skip_spaces(reader);
    return reader->at == reader->end;
}

// One underscore may stand between two digits.
static bool take_digits(Reader *reader, int base) {
    if (digit_value(peek(reader, 0)) >= base) return false;
    while (digit_value(peek(reader, 0)) < base) {
        take(reader);
        if (peek(reader, 0) == '_' && digit_value(peek(reader, 1)) < base) reader->at++;
    }
    return true;
}

// A base that is not positive is only the default, for when there is no prefix.
static int take_prefix(Reader *reader, int base) {
    int letter = peek(reader, 0) == '0' ? tolower(peek(reader, 1)) : 0;
    int named = letter == 'x' ? 16 : letter == 'b' ? 2 : letter == 'o' ? 8 : letter == 'd' ? 10 : 0;
    if (named && (base <= 0 || base == named) && digit_value(peek(reader, 2)) < named) {
        reader->at += 2;
        return named;
    }
    if (base > 0) return base;
    return peek(reader, 0) == '0' ? 8 : base < -1 ? -base : 10;
}

static Value read_integer(VM *vm, const String *string, int base, bool strictly) {
    if (base == 1 || abs(base) > 36) vm_raise(vm, vm->errors.argument, "invalid radix %d", abs(base));
    Reader reader = reader_for(string);
    base = take_prefix(&reader, base);
    bool found = take_digits(&reader, base);
    Value integer = fixnum_value(0);
    if (found && reader.copied - reader.copy < (base <= 10 ? 18 : 11)) {
        integer = fixnum_value(strtoll(reader.copy, NULL, base));
    } else if (found) {
        mpz_t number;
        mpz_init_set_str(number, reader.copy, base);
        integer = integer_adopt(vm, number);
    }
    return (finish(&reader) && found) || !strictly ? integer : UNDEFINED;
}

Value string_to_integer(VM *vm, const String *string, int base) { return read_integer(vm, string, base, false); }
Value string_to_integer_strictly(VM *vm, const String *string, int base) {
    return read_integer(vm, string, base, true);
}

static bool read_double(const String *string, bool strictly, double *number) {
    Reader reader = reader_for(string);
    int base = strictly && peek(&reader, 0) == '0' && tolower(peek(&reader, 1)) == 'x' ? 16 : 10;
    for (int i = 0; base == 16 && i < 2; i++) take(&reader);
    bool found = take_digits(&reader, base);
    if (peek(&reader, 0) == '.' && (found || base == 10)) {
        take(&reader);
        found |= take_digits(&reader, base);
    }
    size_t sign = peek(&reader, 1) == '+' || peek(&reader, 1) == '-';
    if (found && tolower(peek(&reader, 0)) == (base == 16 ? 'p' : 'e') &&
        isdigit((unsigned char)peek(&reader, 1 + sign))) {
        take(&reader);
        take_sign(&reader);
        take_digits(&reader, 10);
    }
    *number = found ? strtod(reader.copy, NULL) : 0;
    return finish(&reader) && found;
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

// __parse_integer(string, base) and __parse_float(string) give nil for what is no number.
static Value kernel_parse_integer(VM *vm, Value self, Args args) {
    Value integer = string_to_integer_strictly(vm, as_string(args.at[0]), expect_int(vm, args.at[1]));
    return integer == UNDEFINED ? NIL : integer;
}

static Value kernel_parse_float(VM *vm, Value self, Args args) {
    Value number = string_to_float_strictly(vm, as_string(args.at[0]));
    return number == UNDEFINED ? NIL : number;
}

static Value kernel_to_int(VM *vm, Value self, Args args) { return convert_to_integer(vm, args.at[0]); }

static Value kernel_to_long(VM *vm, Value self, Args args) {
    return integer_from_int64(vm, expect_int64(vm, args.at[0]));
}

// Gives nil unless `to_int` gives an Integer.
static Value kernel_try_integer(VM *vm, Value self, Args args) {
    Value integer = is_integer(args.at[0]) ? args.at[0] : vm_try_call(vm, args.at[0], SYM("to_int"), NO_ARGS);
    return is_integer(integer) ? integer : NIL;
}

static const Builtin kernel_builtins[] = {
    {"__to_long", kernel_to_long, ARITY(1, 1)},
    {"__try_integer", kernel_try_integer, ARITY(1, 1)},
    {"__parse_integer", kernel_parse_integer, ARITY(2, 2)},
    {"__parse_float", kernel_parse_float, ARITY(1, 1)},
    {"__to_integer", kernel_to_int, ARITY(1, 1)},
    {0},
};

void number_parsing_init(VM *vm) { define_builtins(vm, vm->classes.kernel, kernel_builtins); }
