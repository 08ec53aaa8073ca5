// The internal methods that the prelude's collections are written with, sums and folds, and Kernel#Array and
// Kernel#Hash.
#include <math.h>

#include "core/collection/collection.h"

void append_piece(VM *vm, String *text, Value piece) {
    if (!string_try_concat(vm, text, as_string(piece))) vm_call(vm, object_value(text), SYM("<<"), ARGS(piece));
}

void append_inspected(VM *vm, String *text, Value value) { append_piece(vm, text, vm_inspect(vm, value)); }

Value dig_further(VM *vm, Value value, Args keys) {
    if (keys.count == 0 || value == NIL) return value;
    Value found = vm_try_call(vm, vm_keep(vm, value), SYM("dig"), (Args){.at = keys.at, .count = keys.count});
    if (found == UNDEFINED)
        vm_raise(vm, vm->errors.type, "%s does not have #dig method", class_text(vm, real_class_of(vm, value)));
    return found;
}

static const Scope *calling_scope(const VM *vm) { return &frame_caller(vm->frame)->scope; }

static Value enumerable_calling_name(VM *vm, Value self, Args args) {
    return symbol_value(calling_scope(vm)->method->original_name);
}

// __enumerate(size_method, *arguments): an enumerator for the calling method, under the name that it was called by.
static Value enumerable_enumerate(VM *vm, Value self, Args args) {
    Value name = enumerable_calling_name(vm, self, args);
    return vm_call(vm, self, SYM("__enumerator"), ARGS(name, args.at[0], array_from(vm, args.at + 1, args.count - 1)));
}

// Whether the calling method's block would take a pair apart, so that the pair need not be made. With an argument, a
// lambda of two parameters counts too.
static Value enumerable_block_takes_two(VM *vm, Value self, Args args) {
    Value block = calling_scope(vm)->block;
    const Code *code = block ? block_code(block) : NULL;
    if (is_proc(block) && as_proc(block)->is_lambda)
        return boolean_value(args.count > 0 && vm_call(vm, block, SYM("arity"), NO_ARGS) == fixnum_value(2));
    return boolean_value(code && code->parameters.required > 1);
}

static Value enumerable_size_if_known(VM *vm, Value self, Args args) {
    Value size = vm_try_call(vm, self, SYM("size"), NO_ARGS);
    return size == UNDEFINED ? NIL : size;
}

static Value enumerable_check_frozen(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    return self;
}

static Value enumerable_integer(VM *vm, Value self, Args args) {
    return integer_from_int64(vm, expect_int64(vm, args.at[0]));
}

static Value enumerable_any_integer(VM *vm, Value self, Args args) { return convert_to_integer(vm, args.at[0]); }
static Value enumerable_try_array(VM *vm, Value self, Args args) { return try_array(vm, args.at[0]); }
static Value enumerable_array(VM *vm, Value self, Args args) { return object_value(expect_array(vm, args.at[0])); }
static Value enumerable_hash(VM *vm, Value self, Args args) { return object_value(expect_hash(vm, args.at[0])); }

static Value enumerable_hash_with_room(VM *vm, Value self, Args args) {
    return object_value(hash_with_capacity(vm, as_fixnum(args.at[0])));
}

static Value enumerable_class_of(VM *vm, Value self, Args args) { return object_value(real_class_of(vm, args.at[0])); }

static Value enumerable_equal(VM *vm, Value self, Args args) {
    return boolean_value(values_equal(vm, args.at[0], args.at[1]));
}

static Value enumerable_compare(VM *vm, Value self, Args args) {
    return fixnum_value(compare_values(vm, args.at[0], args.at[1]));
}

static Value enumerable_sign(VM *vm, Value self, Args args) {
    return fixnum_value(order_sign(vm, args.at[0], args.at[1], args.at[2]));
}

static Value enumerable_unused_block(VM *vm, Value self, Args args) {
    vm_warn(vm, "given block not used");
    return NIL;
}

static Value enumerable_warn_of_block(VM *vm, Value self, Args args) {
    vm_warn_verbose(vm, "given block not used");
    return NIL;
}

static Value enumerable_warn_deprecated(VM *vm, Value self, Args args) {
    vm_warn_deprecated(vm, "%s", as_string(args.at[0])->bytes);
    return NIL;
}

