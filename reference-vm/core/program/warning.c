// Kernel#warn, the Warning module, and the globals that say how much to warn.
#include "core/program/warning.h"

#include "core/core.h"
#include "interp/report.h"

static const char *const category_names[] = {
    [WARNING_DEPRECATED] = "deprecated",
    [WARNING_EXPERIMENTAL] = "experimental",
    [WARNING_PERFORMANCE] = "performance",
    [WARNING_STRICT_UNUSED_BLOCK] = "strict_unused_block",
};

static Symbol category_symbol(WarningCategory category) { return symbol_from_text(category_names[category]); }

WarningCategory warning_category_named(const char *name) {
    WarningCategory category = 0;
    while (category < NO_WARNING_CATEGORY && strcmp(category_names[category], name) != 0) category++;
    return category;
}

static WarningCategory expect_category(VM *vm, Value name) {
    if (!is_symbol(name)) raise_wrong_type(vm, name, "Symbol");
    WarningCategory category = warning_category_named(symbol_text(as_symbol(name)));
    if (category != NO_WARNING_CATEGORY) return category;
    vm_raise(vm, vm->errors.argument, "unknown category: %s", symbol_text(as_symbol(name)));
}

// Each category's switch is a field of Warning, but for the one that the interpreter reads.
void warning_category_switch(VM *vm, WarningCategory category, bool is_on) {
    if (category == WARNING_DEPRECATED) vm->warns_of_deprecation = is_on;
    else field_set(vm, object_value(vm->classes.warning), category_symbol(category), boolean_value(is_on));
}

static bool is_enabled(VM *vm, WarningCategory category) {
    if (category == WARNING_DEPRECATED) return vm->warns_of_deprecation;
    Value setting = field_get(vm, object_value(vm->classes.warning), category_symbol(category));
    return setting == NIL ? category == WARNING_EXPERIMENTAL : setting == TRUE;
}

static Value warning_get(VM *vm, Value self, Args args) {
    return boolean_value(is_enabled(vm, expect_category(vm, args.at[0])));
}

static Value warning_set(VM *vm, Value self, Args args) {
    warning_category_switch(vm, expect_category(vm, args.at[0]), is_truthy(args.at[1]));
    return args.at[1];
}

static Value warning_categories(VM *vm, Value self, Args args) {
    Array *names = array_new(vm);
    for (WarningCategory category = 0; category < NO_WARNING_CATEGORY; category++)
        array_push(vm, names, symbol_value(category_symbol(category)));
    return object_value(names);
}

static Value warning_warn(VM *vm, Value self, Args args) {
    Value category;
    take_keywords_named(vm, &args, 1, (Symbol[]){SYM("category")}, &category);
    if (args.count != 1) raise_arity_error(vm, args.count, 1, 1);
    if (!is_string(args.at[0])) raise_wrong_type(vm, args.at[0], "String");
    if (category == UNDEFINED || category == NIL || is_enabled(vm, expect_category(vm, category)))
        write_to_stderr(vm, args.at[0]);
    return NIL;
}

static const Builtin warning_builtins[] = {
    {"warn", warning_warn, ARITY(0, MANY)},
    {"[]", warning_get, ARITY(1, 1), SINGLETON},
    {"[]=", warning_set, ARITY(2, 2), SINGLETON},
    {"categories", warning_categories, ARITY(0, 0), SINGLETON},
    {0},
};

// Code that says it is internal, as RubyGems does, is not where a warning points.
static bool is_internal(VM *vm, const Location *location) {
    return after_prefix(as_string(location_path(vm, location))->bytes, "<internal:");
}

static void append_place(VM *vm, String *text, int64_t level) {
    if (level < 0) vm_raise(vm, vm->errors.argument, "negative level for uplevel option");
    const Backtrace *callers = backtrace_take(vm, vm->context, !frame_is_hidden(vm->frame), SIZE_MAX);
    for (const Location *location = callers->locations; location < callers->locations + callers->count; location++) {
        if (is_internal(vm, location) || level-- > 0) continue;
        string_append_format(vm, text, "%s:%d: ", as_string(location_path(vm, location))->bytes, location->line);
        break;
    }
    string_append_text(vm, text, "warning: ");
}

