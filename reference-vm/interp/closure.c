// What outlives a frame: Envs and Procs.
#include "interp/insn.h"

static void visit_env(Visitor *visitor, Object *object) {
    const Env *env = (Env *)object;
    scope_visit(visitor, &env->scope);
    if (env->frame) visit_value(visitor, env->context->owner);
    else visit_values(visitor, env->storage, env->scope.code->locals.count);
}

static void release_env(VM *vm, Object *object) {
    if (object->flags & OBJECT_OWNS_BUFFER) free(((Env *)object)->storage);
}

const TypeInfo env_type = {visit_env, release_env};

static Env *env_allocate(VM *vm, const Scope *scope) {
    size_t count = scope->code->locals.count;
    bool fits = sizeof(Env) + count * sizeof(Value) <= HEAP_LARGEST_OBJECT;
    Value *buffer = fits ? NULL : memory_resize(NULL, count, sizeof(Value));
    Env *env = heap_allocate(&vm->heap, TYPE_ENV, NULL, sizeof(Env) + (fits ? count * sizeof(Value) : 0));
    env->storage = fits ? env->embedded : buffer;
    if (!fits) {
        env->object.flags |= OBJECT_OWNS_BUFFER;
        heap_release_when_dead(env);
        heap_note_buffer(&vm->heap, count * sizeof(Value));
    }
    env->scope = *scope;
    env->scope.env = env;
    env->scope.flags |= FRAME_ESCAPED;
    env->frame = NULL;
    return env;
}

Env *env_new(VM *vm, Code *code, Env *outer, Value self, Cref *cref) {
    Env *env = env_allocate(vm, &(Scope){.code = code,
                                         .cref = cref,
                                         .outer = outer ? &outer->scope : NULL,
                                         .method = outer ? outer->scope.method : NULL});
    env->scope.slots = env->storage;
    env->storage[0] = self;
    for (size_t slot = 1; slot < code->locals.count; slot++) env->storage[slot] = NIL;
    return env;
}

Env *scope_escape(VM *vm, Scope *scope) {
    if (scope_env(scope)) return scope->env;
    check_c_stack(vm);
    if (scope->outer) scope->outer = &scope_escape(vm, scope->outer)->scope;
    if (is_frame_block(scope->block)) {
        Value proc = block_to_proc(vm, scope->block);
        const Parameters *parameters = &scope->code->parameters;
        if (parameters->block && scope->slots[block_slot(parameters)] == scope->block)
            scope->slots[block_slot(parameters)] = proc;
        scope->block = proc;
    }
    Env *env = env_allocate(vm, scope);
    env->frame = (Frame *)scope;
    env->context = vm->context;
    scope->env = env;
    scope->flags = (scope->flags | FRAME_ESCAPED) & ~FRAME_HAS_SPECIALS;
    return env;
}

void env_close(VM *vm, Env *env) {
    write_barrier(vm, env);
    env->scope.slots = memcpy(env->storage, env->scope.slots, env->scope.code->locals.count * sizeof(Value));
    env->frame = NULL;
}

static void visit_proc(Visitor *visitor, Object *object) {
    const Proc *proc = (Proc *)object;
    visit_object(visitor, proc->code);
    visit_object(visitor, proc->env);
    visit_object(visitor, proc->method);
    visit_value(visitor, proc->target);
}

const TypeInfo proc_type = {visit_proc, NULL};

Proc *proc_new(VM *vm, Class *klass) { return object_new(vm, TYPE_PROC, klass, sizeof(Proc)); }

Value block_to_proc(VM *vm, Value block) {
    if (block == FALSE) return NIL;
    if (is_object(block)) return block;
    Proc *proc = proc_new(vm, vm->classes.proc);
    if (is_symbol(block)) {
        proc->kind = PROC_SYMBOL;
        proc->is_lambda = true;
        proc->target = block;
    } else {
        proc->code = block_code(block);
        proc->env = scope_escape(vm, &as_frame_block(block)->scope);
    }
    return object_value(proc);
}

Code *block_code(Value block) {
    if (is_frame_block(block)) return as_frame_block(block)->pc->code;
    return is_proc(block) ? as_proc(block)->code : NULL;
}