static Value enumerable_symbol(VM *vm, Value self, Args args) { return symbol_value(expect_symbol(vm, args.at[0])); }

// Whether `each` just yields the items of an Array, so that they can be read without it.
static Value enumerable_is_plain_array(VM *vm, Value self, Args args) {
    return boolean_value(is_array(self) && has_builtin_method(vm, self, SYM("each")));
}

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
    for (size_t index = as_fixnum(args.at[0]); index < array->length; index++) {
        if (!is_object(memo)) memo = fold_simply(array, &index, memo, builtin_operator(vm, memo, name));
        if (index < array->length) memo = vm_call_public(vm, memo, name, ARGS(array->items[index]));
    }
    return memo;
}

static Value enumerable_is_quiet_pattern(VM *vm, Value self, Args args) {
    return boolean_value(class_of(vm, args.at[0]) == vm->classes.regexp &&
                         has_builtin_method(vm, args.at[0], SYM("===")));
}

static Value enumerator_stop_iteration(VM *vm, Value self, Args args) {
    Value error = error_new(vm, vm->errors.stop_iteration, string_from_text(vm, "iteration reached an end"));
    field_set(vm, error, SYM("result"), args.at[0]);
    return error;
}

static Value sequence_blank(VM *vm, Value self, Args args) { return instance_allocate(vm, as_class(self)); }

static Value yield_under_guard(VM *vm, Value object, Value unused) {
    return vm_call_block(vm, calling_scope(vm)->block, NO_ARGS);
}

// Yields, unless the receiver is being inspected already: then it returns nil.
static Value enumerable_inspecting(VM *vm, Value self, Args args) {
    Value result = guard_recursion(vm, SYM("inspect"), self, NIL, yield_under_guard);
    return result == UNDEFINED ? NIL : result;
}

static Value enumerable_inspect(VM *vm, Value self, Args args) { return vm_inspect(vm, args.at[0]); }

// A sum in the making is an Array of the total and its rounding error, which is nil while the total is exact and false
// once something that is no real number has been added.
enum { TOTAL, ERROR };

