#include "interp/frame.h"

#include "interp/insn.h"

void context_init(Context *context, void *memory, size_t bytes, const char *stack_end) {
    Frame *root = (Frame *)((char *)memory + bytes) - 1;
    *context = (Context){.values = memory, .root = root, .frame = root, .stack_limit = stack_end + STACK_SPARE_BYTES};
    *root = (Frame){.scope = {.slots = memory, .count = 1, .flags = FRAME_HANDLING}};
    context->values[0] = NIL;
}

void context_release(Context *context) { free(context->kept.items); }

void context_abandon(VM *vm, Context *context) {
    for (; context->frame < context->root; context->frame++) {
        if (scope_env(&context->frame->scope)) env_close(vm, context->frame->scope.env);
    }
    context->kept.count = 0;
}

static void visit_scope(Visitor *visitor, const Scope *scope) {
    visit_object(visitor, scope->method);
    visit_value(visitor, scope->block);
    if (!scope->code) return;
    visit_object(visitor, scope->code);
    visit_object(visitor, scope->cref);
    if (scope->outer) visit_object(visitor, scope_env(scope->outer));
    if (scope->flags & FRAME_HAS_SPECIALS) visit_values(visitor, scope->specials, COUNT_OF(scope->specials));
}

// Only the stack slots that the current instruction still needs are visited, and of those none that the callee has
// taken.
static void visit_frame(Visitor *visitor, const Frame *frame, const Value *callee_slots) {
    const Scope *scope = &frame->scope;
    visit_scope(visitor, scope);
    visit_object(visitor, scope_env(scope));
    if (!scope->code) {
        visit_values(visitor, scope->slots, scope->count);
        return;
    }
    visit_values(visitor, scope->slots, scope->code->locals.count);
    const InsnInfo *info = frame_info(frame);
    const Value *stack = scope->slots + scope->code->locals.count;
    for (uint32_t i = 0; i < info->depth && stack + i < callee_slots; i++) {
        if (!slot_is_unset(info, i)) visit_value(visitor, stack[i]);
    }
}

void context_visit(Visitor *visitor, const Context *context) {
    const Frame *innermost = context_frame(vm_of_heap(visitor->heap), context);
    for (const Frame *frame = innermost; frame <= context->root; frame++) {
        visit_frame(visitor, frame, frame == innermost ? (const Value *)frame : frame[-1].scope.slots);
    }
    visit_values(visitor, context->kept.items, context->kept.count);
    visit_value(visitor, context->unwinding);
}

Frame *ruby_frame_from(const Context *context, Frame *frame) {
    while (frame < context->root && !frame_is_ruby(frame)) frame++;
    return frame < context->root ? frame : NULL;
}

int32_t frame_line(const Frame *frame) {
    return frame->scope.code->lowered ? frame_info(frame)->line : frame->scope.code->first_line;
}

bool frame_is_yielding(const Frame *frame) { return frame->pc->op == INSN_yield || frame->pc->op == INSN_yield_one; }

// The prelude stands in for C, whose inner workings cannot be seen. Enumerable's calls to `each` can: they are dynamic
// in C too.
bool frame_is_hidden(Frame *frame) {
    const Code *code = frame->scope.code;
    const Method *method = frame->scope.method;
    if (code && !code->is_builtin) return false;
    if (!method || method->visibility == VISIBILITY_INTERNAL || (code && code->kind != CODE_METHOD)) return true;
    const Frame *caller = frame_caller(frame);
    if (!caller->scope.code || !caller->scope.code->is_builtin) return false;
    const Method *outer = caller->scope.method;
    if (method->name == SYM("each") && outer && outer->home->kind == KIND_MODULE) return false;
    const CallSite *site = frame_info(caller)->site;
    return site && site->call.name == method->name;
}

Frame *push_error_frame(VM *vm, Value error) {
    Frame *frame = push_native_frame(vm, NULL, stack_top(vm->frame), 1, FALSE);
    frame->scope.slots[0] = error;
    frame->scope.flags = FRAME_HANDLING;
    return frame;
}

// The slots that the callee took over hold leftovers now, which the collector must not mistake for the caller's values.
void pop_frame(VM *vm) {
    Frame *frame = vm->frame++;
    if (frame->scope.flags & FRAME_ESCAPED) env_close(vm, frame->scope.env);
    for (Value *slot = frame->scope.slots; slot < stack_top(vm->frame); slot++) *slot = NIL;
}

static void visit_env(Visitor *visitor, Object *object) {
    const Env *env = (Env *)object;
    visit_scope(visitor, &env->scope);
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
