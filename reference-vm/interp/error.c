#include "interp/error.h"

#include "interp/convert.h"
#include "interp/trace.h"
#include "interp/unwind.h"
#include "object/edition.h"
#include "object/string.h"

// Some classes come from constants, which a program may have replaced.
Value error_new(VM *vm, Class *klass, Value message) {
    if (!class_inherits(klass, vm->errors.exception)) vm_raise(vm, vm->errors.type, "exception class/object expected");
    Value error = instance_allocate(vm, klass);
    field_set(vm, error, SYM("message"), message);
    return error;
}

void error_set_locations(VM *vm, Value error, Backtrace *backtrace) {
    field_set(vm, error, SYM("locations"), object_value(backtrace));
    if (field_get(vm, error, SYM("location_objects")) != NIL) field_set(vm, error, SYM("location_objects"), NIL);
}

bool error_is_among_causes(const VM *vm, Value error, Value start) {
    while (start != NIL && start != error) start = field_get(vm, start, SYM("cause"));
    return start == error;
}

static void adopt_cause(VM *vm, Value error) {
    Value cause = current_error(vm);
    if (cause != NIL && field_find(vm, error, SYM("cause")) == UNDEFINED && !error_is_among_causes(vm, error, cause))
        field_set(vm, error, SYM("cause"), cause);
}

static bool is_overridden(VM *vm, Value error, Symbol name) {
    const Method *method = method_lookup(vm, class_of(vm, error), name).method;
    return method && !method->builtin;
}

static bool has_backtrace(VM *vm, Value error) {
    if (is_overridden(vm, error, SYM("backtrace"))) return vm_call(vm, error, SYM("backtrace"), NO_ARGS) != NIL;
    Value lines = field_find(vm, error, SYM("backtrace"));
    return (lines != UNDEFINED ? lines : field_get(vm, error, SYM("locations"))) != NIL;
}

static void give_backtrace(VM *vm, Value error) {
    Backtrace *backtrace = backtrace_here(vm);
    Value cause = field_get(vm, error, SYM("cause"));
    Value earlier = cause == NIL ? NIL : field_get(vm, cause, SYM("locations"));
    if (earlier != NIL) backtrace_share(vm, backtrace, as_pointer(earlier));
    error_set_locations(vm, error, backtrace);
    if (field_find(vm, error, SYM("backtrace")) != UNDEFINED) field_remove(vm, error, SYM("backtrace"));
    if (!is_overridden(vm, error, SYM("set_backtrace"))) return;
    field_set(vm, error, SYM("backtrace"), NIL);
    vm_call(vm, error, SYM("set_backtrace"), ARGS(backtrace_lines(vm, backtrace)));
}

// unwinding.cause, unwinding.backtrace
void raise_error(VM *vm, Value error) {
    if (!is_frozen(error)) {
        adopt_cause(vm, error);
        if (!has_backtrace(vm, error)) give_backtrace(vm, error);
    }
    if (vm->traced_events & EVENT_RAISE) trace_fire(vm, EVENT_RAISE, error);
    vm_unwind(vm, error);
}

// There is no room left for a tracer or an overriding method to run in.
void raise_stack_overflow(VM *vm) {
    Value error = error_new(vm, vm->errors.system_stack, string_from_text(vm, "stack level too deep"));
    adopt_cause(vm, error);
    error_set_locations(vm, error, backtrace_here(vm));
    vm_unwind(vm, error);
}

void vm_raise(VM *vm, Class *klass, const char *format, ...) {
    String *message = string_with_capacity(vm, 64);
    FORMAT_INTO(message, format);
    raise_error(vm, error_new(vm, klass, object_value(message)));
}

Value name_error_new(VM *vm, Class *klass, Value message, Value receiver, Symbol name) {
    Value error = error_new(vm, klass, message);
    field_set(vm, error, SYM("name"), symbol_value(name));
    field_set(vm, error, SYM("receiver"), receiver);
    return error;
}

void raise_name_error(VM *vm, Value receiver, Symbol name, const char *format, ...) {
    String *message = string_with_capacity(vm, 64);
    FORMAT_INTO(message, format);
    raise_error(vm, name_error_new(vm, vm->errors.name, object_value(message), receiver, name));
}

void raise_unsupported(VM *vm, const char *what) {
    vm_raise(vm, vm->errors.not_implemented, "%s is not supported", what);
}

Value arity_message(VM *vm, int given, int minimum, int maximum) {
    Value message = string_format(vm, "wrong number of arguments (given %d, expected %d", given, minimum);
    if (maximum > minimum) string_append_format(vm, as_string(message), "..%d", maximum);
    string_append_text(vm, as_string(message), maximum == MANY ? "+)" : ")");
    return message;
}

void raise_arity_error(VM *vm, int given, int minimum, int maximum) {
    raise_error(vm, error_new(vm, vm->errors.argument, arity_message(vm, given, minimum, maximum)));
}

const char *open_quote(const VM *vm) { return edition_has(vm, STRAIGHT_QUOTES) ? "'" : "`"; }

void raise_local_jump(VM *vm, const char *message, Symbol reason, Value value) {
    Value error = error_new(vm, vm->errors.local_jump, string_from_text(vm, message));
    field_set(vm, error, SYM("reason"), symbol_value(reason));
    field_set(vm, error, SYM("exit_value"), value);
    raise_error(vm, error);
}

void raise_no_block(VM *vm) { raise_local_jump(vm, "no block given (yield)", SYM("noreason"), NIL); }

static bool is_being_inspected(VM *vm, Value object) {
    EACH_FRAME (frame, vm, vm->context) {
        const Method *method = frame->scope.method;
        if (method && method->name == SYM("inspect") && scope_self(&frame->scope) == object) return true;
    }
    return false;
}

void raise_frozen(VM *vm, Value object) {
    vm_keep(vm, object);
    const char *inspected = is_being_inspected(vm, object) ? " ..." : inspect_text(vm, object);
    Class *named =
        edition_has(vm, FROZEN_ERRORS_NAME_THE_REAL_CLASS) ? real_class_of(vm, object) : class_of(vm, object);
    const char *klass = as_string(vm_to_s(vm, object_value(named)))->bytes;
    raise_frozen_saying(vm, object, string_format(vm, "can't modify frozen %s: %s", klass, inspected));
}

void raise_frozen_saying(VM *vm, Value object, Value message) {
    Value error = error_new(vm, vm->errors.frozen, message);
    field_set(vm, error, SYM("receiver"), object);
    raise_error(vm, error);
}

void leave_builtin_early(VM *vm) {
    trace_frame_exit(vm, NIL);
    pop_frame(vm);
}
