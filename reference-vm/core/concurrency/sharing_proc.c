// Making a Proc fit to reach another Ractor, by cutting it off from the scopes that it was made in.
#include "core/concurrency/concurrency.h"

static Proc *expect_proc(VM *vm, Value value) {
    if (!is_proc(value)) raise_wrong_type(vm, value, "Proc");
    return as_proc(value);
}

static Value outer_value(const Proc *proc, int levels, int slot, Symbol *name) {
    const Scope *scope = &proc->env->scope;
    for (; levels > 1; levels--) scope = scope->outer;
    *name = scope->code->locals.items[slot].name;
    return scope->slots[slot] == UNDEFINED ? NIL : scope->slots[slot];
}

// `depth` is how far `code` is nested in the Proc's own.
static void find_captures(VM *vm, const Proc *proc, const Code *code, int depth, Hash *captures) {
    check_c_stack(vm);
    EACH_ITEM (op, code->ops) {
        const Code *child = op_child(op);
        if (child && code_sees_parent(child)) find_captures(vm, proc, child, depth + 1, captures);
        if (op->opcode == OP_invokeblock) hash_set(vm, captures, symbol_value(SYM("yield")), NIL);
        if ((op->opcode != OP_getlocal && op->opcode != OP_setlocal) || op->b <= depth) continue;
        Symbol name;
        Value value = outer_value(proc, op->b - depth, op->a, &name);
        if (name) hash_set(vm, captures, symbol_value(name), value);
    }
}

// The variables from outside that a Proc uses, as a Hash of their values. It has the key :yield if the Proc yields.
static Value captures_of(VM *vm, Value self, Args args) {
    const Proc *proc = expect_proc(vm, args.at[0]);
    Hash *captures = hash_new(vm);
    if (proc->kind == PROC_CODE) find_captures(vm, proc, proc->code, 0, captures);
    return object_value(captures);
}

// The same scopes, with nothing in them but `self` and the captured values.
static Env *detached_env(VM *vm, const Scope *scope, Value self, Hash *captures) {
    check_c_stack(vm);
    Env *outer = scope->outer ? detached_env(vm, scope->outer, self, captures) : NULL;
    Env *env = env_new(vm, scope->code, outer, self, scope->cref);
    env->scope.method = scope->method;
    for (size_t slot = 1; slot < scope->code->locals.count; slot++) {
        Value value = hash_get(vm, captures, symbol_value(scope->code->locals.items[slot].name));
        if (value != UNDEFINED) env->storage[slot] = value;
    }
    return env;
}

// Cuts a Proc off from the scopes that it was made in, and gives it a new self.
static Value detach(VM *vm, Value self, Args args) {
    Proc *proc = expect_proc(vm, args.at[0]);
    if (proc->kind != PROC_CODE) return args.at[0];
    Env *env = detached_env(vm, &proc->env->scope, args.at[1], as_hash(captures_of(vm, self, args)));
    write_barrier(vm, proc);
    proc->env = env;
    proc->is_lambda |= is_truthy(arg_or(args, 2, FALSE));
    return args.at[0];
}

static Value self_of(VM *vm, Value self, Args args) {
    const Proc *proc = expect_proc(vm, args.at[0]);
    return proc->kind == PROC_CODE ? scope_self(&proc->env->scope) : proc->target;
}

static const Builtin ractor_builtins[] = {
    {"__captures", captures_of, ARITY(1, 1), SINGLETON},
    {"__detach", detach, ARITY(2, 3), SINGLETON},
    {"__self_of", self_of, ARITY(1, 1), SINGLETON, LEAF},
    {0},
};

void sharing_proc_init(VM *vm) { define_builtins(vm, vm->classes.ractor, ractor_builtins); }
