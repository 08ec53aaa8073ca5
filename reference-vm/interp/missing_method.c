// The error for a method that is missing or may not be called, and how each edition describes the receiver in it.
#include "interp/convert.h"
#include "interp/error.h"
#include "interp/unwind.h"
#include "object/edition.h"
#include "object/string.h"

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
                                  why == MISSING_PRIVATE || why == MISSING_PROTECTED ? "called " : "", described);
    Value error =
        name_error_new(vm, why == MISSING_NAME ? vm->errors.name : vm->errors.no_method, message, receiver, name);
    field_set(vm, error, SYM("args"), arguments);
    field_set(vm, error, SYM("private_call"), boolean_value(why == MISSING_FUNCTION));
    raise_error(vm, error);
}
