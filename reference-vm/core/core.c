#include "core/core.h"

#include "core/prelude.h"

#define PART(name) void name##_init(VM *vm);
#include "core/parts.def"
#undef PART

void core_init(VM *vm) {
#define PART(name) name##_init(vm);
#include "core/parts.def"
#undef PART
    prelude_init(vm);
    interpreter_watch_core(vm);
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

// The guards are native frames, so unwinding removes them. Each holds a marker, the name and the two objects.
Value guard_recursion(VM *vm, Symbol name, Value object, Value other,
                      Value (*body)(VM *vm, Value object, Value other)) {
    const Value guard[] = {vm->core, symbol_value(name), object, other};
    EACH_FRAME (frame, vm, vm->context) {
        const Scope *scope = &frame->scope;
        if (!scope->code && !scope->method && scope->count == COUNT_OF(guard) &&
            memcmp(scope->slots, guard, sizeof guard) == 0)
            return UNDEFINED;
    }
    check_c_stack(vm);
    memcpy(push_native_frame(vm, NULL, stack_top(vm->frame), COUNT_OF(guard), FALSE)->scope.slots, guard, sizeof guard);
    Value result = body(vm, object, other);
    pop_frame(vm);
    return result;
}
