// Method and UnboundMethod, and the methods that make them. Their `inspect` is in the prelude.
#include "core/reflection/reflection.h"

typedef struct {
    Data data;
    Value receiver; // UNDEFINED if it is unbound
    Class *klass;   // where the lookup started
    Class *owner;   // differs from the method's if a class nearer the start changed its visibility
    Method *method;
} MethodObject;

static void visit_method_object(Visitor *visitor, void *object) {
    const MethodObject *held = object;
    visit_value(visitor, held->receiver);
    visit_object(visitor, held->klass);
    visit_object(visitor, held->owner);
    visit_object(visitor, held->method);
}

static const DataType method_object_type = {"method", sizeof(MethodObject), visit_method_object, NULL};

static MethodObject *as_method_object(Value value) { return as_pointer(value); }
static Value body_of(Value self) { return object_value(as_method_object(self)->method); }

Method *method_object_body(Value value) {
    return is_data(value, &method_object_type) ? as_method_object(value)->method : NULL;
}

static Value method_object_new(VM *vm, Value receiver, Class *klass, Class *owner, Method *method) {
    MethodObject *held =
        data_new(vm, receiver == UNDEFINED ? vm->classes.unbound_method : vm->classes.method, &method_object_type);
    held->receiver = receiver;
    held->klass = klass;
    held->owner = owner;
    held->method = method;
    return object_value(held);
}

static Class *apparent_owner(VM *vm, Class *klass, const Method *method) {
    EACH_ANCESTOR (ancestor, method->owner->refined ? NULL : klass) {
        if (method_own(vm, ancestor, method->name)) return ancestor;
    }
    return method->owner;
}

static Value call_method_missing(VM *vm, Value self, Args args) {
    Array *arguments = as_array(ARRAY_OF(vm, symbol_value(vm->frame->scope.method->original_name)));
    array_append(vm, arguments, args.at, args.count);
    vm->context->missing = MISSING_METHOD;
    return vm_call(vm, self, SYM("method_missing"),
                   (Args){arguments->items, args.count + 1, args.keywords, args.block});
}

// A method that stands for one that respond_to_missing? vouches for, or NULL.
static Method *method_through_missing(VM *vm, Value receiver, Symbol name, bool only_public) {
    static const Builtin row = {"", call_method_missing, ARITY(0, MANY)};
    Value answer =
        vm_try_call(vm, receiver, SYM("respond_to_missing?"), ARGS(symbol_value(name), boolean_value(!only_public)));
    if (answer == UNDEFINED || !is_truthy(answer)) return NULL;
    Method *method = method_new(vm, METHOD_BUILTIN, name, VISIBILITY_PUBLIC);
    method->builtin = &row;
    method->owner = method->home = class_of(vm, receiver);
    return method;
}

static NORETURN void raise_not_public(VM *vm, Class *klass, Symbol name, Visibility visibility) {
    const char *owner = as_string(vm_to_s(vm, object_value(klass)))->bytes;
    raise_name_error(vm, object_value(klass), name, "method %s%s' for %s %s%s' is %s", open_quote(vm),
                     symbol_text(name), klass->kind == KIND_MODULE ? "module" : "class", open_quote(vm), owner,
                     visibility == VISIBILITY_PRIVATE ? "private" : "protected");
}

static Value find_method(VM *vm, Value receiver, Value module, Value argument, bool only_public) {
    Symbol name = expect_symbol(vm, argument);
    Class *klass = receiver == UNDEFINED ? as_class(module) : class_of(vm, receiver);
    Lookup found = lookup_for_caller(vm, klass, name);
    if (!found.method && klass->refined) found = lookup_for_caller(vm, klass->refined, name);
    if (found.method && only_public && found.visibility != VISIBILITY_PUBLIC)
        raise_not_public(vm, klass, name, found.visibility);
    if (found.method)
        return method_object_new(vm, receiver, klass, apparent_owner(vm, klass, found.method), found.method);
    Method *missing = receiver == UNDEFINED ? NULL : method_through_missing(vm, receiver, name, only_public);
    if (!missing) raise_undefined_method(vm, klass, name);
    return method_object_new(vm, receiver, klass, klass, missing);
}

