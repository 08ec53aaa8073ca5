// The internal methods behind syntax that has no instruction of its own.
#include "core/core.h"

static Class *caller_definee(VM *vm) { return cref_definee(vm, frame_caller(vm->frame)->scope.cref); }

static Value syntax_alias(VM *vm, Value self, Args args) {
    method_alias(vm, caller_definee(vm), as_symbol(args.at[0]), as_symbol(args.at[1]));
    return NIL;
}

static Value syntax_undef(VM *vm, Value self, Args args) {
    method_undefine(vm, caller_definee(vm), as_symbol(args.at[0]));
    return NIL;
}

static Value syntax_alias_global(VM *vm, Value self, Args args) {
    global_alias(vm, as_symbol(args.at[0]), as_symbol(args.at[1]));
    return NIL;
}

static Value syntax_lambda(VM *vm, Value self, Args args) {
    Value proc = block_to_proc(vm, args.block);
    as_proc(proc)->is_lambda = true;
    return proc;
}

static Value syntax_intern(VM *vm, Value self, Args args) { return collectible_symbol_from(vm, as_string(args.at[0])); }

// What `for a, b in ...` takes apart: the one value that was yielded, or all of several.
static Value syntax_one_or_all(VM *vm, Value self, Args args) {
    const Array *yielded = as_array(args.at[0]);
    return yielded->length == 1 ? yielded->items[0] : args.at[0];
}

static Value syntax_nil_if_undefined(VM *vm, Value self, Args args) {
    return args.at[0] == UNDEFINED ? NIL : args.at[0];
}

static Value syntax_unsupported(VM *vm, Value self, Args args) {
    raise_unsupported(vm, symbol_text(as_symbol(args.at[0])));
}

static const Builtin syntax_builtins[] = {
    {"__alias", syntax_alias, ARITY(2, 2)},
    {"__undef", syntax_undef, ARITY(1, 1)},
    {"__alias_global", syntax_alias_global, ARITY(2, 2)},
    {"__lambda", syntax_lambda, ARITY(0, 0)},
    {"__intern", syntax_intern, ARITY(1, 1)},
    {"__one_or_all", syntax_one_or_all, ARITY(1, 1), LEAF},
    {"__nil_if_undefined", syntax_nil_if_undefined, ARITY(1, 1), LEAF},
    {"__unsupported", syntax_unsupported, ARITY(1, 1)},
    {0},
};

void syntax_init(VM *vm) { define_builtins(vm, class_of(vm, vm->core), syntax_builtins); }
