// Comparing Integers and Floats, and coercion.
#include <math.h>

#include "core/number/numbers.h"

static int sign_of(int order) { return (order > 0) - (order < 0); }

int compare_reals(Value left, Value right) {
    if (both_fixnums(left, right)) return (as_fixnum(left) > as_fixnum(right)) - (as_fixnum(left) < as_fixnum(right));
    if ((is_float(left) && isnan(as_float(left))) || (is_float(right) && isnan(as_float(right)))) return UNORDERED;
    if (!is_float(left))
        return sign_of(is_float(right) ? mpz_cmp_d(VIEW(left), as_float(right)) : mpz_cmp(VIEW(left), VIEW(right)));
    return is_float(right) ? (as_float(left) > as_float(right)) - (as_float(left) < as_float(right))
                           : -compare_reals(right, left);
}

// Returns UNDEFINED if the right side has no `coerce`, or if that gives nil and may.
static Value try_coerced_call(VM *vm, Value left, Symbol name, Value right, bool may_decline) {
    Value pair = vm_try_call(vm, right, SYM("coerce"), ARGS(left));
    if (pair == UNDEFINED || (pair == NIL && may_decline)) return UNDEFINED;
    if (!is_array(pair) || as_array(pair)->length != 2) vm_raise(vm, vm->errors.type, "coerce must return [x, y]");
    return vm_call(vm, as_array(pair)->items[0], name, ARGS(as_array(pair)->items[1]));
}

static const char *operand_name(VM *vm, Value operand) {
    return is_object(operand) && !is_float(operand) ? class_text(vm, real_class_of(vm, operand))
                                                    : inspect_text(vm, operand);
}

Value coerce_and_call(VM *vm, Value left, Symbol name, Value right) {
    Value result = try_coerced_call(vm, left, name, right, false);
    if (result != UNDEFINED) return result;
    const char *operand = operand_name(vm, right);
    vm_raise(vm, vm->errors.type, "%s can't be coerced into %s", operand, class_text(vm, real_class_of(vm, left)));
}

Value coerce_and_compare(VM *vm, Value left, Value right) {
    Value order = try_coerced_call(vm, left, SYM("<=>"), right, true);
    return order == UNDEFINED ? NIL : order;
}

static Value real_compare(VM *vm, Value self, Args args) {
    if (!is_real(args.at[0])) return coerce_and_compare(vm, self, args.at[0]);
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
    Value result = try_coerced_call(vm, self, name, other, true);
    if (result != UNDEFINED && result != NIL) return result;
    const char *operand = operand_name(vm, other);
    vm_raise(vm, vm->errors.argument, "comparison of %s with %s failed", class_text(vm, real_class_of(vm, self)),
             operand);
}

static Value real_less(VM *vm, Value self, Args args) { return relate(vm, self, SYM("<"), args.at[0], -1, -1); }
static Value real_at_most(VM *vm, Value self, Args args) { return relate(vm, self, SYM("<="), args.at[0], -1, 0); }
static Value real_greater(VM *vm, Value self, Args args) { return relate(vm, self, SYM(">"), args.at[0], 1, 1); }
static Value real_at_least(VM *vm, Value self, Args args) { return relate(vm, self, SYM(">="), args.at[0], 0, 1); }
static Value real_is_zero(VM *vm, Value self, Args args) {
    return boolean_value(compare_reals(self, fixnum_value(0)) == 0);
}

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
    {"hash", real_hash, ARITY(0, 0), LEAF},
    {0},
};