static Value object_method(VM *vm, Value self, Args args) { return find_method(vm, self, NIL, args.at[0], false); }
static Value object_public_method(VM *vm, Value self, Args args) {
    return find_method(vm, self, NIL, args.at[0], true);
}

static Value module_instance_method(VM *vm, Value self, Args args) {
    return find_method(vm, UNDEFINED, self, args.at[0], false);
}

static Value module_public_instance_method(VM *vm, Value self, Args args) {
    return find_method(vm, UNDEFINED, self, args.at[0], true);
}

static Value object_singleton_method(VM *vm, Value self, Args args) {
    Symbol name = expect_symbol(vm, args.at[0]);
    Class *singleton = singleton_class_if_any(self);
    Method *method = singleton ? lookup_for_caller(vm, singleton, name).method : NULL;
    Class *owner = method ? apparent_owner(vm, singleton, method) : NULL;
    for (size_t i = 0; owner && i < singleton->chain.count; i++) {
        if (singleton->chain.items[i] == owner) return method_object_new(vm, self, singleton, owner, method);
    }
    raise_name_error(vm, self, name, "undefined singleton method %s%s' for %s", open_quote(vm), symbol_text(name),
                     inspect_text(vm, self));
}

static Value method_name(VM *vm, Value self, Args args) { return symbol_value(as_method_object(self)->method->name); }
static Value method_owner(VM *vm, Value self, Args args) { return object_value(as_method_object(self)->owner); }
static Value method_receiver(VM *vm, Value self, Args args) { return as_method_object(self)->receiver; }
static Value method_lookup_class(VM *vm, Value self, Args args) { return object_value(as_method_object(self)->klass); }
static Value method_home(VM *vm, Value self, Args args) { return object_value(as_method_object(self)->method->home); }
static Value method_arity(VM *vm, Value self, Args args) { return fixnum_value(body_arity(vm, body_of(self))); }
static Value method_parameters(VM *vm, Value self, Args args) { return body_parameters(vm, body_of(self), true); }
static Value method_source_location(VM *vm, Value self, Args args) { return body_location(vm, body_of(self)); }

static Value method_original_name(VM *vm, Value self, Args args) {
    return symbol_value(as_method_object(self)->method->original_name);
}

// A word that two methods share if they have the same body.
static uint64_t definition_of(const Method *method) {
    const Builtin *row = method->builtin;
    if (method->kind == METHOD_PROC) return method->proc;
    if (method->field) return (uint64_t)method->field << 8 | method->kind;
    if (row && row->source) return hash_bytes(row->source, strlen(row->source));
    if (method->code) return object_value(method->code);
    if (row->function == call_method_missing) return method->original_name;
    return row->function ? (uintptr_t)row->function : method->kind;
}

static Value method_equal(VM *vm, Value self, Args args) {
    if (!method_object_body(args.at[0])) return FALSE;
    const MethodObject *held = as_method_object(self);
    const MethodObject *other = as_method_object(args.at[0]);
    return boolean_value(held->receiver == other->receiver && held->method->home == other->method->home &&
                         definition_of(held->method) == definition_of(other->method));
}

static Value method_hash(VM *vm, Value self, Args args) {
    const MethodObject *held = as_method_object(self);
    return fixnum_value((int64_t)hash_word(hash_word(definition_of(held->method)) ^ held->receiver) >> 1);
}

static Value method_super_method(VM *vm, Value self, Args args) {
    const MethodObject *held = as_method_object(self);
    Method *next = method_lookup_super(vm, held->klass, held->method).method;
    if (!next || !class_inherits(held->klass, method_domain(held->method))) return NIL;
    return method_object_new(vm, held->receiver, held->klass, next->owner, next);
}

static Value same_method_for(VM *vm, Value self, Value receiver) {
    const MethodObject *held = as_method_object(self);
    return method_object_new(vm, receiver, held->klass, held->owner, held->method);
}

static Value method_dup(VM *vm, Value self, Args args) {
    return finish_dup(vm, same_method_for(vm, self, as_method_object(self)->receiver), self);
}

static Value method_clone(VM *vm, Value self, Args args) {
    return finish_clone(vm, same_method_for(vm, self, as_method_object(self)->receiver), self, NIL);
}

