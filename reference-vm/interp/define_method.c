// Adding, aliasing and removing methods.
#include "interp/convert.h"
#include "interp/define.h"
#include "interp/error.h"
#include "object/edition.h"

void check_modifiable(VM *vm, Class *klass) {
    if (!is_frozen(object_value(klass))) return;
    bool is_singleton = klass->kind == KIND_SINGLETON;
    Value subject = is_singleton ? klass->attached : object_value(klass);
    const char *described = as_string(vm_to_s(vm, subject))->bytes;
    const char *kind = is_class(subject) ? "class" : is_module(subject) ? "module" : "object";
    if (edition_has(vm, FROZEN_ERRORS_NAME_THE_REAL_CLASS) || (is_singleton && is_module(subject)))
        kind = class_text(vm, real_class_of(vm, subject));
    raise_frozen_saying(vm, subject, string_format(vm, "can't modify frozen %s: %s", kind, described));
}

static void run_hook(VM *vm, Class *klass, Symbol hook, Symbol singleton_hook, Symbol name) {
    if (symbol_name(name)->is_internal) return;
    if (klass->kind == KIND_SINGLETON) vm_call(vm, klass->attached, singleton_hook, ARGS(symbol_value(name)));
    else vm_call(vm, object_value(klass), hook, ARGS(symbol_value(name)));
}

static bool is_always_private(Symbol name) {
    return name == SYM("initialize") || name == SYM("initialize_copy") || name == SYM("initialize_clone") ||
           name == SYM("initialize_dup") || name == SYM("respond_to_missing?");
}

static void warn_of_redefinition(VM *vm, Class *klass, const Method *method) {
    Symbol name = method->name;
    bool is_vital = name == SYM("object_id") || name == SYM("__send__") ||
                    (name == SYM("__id__") && edition_has(vm, REDEFINING_ID_WARNS));
    if (!is_vital || method->kind != METHOD_CODE || method->builtin || method->is_aliased) return;
    const Method *replaced = method_lookup(vm, klass, name).method;
    if (replaced && replaced->builtin)
        vm_warn(vm, "redefining %s%s' may cause serious problems", open_quote(vm), symbol_text(name));
}

static void warn_of_discarding(VM *vm, const Method *previous) {
    const Code *code = previous->kind == METHOD_PROC ? as_proc(previous->proc)->code : previous->code;
    vm_warn_verbose(vm, "method redefined; discarding old %s", symbol_text(previous->name));
    if (vm->verbose != TRUE || !code || code->is_builtin) return;
    warn_of_previous_definition(vm, code->path, code->first_line, previous->original_name);
}

void method_define(VM *vm, Class *klass, Method *method) {
    check_modifiable(vm, klass);
    Symbol name = method->name;
    if (klass->kind != KIND_SINGLETON && is_always_private(name)) method->visibility = VISIBILITY_PRIVATE;
    size_t kept = vm_kept(vm);
    vm_keep(vm, object_value(method));
    const Method *previous = as_pointer(vm_keep(vm, object_value(method_own(vm, klass, name))));
    if (previous && previous->kind != METHOD_UNDEFINED && previous->kind != METHOD_INHERITED && !previous->is_aliased &&
        !method->is_aliased)
        warn_of_discarding(vm, previous);
    warn_of_redefinition(vm, klass, method);
    vm_release(vm, kept);
    method_store(vm, klass, method);
    run_hook(vm, klass, SYM("method_added"), SYM("singleton_method_added"), name);
}

void raise_undefined_method(VM *vm, Class *klass, Symbol name) {
    const char *owner = as_string(vm_to_s(vm, object_value(klass)))->bytes;
    raise_name_error(vm, object_value(klass), name, "undefined method %s%s' for %s %s%s'", open_quote(vm),
                     symbol_text(name), klass->kind == KIND_MODULE ? "module" : "class", open_quote(vm), owner);
}

static Lookup find_to_change(VM *vm, Class *klass, Symbol name) {
    Lookup found = method_lookup(vm, klass, name);
    if (!found.method && klass->refined) found = method_lookup(vm, klass->refined, name);
    if (!found.method && klass->kind == KIND_MODULE) found = method_lookup(vm, vm->classes.object, name);
    return found;
}

