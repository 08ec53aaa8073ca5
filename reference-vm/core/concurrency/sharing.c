// How prelude/ractor_sharing.rb looks into objects, to freeze, copy or move them for another Ractor.
#include "core/collection/collection.h"
#include "core/collection/range.h"
#include "core/concurrency/concurrency.h"
#include "scheduler/isolation.h"

static Value is_shared(VM *vm, Value self, Args args) { return boolean_value(is_shareable(vm, args.at[0])); }

static Value declare_shareable(VM *vm, Value self, Args args) {
    if (is_object(args.at[0])) as_object(args.at[0])->flags |= OBJECT_SHAREABLE;
    return args.at[0];
}

typedef struct {
    Visitor visitor;
    Array *found;
} Collector;

static void collect(Visitor *visitor, Object *object) {
    VM *vm = vm_of_heap(visitor->heap);
    if (!object->klass) return;
    if (object->flags & OBJECT_HIDDEN) visit_references(vm, visitor, object_value(object));
    else array_push(vm, ((Collector *)visitor)->found, object_value(object));
}

static Value references(VM *vm, Value self, Args args) {
    Collector collector = {{.reach = collect, .heap = &vm->heap}, array_new(vm)};
    if (is_object(args.at[0])) visit_references(vm, &collector.visitor, args.at[0]);
    return object_value(collector.found);
}

static Value replacement(VM *vm, Value block, Value value) {
    return is_object(value) && as_object(value)->klass ? vm_yield(vm, block, value) : value;
}

static void replace_pairs(VM *vm, Hash *hash, Value block) {
    const Hash *original = hash_copy(vm, hash);
    vm_keep(vm, object_value(original));
    hash_clear(vm, hash);
    size_t kept = vm_kept(vm);
    EACH_PAIR (pair, original) {
        Value key = vm_keep(vm, replacement(vm, block, pair->key));
        hash_set(vm, hash, key, vm_keep(vm, replacement(vm, block, pair->value)));
        vm_release(vm, kept);
    }
    Value fallback = replacement(vm, block, hash->fallback);
    write_barrier(vm, hash);
    if (!hash->has_default_proc) hash->fallback = fallback;
}

static void replace_ends(VM *vm, Range *range, Value block) {
    Value begin = vm_keep(vm, replacement(vm, block, range->begin));
    Value end = replacement(vm, block, range->end);
    write_barrier(vm, range);
    range->begin = begin;
    range->end = end;
}

// Puts what the block gives in the place of each object that a fresh copy refers to, even if the copy is frozen.
static Value replace_references(VM *vm, Value self, Args args) {
    Value copy = args.at[0];
    for (uint32_t i = 0; fields_of(vm, copy) && i < shape_of(vm, &fields_of(vm, copy)->object)->count; i++) {
        const Instance *fields = fields_of(vm, copy);
        Symbol name = shape_name_at(shape_of(vm, &fields->object), i);
        field_set(vm, copy, name, replacement(vm, args.block, fields->fields[i]));
    }
    for (size_t i = 0; is_array(copy) && i < as_array(copy)->length; i++)
        array_store(vm, as_array(copy), i, replacement(vm, args.block, as_array(copy)->items[i]));
    if (is_hash(copy)) replace_pairs(vm, as_hash(copy), args.block);
    if (set_table(copy)) replace_pairs(vm, set_table(copy), args.block);
    if (is_range(copy)) replace_ends(vm, as_range(copy), args.block);
    return copy;
}

// With its class an object loses its methods, and so every way to its contents.
static Value mark_moved(VM *vm, Value self, Args args) {
    Class *moved = expect_module(vm, args.at[1]);
    moved->allocate = NULL;
    write_barrier(vm, as_object(args.at[0]));
    as_object(args.at[0])->klass = moved;
    return NIL;
}

// Procs

static Value outer_value(const Proc *proc, int levels, int slot, Symbol *name) {
    const Scope *scope = &proc->env->scope;
    for (; levels > 1; levels--) scope = scope->outer;
    *name = scope->code->locals.items[slot].name;
    return scope->slots[slot];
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
    const Proc *proc = as_proc(args.at[0]);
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
    Proc *proc = as_proc(args.at[0]);
    if (proc->kind != PROC_CODE) return args.at[0];
    Env *env = detached_env(vm, &proc->env->scope, args.at[1], as_hash(captures_of(vm, self, args)));
    write_barrier(vm, proc);
    proc->env = env;
    proc->is_lambda |= is_truthy(arg_or(args, 2, FALSE));
    return args.at[0];
}

static Value self_of(VM *vm, Value self, Args args) {
    const Proc *proc = as_proc(args.at[0]);
    return proc->kind == PROC_CODE ? scope_self(&proc->env->scope) : proc->target;
}

static const Builtin sharing_builtins[] = {
    {"shareable?", is_shared, ARITY(1, 1), SINGLETON},
    {"__declare_shareable", declare_shareable, ARITY(1, 1), SINGLETON, LEAF},
    {"__references", references, ARITY(1, 1), SINGLETON},
    {"__replace_references", replace_references, ARITY(1, 1), SINGLETON},
    {"__mark_moved", mark_moved, ARITY(2, 2), SINGLETON},
    {"__captures", captures_of, ARITY(1, 1), SINGLETON},
    {"__detach", detach, ARITY(2, 3), SINGLETON},
    {"__self_of", self_of, ARITY(1, 1), SINGLETON, LEAF},
    {0},
};

void sharing_init(VM *vm) { define_builtins(vm, vm->classes.ractor, sharing_builtins); }