static Value method_unbind(VM *vm, Value self, Args args) { return same_method_for(vm, self, UNDEFINED); }

static Value method_call(VM *vm, Value self, Args args) {
    return vm_call_method(vm, as_method_object(self)->receiver, as_method_object(self)->method, args);
}

static Value method_to_proc(VM *vm, Value self, Args args) {
    return proc_for_method(vm, as_method_object(self)->receiver, as_method_object(self)->method);
}

static void check_bindable(VM *vm, const MethodObject *held, Value receiver) {
    Class *owner = method_domain(held->method);
    if (owner->kind == KIND_MODULE || is_kind_of(vm, receiver, owner)) return;
    if (owner->kind == KIND_SINGLETON) vm_raise(vm, vm->errors.type, "singleton method called for a different object");
    vm_raise(vm, vm->errors.type, "bind argument must be an instance of %s", class_text(vm, owner));
}

static Value unbound_bind(VM *vm, Value self, Args args) {
    const MethodObject *held = as_method_object(self);
    check_bindable(vm, held, args.at[0]);
    return method_object_new(vm, args.at[0], class_of(vm, args.at[0]), held->owner, held->method);
}

static Value unbound_bind_call(VM *vm, Value self, Args args) {
    check_bindable(vm, as_method_object(self), args.at[0]);
    return vm_call_method(vm, args.at[0], as_method_object(self)->method, args_from(args, 1));
}

static const Builtin shared_builtins[] = {
    {"new", UNDEFINE, SINGLETON},
    {"name", method_name, ARITY(0, 0), LEAF},
    {"original_name", method_original_name, ARITY(0, 0), LEAF},
    {"owner", method_owner, ARITY(0, 0), LEAF},
    {"__home", method_home, ARITY(0, 0), LEAF},
    {"arity", method_arity, ARITY(0, 0)},
    {"parameters", method_parameters, ARITY(0, 0)},
    {"source_location", method_source_location, ARITY(0, 0)},
    {"super_method", method_super_method, ARITY(0, 0)},
    {"==", method_equal, ARITY(1, 1), LEAF},
    {"eql?", method_equal, ARITY(1, 1), LEAF},
    {"hash", method_hash, ARITY(0, 0), LEAF},
    {"dup", method_dup, ARITY(0, 0)},
    {"clone", method_clone, ARITY(0, 0)},
    {0},
};

static const Builtin method_builtins[] = {
    {"call", method_call, ARITY(0, MANY)},
    {"[]", method_call, ARITY(0, MANY)},
    {"===", method_call, ARITY(0, MANY)},
    {"receiver", method_receiver, ARITY(0, 0), LEAF},
    {"__lookup_class", method_lookup_class, ARITY(0, 0), LEAF},
    {"unbind", method_unbind, ARITY(0, 0)},
    {"to_proc", method_to_proc, ARITY(0, 0)},
    {0},
};

static const Builtin unbound_builtins[] = {
    {"bind", unbound_bind, ARITY(1, 1)},
    {"bind_call", unbound_bind_call, ARITY(1, MANY)},
    {0},
};

static const Builtin object_builtins[] = {
    {"method", object_method, ARITY(1, 1)},
    {"public_method", object_public_method, ARITY(1, 1)},
    {"singleton_method", object_singleton_method, ARITY(1, 1)},
    {0},
};

static const Builtin module_builtins[] = {
    {"instance_method", module_instance_method, ARITY(1, 1)},
    {"public_instance_method", module_public_instance_method, ARITY(1, 1)},
    {0},
};

static Class *define_method_class(VM *vm, const char *name, const Builtin *rows) {
    Class *klass = define_class(vm, vm->classes.object, name, vm->classes.object);
    klass->allocate = NULL;
    define_builtins(vm, klass, shared_builtins);
    define_builtins(vm, klass, rows);
    return klass;
}

void method_object_init(VM *vm) {
    vm->classes.method = define_method_class(vm, "Method", method_builtins);
    vm->classes.unbound_method = define_method_class(vm, "UnboundMethod", unbound_builtins);
    define_builtins(vm, vm->classes.kernel, object_builtins);
    define_builtins(vm, vm->classes.module, module_builtins);
}