Lookup method_expect(VM *vm, Class *klass, Symbol name) {
    Lookup found = find_to_change(vm, klass, name);
    if (!found.method) raise_undefined_method(vm, klass, name);
    return found;
}

void method_alias(VM *vm, Class *klass, Symbol new_name, Symbol old_name) {
    check_modifiable(vm, klass);
    Lookup found = method_expect(vm, klass, old_name);
    method_prepare(vm, found.method);
    found.method->is_aliased = true;
    Method *alias = method_copy(vm, found.method);
    alias->name = new_name;
    alias->visibility = found.visibility;
    method_define(vm, klass, alias);
}

static void warn_if_vital(VM *vm, const char *action, Symbol name) {
    if (name == SYM("initialize") || name == SYM("object_id") || name == SYM("__id__") || name == SYM("__send__")) {
        vm_warn(vm, "%s %s%s' may cause serious problems", action, open_quote(vm), symbol_text(name));
    }
}

void method_undefine(VM *vm, Class *klass, Symbol name) {
    check_modifiable(vm, klass);
    warn_if_vital(vm, "undefining", name);
    if (!find_to_change(vm, klass, name).method) raise_undefined_method(vm, module_behind(klass), name);
    method_store(vm, klass, method_new(vm, METHOD_UNDEFINED, name, VISIBILITY_PUBLIC));
    run_hook(vm, klass, SYM("method_undefined"), SYM("singleton_method_undefined"), name);
}

void method_remove(VM *vm, Class *klass, Symbol name) {
    check_modifiable(vm, klass);
    warn_if_vital(vm, "removing", name);
    const Method *method = method_own(vm, klass, name);
    if (!method || method->kind == METHOD_UNDEFINED) {
        raise_name_error(vm, object_value(klass), name, "method %s%s' not defined in %s", open_quote(vm),
                         symbol_text(name), class_text(vm, klass));
    }
    method_delete(vm, klass, name);
    run_hook(vm, klass, SYM("method_removed"), SYM("singleton_method_removed"), name);
}

void method_set_visibility(VM *vm, Class *klass, Symbol name, Visibility visibility) {
    check_modifiable(vm, klass);
    Method *own = method_own(vm, klass, name);
    if (own && own->kind != METHOD_UNDEFINED) {
        own->visibility = visibility;
        method_changed(vm, klass, name);
    } else if (method_expect(vm, klass, name).visibility != visibility) {
        method_store(vm, klass, method_new(vm, METHOD_INHERITED, name, visibility));
        run_hook(vm, klass, SYM("method_added"), SYM("singleton_method_added"), name);
    }
}

// A method's body shares the cref of its class's body, but not the visibility that was set there.
bool scope_is_method_body(Scope *scope) {
    const Scope *home = scope_home(scope);
    return home->code->kind == CODE_METHOD && scope->cref == home->cref;
}

const Cref *visibility_scope(Scope *scope, const Class *klass) {
    if (scope_is_method_body(scope)) return NULL;
    return scope->cref->klass == klass || !scope->cref->klass ? scope->cref : NULL;
}

static void define_from_code(VM *vm, Class *klass, Scope *scope, Code *code, Visibility visibility) {
    Method *method = method_new(vm, METHOD_CODE, code->label, visibility);
    method->code = code;
    method->cref = scope->cref;
    if (code->is_builtin) method_mark_as_builtin(method);
    method_define(vm, klass, method);
}

void define_method_here(VM *vm, Scope *scope, Code *code) {
    Class *klass = cref_definee(vm, scope->cref);
    const Cref *setting = visibility_scope(scope, klass);
    bool is_module_function = setting && setting->module_function;
    define_from_code(vm, klass, scope, code,
                     is_module_function ? VISIBILITY_PRIVATE
                     : setting          ? setting->visibility
                                        : VISIBILITY_PUBLIC);
    if (is_module_function) define_singleton_method_here(vm, scope, object_value(klass), code);
}

void define_singleton_method_here(VM *vm, Scope *scope, Value object, Code *code) {
    define_from_code(vm, singleton_class_of(vm, object), scope, code, VISIBILITY_PUBLIC);
}
