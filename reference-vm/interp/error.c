#include "interp/error.h"

#include "interp/convert.h"
#include "interp/trace.h"
#include "interp/unwind.h"
#include "object/edition.h"
#include "object/hash.h"
#include "object/string.h"

// Sets `string` to the formatted arguments that follow `format`.
#define FORMAT_INTO(string, format)                               \
    do {                                                          \
        va_list arguments;                                        \
        va_start(arguments, format);                              \
        string_append_format_list(vm, string, format, arguments); \
        va_end(arguments);                                        \
    } while (0)

void error_classes_init(VM *vm) {
    CoreErrors *all = &vm->errors;
    const struct {
        Class **klass;
        const char *name;
        Class **superclass;
    } rows[] = {
        {&all->exception, "Exception", &vm->classes.object},
        {&all->no_memory, "NoMemoryError", &all->exception},
        {&all->script, "ScriptError", &all->exception},
        {&all->load, "LoadError", &all->script},
        {&all->not_implemented, "NotImplementedError", &all->script},
        {&all->syntax, "SyntaxError", &all->script},
        {&all->security, "SecurityError", &all->exception},
        {&all->signal, "SignalException", &all->exception},
        {&all->interrupt, "Interrupt", &all->signal},
        {&all->system_exit, "SystemExit", &all->exception},
        {&all->system_stack, "SystemStackError", &all->exception},
        {&all->fatal, "fatal", &all->exception},
        {&all->standard, "StandardError", &all->exception},
        {&all->argument, "ArgumentError", &all->standard},
        {&all->uncaught_throw, "UncaughtThrowError", &all->argument},
        {&all->encoding, "EncodingError", &all->standard},
        {&all->fiber, "FiberError", &all->standard},
        {&all->io, "IOError", &all->standard},
        {&all->eof, "EOFError", &all->io},
        {&all->index, "IndexError", &all->standard},
        {&all->key, "KeyError", &all->index},
        {&all->stop_iteration, "StopIteration", &all->index},
        {&all->closed_queue, "ClosedQueueError", &all->stop_iteration},
        {&all->local_jump, "LocalJumpError", &all->standard},
        {&all->name, "NameError", &all->standard},
        {&all->no_method, "NoMethodError", &all->name},
        {&all->range, "RangeError", &all->standard},
        {&all->float_domain, "FloatDomainError", &all->range},
        {&all->regexp, "RegexpError", &all->standard},
        {&all->runtime, "RuntimeError", &all->standard},
        {&all->frozen, "FrozenError", &all->runtime},
        {&all->system_call, "SystemCallError", &all->standard},
        {&all->thread, "ThreadError", &all->standard},
        {&all->type, "TypeError", &all->standard},
        {&all->zero_division, "ZeroDivisionError", &all->standard},
        {&all->no_matching_pattern, "NoMatchingPatternError", &all->standard},
        {&all->no_matching_pattern_key, "NoMatchingPatternKeyError", &all->no_matching_pattern},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        *rows[i].klass = define_class(vm, vm->classes.object, rows[i].name, *rows[i].superclass);
        class_expect_fields(*rows[i].klass, 3);
    }
    constant_delete(vm, vm->classes.object, SYM("fatal"));
    vm->classes.warning = define_module(vm, vm->classes.object, "Warning");
}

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

