// Global variables.
#include "interp/error.h"
#include "interp/insn.h"
#include "interp/unwind.h"
#include "interp/variable.h"
#include "object/array.h"
#include "object/string.h"

GlobalName *global_named(VM *vm, Symbol name) {
    Interpreter *interpreter = vm->interpreter;
    GlobalName *global = table_pointer(&interpreter->globals, name);
    if (global) return global;
    global = memory_zeroed(1, sizeof(GlobalName));
    *global = (GlobalName){memory_zeroed(1, sizeof(Global)), name};
    global->variable->value = NIL;
    VECTOR_PUSH(interpreter->global_storage, global->variable);
    table_insert(&interpreter->globals, name)->pointer = global;
    return global;
}

const Table *global_names(const VM *vm) { return &vm->interpreter->globals; }

Global *define_global(VM *vm, const char *name, Value value, GlobalGetter get, GlobalSetter set) {
    Global *variable = global_named(vm, symbol_from_text(name))->variable;
    *variable = (Global){.value = value, .get = get, .set = set, .is_defined = true};
    return variable;
}

void global_alias(VM *vm, Symbol new_name, Symbol old_name) {
    Global *variable = global_named(vm, old_name)->variable;
    global_named(vm, new_name)->variable = variable;
}

void global_refuse_write(VM *vm, Global *global, Symbol name, Value value) {
    raise_name_error(vm, NIL, name, "%s is a read-only variable", symbol_text(name));
}

void global_warn_unset(VM *vm, const GlobalName *global) {
    vm_warn_verbose(vm, "global variable %s%s' not initialized", open_quote(vm), symbol_text(global->name));
}

typedef struct {
    Global *variable;
    Value value;
} Assignment;

// Newest first. A tracer is a callable or a String of code.
static Value run_tracers(VM *vm, void *data) {
    const Assignment *assignment = data;
    const Array *tracers = as_array(vm_keep(vm, assignment->variable->tracers));
    for (size_t i = tracers->length; i-- > 0;) {
        Value tracer = array_at(tracers, (int64_t)i);
        if (is_string(tracer)) vm_call(vm, vm->top_self, SYM("eval"), ARGS(tracer));
        else if (tracer != NIL) vm_call(vm, tracer, SYM("call"), ARGS(assignment->value));
    }
    return NIL;
}

static void stop_tracing(VM *vm, void *data) { ((Assignment *)data)->variable->is_tracing = false; }

void global_write(VM *vm, const GlobalName *global, Value value) {
    Global *variable = global->variable;
    size_t kept = vm_kept(vm);
    if (variable->set) variable->set(vm, variable, global->name, value);
    else variable->value = value;
    variable->is_defined = true;
    if (variable->tracers && !variable->is_tracing) {
        variable->is_tracing = true;
        vm_ensure(vm, run_tracers, stop_tracing, &(Assignment){variable, value});
    }
    vm_release(vm, kept);
}

void globals_visit(VM *vm, Visitor *visitor) {
    EACH_ITEM (variable, vm->interpreter->global_storage) {
        visit_value(visitor, (*variable)->value);
        visit_value(visitor, (*variable)->tracers);
    }
}

void globals_free(VM *vm) {
    EACH_ENTRY (entry, &vm->interpreter->globals) free(entry->pointer);
    EACH_ITEM (variable, vm->interpreter->global_storage) free(*variable);
    table_free(&vm->interpreter->globals);
    free(vm->interpreter->global_storage.items);
}
