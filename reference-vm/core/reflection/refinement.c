// Defining refinements and putting them to use. Finding their methods is part of object/method.c.
//
// A module lists its refinements in its field `refinements`, and each names that module in its field `definer`.
#include "core/keep_hidden.h"
#include "core/reflection/reflection.h"

static Value refinements_of(VM *vm, Value module) {
    Value all = field_get(vm, module, SYM("refinements"));
    return all == NIL ? object_value(array_new(vm)) : array_from(vm, as_array(all)->items, as_array(all)->length);
}

// Adds to a list of active refinements (see method_lookup_refined), by copying it: crefs share such lists.
static Value with_activated(VM *vm, Value active, Value item) {
    Array *list = as_array(ARRAY_OF(vm, fixnum_value((int64_t)vm_next_serial(vm)), item));
    for (size_t i = 1; active != NIL && i < as_array(active)->length; i++) {
        if (as_array(active)->items[i] == item) return active;
        array_push(vm, list, as_array(active)->items[i]);
    }
    return object_value(hide(list));
}

static Class *refinement_new(VM *vm, Value definer, Class *target) {
    Class *refinement = class_allocate(vm, vm->classes.refinement, KIND_MODULE);
    refinement->refined = target;
    refinement->was_searched = true; // a warm site must notice its first method too
    refinement->is_optimized = target->is_optimized;
    field_set(vm, object_value(refinement), SYM("definer"), definer);
    Array *all = hide(as_array(refinements_of(vm, definer)));
    array_push(vm, all, object_value(refinement));
    field_set(vm, definer, SYM("refinements"), object_value(all));
    return refinement;
}

static Value module_refine(VM *vm, Value self, Args args) {
    if (!args.block) vm_raise(vm, vm->errors.argument, "no block given");
    if (!is_literal_block(vm, args.block))
        vm_raise(vm, vm->errors.argument, "can't pass a Proc as a block to Module#refine");
    if (!is_module(args.at[0])) {
        vm_raise(vm, vm->errors.type, "wrong argument type %s (expected Class or Module)",
                 class_text(vm, real_class_of(vm, args.at[0])));
    }
    Class *refinement = refinement_in(vm, as_class(self), as_class(args.at[0]));
    if (!refinement) refinement = refinement_new(vm, self, as_class(args.at[0]));
    Cref *cref = cref_new(vm, refinement, block_cref(vm, args.block), true);
    cref->refinements = with_activated(vm, cref->refinements, self);
    vm_call_block_with(vm, args.block, NO_ARGS, &(BlockSetting){.self = object_value(refinement), .cref = cref});
    return object_value(refinement);
}

// Methods that are already defined keep the old cref, and so do not see the refinements.
static void use_module(VM *vm, Scope *scope, Value argument) {
    const Class *module = expect_mixin(vm, argument);
    if (module->refined) vm_raise(vm, vm->errors.argument, "refinement module is not allowed");
    const Cref *before = scope->cref;
    Cref *after = cref_copy(vm, before);
    for (size_t link = module->chain.count; link-- > 0;) {
        const Array *all = as_array(refinements_of(vm, object_value(module->chain.items[link])));
        for (size_t i = 0; i < all->length; i++)
            after->refinements = with_activated(vm, after->refinements, all->items[i]);
    }
    for (; scope && scope->cref == before; scope = scope->outer) {
        Env *env = scope_env(scope);
        if (env) {
            write_barrier(vm, env);
            env_barrier(vm, env);
            env->scope.cref = after;
            if (env->frame) env->frame->scope.cref = after;
        }
        scope->cref = after;
        if (scope->code->kind != CODE_BLOCK) break;
    }
}

static Value module_using(VM *vm, Value self, Args args) {
    Frame *frame = calling_frame(vm);
    if (frame && frame->scope.method && frame->scope.cref == frame->scope.method->cref)
        vm_raise(vm, vm->errors.runtime, "Module#using is not permitted in methods");
    if (!frame || scope_self(&frame->scope) != self)
        vm_raise(vm, vm->errors.runtime, "Module#using is not called on self");
    if (args.block) vm_raise(vm, vm->errors.runtime, "Module#using is not permitted in blocks");
    use_module(vm, &frame->scope, args.at[0]);
    return self;
}

