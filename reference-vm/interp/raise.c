#include "interp/raise.h"

#include "interp/convert.h"
#include "interp/unwind.h"
#include "object/hidden.h"

static bool is_exception(const VM *vm, Value value) { return is_kind_of(vm, value, vm->errors.exception); }

// Other keywords are left as a Hash, which is then the message. Returns UNDEFINED if there is no cause.
static Value take_cause(VM *vm, Args *args) {
    if (!args->keywords) return UNDEFINED;
    Hash *others = hash_copy(vm, as_hash(args->at[args->count - 1]));
    vm_keep(vm, object_value(others));
    Value cause = hash_delete(vm, others, symbol_value(SYM("cause")));
    if (cause == UNDEFINED) return cause;

    Array *rest = hide(as_pointer(vm_keep(vm, array_from(vm, args->at, args->count - 1))));
    if (others->count > 0) array_push(vm, rest, object_value(others));
    *args = (Args){.at = rest->items, .count = (int)rest->length};
    if (args->count == 0) vm_raise(vm, vm->errors.argument, "only cause is given with no arguments");
    if (cause != NIL && !is_exception(vm, cause)) vm_raise(vm, vm->errors.type, "exception object expected");
    return cause;
}

static void set_cause(VM *vm, Value error, Value cause) {
    if (cause == error || is_frozen(error)) return;
    if (cause == NIL && field_get(vm, error, SYM("cause")) != NIL) return; // nil only keeps `$!` from being taken
    if (error_is_among_causes(vm, error, cause)) vm_raise(vm, vm->errors.argument, "circular causes");
    field_set(vm, error, SYM("cause"), cause);
}

static Value make_exception(VM *vm, Args args) {
    if (args.count == 0) {
        Value current = current_error(vm);
        return current != NIL ? current : error_new(vm, vm->errors.runtime, string_from_text(vm, ""));
    }
    if (args.count > 3) raise_arity_error(vm, args.count, 0, 3);
    Value message = args.count == 1 ? try_string(vm, args.at[0]) : NIL;
    if (message != NIL) return error_new(vm, vm->errors.runtime, message);

    Args passed = {.at = args.at + 1, .count = args.count > 1};
    Value error = vm_try_call(vm, args.at[0], SYM("exception"), passed);
    if (error == UNDEFINED) vm_raise(vm, vm->errors.type, "exception class/object expected");
    if (!is_exception(vm, error)) vm_raise(vm, vm->errors.type, "exception object expected");
    if (args.count == 3) vm_call(vm, error, SYM("set_backtrace"), ARGS(args.at[2]));
    return error;
}

Value exception_from_arguments(VM *vm, Args args) {
    Value cause = take_cause(vm, &args);
    Value error = vm_keep(vm, make_exception(vm, args));
    if (cause != UNDEFINED) set_cause(vm, error, cause);
    return error;
}

static bool is_location(Value value) { return is_data(value, &location_type); }

static bool is_array_of(Value value, bool (*test)(Value)) {
    if (!is_array(value)) return false;
    for (size_t i = 0; i < as_array(value)->length; i++) {
        if (!test(as_array(value)->items[i])) return false;
    }
    return true;
}

Value error_set_backtrace(VM *vm, Value error, Value lines) {
    check_frozen(vm, error);
    if (is_string(lines)) lines = ARRAY_OF(vm, lines);
    if (lines == NIL || is_array_of(lines, is_string)) {
        field_set(vm, error, SYM("backtrace"), lines);
    } else if (is_array_of(lines, is_location)) {
        error_set_locations(vm, error, backtrace_of_objects(vm, as_array(lines)->items, as_array(lines)->length));
        field_remove(vm, error, SYM("backtrace"));
    } else {
        vm_raise(vm, vm->errors.type,
                 "backtrace must be an Array of String or an Array of Thread::Backtrace::Location");
    }
    return lines;
}

Value system_exit_new(VM *vm, int status, Value message) {
    Value error = error_new(vm, vm->errors.system_exit, message);
    field_set(vm, error, SYM("status"), fixnum_value(status));
    return error;
}

void raise_system_exit(VM *vm, int status) {
    raise_error(vm, system_exit_new(vm, status, string_from_text(vm, "exit")));
}

static int integer_field(VM *vm, Value error, Symbol name) {
    Value number = field_get(vm, error, name);
    return is_fixnum(number) ? (int)as_fixnum(number) : 0;
}

int system_exit_status(VM *vm, Value error) { return integer_field(vm, error, SYM("status")); }
int signal_exception_number(VM *vm, Value error) { return integer_field(vm, error, SYM("signo")); }