static void append_line(VM *vm, String *text, Value message) {
    String *line = as_string(vm_to_s(vm, message));
    if (!string_try_concat(vm, text, line)) string_append(vm, text, line->bytes, line->length);
    if (line->length == 0 || line->bytes[line->length - 1] != '\n') string_append_text(vm, text, "\n");
}

static Value kernel_warn(VM *vm, Value self, Args args) {
    enum { UPLEVEL, CATEGORY };
    Value options[2];
    take_keywords_named(vm, &args, 2, (Symbol[]){SYM("uplevel"), SYM("category")}, options);
    if (vm->verbose == NIL) return NIL;
    Value messages = array_from(vm, args.at, args.count);
    if (args.count != 1 || !is_string(args.at[0])) messages = vm_call(vm, messages, SYM("flatten"), NO_ARGS);
    const Array *lines = expect_array(vm, vm_keep(vm, messages));
    if (lines->length == 0) return NIL;

    String *text = as_string(vm_keep(vm, string_from_text(vm, "")));
    if (options[UPLEVEL] != UNDEFINED && options[UPLEVEL] != NIL)
        append_place(vm, text, expect_int64(vm, options[UPLEVEL]));
    for (size_t i = 0; i < lines->length; i++) append_line(vm, text, lines->items[i]);

    Symbol category = 0;
    if (options[CATEGORY] != UNDEFINED && options[CATEGORY] != NIL) {
        Value name = convert_with(vm, options[CATEGORY], is_symbol, "Symbol", SYM("to_sym"), true);
        if (!is_enabled(vm, expect_category(vm, name))) return NIL;
        category = as_symbol(name);
    }
    // An override of Warning.warn that calls `super` or `warn` ends up here, and must not start again.
    if (self == object_value(vm->classes.warning)) write_to_stderr(vm, object_value(text));
    else emit_warning(vm, object_value(text), category);
    return NIL;
}

static const Builtin kernel_builtins[] = {
    {"warn", kernel_warn, ARITY(0, MANY), MODULE_FUNCTION},
    {0},
};

static Value get_verbose(VM *vm, Global *global) { return vm->verbose; }
static void set_verbose(VM *vm, Global *global, Symbol name, Value value) {
    vm->verbose = is_truthy(value) ? TRUE : value;
}

static Value get_warning_level(VM *vm, Global *global) {
    return fixnum_value(vm->verbose == NIL ? 0 : vm->verbose == FALSE ? 1 : 2);
}

// `$=` once made comparisons ignore case. All that is left of it is these warnings.
static Value get_ignore_case(VM *vm, Global *global) {
    vm_warn_deprecated(vm, "variable $= is no longer effective");
    return FALSE;
}

static void set_ignore_case(VM *vm, Global *global, Symbol name, Value value) {
    vm_warn_deprecated(vm, "variable $= is no longer effective; ignored");
}

void warning_init(VM *vm) {
    Class *warning = vm->classes.warning;
    define_builtins(vm, warning, warning_builtins);
    class_include(vm, singleton_class_ensure(vm, object_value(warning)), warning);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);

    define_global(vm, "$VERBOSE", NIL, get_verbose, set_verbose);
    global_alias(vm, SYM("$-v"), SYM("$VERBOSE"));
    global_alias(vm, SYM("$-w"), SYM("$VERBOSE"));
    define_global(vm, "$-W", NIL, get_warning_level, global_refuse_write);
    define_global(vm, "$=", FALSE, get_ignore_case, set_ignore_case);
    define_global(vm, "$DEBUG", FALSE, NULL, NULL);
    global_alias(vm, SYM("$-d"), SYM("$DEBUG"));
}