static Value main_using(VM *vm, Value self, Args args) {
    Frame *frame = calling_frame(vm);
    if (!frame || frame->scope.method || frame->scope.cref->from_block ||
        scope_home(&frame->scope)->code->kind == CODE_CLASS)
        vm_raise(vm, vm->errors.runtime, "main.using is permitted only at toplevel");
    use_module(vm, &frame->scope, args.at[0]);
    return self;
}

static Value module_refinements(VM *vm, Value self, Args args) { return refinements_of(vm, self); }

static Value module_used_refinements(VM *vm, Value self, Args args) {
    Array *used = array_new(vm);
    const Frame *frame = calling_frame(vm);
    Value active = frame ? frame->scope.cref->refinements : NIL;
    for (size_t i = 1; active != NIL && i < as_array(active)->length; i++) {
        Value item = as_array(active)->items[i];
        const Array *meant = as_array(as_class(item)->refined ? ARRAY_OF(vm, item) : refinements_of(vm, item));
        array_append(vm, used, meant->items, meant->length);
    }
    return object_value(used);
}

static Value module_used_modules(VM *vm, Value self, Args args) {
    const Array *used = as_array(module_used_refinements(vm, self, args));
    Value modules = NIL;
    for (size_t i = used->length; i-- > 0;)
        modules = with_activated(vm, modules, field_get(vm, used->items[i], SYM("definer")));
    return modules == NIL ? object_value(used)
                          : array_from(vm, as_array(modules)->items + 1, as_array(modules)->length - 1);
}

static Value refinement_target(VM *vm, Value self, Args args) { return object_or_nil(as_class(self)->refined); }

static void import_from(VM *vm, Class *refinement, Class *module) {
    Array *methods = keep_hidden(vm, array_new(vm));
    const Table *table = class_methods(vm, module);
    EACH_ENTRY (entry, table) array_push(vm, methods, object_value(entry->pointer));
    for (size_t i = 0; i < methods->length; i++) {
        Method *method = method_copy(vm, as_pointer(methods->items[i]));
        if (method->kind != METHOD_CODE || method->builtin) {
            vm_raise(vm, vm->errors.argument, "Can't import method which is not defined with Ruby code: %s#%s",
                     class_text(vm, module), symbol_text(method->name));
        }
        Value definer = field_get(vm, object_value(refinement), SYM("definer"));
        method->home = refinement;
        method->cref = cref_copy(vm, method->cref);
        if (definer != NIL) method->cref->refinements = with_activated(vm, method->cref->refinements, definer);
        method_define(vm, refinement, method);
    }
}

static Value refinement_import_methods(VM *vm, Value self, Args args) {
    for (int i = 0; i < args.count; i++) {
        if (expect_mixin(vm, args.at[i])->chain.count == 1) continue;
        vm_warn(vm, "%s has ancestors, but Refinement#import_methods doesn't import their methods",
                class_text(vm, as_class(args.at[i])));
    }
    for (int i = 0; i < args.count; i++) import_from(vm, as_class(self), as_class(args.at[i]));
    return self;
}

static const Builtin module_builtins[] = {
    {"used_modules", module_used_modules, ARITY(0, 0), SINGLETON},
    {"used_refinements", module_used_refinements, ARITY(0, 0), SINGLETON},
    {"refine", module_refine, ARITY(1, 1), PRIVATE},
    {"using", module_using, ARITY(1, 1), PRIVATE},
    {"refinements", module_refinements, ARITY(0, 0)},
    {0},
};

static const Builtin main_builtins[] = {
    {"using", main_using, ARITY(1, 1), PRIVATE},
    {0},
};

static const Builtin refinement_builtins[] = {
    {"target", refinement_target, ARITY(0, 0), LEAF},
    {"import_methods", refinement_import_methods, ARITY(0, MANY), PRIVATE},
    {"append_features", UNDEFINE},
    {"prepend_features", UNDEFINE},
    {"extend_object", UNDEFINE},
    {0},
};

void refinement_init(VM *vm) {
    vm->classes.refinement = define_class(vm, vm->classes.object, "Refinement", vm->classes.module);
    define_builtins(vm, vm->classes.refinement, refinement_builtins);
    define_builtins(vm, vm->classes.module, module_builtins);
    define_builtins(vm, class_of(vm, vm->top_self), main_builtins);
}
