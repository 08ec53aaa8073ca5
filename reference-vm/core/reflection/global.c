// Listing and tracing global variables.
#include "core/reflection/reflection.h"

static Value kernel_global_variables(VM *vm, Value self, Args args) {
    Array *names = array_new(vm);
    const Table *globals = global_names(vm);
    EACH_ENTRY (entry, globals) array_push(vm, names, symbol_value(entry->key));
    for (int digit = '1'; digit <= '9'; digit++) {
        Symbol group = symbol_intern((char[]){'$', (char)digit}, 2);
        if (!table_find(globals, group)) array_push(vm, names, symbol_value(group));
    }
    return object_value(names);
}

// The list is replaced and not shortened, since its tracers may be running.
static Value kernel_untrace_var(VM *vm, Value self, Args args) {
    Symbol name = expect_symbol(vm, args.at[0]);
    const GlobalName *global = table_pointer(global_names(vm), name);
    if (!global) raise_name_error(vm, NIL, name, "undefined global variable %s", symbol_text(name));
    Value chosen = arg_or(args, 1, NIL);
    Value tracers = global->variable->tracers;
    Array *removed = array_new(vm);
    Array *left = array_new(vm);
    for (size_t i = tracers ? as_array(tracers)->length : 0; i-- > 0;) {
        Value tracer = as_array(tracers)->items[i];
        if (chosen == NIL || (tracer == chosen && removed->length == 0)) array_push(vm, removed, tracer);
        else array_prepend(vm, left, &tracer, 1);
    }
    global->variable->tracers = left->length > 0 ? object_value(hide(left)) : FALSE;
    return chosen != NIL && removed->length == 0 ? NIL : object_value(removed);
}

static Value kernel_trace_var(VM *vm, Value self, Args args) {
    if (args.count == 2 && args.at[1] == NIL) return kernel_untrace_var(vm, self, args);
    Value tracer = args.count > 1 ? args.at[1] : vm_keep(vm, expect_block(vm, args));
    Global *variable = global_named(vm, expect_symbol(vm, args.at[0]))->variable;
    if (!variable->tracers) variable->tracers = object_value(hide(array_new(vm)));
    array_push(vm, as_array(variable->tracers), tracer);
    return NIL;
}

static const Builtin kernel_builtins[] = {
    {"global_variables", kernel_global_variables, ARITY(0, 0), MODULE_FUNCTION},
    {"trace_var", kernel_trace_var, ARITY(1, 2), MODULE_FUNCTION},
    {"untrace_var", kernel_untrace_var, ARITY(1, 2), MODULE_FUNCTION},
    {0},
};

void global_init(VM *vm) { define_builtins(vm, vm->classes.kernel, kernel_builtins); }
