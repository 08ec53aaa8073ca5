// Comparing Integers and Floats, and coercion.
#include <math.h>

#include "core/number/numbers.h"

static int sign_of(int order) { return ORDER(order, 0); }

int compare_reals(Value left, Value right) {
    if (both_fixnums(left, right)) return ORDER(as_fixnum(left), as_fixnum(right));
    if ((is_float(left) && isnan(as_float(left))) || (is_float(right) && isnan(as_float(right)))) return UNORDERED;
    if (!is_float(left))
        return sign_of(is_float(right) ? mpz_cmp_d(VIEW(left), as_float(right)) : mpz_cmp(VIEW(left), VIEW(right)));
    return is_float(right) ? ORDER(as_float(left), as_float(right)) : -compare_reals(right, left);
}

// Returns UNDEFINED if the right side has no `coerce`, or if that gives nil and may.
static Value try_coerce(VM *vm, Value left, Value right, bool may_decline) {
    if (is_integer(left) && class_of(vm, right) == vm->numbers->rational &&
        has_builtin_method(vm, right, SYM("coerce")))
        return ARRAY_OF(vm, rational_new(vm, left, fixnum_value(1)), right);
    Value pair = vm_try_call(vm, right, SYM("coerce"), ARGS(left));
    if (pair == UNDEFINED || (pair == NIL && may_decline)) return UNDEFINED;
    if (!is_array(pair) || as_array(pair)->length != 2) vm_raise(vm, vm->errors.type, "coerce must return [x, y]");
    return pair;
}

static Value call_on_pair(VM *vm, Value pair, Symbol name) {
    return pair == UNDEFINED ? NIL : vm_call(vm, as_array(pair)->items[0], name, ARGS(as_array(pair)->items[1]));
}

static const char *operand_name(VM *vm, Value operand) {
    return is_object(operand) && !is_float(operand) ? class_text(vm, real_class_of(vm, operand))
                                                    : inspect_text(vm, operand);
}

void raise_not_coercible(VM *vm, Value left, Value right) {
    const char *operand = operand_name(vm, right);
    vm_raise(vm, vm->errors.type, "%s can't be coerced into %s", operand, class_text(vm, real_class_of(vm, left)));
}

Value coerced_pair(VM *vm, Value left, Value right) {
    Value pair = try_coerce(vm, left, right, false);
    if (pair == UNDEFINED) raise_not_coercible(vm, left, right);
    return pair;
}

Value coerce_and_call(VM *vm, Value left, Symbol name, Value right) {
    return call_on_pair(vm, coerced_pair(vm, left, right), name);
}

Value coerce_and_compare(VM *vm, Value left, Value right) {
    return call_on_pair(vm, try_coerce(vm, left, right, true), SYM("<=>"));
}

// An infinity needs to know of the other side only whether it is one too.
static Value compare_with_other(VM *vm, Value self, Value other) {
    bool is_infinite = is_float(self) && isinf(as_float(self));
    Value side = is_infinite ? vm_try_call(vm, other, SYM("infinite?"), NO_ARGS) : UNDEFINED;
    if (side == UNDEFINED) return coerce_and_compare(vm, self, other);
    bool is_positive = as_float(self) > 0;
    if (is_truthy(side) && is_truthy(vm_call(vm, side, SYM("<"), ARGS(fixnum_value(0)))) != is_positive)
        return fixnum_value(0);
    return fixnum_value(is_positive ? 1 : -1);
}

static Value real_compare(VM *vm, Value self, Args args) {
    if (!is_real(args.at[0])) return compare_with_other(vm, self, args.at[0]);
    int order = compare_reals(self, args.at[0]);
    return order == UNORDERED ? NIL : fixnum_value(order);
}

static Value real_equal(VM *vm, Value self, Args args) {
    if (is_real(args.at[0])) return boolean_value(compare_reals(self, args.at[0]) == 0);
    return boolean_value(is_truthy(vm_call(vm, args.at[0], SYM("=="), ARGS(self))));
}

