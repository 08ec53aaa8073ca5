// Constants that load their own definition. Constant.autoload is a String for `require`, or the Symbol that names an
// embedded library.
#include "core/program/feature.h"
#include "core/reflection/reflection.h"
#include "core/system/system.h"

void autoload_library(VM *vm, Class *owner, const char *constant, const char *library) {
    constant_store(vm, owner, symbol_from_text(constant), UNDEFINED)->autoload =
        symbol_value(symbol_from_text(library));
}

// What the constant waits for, or nil.
static Value awaited_feature(const Class *owner, Symbol name) {
    const Constant *constant = constant_own(owner, name);
    return constant && constant->value == UNDEFINED ? constant->autoload : NIL;
}

// Describes any load that may define the constant: its own autoload, or a plain `require` of the same file.
static Load defining_load(VM *vm, Value awaited, bool *is_provided) {
    *is_provided = false;
    if (is_symbol(awaited))
        return (Load){.path = vm_keep(vm, string_from_symbol(vm, as_symbol(awaited))), .autoload = NIL};
    Feature feature = feature_find(vm, as_string(vm_keep(vm, awaited)));
    *is_provided = feature.kind == FEATURE_LOADED;
    return (Load){.path = feature.real_path, .autoload = awaited};
}

// Whether using the constant now would wait for its file.
static bool is_pending(VM *vm, Value awaited) {
    if (awaited == NIL) return false;
    bool is_provided;
    const Load *load = load_under_way(vm, defining_load(vm, awaited, &is_provided));
    return load ? load->thread != current_thread(vm) : !is_provided;
}

static Value core_autoload_pending(VM *vm, Value self, Args args) {
    return boolean_value(is_pending(vm, awaited_feature(as_class(args.at[0]), as_symbol(args.at[1]))));
}

static Value call_require(VM *vm, void *feature) {
    return vm_call(vm, vm->top_self, SYM("require"), ARGS(object_value(feature)));
}

static void load_awaited(VM *vm, Value awaited) {
    if (is_string(awaited)) {
        run_as_load(vm, (Load){.path = NIL, .autoload = awaited}, call_require, as_pointer(awaited));
        return;
    }
    const EmbeddedLibrary *library = embedded_library(symbol_text(as_symbol(awaited)));
    if (!library) panic("there is no embedded library %s", symbol_text(as_symbol(awaited)));
    library_run(vm, library);
}

static void warn_of_omission(VM *vm, Class *owner, Symbol name, const String *feature) {
    bool is_top_level = owner == vm->classes.object;
    vm_warn_verbose(vm, "Expected %s to define %s%s%s but it didn't", feature->bytes,
                    is_top_level ? "" : class_text(vm, owner), is_top_level ? "" : "::", symbol_text(name));
}

// A constant keeps its `autoload` until its file has ended, even once it has a value, so that other threads come here
// and wait rather than use a class that is half defined. If the file raises before it defines the constant, that goes
// on waiting. If the file ends without defining it, it is gone.
static Value core_autoload(VM *vm, Value self, Args args) {
    Class *owner = as_class(args.at[0]);
    Symbol name = as_symbol(args.at[1]);
    Value awaited = constant_own(owner, name)->autoload;
    bool is_provided;
    if (awaited == NIL || !wait_for_load(vm, defining_load(vm, awaited, &is_provided))) return NIL;
    if (awaited_feature(owner, name) == awaited) load_awaited(vm, awaited);

    Constant *constant = constant_own(owner, name);
    if (!constant || constant->autoload != awaited) return NIL;
    write_barrier(vm, owner);
    constant->autoload = NIL;
    if (constant->value != UNDEFINED) return NIL;
    constant_delete(vm, owner, name);
    if (is_string(awaited)) warn_of_omission(vm, owner, name, as_string(awaited));
    return NIL;
}

static Value module_autoload(VM *vm, Value self, Args args) {
    Symbol name = expect_symbol(vm, args.at[0]);
    String *feature = expect_path(vm, args.at[1]);
    if (name_kind(symbol_text(name), symbol_name(name)->length) != NAME_CONSTANT)
        raise_name_error(vm, self, name, "autoload must be constant name: %s", symbol_text(name));
    if (feature->length == 0) vm_raise(vm, vm->errors.argument, "empty file name");
    if (constant_own(as_class(self), name) && awaited_feature(as_class(self), name) == NIL) return NIL;
    check_frozen(vm, self);

    Constant *constant = constant_store(vm, as_class(self), name, UNDEFINED);
    const Frame *caller = ruby_frame(vm);
    constant->autoload = mark_frozen(object_value(feature));
    constant->file = caller ? caller->scope.code->path : NIL;
    constant->line = caller ? frame_line(caller) : 0;
    announce_constant(vm, as_class(self), name);
    return NIL;
}

static Value module_autoload_path(VM *vm, Value self, Args args) {
    Symbol name = expect_symbol(vm, args.at[0]);
    Class *owner = as_class(self);
    if (includes_inherited(args, 1)) {
        EACH_ANCESTOR (ancestor, as_class(self)) {
            if (!constant_own(owner, name)) owner = ancestor;
        }
    }
    Value awaited = constant_own(owner, name) ? constant_own(owner, name)->autoload : NIL;
    return is_string(awaited) && is_pending(vm, awaited) ? awaited : NIL;
}

// The class in which the caller would define a constant.
static Value caller_namespace(VM *vm) {
    const Frame *caller = ruby_frame(vm);
    Cref *cref = caller ? caller->scope.cref : NULL;
    while (cref && !cref->klass) cref = cref->outer;
    return object_value(cref ? skip_singletons(cref->klass) : vm->classes.object);
}

static Value kernel_autoload(VM *vm, Value self, Args args) { return module_autoload(vm, caller_namespace(vm), args); }
static Value kernel_autoload_path(VM *vm, Value self, Args args) {
    return module_autoload_path(vm, caller_namespace(vm), args);
}

static const Builtin module_builtins[] = {
    {"autoload", module_autoload, ARITY(2, 2)},
    {"autoload?", module_autoload_path, ARITY(1, 2)},
    {0},
};

static const Builtin kernel_builtins[] = {
    {"autoload", kernel_autoload, ARITY(2, 2), MODULE_FUNCTION},
    {"autoload?", kernel_autoload_path, ARITY(1, 2), MODULE_FUNCTION},
    {0},
};

static const Builtin core_builtins[] = {
    {"__autoload", core_autoload, ARITY(2, 2)},
    {"__autoload_pending", core_autoload_pending, ARITY(2, 2)},
    {0},
};

void autoload_init(VM *vm) {
    define_builtins(vm, vm->classes.module, module_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    define_builtins(vm, class_of(vm, vm->core), core_builtins);
    autoload_library(vm, vm->classes.object, "RbConfig", "rbconfig.rb");
}