static Value name_error_new(VM *vm, Class *klass, Value message, Value receiver, Symbol name) {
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

static Value inspect_receiver(VM *vm, void *data) { return vm_inspect(vm, *(Value *)data); }

static Value describe_by_inspecting(VM *vm, Value receiver) {
    enum { LONGEST_INSPECTION = 65 };
    Value text =
        vm_responds_to(vm, receiver, SYM("inspect"), true) ? vm_protect(vm, inspect_receiver, &receiver).value : NIL;
    if (text == NIL || as_string(text)->length > LONGEST_INSPECTION) text = object_default_to_s(vm, receiver);
    if (as_string(text)->bytes[0] == '#') return text;
    return string_format(vm, "%s:%s", as_string(text)->bytes, class_text(vm, real_class_of(vm, receiver)));
}

static Value call_name(VM *vm, void *module) { return vm_try_call(vm, object_value(module), SYM("name"), NO_ARGS); }

// A class may name itself, but must not turn one error into another by that.
static const char *chosen_name(VM *vm, Class *module) {
    Value name = vm_protect(vm, call_name, module).value;
    if (is_string(name)) return as_string(name)->bytes;
    if (module->kind != KIND_SINGLETON) return class_text(vm, module);
    Value attached = module->attached;
    Value inner = is_module(attached) ? class_path(vm, as_class(attached)) : object_default_to_s(vm, attached);
    return as_string(string_format(vm, "#<Class:%s>", as_string(inner)->bytes))->bytes;
}

static Value describe_receiver(VM *vm, Value receiver) {
    if (!edition_has(vm, RECEIVER_DESCRIBED_BY_CLASS)) return describe_by_inspecting(vm, receiver);
    if (receiver == NIL || receiver == TRUE || receiver == FALSE)
        return string_from_text(vm, conversion_source_name(vm, receiver));
    if (receiver == vm->top_self) return string_from_text(vm, "main");
    if (is_module(receiver))
        return string_format(vm, "%s %s", is_class(receiver) ? "class" : "module", chosen_name(vm, as_class(receiver)));
    if (singleton_class_if_any(receiver)) return object_default_to_s(vm, receiver);
    return string_format(vm, "an instance of %s", chosen_name(vm, real_class_of(vm, receiver)));
}

void raise_missing_method(VM *vm, Value receiver, Symbol name, Missing why, Value arguments) {
    static const char *const openings[] = {
        [MISSING_METHOD] = "undefined method",
        [MISSING_FUNCTION] = "undefined method",
        [MISSING_NAME] = "undefined local variable or method",
        [MISSING_SUPER] = "super: no superclass method",
        [MISSING_PRIVATE] = "private method",
        [MISSING_PROTECTED] = "protected method",
    };
    vm_keep(vm, arguments);
    const char *described = as_string(describe_receiver(vm, vm_keep(vm, receiver)))->bytes;
    Value message = string_format(vm, "%s %s%s' %sfor %s", openings[why], open_quote(vm), symbol_text(name),
                                  why >= MISSING_PRIVATE ? "called " : "", described);
    Value error =
        name_error_new(vm, why == MISSING_NAME ? vm->errors.name : vm->errors.no_method, message, receiver, name);
    field_set(vm, error, SYM("args"), arguments);
    field_set(vm, error, SYM("private_call"), boolean_value(why == MISSING_FUNCTION));
    raise_error(vm, error);
}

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
    Value error = error_new(vm, vm->errors.frozen, string_format(vm, "can't modify frozen %s: %s", klass, inspected));
    field_set(vm, error, SYM("receiver"), object);
    raise_error(vm, error);
}

void leave_builtin_early(VM *vm) {
    trace_frame_exit(vm, NIL);
    pop_frame(vm);
}

void emit_warning(VM *vm, Value line, Symbol category) {
    Value warning = object_value(vm->classes.warning);
    const Method *warn = method_lookup(vm, class_of(vm, warning), SYM("warn")).method;
    if (warn && warn->code && !warn->code->parameters.keywords && !warn->code->parameters.keyword_rest &&
        !warn->code->parameters.rest) {
        vm_call(vm, warning, SYM("warn"), ARGS(line));
        return;
    }
    Hash *keywords = hash_new(vm);
    hash_set(vm, keywords, symbol_value(SYM("category")), category ? symbol_value(category) : NIL);
    vm_call(vm, warning, SYM("warn"), (Args){(Value[]){line, object_value(keywords)}, 2, true, FALSE});
}

static String *warning_start(VM *vm) {
    const Frame *frame = ruby_frame(vm);
    if (!frame) return as_string(string_from_text(vm, "warning: "));
    return as_string(
        string_format(vm, "%s:%d: warning: ", as_string(frame->scope.code->path)->bytes, frame_line(frame)));
}

#define WARN_IF(condition, format, category)            \
    do {                                                \
        if (!(condition)) return;                       \
        String *line = warning_start(vm);               \
        FORMAT_INTO(line, format);                      \
        string_append_text(vm, line, "\n");             \
        emit_warning(vm, object_value(line), category); \
    } while (0)

void vm_warn(VM *vm, const char *format, ...) { WARN_IF(vm->verbose != NIL, format, 0); }
void vm_warn_verbose(VM *vm, const char *format, ...) { WARN_IF(vm->verbose == TRUE, format, 0); }
void vm_warn_deprecated(VM *vm, const char *format, ...) {
    WARN_IF(vm->verbose != NIL && vm->warns_of_deprecation, format, SYM("deprecated"));
}
