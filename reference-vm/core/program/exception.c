// Exception. Its subclasses are in prelude/exception.rb.
#include "core/core.h"
#include "interp/raise.h"
#include "interp/report.h"

static Value exception_initialize(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    field_set(vm, self, SYM("message"), arg_or(args, 0, NIL));
    return self;
}

static Value exception_exception(VM *vm, Value self, Args args) {
    if (args.count == 0 || args.at[0] == self) return self;
    Value copy = vm_call(vm, self, SYM("clone"), NO_ARGS);
    check_frozen(vm, copy);
    field_set(vm, copy, SYM("message"), args.at[0]);
    return copy;
}

static Value exception_to_s(VM *vm, Value self, Args args) {
    Value message = field_get(vm, self, SYM("message"));
    if (message == NIL) return string_copy(vm, as_string(class_path(vm, real_class_of(vm, self))));
    Value text = try_string(vm, message);
    return text != NIL ? text : vm_to_s(vm, message);
}

static Value exception_message(VM *vm, Value self, Args args) { return vm_to_s(vm, self); }

static Value exception_inspect(VM *vm, Value self, Args args) {
    const String *message = as_string(vm_to_s(vm, self));
    if (message->length == 0) return string_from_text(vm, class_text(vm, real_class_of(vm, self)));
    bool is_quoted = memchr(message->bytes, '\n', message->length);
    if (is_quoted) message = as_string(vm_inspect(vm, object_value(message)));
    Value text = string_format(vm, "#<%s:%s", class_text(vm, real_class_of(vm, self)), is_quoted ? "" : " ");
    string_append(vm, as_string(text), message->bytes, message->length);
    string_append_text(vm, as_string(text), ">");
    return text;
}

// The value of a keyword, or nil. Other keywords are for methods that override these.
static Value keyword_or_nil(VM *vm, Args args, Symbol name) {
    if (args.count > args.keywords) raise_arity_error(vm, args.count - args.keywords, 0, 0);
    Value value = args.keywords ? hash_get(vm, as_hash(args.at[0]), symbol_value(name)) : NIL;
    return value == UNDEFINED ? NIL : value;
}

static bool wants_highlight(VM *vm, Args args, bool by_default) {
    Value highlight = keyword_or_nil(vm, args, SYM("highlight"));
    if (highlight != NIL && highlight != TRUE && highlight != FALSE)
        vm_raise(vm, vm->errors.argument, "expected true or false as highlight: %s", inspect_text(vm, highlight));
    return highlight == NIL ? by_default : highlight == TRUE;
}

static Value exception_detailed_message(VM *vm, Value self, Args args) {
    bool highlight = wants_highlight(vm, args, false);
    Value message = vm_try_call(vm, self, SYM("message"), NO_ARGS);
    return error_decorated_message(vm, self, message == UNDEFINED ? NIL : try_string(vm, message), highlight);
}

static Value exception_full_message(VM *vm, Value self, Args args) {
    bool highlight = wants_highlight(vm, args, stderr_is_terminal(vm));
    Value order = keyword_or_nil(vm, args, SYM("order"));
    bool bottom_first = order == symbol_value(SYM("bottom"));
    if (order != NIL && order != symbol_value(SYM("top")) && !bottom_first)
        vm_raise(vm, vm->errors.argument, "expected :top or :bottom as order: %s", inspect_text(vm, order));
    return error_full_message(vm, self, (ReportStyle){highlight, bottom_first, arg_or(args, 0, FALSE), FALSE});
}

// Makes an Array of the noted frames when it is first asked for, and gives that same Array from then on.
static Value list_locations_once(VM *vm, Value error, Symbol field,
                                 Value (*present)(VM *vm, const Backtrace *backtrace)) {
    Value locations = field_get(vm, error, SYM("locations"));
    if (locations == NIL) return NIL;
    Value array = present(vm, as_pointer(locations));
    field_set(vm, error, field, array);
    return array;
}

static Value exception_backtrace(VM *vm, Value self, Args args) {
    Value lines = field_find(vm, self, SYM("backtrace"));
    return lines != UNDEFINED ? lines : list_locations_once(vm, self, SYM("backtrace"), backtrace_lines);
}

static Value exception_backtrace_locations(VM *vm, Value self, Args args) {
    Value objects = field_get(vm, self, SYM("location_objects"));
    return objects != NIL ? objects : list_locations_once(vm, self, SYM("location_objects"), backtrace_objects);
}

static Value exception_set_backtrace(VM *vm, Value self, Args args) {
    return error_set_backtrace(vm, self, args.at[0]);
}
static Value exception_cause(VM *vm, Value self, Args args) { return field_get(vm, self, SYM("cause")); }
static Value exception_to_tty(VM *vm, Value self, Args args) { return boolean_value(stderr_is_terminal(vm)); }

// For a field in which nil is a value like any other.
static Value exception_fetch(VM *vm, Value self, Args args) {
    Value value = field_find(vm, self, as_symbol(args.at[0]));
    if (value == UNDEFINED) vm_raise(vm, vm->errors.argument, "no %s is available", symbol_text(as_symbol(args.at[0])));
    return value;
}

static const Builtin exception_builtins[] = {
    {"exception", ARITY(0, MANY), SINGLETON, .kind = METHOD_NEW},
    {"to_tty?", exception_to_tty, ARITY(0, 0), SINGLETON},
    {"initialize", exception_initialize, ARITY(0, 1), PRIVATE},
    {"exception", exception_exception, ARITY(0, 1)},
    {"to_s", exception_to_s, ARITY(0, 0)},
    {"message", exception_message, ARITY(0, 0)},
    {"inspect", exception_inspect, ARITY(0, 0)},
    {"detailed_message", exception_detailed_message, ARITY(0, MANY)},
    {"full_message", exception_full_message, ARITY(0, MANY)},
    {"backtrace", exception_backtrace, ARITY(0, 0)},
    {"backtrace_locations", exception_backtrace_locations, ARITY(0, 0)},
    {"set_backtrace", exception_set_backtrace, ARITY(1, 1)},
    {"cause", exception_cause, ARITY(0, 0), LEAF},
    {"__fetch", exception_fetch, ARITY(1, 1)},
    {0},
};

void exception_init(VM *vm) { define_builtins(vm, vm->errors.exception, exception_builtins); }
