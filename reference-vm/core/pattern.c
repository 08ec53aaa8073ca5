// The internal methods behind pattern matching.
#include "core/core.h"

static Value pattern_deconstruct(VM *vm, Value self, Args args) {
    Value subject = args.at[0];
    if (is_array(subject) && has_builtin_method(vm, subject, SYM("deconstruct"))) return subject;
    if (!vm_responds_to(vm, subject, SYM("deconstruct"), false)) return FALSE;
    Value array = vm_call(vm, subject, SYM("deconstruct"), NO_ARGS);
    if (!is_array(array)) vm_raise(vm, vm->errors.type, "deconstruct must return Array");
    return array;
}

static Value pattern_deconstruct_keys(VM *vm, Value self, Args args) {
    Value subject = args.at[0];
    if (is_hash(subject) && has_builtin_method(vm, subject, SYM("deconstruct_keys"))) return subject;
    if (!vm_responds_to(vm, subject, SYM("deconstruct_keys"), false)) return FALSE;
    Value hash = vm_call(vm, subject, SYM("deconstruct_keys"), ARGS(args.at[1]));
    if (!is_hash(hash)) vm_raise(vm, vm->errors.type, "deconstruct_keys must return Hash");
    return hash;
}

// A guard or `===` may have shortened the array since its length was checked, and the bounds may come from a program's
// own Integer#+.
static Value pattern_between(VM *vm, Value self, Args args) {
    int64_t start = expect_int(vm, args.at[1]), to = expect_int(vm, args.at[2]);
    const Array *array = as_array(args.at[0]);
    int64_t length = (int64_t)array->length;
    int64_t from = MAXIMUM(MINIMUM(start, length), 0);
    to = to < 0 ? length + 1 + to : MINIMUM(to, length);
    return array_from(vm, array->items + from, MAXIMUM(to - from, 0));
}

static Value pattern_other_keys(VM *vm, Value self, Args args) {
    Hash *others = hash_copy(vm, as_hash(args.at[0]));
    const Array *keys = as_array(args.at[1]);
    for (size_t i = 0; i < keys->length; i++) hash_delete(vm, others, keys->items[i]);
    return object_value(others);
}

static Value explain(VM *vm, Mismatch why, Value first, Value second) {
    const char *shown = inspect_text(vm, why == MISMATCH_KEY ? second : first);
    switch (why) {
    case MISMATCH_VALUE: return string_format(vm, "%s === %s does not return true", shown, inspect_text(vm, second));
    case MISMATCH_GUARD: return string_from_text(vm, "guard clause does not return true");
    case MISMATCH_NO_DECONSTRUCT: return string_format(vm, "%s does not respond to #deconstruct", shown);
    case MISMATCH_NO_DECONSTRUCT_KEYS: return string_format(vm, "%s does not respond to #deconstruct_keys", shown);
    case MISMATCH_LENGTH:
    case MISMATCH_TOO_SHORT:
        return string_format(vm, "%s length mismatch (given %u, expected %ld%s)", shown, as_array(first)->length,
                             as_fixnum(second), why == MISMATCH_TOO_SHORT ? "+" : "");
    case MISMATCH_NOT_FOUND: return string_format(vm, "%s does not match to find pattern", shown);
    case MISMATCH_KEY: return string_format(vm, "key not found: %s", shown);
    case MISMATCH_NOT_EMPTY: return string_format(vm, "%s is not empty", shown);
    case MISMATCH_MORE_KEYS: break;
    }
    return string_format(vm, "rest of %s is not empty", shown);
}

// __no_match(subject, [why, first, second]). Only a lone pattern says why.
static Value pattern_no_match(VM *vm, Value self, Args args) {
    if (args.count == 1) vm_raise(vm, vm->errors.no_matching_pattern, "%s", inspect_text(vm, args.at[0]));
    const Value *reason = ((Array *)hide(as_array(args.at[1])))->items;
    const char *subject = inspect_text(vm, args.at[0]);
    Mismatch why = (Mismatch)as_fixnum(reason[0]);
    Value message = string_format(vm, "%s: %s", subject, as_string(explain(vm, why, reason[1], reason[2]))->bytes);
    Value error = error_new(
        vm, why == MISMATCH_KEY ? vm->errors.no_matching_pattern_key : vm->errors.no_matching_pattern, message);
    if (why == MISMATCH_KEY) {
        field_set(vm, error, SYM("matchee"), reason[1]);
        field_set(vm, error, SYM("key"), reason[2]);
    }
    raise_error(vm, error);
}

static const Builtin pattern_builtins[] = {
    {"__deconstruct", pattern_deconstruct, ARITY(1, 1)}, {"__deconstruct_keys", pattern_deconstruct_keys, ARITY(2, 2)},
    {"__between", pattern_between, ARITY(3, 3)},         {"__other_keys", pattern_other_keys, ARITY(2, 2), LEAF},
    {"__no_match", pattern_no_match, ARITY(1, 2)},       {0},
};

void pattern_init(VM *vm) { define_builtins(vm, class_of(vm, vm->core), pattern_builtins); }
