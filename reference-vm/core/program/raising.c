// Kernel#raise and Kernel#throw, and the globals for the exception that is being handled.
#include "core/core.h"
#include "interp/raise.h"

static Value kernel_raise(VM *vm, Value self, Args args) {
    Value error = exception_from_arguments(vm, args);
    leave_builtin_early(vm);
    raise_error(vm, error);
}

// `catch` is a prelude method whose first local is its tag, so a throw is a return from that method's frame.
static bool catches(const VM *vm, const Frame *frame, Value tag) {
    const Method *method = frame->scope.method;
    return method && method->original_name == SYM("catch") && method->builtin && method->code &&
           frame->scope.code == method->code && frame->scope.slots[1] == tag;
}

static Value kernel_throw(VM *vm, Value self, Args args) {
    Value tag = args.at[0];
    Value value = arg_or(args, 1, NIL);
    EACH_FRAME (frame, vm, vm->context) {
        if (catches(vm, frame, tag)) vm_unwind(vm, jump_new(vm, JUMP_RETURN, frame, value));
    }
    Value error = error_new(vm, vm->errors.uncaught_throw, string_from_text(vm, "uncaught throw %p"));
    field_set(vm, error, SYM("tag"), tag);
    field_set(vm, error, SYM("value"), value);
    raise_error(vm, error);
}

static const Builtin kernel_builtins[] = {
    {"raise", kernel_raise, ARITY(0, MANY), MODULE_FUNCTION},
    {"fail", kernel_raise, ARITY(0, MANY), MODULE_FUNCTION},
    {"throw", kernel_throw, ARITY(1, 2), MODULE_FUNCTION},
    {0},
};

// What `raise` means in the prelude, whatever the program has made of that name.
static const Builtin basic_object_builtins[] = {{"__raise", kernel_raise, ARITY(0, MANY), PRIVATE}, {0}};

static Value get_current_error(VM *vm, Global *global) { return current_error(vm); }

static Value get_current_backtrace(VM *vm, Global *global) {
    Value error = current_error(vm);
    return error == NIL ? NIL : vm_call(vm, error, SYM("backtrace"), NO_ARGS);
}

static void set_current_backtrace(VM *vm, Global *global, Symbol name, Value lines) {
    Value error = current_error(vm);
    if (error == NIL) vm_raise(vm, vm->errors.argument, "$! not set");
    vm_call(vm, error, SYM("set_backtrace"), ARGS(lines));
}

void raising_init(VM *vm) {
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    define_builtins(vm, vm->classes.basic_object, basic_object_builtins);
    define_global(vm, "$!", NIL, get_current_error, global_refuse_write);
    define_global(vm, "$@", NIL, get_current_backtrace, set_current_backtrace);
}