static Value real_eql(VM *vm, Value self, Args args) {
    return boolean_value(is_real(args.at[0]) && is_float(self) == is_float(args.at[0]) &&
                         compare_reals(self, args.at[0]) == 0);
}

// True if the order is from `lowest` to `highest`.
static Value relate(VM *vm, Value self, Symbol name, Value other, int lowest, int highest) {
    if (is_real(other)) {
        int order = compare_reals(self, other);
        return boolean_value(order >= lowest && order <= highest);
    }
    Value result = call_on_pair(vm, try_coerce(vm, self, other, true), name);
    if (result != NIL) return result;
    const char *operand = operand_name(vm, other);
    vm_raise(vm, vm->errors.argument, "comparison of %s with %s failed", class_text(vm, real_class_of(vm, self)),
             operand);
}

static Value real_less(VM *vm, Value self, Args args) { return relate(vm, self, SYM("<"), args.at[0], -1, -1); }
static Value real_at_most(VM *vm, Value self, Args args) { return relate(vm, self, SYM("<="), args.at[0], -1, 0); }
static Value real_greater(VM *vm, Value self, Args args) { return relate(vm, self, SYM(">"), args.at[0], 1, 1); }
static Value real_at_least(VM *vm, Value self, Args args) { return relate(vm, self, SYM(">="), args.at[0], 0, 1); }

static inline double sign_or_self(Value real) { return is_float(real) ? as_float(real) : integer_sign(real); }
static Value real_is_zero(VM *vm, Value self, Args args) { return boolean_value(sign_or_self(self) == 0); }
static Value real_is_positive(VM *vm, Value self, Args args) { return boolean_value(sign_or_self(self) > 0); }
static Value real_is_negative(VM *vm, Value self, Args args) { return boolean_value(sign_or_self(self) < 0); }

static Value real_hash(VM *vm, Value self, Args args) {
    if (is_float(self) && as_float(self) == 0) self = FLONUM_ZERO;
    uint64_t code = hash_word(self);
    if (has_type(self, TYPE_FLOAT)) code = hash_bytes(&((Float *)as_pointer(self))->number, sizeof(double));
    if (is_bigint(self))
        code = hash_bytes(mpz_limbs_read(VIEW(self)), mpz_size(VIEW(self)) * sizeof(mp_limb_t)) + integer_sign(self);
    return fixnum_value((int64_t)code >> 1);
}

const Builtin comparison_builtins[] = {
    {"<=>", real_compare, ARITY(1, 1)},
    {"==", real_equal, ARITY(1, 1)},
    {"===", real_equal, ARITY(1, 1)},
    {"eql?", real_eql, ARITY(1, 1), LEAF},
    {"<", real_less, ARITY(1, 1)},
    {"<=", real_at_most, ARITY(1, 1)},
    {">", real_greater, ARITY(1, 1)},
    {">=", real_at_least, ARITY(1, 1)},
    {"zero?", real_is_zero, ARITY(0, 0), LEAF},
    {"positive?", real_is_positive, ARITY(0, 0), LEAF},
    {"negative?", real_is_negative, ARITY(0, 0), LEAF},
    {"hash", real_hash, ARITY(0, 0), LEAF},
    {0},
};

static Value numeric_coerced_pair(VM *vm, Value self, Args args) { return coerced_pair(vm, self, args.at[0]); }

static Value numeric_coerced(VM *vm, Value self, Args args) {
    return coerce_and_call(vm, self, expect_symbol(vm, args.at[0]), args.at[1]);
}

static const Builtin numeric_builtins[] = {
    {"__coerced_pair", numeric_coerced_pair, ARITY(1, 1)},
    {"__coerced", numeric_coerced, ARITY(2, 2)},
    {0},
};

void coercion_init(VM *vm) { define_builtins(vm, vm->classes.numeric, numeric_builtins); }
