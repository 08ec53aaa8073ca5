// Warnings, which go through Warning.warn.
#include "interp/error.h"
#include "object/hash.h"
#include "object/string.h"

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

void warn_of_previous_definition(VM *vm, Value file, int line, Symbol name) {
    const char *format = "%s:%d: warning: previous definition of %s was here\n";
    emit_warning(vm, string_format(vm, format, as_string(file)->bytes, line, symbol_text(name)), 0);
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
