// The arithmetic of `inject` with an operator, and of `sum`.
#include <math.h>

#include "core/collection/collection.h"
#include "core/number/numbers.h"

// Adds fixnums from `*index` on, for as long as the sum is one too.
static Value add_fixnums(const Array *array, size_t *index, Value sum) {
    if (!is_fixnum(sum)) return sum;
    size_t at = *index;
    for (int64_t next; at < array->length && is_fixnum(array->items[at]); at++, sum = next) {
        if (__builtin_add_overflow((int64_t)sum, (int64_t)array->items[at] - 1, &next)) break;
    }
    *index = at;
    return sum;
}

// The operator's one character, if the receiver's method of that name is the public builtin. Otherwise NUL.
static char builtin_operator(VM *vm, Value receiver, Symbol name) {
    Lookup found = method_lookup(vm, class_of(vm, receiver), name);
    if (!found.method || !found.method->builtin || found.method->original_name != name) return '\0';
    const SymbolName *spelling = symbol_name(name);
    return found.visibility == VISIBILITY_PUBLIC && spelling->length == 1 ? spelling->text[0] : '\0';
}

// Returns UNDEFINED unless the operands are both fixnums or both flonums, and the result is one too.
ALWAYS_INLINE Value apply_simply(char sign, Value left, Value right) {
    if (both_flonums(left, right) && (sign == '+' || sign == '*')) {
        double number = sign == '+' ? as_flonum(left) + as_flonum(right) : as_flonum(left) * as_flonum(right);
        Value result;
        return flonum_encode(number, &result) ? result : UNDEFINED;
    }
    if (!both_fixnums(left, right)) return UNDEFINED;
    int64_t number = as_fixnum(left);
    switch (sign) {
    case '+': number += as_fixnum(right); break;
    case '^': number ^= as_fixnum(right); break;
    case '|': number |= as_fixnum(right); break;
    case '&': number &= as_fixnum(right); break;
    case '*':
        if (__builtin_mul_overflow(number, as_fixnum(right), &number)) return UNDEFINED;
        break;
    default: return UNDEFINED;
    }
    return fits_fixnum(number) ? fixnum_value(number) : UNDEFINED;
}

// __send_public(receiver, name, argument)
static Value enumerable_send_public(VM *vm, Value self, Args args) {
    Value receiver = args.at[0];
    Symbol name = as_symbol(args.at[1]);
    Value result =
        is_object(receiver) ? UNDEFINED : apply_simply(builtin_operator(vm, receiver, name), receiver, args.at[2]);
    return result != UNDEFINED ? result : vm_call_public(vm, receiver, name, ARGS(args.at[2]));
}

// Folds the items from `*index` on, for as long as that takes no call.
static Value fold_simply(const Array *array, size_t *index, Value memo, char sign) {
    if (sign == '+') memo = add_fixnums(array, index, memo);
    for (; *index < array->length; ++*index) {
        Value next = apply_simply(sign, memo, array->items[*index]);
        if (next == UNDEFINED) break;
        memo = next;
    }
    return memo;
}

// __fold_from(index, memo, operator)
static Value array_fold_from(VM *vm, Value self, Args args) {
    const Array *array = as_array(self);
    Value memo = args.at[1];
    Symbol name = as_symbol(args.at[2]);
    size_t kept = vm_kept(vm);
    for (size_t index = as_fixnum(args.at[0]); index < array->length; index++) {
        if (!is_object(memo)) memo = fold_simply(array, &index, memo, builtin_operator(vm, memo, name));
        if (index < array->length) memo = vm_call_public(vm, memo, name, ARGS(array->items[index]));
        vm_keep(vm, memo);
        builtin_step(vm);
        vm_release(vm, kept);
    }
    return memo;
}

// A sum in the making is an Array of the total and its rounding error, which is nil while the total is exact and false
// once something that is no real number has been added.
enum { TOTAL, ERROR };

static Value sum_new(VM *vm, Value self, Args args) {
    return object_value(hide(as_array(ARRAY_OF(vm, args.at[0], NIL))));
}

