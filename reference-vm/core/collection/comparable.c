// Comparable, and what the result of `<=>` means.
#include "core/collection/collection.h"
#include "core/collection/range.h"
#include "core/number/numbers.h"
#include "core/text/text.h"

static NORETURN void raise_incomparable(VM *vm, Value left, Value right) {
    Class *klass = as_class(vm_keep(vm, object_value(real_class_of(vm, left))));
    const char *other =
        !is_object(right) || is_float(right) ? inspect_text(vm, right) : class_text(vm, real_class_of(vm, right));
    vm_raise(vm, vm->errors.argument, "comparison of %s with %s failed", class_text(vm, klass), other);
}

int order_sign(VM *vm, Value order, Value left, Value right) {
    if (is_fixnum(order)) return ORDER(as_fixnum(order), 0);
    if (order == NIL) raise_incomparable(vm, left, right);
    if (is_truthy(vm_call(vm, order, SYM(">"), ARGS(fixnum_value(0))))) return 1;
    return is_truthy(vm_call(vm, order, SYM("<"), ARGS(fixnum_value(0)))) ? -1 : 0;
}

// Returns UNDEFINED if it takes a method to tell. Arrays, which are common as sort keys, are looked into a few levels.
static Value order_to_depth(VM *vm, Value left, Value right, int levels) {
    if (both_fixnums(left, right)) return fixnum_value(compare_values(vm, left, right));
    if (both_flonums(left, right)) return fixnum_value(ORDER(as_flonum(left), as_flonum(right)));
    if (is_plain_string(vm, left) && is_string(right))
        return fixnum_value(string_compare(as_string(left), as_string(right)));
    if (class_of(vm, left) == vm->classes.array && is_array(right) && levels > 0) {
        const Array *first = as_array(left), *second = as_array(right);
        for (size_t i = 0; first != second && i < first->length && i < second->length; i++) {
            Value order = order_to_depth(vm, first->items[i], second->items[i], levels - 1);
            if (order != fixnum_value(0)) return order;
        }
        return fixnum_value(ORDER(first->length, second->length));
    }
    if (is_symbol(left) && is_symbol(right)) return fixnum_value(symbol_compare(as_symbol(left), as_symbol(right)));
    int order = is_real(left) && is_real(right) ? compare_reals(left, right) : UNORDERED;
    return order == UNORDERED ? UNDEFINED : fixnum_value(order);
}

Value plain_order(VM *vm, Value left, Value right) {
    enum { MOST_LEVELS = 3 };
    return vm->order_is_redefined ? UNDEFINED : order_to_depth(vm, left, right, MOST_LEVELS);
}

Value order_of(VM *vm, Value left, Value right) {
    Value order = plain_order(vm, left, right);
    return order != UNDEFINED ? order : vm_call(vm, left, SYM("<=>"), ARGS(right));
}

int compare_slowly(VM *vm, Value left, Value right) { return order_sign(vm, order_of(vm, left, right), left, right); }

static Value comparable_less(VM *vm, Value self, Args args) {
    return boolean_value(compare_values(vm, self, args.at[0]) < 0);
}

static Value comparable_at_most(VM *vm, Value self, Args args) {
    return boolean_value(compare_values(vm, self, args.at[0]) <= 0);
}

static Value comparable_greater(VM *vm, Value self, Args args) {
    return boolean_value(compare_values(vm, self, args.at[0]) > 0);
}

static Value comparable_at_least(VM *vm, Value self, Args args) {
    return boolean_value(compare_values(vm, self, args.at[0]) >= 0);
}

// Kernel#<=> asks `==` in turn.
static Value comparable_equal(VM *vm, Value self, Args args) {
    if (self == args.at[0]) return TRUE;
    Value order = guard_recursion(vm, SYM("Comparable#=="), self, args.at[0], order_of);
    return boolean_value(order != UNDEFINED && order != NIL && order_sign(vm, order, self, args.at[0]) == 0);
}

static Value comparable_between(VM *vm, Value self, Args args) {
    return boolean_value(compare_values(vm, self, args.at[0]) >= 0 && compare_values(vm, self, args.at[1]) <= 0);
}

static Value comparable_clamp(VM *vm, Value self, Args args) {
    Value least = args.at[0];
    Value most = arg_or(args, 1, NIL);
    if (args.count == 1) {
        if (!is_range(least)) raise_wrong_type(vm, least, "Range");
        const Range *range = as_range(least);
        if (range->excludes_end && range->end != NIL)
            vm_raise(vm, vm->errors.argument, "cannot clamp with an exclusive range");
        least = vm_keep(vm, range->begin);
        most = vm_keep(vm, range->end);
    }
    if (least != NIL && most != NIL && compare_values(vm, least, most) > 0)
        vm_raise(vm, vm->errors.argument, "min argument must be less than or equal to max argument");
    int order = least == NIL ? 1 : compare_values(vm, self, least);
    if (order <= 0) return order == 0 ? self : least;
    return most != NIL && compare_values(vm, self, most) > 0 ? most : self;
}

static const Builtin comparable_builtins[] = {
    {"<", comparable_less, ARITY(1, 1)},      {"<=", comparable_at_most, ARITY(1, 1)},
    {">", comparable_greater, ARITY(1, 1)},   {">=", comparable_at_least, ARITY(1, 1)},
    {"==", comparable_equal, ARITY(1, 1)},    {"between?", comparable_between, ARITY(2, 2)},
    {"clamp", comparable_clamp, ARITY(1, 2)}, {0},
};

void comparable_init(VM *vm) { define_builtins(vm, vm->classes.comparable, comparable_builtins); }
