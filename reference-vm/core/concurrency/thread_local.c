// Variables under a Symbol: a fiber's locals (Thread#[]), a thread's variables, and the storage that fibers inherit.
#include "core/concurrency/concurrency.h"
#include "scheduler/thread.h"

// Each kind is a Hash that is made when it is first written to.
typedef struct {
    void *owner;
    Value *hash;
} Variables;

static Variables locals_of(Value thread) {
    Fiber *fiber = ((Thread *)as_pointer(thread))->fiber;
    return (Variables){fiber, fiber ? &fiber->locals : NULL};
}

static Variables variables_of(Value thread) {
    return (Variables){as_pointer(thread), &((Thread *)as_pointer(thread))->variables};
}

static Variables storage_of(Fiber *fiber) { return (Variables){fiber, &fiber->storage}; }
static bool is_empty(Variables variables) { return !variables.hash || !*variables.hash; }

static Value key_for(VM *vm, Variables variables, Value name) {
    if (is_symbol(name)) return name;
    vm_keep(vm, object_or_nil(variables.owner));
    return symbol_value(expect_symbol(vm, name));
}

static Value look_up(VM *vm, Variables variables, Value name) {
    Value key = key_for(vm, variables, name);
    return is_empty(variables) ? UNDEFINED : hash_get(vm, as_hash(*variables.hash), key);
}

static Value read_variable(VM *vm, Variables variables, Value name) {
    Value value = look_up(vm, variables, name);
    return value == UNDEFINED ? NIL : value;
}

// Setting nil removes the variable.
static Value write_variable(VM *vm, Variables variables, Value name, Value value) {
    if (!variables.hash) vm_raise(vm, vm->errors.thread, "uninitialized thread");
    Value key = key_for(vm, variables, name);
    if (is_empty(variables)) {
        write_barrier(vm, variables.owner);
        *variables.hash = object_value(hide(hash_new(vm)));
    }
    if (value == NIL) hash_delete(vm, as_hash(*variables.hash), key);
    else hash_set(vm, as_hash(*variables.hash), key, value);
    return value;
}

static Value list_names(VM *vm, Variables variables) {
    Array *keys = array_new(vm);
    if (is_empty(variables)) return object_value(keys);
    EACH_PAIR (pair, as_hash(*variables.hash)) array_push(vm, keys, pair->key);
    return object_value(keys);
}

static void check_unfrozen(VM *vm, Value thread) {
    if (is_frozen(thread)) raise_frozen_saying(vm, thread, string_from_text(vm, "can't modify frozen thread locals"));
}

static Value local_get(VM *vm, Value self, Args args) { return read_variable(vm, locals_of(self), args.at[0]); }
static Value local_names(VM *vm, Value self, Args args) { return list_names(vm, locals_of(self)); }

static Value local_exists(VM *vm, Value self, Args args) {
    return boolean_value(look_up(vm, locals_of(self), args.at[0]) != UNDEFINED);
}

static Value local_set(VM *vm, Value self, Args args) {
    check_unfrozen(vm, self);
    return write_variable(vm, locals_of(self), args.at[0], args.at[1]);
}

static Value local_fetch(VM *vm, Value self, Args args) {
    if (args.block && args.count == 2) vm_warn(vm, "block supersedes default value argument");
    Value value = look_up(vm, locals_of(self), args.at[0]);
    if (value != UNDEFINED) return value;
    if (args.block) return vm_yield(vm, args.block, args.at[0]);
    if (args.count == 2) return args.at[1];
    Value error = error_new(vm, vm->errors.key, string_format(vm, "key not found: %s", inspect_text(vm, args.at[0])));
    field_set(vm, error, SYM("receiver"), self);
    field_set(vm, error, SYM("key"), args.at[0]);
    raise_error(vm, error);
}

static Value variable_get(VM *vm, Value self, Args args) { return read_variable(vm, variables_of(self), args.at[0]); }
static Value variable_names(VM *vm, Value self, Args args) { return list_names(vm, variables_of(self)); }

static Value variable_exists(VM *vm, Value self, Args args) {
    return boolean_value(look_up(vm, variables_of(self), args.at[0]) != UNDEFINED);
}

static Value variable_set(VM *vm, Value self, Args args) {
    check_unfrozen(vm, self);
    return write_variable(vm, variables_of(self), args.at[0], args.at[1]);
}

static Value storage_get(VM *vm, Value self, Args args) {
    return read_variable(vm, storage_of(vm->scheduler->fiber), args.at[0]);
}

static Value storage_set(VM *vm, Value self, Args args) {
    return write_variable(vm, storage_of(vm->scheduler->fiber), args.at[0], args.at[1]);
}

static const Builtin thread_builtins[] = {
    {"[]", local_get, ARITY(1, 1)},
    {"[]=", local_set, ARITY(2, 2)},
    {"key?", local_exists, ARITY(1, 1)},
    {"keys", local_names, ARITY(0, 0)},
    {"fetch", local_fetch, ARITY(1, 2)},
    {"thread_variable_get", variable_get, ARITY(1, 1)},
    {"thread_variable_set", variable_set, ARITY(2, 2)},
    {"thread_variable?", variable_exists, ARITY(1, 1)},
    {"thread_variables", variable_names, ARITY(0, 0)},
    {0},
};

static const Builtin fiber_builtins[] = {
    {"[]", storage_get, ARITY(1, 1), SINGLETON},
    {"[]=", storage_set, ARITY(2, 2), SINGLETON},
    {0},
};

void thread_local_init(VM *vm) {
    define_builtins(vm, vm->classes.thread, thread_builtins);
    define_builtins(vm, vm->classes.fiber, fiber_builtins);
}
