// Rounding: floor, ceil, truncate and round of a Float, and round of a fixnum. Other exact numbers are the prelude's.
#include <float.h>
#include <math.h>

#include "core/number/numbers.h"

typedef enum { HALF_UP, HALF_EVEN, HALF_DOWN, FLOOR, CEILING } Rounding;

// Beyond so many digits a scaled double has too little precision left, and a Rational takes over.
enum { MOST_SCALED_DIGITS = 14 };

static const char *const half_names[] = {"up", "even", "down"};

static Rounding rounding_named(VM *vm, Value name) {
    if (name == NIL || name == UNDEFINED) return HALF_UP;
    Value text = is_symbol(name) ? string_from_symbol(vm, as_symbol(name)) : try_string(vm, name);
    for (Rounding rounding = HALF_UP; text != NIL && rounding <= HALF_DOWN; rounding++) {
        if (strcasecmp(as_string(text)->bytes, half_names[rounding]) == 0) return rounding;
    }
    vm_raise(vm, vm->errors.argument, "invalid rounding mode: %s", as_string(vm_to_s(vm, name))->bytes);
}

static Value name_of_rounding(Rounding rounding) { return symbol_value(symbol_from_text(half_names[rounding])); }

static double round_half_to_even(double size, double scale) {
    double whole;
    double fraction = modf(size, &whole) * scale;
    double below = floor(fraction);
    if (fraction - below > 0.5) return whole * scale + below + 1;
    bool is_tie = fraction - below == 0.5 || (whole * scale + below + 0.5) / scale <= size;
    return whole * scale + below + (is_tie ? fmod(below, 2) : 0);
}

// Scaling may itself round. Where CRuby checks the result against the unscaled number, so does this.
static double round_scaled(double number, double scale, Rounding rounding) {
    double scaled = number * scale;
    if (rounding == CEILING) return ceil(scaled);
    if (rounding == FLOOR) return (floor(scaled) + 1) / scale > number ? floor(scaled) : floor(scaled) + 1;
    double size = fabs(number);
    if (rounding == HALF_EVEN) return copysign(round_half_to_even(size, scale), number);
    double nearest = round(fabs(scaled));
    if (rounding == HALF_UP) nearest += (nearest + 0.5) / scale <= size;
    else nearest -= (nearest - 0.5) / scale >= size;
    return copysign(nearest, number);
}

static inline double round_to_whole(double number, Rounding rounding) {
    if (!(fabs(number) < 0x1p52)) return number;
    double whole = (double)(int64_t)number;
    double rest = number - whole;
    if (rounding == FLOOR) return whole - (rest < 0);
    if (rounding == CEILING) return whole + (rest > 0);
    bool tie_goes_up = rounding == HALF_UP || (rounding == HALF_EVEN && ((int64_t)whole & 1));
    return whole + copysign(tie_goes_up ? fabs(rest) >= 0.5 : fabs(rest) > 0.5, number);
}

static Value round_exactly(VM *vm, Value exact, int digits, Rounding rounding) {
    if (rounding <= HALF_DOWN)
        return vm_call(vm, exact, SYM("__round"), ARGS(fixnum_value(digits), name_of_rounding(rounding)));
    return vm_call(vm, exact, rounding == FLOOR ? SYM("floor") : SYM("ceil"), ARGS(fixnum_value(digits)));
}

static Value round_to_fraction(VM *vm, Value self, int digits, Rounding rounding) {
    double number = as_float(self);
    if (number == 0 || !isfinite(number)) return self;
    // A decimal digit takes from three to four bits, which bounds how many a double of this size has after the point.
    int exponent;
    frexp(number, &exponent);
    if (digits >= DBL_DECIMAL_DIG - (exponent > 0 ? exponent / 4 : exponent / 3 - 1)) return self;
    bool vanishes = digits < -(exponent > 0 ? exponent / 3 + 1 : exponent / 4);
    if (vanishes && rounding != (number > 0 ? CEILING : FLOOR)) return FLONUM_ZERO;
    if (digits > MOST_SCALED_DIGITS) {
        Value rounded = round_exactly(vm, vm_call(vm, self, SYM("to_r"), NO_ARGS), digits, rounding);
        return vm_call(vm, rounded, SYM("to_f"), NO_ARGS);
    }
    double scale = exact_powers_of_ten[digits];
    return float_value(vm, round_scaled(number, scale, rounding) / scale);
}

static inline Value round_float(VM *vm, Value self, Args args, Rounding rounding) {
    int digits = args.count > 0 ? expect_int(vm, args.at[0]) : 0;
    if (digits > 0) return round_to_fraction(vm, self, digits, rounding);
    bool truncates = digits < 0 && rounding <= HALF_DOWN;
    Value whole = integer_from_double(vm, truncates ? as_float(self) : round_to_whole(as_float(self), rounding));
    return digits == 0 ? whole : round_exactly(vm, whole, digits, rounding);
}

static Value float_floor(VM *vm, Value self, Args args) { return round_float(vm, self, args, FLOOR); }
static Value float_ceil(VM *vm, Value self, Args args) { return round_float(vm, self, args, CEILING); }
static Value float_truncate(VM *vm, Value self, Args args) {
    return round_float(vm, self, args, signbit(as_float(self)) ? CEILING : FLOOR);
}

static inline Rounding take_half_keyword(VM *vm, Args *args) {
    Value half = NIL;
    if (args->keywords) take_keywords_named(vm, args, 1, (Symbol[]){SYM("half")}, &half);
    if (args->count > 1) raise_arity_error(vm, args->count, 0, 1);
    return half == NIL ? HALF_UP : rounding_named(vm, half);
}

static Value float_round(VM *vm, Value self, Args args) {
    Rounding rounding = take_half_keyword(vm, &args);
    return round_float(vm, self, args, rounding);
}

static Value integer_round(VM *vm, Value self, Args args) {
    if (args.count == args.keywords) return self;
    Rounding rounding = take_half_keyword(vm, &args);
    int digits = expect_int(vm, args.at[0]);
    if (digits >= 0) return self;
    if (!is_fixnum(self) || rounding != HALF_UP || digits < -DBL_DIG) return round_exactly(vm, self, digits, rounding);
    int64_t unit = (int64_t)exact_powers_of_ten[-digits];
    return integer_from_int64(vm, (as_fixnum(self) + integer_sign(self) * unit / 2) / unit * unit);
}

static Value numeric_rounding_mode(VM *vm, Value self, Args args) {
    return name_of_rounding(rounding_named(vm, args.at[0]));
}

static const Builtin float_builtins[] = {
    {"floor", float_floor, ARITY(0, 1)},
    {"ceil", float_ceil, ARITY(0, 1)},
    {"truncate", float_truncate, ARITY(0, 1)},
    {"round", float_round, ARITY(0, 2)},
    {0},
};

static const Builtin integer_builtins[] = {{"round", integer_round, ARITY(0, 2)}, {0}};
static const Builtin numeric_builtins[] = {{"__rounding_mode", numeric_rounding_mode, ARITY(1, 1)}, {0}};

void rounding_init(VM *vm) {
    define_builtins(vm, vm->classes.float_class, float_builtins);
    define_builtins(vm, vm->classes.integer, integer_builtins);
    define_builtins(vm, vm->classes.numeric, numeric_builtins);
}