static Value sum_result(VM *vm, const Value *sum) {
    return is_truthy(sum[ERROR]) ? float_value(vm, as_float(sum[TOTAL]) + as_float(sum[ERROR])) : sum[TOTAL];
}

// Kahan and Babuska's compensated summation. It stops at a term that is no Float, and returns how many it added.
static size_t add_floats(VM *vm, Array *sum, const Value *terms, size_t count) {
    double total = as_float(sum->items[TOTAL]);
    double error = is_truthy(sum->items[ERROR]) ? as_float(sum->items[ERROR]) : 0;
    size_t added = 0;
    for (; added < count && is_float(terms[added]); added++) {
        double term = as_float(terms[added]);
        double next = total + term;
        if (isfinite(next)) error += fabs(total) >= fabs(term) ? (total - next) + term : (term - next) + total;
        total = next;
    }
    write_barrier(vm, sum);
    sum->items[TOTAL] = float_value(vm, total);
    sum->items[ERROR] = float_value(vm, error);
    return added;
}

// A call into Ruby may add to the same sum, so what is stored after one never counts on what was there before.
static void add_slowly(VM *vm, Array *sum, Value term) {
    Value total = sum->items[TOTAL];
    if (is_integer(total) && is_integer(term) && sum->items[ERROR] == NIL) {
        array_store(vm, sum, TOTAL, integer_sum(vm, total, term));
        return;
    }
    bool all_real = sum->items[ERROR] != FALSE && (is_float(total) || is_exact(vm, total)) &&
                    (is_float(term) || is_exact(vm, term));
    if (all_real && (is_float(total) || is_float(term))) {
        double addend = expect_double(vm, term);
        array_store(vm, sum, TOTAL, float_value(vm, expect_double(vm, sum->items[TOTAL])));
        add_floats(vm, sum, (Value[]){float_value(vm, addend)}, 1);
        return;
    }
    array_store(vm, sum, TOTAL, vm_call(vm, sum_result(vm, sum->items), SYM("+"), ARGS(term)));
    array_store(vm, sum, ERROR, all_real ? NIL : FALSE);
}

static Value sum_add(VM *vm, Value self, Args args) {
    Value *total = &as_array(self)->items[TOTAL];
    Value term = args.at[0];
    if (both_fixnums(*total, term) && fits_fixnum(as_fixnum(*total) + as_fixnum(term))) *total += term - 1;
    else if (is_truthy(as_array(self)->items[ERROR]) && is_float(term)) add_floats(vm, as_array(self), &term, 1);
    else add_slowly(vm, as_array(self), term);
    return self;
}

// __sum_from(initial)
static Value array_sum_from(VM *vm, Value self, Args args) {
    const Array *terms = as_array(self);
    size_t i = 0;
    Value total = add_fixnums(terms, &i, args.at[0]);
    if (i == terms->length) return total;
    Array *sum = as_array(vm_keep(vm, sum_new(vm, self, ARGS(total))));
    while (i < terms->length) {
        add_slowly(vm, sum, terms->items[i++]);
        builtin_step(vm);
        sum->items[TOTAL] = add_fixnums(terms, &i, sum->items[TOTAL]);
        if (is_truthy(sum->items[ERROR]))
            i += add_floats(vm, sum, terms->items + i, terms->length - MINIMUM(i, terms->length));
    }
    return sum_result(vm, sum->items);
}

static Value sum_total(VM *vm, Value self, Args args) { return sum_result(vm, as_array(self)->items); }

static const Builtin enumerable_builtins[] = {
    {"__send_public", enumerable_send_public, ARITY(3, 3)},
    {"__new_sum", sum_new, ARITY(1, 1), LEAF},
    {0},
};

static const Builtin array_builtins[] = {
    {"__fold_from", array_fold_from, ARITY(3, 3)},
    {"__sum_from", array_sum_from, ARITY(1, 1)},
    {"__add_term", sum_add, ARITY(1, 1)},
    {"__total", sum_total, ARITY(0, 0), LEAF},
    {0},
};

void fold_init(VM *vm) {
    define_builtins(vm, vm->classes.enumerable, enumerable_builtins);
    define_builtins(vm, vm->classes.array, array_builtins);
}
