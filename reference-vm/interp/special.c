// `$~` and `$_`.
#include "interp/frame.h"

// A thread or fiber has its own specials, even though its block belongs to a method that runs elsewhere.
static Scope *specials_scope(VM *vm) {
    Frame *frame = ruby_frame(vm);
    if (!frame) return NULL;
    Scope *home = scope_home(&frame->scope);
    Frame *first = vm->context->root - 1;
    while (first > frame && !frame_is_ruby(first)) first--;
    if (first->scope.code->kind == CODE_BLOCK && scope_env(scope_home(&first->scope)) == scope_env(home) &&
        scope_env(home))
        home = &first->scope;
    return scope_env(home) ? &home->env->scope : home;
}

Value special_get(VM *vm, Special which) {
    const Scope *scope = specials_scope(vm);
    return scope && (scope->flags & FRAME_HAS_SPECIALS) ? scope->specials[which] : NIL;
}

void special_set(VM *vm, Special which, Value value) {
    Scope *scope = specials_scope(vm);
    if (!scope) return;
    if (scope_env(scope)) write_barrier(vm, scope->env);
    if (!(scope->flags & FRAME_HAS_SPECIALS))
        scope->specials[SPECIAL_LAST_MATCH] = scope->specials[SPECIAL_LAST_LINE] = NIL;
    scope->flags |= FRAME_HAS_SPECIALS;
    scope->specials[which] = value;
}
