#include "core/core.h"

#include "core/prelude.h"

void core_init(VM *vm) {
#define PART(name) name##_init(vm);
#include "core/parts.def"
#undef PART
    prelude_init(vm);
    interpreter_watch_core(vm);
}

Value complete_library_class(VM *vm, Value module, Value (*allocate)(VM *vm, Class *klass), const Builtin *rows) {
    Class *klass = expect_module(vm, module);
    if (klass->allocate != instance_allocate && klass->allocate != allocate)
        vm_raise(vm, vm->errors.type, "superclass mismatch for class %s", class_text(vm, klass));
    klass->allocate = allocate;
    define_builtins(vm, klass, rows);
    return NIL;
}

Value expect_block(VM *vm, Args args) {
    if (!args.block) vm_raise(vm, vm->errors.argument, "tried to create Proc object without a block");
    return block_to_proc(vm, args.block);
}

String *unclosed_description(VM *vm, Value value) {
    String *text = as_string(object_default_to_s(vm, value));
    string_set_length(text, text->length - 1);
    return text;
}

Value string_from_ascii(VM *vm, const char *text) { return string_encoded(vm, text, strlen(text), ENCODING_US_ASCII); }

Value enumerator_for_call(VM *vm, Value self, Args args, Symbol size) {
    Value name = symbol_value(vm->frame->scope.method->original_name);
    return vm_call(
        vm, self, SYM("__enumerator"),
        ARGS(name, size ? symbol_value(size) : NIL, array_from(vm, args.at, args.count), boolean_value(args.keywords)));
}

enum { GUARD_SLOTS = 4 };

// The guards are native frames, so unwinding removes them. Each holds a marker, the name and the two objects.
static bool is_guard(const VM *vm, const Frame *frame) {
    const Scope *scope = &frame->scope;
    return !scope->code && !scope->method && scope->count == GUARD_SLOTS && scope->slots[0] == vm->core;
}

// The search ends at the outermost guard, so the depth of the calls around that costs nothing.
Value guard_recursion(VM *vm, Symbol name, Value object, Value other,
                      Value (*body)(VM *vm, Value object, Value other)) {
    const Value guard[GUARD_SLOTS] = {vm->core, symbol_value(name), object, other};
    const Frame *outermost = vm->context->outermost_guard;
    if (!outermost || outermost < vm->frame || !is_guard(vm, outermost)) {
        vm->context->outermost_guard = vm->frame - 1;
    } else {
        for (const Frame *frame = vm->frame; frame <= outermost; frame++) {
            if (is_guard(vm, frame) && memcmp(frame->scope.slots, guard, sizeof guard) == 0) return UNDEFINED;
        }
    }
    check_c_stack(vm);
    memcpy(push_native_frame(vm, NULL, stack_top(vm->frame), COUNT_OF(guard), FALSE)->scope.slots, guard, sizeof guard);
    Value result = body(vm, object, other);
    pop_frame(vm);
    return result;
}
