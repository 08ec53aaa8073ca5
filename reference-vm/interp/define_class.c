// What `class`, `module` and `class <<` do before their bodies run.
#include "interp/convert.h"
#include "interp/define.h"
#include "interp/error.h"
#include "interp/variable.h"
#include "object/edition.h"
#include "object/number.h"

bool can_have_singleton_class(Value value) { return is_object(value) && !is_float(value) && !is_bigint(value); }

Class *singleton_class_of(VM *vm, Value object) {
    if (object == NIL || object == TRUE || object == FALSE) return class_of(vm, object);
    if (!can_have_singleton_class(object)) vm_raise(vm, vm->errors.type, "can't define singleton");
    Class *singleton = singleton_class_ensure(vm, object);
    // Methods can now be called on it, and it must inherit those of its superclass's singleton class.
    singleton_class_ensure(vm, object_value(singleton));
    singleton->is_exposed = true;
    return singleton;
}

Class *cref_definee(VM *vm, Cref *cref) {
    return cref->from_instance_eval ? singleton_class_of(vm, cref->singleton_of) : cref->klass;
}

static void check_is_class(VM *vm, Value superclass) {
    if (is_class(superclass)) return;
    vm_raise(vm, vm->errors.type, "superclass must be an instance of Class (given an instance of %s)",
             class_text(vm, real_class_of(vm, superclass)));
}

void check_inheritable(VM *vm, Value superclass) {
    check_is_class(vm, superclass);
    if (as_class(superclass)->kind == KIND_SINGLETON)
        vm_raise(vm, vm->errors.type, "can't make subclass of singleton class");
    if (as_class(superclass) == vm->classes.klass) vm_raise(vm, vm->errors.type, "can't make subclass of Class");
    if (!as_class(superclass)->is_initialized) vm_raise(vm, vm->errors.type, "can't inherit uninitialized class");
}

// Only the base's own constant is reopened, not an inherited one or one of an outer scope.
static FoundConstant existing_constant(VM *vm, Class *base, Symbol name, int flags) {
    bool inherits = base == vm->classes.object && edition_has(vm, TOP_LEVEL_REOPENS_INCLUDED_CLASS);
    return constant_find(vm, base, name, (inherits ? 0 : FIND_ONLY_OWN) | (flags & DEFINE_SCOPED ? FIND_SCOPED : 0));
}

static NORETURN void raise_wrong_kind(VM *vm, const Class *base, Symbol name, const char *kind) {
    Value message = string_format(vm, "%s is not a %s", symbol_text(name), kind);
    const Constant *constant = constant_own(base, name);
    if (constant && constant->file != NIL) {
        string_append_format(vm, as_string(message), "\n%s:%d: previous definition of %s was here",
                             as_string(constant->file)->bytes, constant->line, symbol_text(name));
    }
    raise_error(vm, error_new(vm, vm->errors.type, message));
}

static Class *reopen(VM *vm, Class *base, Value existing, Value superclass, Symbol name, int flags) {
    bool wants_module = (flags & DEFINE_KIND_MASK) == DEFINE_MODULE;
    if (!is_module(existing) || is_class(existing) == wants_module)
        raise_wrong_kind(vm, base, name, wants_module ? "module" : "class");
    if ((flags & DEFINE_SUPERCLASS) && object_value(skip_singletons(as_class(existing)->superclass)) != superclass) {
        vm_raise(vm, vm->errors.type, "superclass mismatch for class %s", symbol_text(name));
    }
    return as_class(existing);
}

static Class *create(VM *vm, Class *base, Value superclass, Symbol name, int flags) {
    bool is_module = (flags & DEFINE_KIND_MASK) == DEFINE_MODULE;
    if (!(flags & DEFINE_SUPERCLASS)) superclass = object_value(vm->classes.object);
    check_inheritable(vm, superclass);
    Class *klass = is_module ? module_new(vm) : class_new(vm, as_class(superclass));

    size_t kept = vm_kept(vm);
    constant_set(vm, base, name, vm_keep(vm, object_value(klass)));
    if (!is_module) vm_call(vm, superclass, SYM("inherited"), ARGS(object_value(klass)));
    vm_release(vm, kept);
    return klass;
}

Class *class_for_body(VM *vm, Value base, Value superclass, Symbol name, int flags) {
    if ((flags & DEFINE_KIND_MASK) == DEFINE_SINGLETON) {
        bool opens_own_class = edition_has(vm, IMMEDIATES_OPEN_SINGLETON_BODIES) && !can_have_singleton_class(base);
        return opens_own_class ? class_of(vm, base) : singleton_class_of(vm, base);
    }
    if (flags & DEFINE_SUPERCLASS) check_is_class(vm, superclass);
    Class *outer = expect_namespace(vm, base);
    bool is_promised = (flags & DEFINE_KIND_MASK) == DEFINE_MODULE && // class.autoload
                       constant_find(vm, outer, name, FIND_ONLY_OWN | FIND_WITHOUT_LOADING).constant;
    FoundConstant found = existing_constant(vm, outer, name, flags);
    if (!found.constant && !is_promised) return create(vm, outer, superclass, name, flags);
    return reopen(vm, outer, constant_use(vm, found, outer, name), superclass, name, flags);
}
