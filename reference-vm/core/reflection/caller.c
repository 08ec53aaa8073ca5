// What a builtin needs to know about the code that called it.
#include "core/reflection/reflection.h"

static bool is_prelude(const Scope *scope) {
    return scope->code->is_builtin && scope->method && scope->method->builtin && scope->method->builtin->source;
}

Frame *calling_frame(const VM *vm) {
    EACH_FRAME (frame, vm, vm->context) {
        if (frame->scope.code && !is_prelude(&frame->scope)) return frame;
    }
    return NULL;
}

Lookup lookup_for_caller(VM *vm, Class *klass, Symbol name) {
    const Scope *caller = &frame_caller(vm->frame)->scope;
    Lookup found = method_lookup_refined(vm, klass, name, caller->code ? caller->cref->refinements : NIL);
    return found.visibility == VISIBILITY_INTERNAL ? (Lookup){0} : found;
}