static bool is_exact(VM *vm, Value value) {
    if (is_integer(value)) return true;
    const Constant *rational = constant_own(vm->classes.object, SYM("Rational"));
    return rational && object_value(class_of(vm, value)) == rational->value;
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

static void add_slowly(VM *vm, Array *sum, Value term) {
    Value total = sum->items[TOTAL];
    bool all_real = sum->items[ERROR] != FALSE && (is_float(total) || is_exact(vm, total)) &&
                    (is_float(term) || is_exact(vm, term));
    if (all_real && (is_float(total) || is_float(term))) {
        double addend = expect_double(vm, term);
        if (!is_float(total)) array_store(vm, sum, TOTAL, float_value(vm, expect_double(vm, total)));
        add_floats(vm, sum, (Value[]){float_value(vm, addend)}, 1);
        return;
    }
    array_store(vm, sum, TOTAL, vm_call(vm, sum_result(vm, sum->items), SYM("+"), ARGS(term)));
    if (!all_real) array_store(vm, sum, ERROR, FALSE);
}

static Value sum_add(VM *vm, Value self, Args args) {
    Value *total = &as_array(self)->items[TOTAL];
    Value term = args.at[0];
    if (both_fixnums(*total, term) && fits_fixnum(as_fixnum(*total) + as_fixnum(term))) *total += term - 1;
    else add_slowly(vm, as_array(self), term);
    return self;
}

static Value sum_add_all(VM *vm, Value self, Args args) {
    const Array *terms = as_array(args.at[0]);
    Array *sum = as_array(self);
    for (size_t i = 0; i < terms->length;) {
        sum->items[TOTAL] = add_fixnums(terms, &i, sum->items[TOTAL]);
        if (i < terms->length) add_slowly(vm, sum, terms->items[i++]);
        if (is_truthy(sum->items[ERROR]))
            i += add_floats(vm, sum, terms->items + i, terms->length - MINIMUM(i, terms->length));
    }
    return self;
}

static Value sum_total(VM *vm, Value self, Args args) { return sum_result(vm, as_array(self)->items); }

static Value kernel_array(VM *vm, Value self, Args args) {
    Value array = try_array(vm, args.at[0]);
    return array != NIL ? array : splat_to_array(vm, args.at[0]);
}

static Value kernel_hash(VM *vm, Value self, Args args) {
    Value source = args.at[0];
    Value hash = source == NIL ? NIL : try_hash(vm, source);
    if (hash != NIL) return hash;
    if (source == NIL || (is_array(source) && as_array(source)->length == 0)) return object_value(hash_new(vm));
    vm_raise(vm, vm->errors.type, "can't convert %s into Hash", class_text(vm, real_class_of(vm, source)));
}

static const Builtin enumerable_builtins[] = {
    {"__enumerate", enumerable_enumerate, ARITY(1, MANY)},
    {"__block_takes_two?", enumerable_block_takes_two, ARITY(0, 1)},
    {"__size_if_known", enumerable_size_if_known, ARITY(0, MANY)},
    {"__check_frozen", enumerable_check_frozen, ARITY(0, 0)},
    {"__integer", enumerable_integer, ARITY(1, 1)},
    {"__any_integer", enumerable_any_integer, ARITY(1, 1)},
    {"__try_array", enumerable_try_array, ARITY(1, 1)},
    {"__array", enumerable_array, ARITY(1, 1)},
    {"__hash", enumerable_hash, ARITY(1, 1)},
    {"__hash_with_room", enumerable_hash_with_room, ARITY(1, 1)},
    {"__class_of", enumerable_class_of, ARITY(1, 1), LEAF},
    {"__equal?", enumerable_equal, ARITY(2, 2)},
    {"__compare", enumerable_compare, ARITY(2, 2)},
    {"__sign", enumerable_sign, ARITY(3, 3)},
    {"__unused_block", enumerable_unused_block, ARITY(0, 0)},
    {"__warn_of_block", enumerable_warn_of_block, ARITY(0, 0)},
    {"__warn_deprecated", enumerable_warn_deprecated, ARITY(1, 1)},
    {"__symbol", enumerable_symbol, ARITY(1, 1)},
    {"__send_public", enumerable_send_public, ARITY(3, 3)},
    {"__plain_array?", enumerable_is_plain_array, ARITY(0, 0), LEAF},
    {"__quiet_pattern?", enumerable_is_quiet_pattern, ARITY(1, 1), LEAF},
    {"__name", enumerable_calling_name, ARITY(0, 0)},
    {"__inspecting", enumerable_inspecting, ARITY(0, 0)},
    {"__inspect", enumerable_inspect, ARITY(1, 1)},
    {0},
};

static const Builtin sum_builtins[] = {
    {"__fold_from", array_fold_from, ARITY(3, 3)},
    {"__add_term", sum_add, ARITY(1, 1)},
    {"__add_terms", sum_add_all, ARITY(1, 1)},
    {"__total", sum_total, ARITY(0, 0), LEAF},
    {0},
};

static const Builtin conversion_builtins[] = {
    {"Array", kernel_array, ARITY(1, 1), MODULE_FUNCTION},
    {"Hash", kernel_hash, ARITY(1, 1), MODULE_FUNCTION},
    {0},
};

static const Builtin enumerator_builtins[] = {{"__stop_iteration", enumerator_stop_iteration, ARITY(1, 1)}, {0}};

static const Builtin sequence_builtins[] = {
    {"new", UNDEFINE, SINGLETON},
    {"__blank", sequence_blank, ARITY(0, 0), SINGLETON},
    {0},
};

void enumerable_init(VM *vm) {
    define_builtins(vm, vm->classes.enumerable, enumerable_builtins);
    define_builtins(vm, vm->classes.array, sum_builtins);
    define_builtins(vm, vm->classes.kernel, conversion_builtins);
    Class *enumerator = vm->classes.enumerator = define_class(vm, vm->classes.object, "Enumerator", vm->classes.object);
    define_builtins(vm, enumerator, enumerator_builtins);
    Class *sequence = define_class(vm, enumerator, "ArithmeticSequence", enumerator);
    sequence->allocate = NULL;
    define_builtins(vm, sequence, sequence_builtins);
}
