// `dup` and `clone`, of objects and of modules.
#include "core/reflection/reflection.h"
#include "lifecycle/finalizers.h"

// A copied method finds its constants in the copy of its class.
static Cref *cref_moved(VM *vm, Cref *cref, const Class *from, Class *to) {
    const Cref *last = cref;
    while (last && last->klass != from) last = last->outer;
    if (!last) return cref;
    for (Cref **link = &cref;; link = &(*link)->outer) {
        bool is_last = *link == last;
        *link = cref_copy(vm, *link);
        (*link)->serial = vm_next_serial(vm);
        if (!is_last) continue;
        (*link)->klass = to;
        return cref;
    }
}

static void copy_methods(VM *vm, Class *to, Class *from) {
    const Table *methods = class_methods(vm, from);
    EACH_ENTRY (entry, methods) {
        Method *method = method_copy(vm, entry->pointer);
        if (method->home == from) method->home = to;
        method->cref = cref_moved(vm, method->cref, from, to);
        method_store(vm, to, method);
    }
}

static void copy_contents(VM *vm, Class *to, Class *from) {
    write_barrier(vm, to);
    to->serial = vm_next_serial(vm);
    class_copy_chain(vm, to, from);
    EACH_ENTRY (entry, &from->class_variables) table_insert(&to->class_variables, entry->key)->word = entry->word;
    EACH_ENTRY (entry, &from->constants) *constant_store(vm, to, entry->key, NIL) = *(Constant *)entry->pointer;
    copy_methods(vm, to, from);
}

static void copy_singleton_class(VM *vm, Value copy, Value original) {
    Class *from = singleton_class_if_any(original);
    if (!from) return;
    check_c_stack(vm);
    Class *to = singleton_class_ensure(vm, copy);
    copy_contents(vm, to, from);
    fields_copy(vm, object_value(to), object_value(from));
    copy_singleton_class(vm, object_value(to), object_value(from));
}

static Value module_initialize_copy(VM *vm, Value self, Args args) {
    if (self == args.at[0]) return self;
    check_frozen(vm, self);
    Class *to = as_class(self);
    Class *from = expect_module(vm, args.at[0]);
    if (from == vm->classes.basic_object) vm_raise(vm, vm->errors.type, "can't copy the root class");
    if (from->kind == KIND_SINGLETON) vm_raise(vm, vm->errors.type, "can't copy singleton class");
    if (from->refined) vm_raise(vm, vm->errors.type, "can't copy refinement");
    if (to->kind != from->kind) vm_raise(vm, vm->errors.type, "initialize_copy should take same class object");
    if (is_class(self) ? to->is_initialized : to->is_mixed_in || to->refined)
        vm_raise(vm, vm->errors.type, "already initialized %s", is_class(self) ? "class" : "module");
    if (from->superclass) {
        class_set_superclass(vm, to, from->superclass);
        to->allocate = from->allocate;
    }
    copy_contents(vm, to, from);
    copy_singleton_class(vm, self, args.at[0]);
    return self;
}

static void copy_state(VM *vm, Value blank, Value original) {
    fields_copy(vm, blank, original);
    finalizers_copy(vm, blank, original);
}

// The default hooks only pass the call on, so unless a tracer is watching it goes straight to one that has work to do.
static void initialize_as_copy(VM *vm, Value blank, Value original, Symbol hook) {
    Class *klass = class_of(vm, blank);
    Method *method = method_lookup(vm, klass, hook).method;
    if (!vm->traced_events && method && method->builtin && method->home == vm->classes.kernel) {
        hook = SYM("initialize_copy");
        method = method_lookup(vm, klass, hook).method;
        if (method && method->builtin && method->home == vm->classes.kernel) return;
    }
    if (method) vm_call_method(vm, blank, method, ARGS(original));
    else vm_call(vm, blank, hook, ARGS(original));
}

Value finish_dup(VM *vm, Value blank, Value original) {
    copy_state(vm, blank, original);
    initialize_as_copy(vm, blank, original, SYM("initialize_dup"));
    return blank;
}

Value finish_clone(VM *vm, Value blank, Value original, Value freeze) {
    copy_state(vm, blank, original);
    if (!is_module(original)) copy_singleton_class(vm, blank, original);
    if (freeze == NIL) {
        initialize_as_copy(vm, blank, original, SYM("initialize_clone"));
    } else {
        Hash *keywords = hash_new(vm);
        hash_set(vm, keywords, symbol_value(SYM("freeze")), freeze);
        vm_call(vm, blank, SYM("initialize_clone"),
                (Args){(Value[]){original, object_value(keywords)}, 2, true, FALSE});
    }
    return freeze == TRUE || (freeze == NIL && is_frozen(original)) ? object_freeze(blank) : blank;
}

static Value object_dup(VM *vm, Value self, Args args) {
    if (!can_have_singleton_class(self)) return self;
    return finish_dup(vm, allocate_instance(vm, real_class_of(vm, self)), self);
}

// Takes `freeze:` off the arguments, after which `count` must be left.
static Value take_freeze_option(VM *vm, Args args, int count) {
    Value freeze;
    take_keywords_named(vm, &args, 1, (Symbol[]){SYM("freeze")}, &freeze);
    if (args.count != count) raise_arity_error(vm, args.count, count, count);
    if (freeze == UNDEFINED) return NIL;
    if (freeze == NIL || freeze == TRUE || freeze == FALSE) return freeze;
    vm_raise(vm, vm->errors.argument, "unexpected value for freeze: %s", class_text(vm, real_class_of(vm, freeze)));
}

static Value object_clone(VM *vm, Value self, Args args) {
    Value freeze = take_freeze_option(vm, args, 0);
    Class *klass = real_class_of(vm, self);
    if (can_have_singleton_class(self)) return finish_clone(vm, allocate_instance(vm, klass), self, freeze);
    if (freeze == FALSE) vm_raise(vm, vm->errors.argument, "can't unfreeze %s", class_text(vm, klass));
    return self;
}

static Value object_initialize_copy(VM *vm, Value self, Args args) {
    if (self == args.at[0]) return self;
    check_frozen(vm, self);
    if (real_class_of(vm, self) == real_class_of(vm, args.at[0])) return self;
    vm_raise(vm, vm->errors.type, "initialize_copy should take same class object");
}

static Value object_initialize_dup(VM *vm, Value self, Args args) {
    vm_call(vm, self, SYM("initialize_copy"), ARGS(args.at[0]));
    return self;
}

static Value object_initialize_clone(VM *vm, Value self, Args args) {
    if (args.count > 1) take_freeze_option(vm, args, 1);
    return object_initialize_dup(vm, self, args);
}

static const Builtin object_builtins[] = {
    {"dup", object_dup, ARITY(0, 0)},
    {"clone", object_clone, ARITY(0, MANY)},
    {"initialize_copy", object_initialize_copy, ARITY(1, 1), PRIVATE},
    {"initialize_dup", object_initialize_dup, ARITY(1, 1), PRIVATE},
    {"initialize_clone", object_initialize_clone, ARITY(1, 2), PRIVATE},
    {0},
};

static const Builtin module_builtins[] = {
    {"initialize_copy", module_initialize_copy, ARITY(1, 1), PRIVATE},
    {0},
};

void copy_init(VM *vm) {
    define_builtins(vm, vm->classes.kernel, object_builtins);
    define_builtins(vm, vm->classes.module, module_builtins);
}
