// Module: its name, its ancestors and mixing in.
#include "core/reflection/reflection.h"

static Value module_initialize(VM *vm, Value self, Args args) {
    if (args.block) call_block_in_module(vm, as_class(self), args.block, ARGS(self));
    return NIL;
}

static Value module_name(VM *vm, Value self, Args args) { return as_class(self)->name; }

static Value module_to_s(VM *vm, Value self, Args args) {
    Class *klass = as_class(self);
    if (klass->kind == KIND_SINGLETON) {
        Value of =
            is_module(klass->attached) ? vm_inspect(vm, klass->attached) : object_default_to_s(vm, klass->attached);
        return string_format(vm, "#<Class:%s>", as_string(of)->bytes);
    }
    if (!klass->refined) return string_copy(vm, as_string(class_path(vm, klass)));
    const char *target = inspect_text(vm, object_value(klass->refined));
    return string_format(vm, "#<refinement:%s@%s>", target, inspect_text(vm, field_get(vm, self, SYM("definer"))));
}

static bool is_constant_path(const String *name) {
    const char *end = name->bytes + name->length;
    const char *part = name->bytes + (strncmp(name->bytes, "::", 2) == 0 ? 2 : 0);
    for (const char *colons; (colons = memmem(part, end - part, "::", 2)); part = colons + 2) {
        if (name_kind(part, colons - part) != NAME_CONSTANT) return false;
    }
    return name_kind(part, end - part) == NAME_CONSTANT;
}

static Value module_set_temporary_name(VM *vm, Value self, Args args) {
    const String *name = args.at[0] == NIL ? NULL : expect_string(vm, args.at[0]);
    if (as_class(self)->has_permanent_name) vm_raise(vm, vm->errors.runtime, "can't change permanent name");
    if (name && name->length == 0) vm_raise(vm, vm->errors.argument, "empty class/module name");
    if (name && is_constant_path(name))
        vm_raise(vm, vm->errors.argument, "the temporary name must not be a constant path to avoid confusion");
    class_set_temporary_name(vm, as_class(self), name ? string_copy(vm, name) : NIL);
    return self;
}

static Value module_is_singleton_class(VM *vm, Value self, Args args) {
    return boolean_value(as_class(self)->kind == KIND_SINGLETON);
}

static Value module_case_equal(VM *vm, Value self, Args args) {
    return boolean_value(is_kind_of(vm, args.at[0], as_class(self)));
}

// True if `lower` is or inherits from `upper`, false if it is the other way round, and otherwise nil.
static Value is_at_or_below(VM *vm, Value lower, Value upper) {
    if (!is_module(lower) || !is_module(upper)) vm_raise(vm, vm->errors.type, "compared with non class/module");
    if (class_inherits(as_class(lower), as_class(upper))) return TRUE;
    return class_inherits(as_class(upper), as_class(lower)) ? FALSE : NIL;
}

static Value module_at_most(VM *vm, Value self, Args args) { return is_at_or_below(vm, self, args.at[0]); }
static Value module_at_least(VM *vm, Value self, Args args) { return is_at_or_below(vm, args.at[0], self); }

static Value module_less(VM *vm, Value self, Args args) {
    return self == args.at[0] ? FALSE : module_at_most(vm, self, args);
}

static Value module_greater(VM *vm, Value self, Args args) {
    return self == args.at[0] ? FALSE : module_at_least(vm, self, args);
}

static Value module_compare(VM *vm, Value self, Args args) {
    if (self == args.at[0]) return fixnum_value(0);
    Value below = is_module(args.at[0]) ? module_at_most(vm, self, args) : NIL;
    return below == NIL ? NIL : fixnum_value(below == TRUE ? -1 : 1);
}

static Value module_ancestors(VM *vm, Value self, Args args) {
    Array *ancestors = array_new(vm);
    EACH_ANCESTOR (ancestor, as_class(self)) array_push(vm, ancestors, object_value(ancestor));
    return object_value(ancestors);
}

static Value module_included_modules(VM *vm, Value self, Args args) {
    Array *modules = array_new(vm);
    EACH_ANCESTOR (ancestor, as_class(self)) {
        if (ancestor != host_) array_push(vm, modules, object_value(ancestor));
    }
    return object_value(modules);
}

Class *expect_mixin(VM *vm, Value value) {
    if (is_module(value) && !is_class(value)) return as_class(value);
    raise_wrong_type(vm, value, "Module");
}

static Value module_includes(VM *vm, Value self, Args args) {
    return boolean_value(class_inherits(as_class(self), expect_mixin(vm, args.at[0])) && self != args.at[0]);
}

static Class *expect_plain_mixin(VM *vm, Value value, const char *verb) {
    if (expect_mixin(vm, value)->refined) vm_raise(vm, vm->errors.type, "Cannot %s refinement", verb);
    return as_class(value);
}

Value mix_in(VM *vm, Value target, Args args, const char *verb, Symbol work, Symbol notice) {
    for (int i = 0; i < args.count; i++) expect_plain_mixin(vm, args.at[i], verb);
    for (int i = args.count; i-- > 0;) {
        vm_call(vm, args.at[i], work, ARGS(target));
        vm_call(vm, args.at[i], notice, ARGS(target));
    }
    return target;
}

static void check_takes_mixins(VM *vm, Value self, const char *verb) {
    if (!as_class(self)->refined) return;
    if (!edition_has(vm, REFINEMENTS_TAKE_MIXINS))
        vm_raise(vm, vm->errors.type, "Refinement#%s has been removed", verb);
    vm_warn_deprecated(vm, "Refinement#%s is deprecated and will be removed in Ruby 3.2", verb);
}

static Value module_include(VM *vm, Value self, Args args) {
    check_takes_mixins(vm, self, "include");
    return mix_in(vm, self, args, "include", SYM("append_features"), SYM("included"));
}

static Value module_prepend(VM *vm, Value self, Args args) {
    check_takes_mixins(vm, self, "prepend");
    return mix_in(vm, self, args, "prepend", SYM("prepend_features"), SYM("prepended"));
}

static Class *expect_host(VM *vm, Value module, Value host, const char *verb) {
    if (!is_module(host)) raise_wrong_type(vm, host, "Class");
    check_modifiable(vm, as_class(host));
    if (class_inherits(expect_plain_mixin(vm, module, verb), as_class(host)))
        vm_raise(vm, vm->errors.argument, "cyclic %s detected", verb);
    return as_class(host);
}

static Value module_append_features(VM *vm, Value self, Args args) {
    class_include(vm, expect_host(vm, self, args.at[0], "include"), as_class(self));
    return self;
}

static Value module_prepend_features(VM *vm, Value self, Args args) {
    class_prepend(vm, expect_host(vm, self, args.at[0], "prepend"), as_class(self));
    return self;
}

static Value module_extend_object(VM *vm, Value self, Args args) {
    Value singleton = object_value(singleton_class_of(vm, args.at[0]));
    class_include(vm, expect_host(vm, self, singleton, "include"), as_class(self));
    return args.at[0];
}

static Value module_nesting(VM *vm, Value self, Args args) {
    Array *nesting = array_new(vm);
    const Frame *frame = calling_frame(vm);
    for (const Cref *cref = frame ? frame->scope.cref : NULL; cref && cref->outer; cref = cref->outer) {
        if (cref->from_block || (cref->from_instance_eval && cref->klass->kind != KIND_SINGLETON)) continue;
        array_push(vm, nesting, object_value(cref->klass));
    }
    return object_value(nesting);
}

static const Builtin module_builtins[] = {
    {"nesting", module_nesting, ARITY(0, 0), SINGLETON},
    {"initialize", module_initialize, ARITY(0, 0), PRIVATE},
    {"name", module_name, ARITY(0, 0), LEAF},
    {"to_s", module_to_s, ARITY(0, 0)},
    {"inspect", module_to_s, ARITY(0, 0)},
    {"set_temporary_name", module_set_temporary_name, ARITY(1, 1)},
    {"singleton_class?", module_is_singleton_class, ARITY(0, 0), LEAF},
    {"===", module_case_equal, ARITY(1, 1), LEAF},
    {"freeze", object_make_frozen, ARITY(0, 0), LEAF},
    {"==", object_identical, ARITY(1, 1), LEAF},
    {"<=", module_at_most, ARITY(1, 1)},
    {">=", module_at_least, ARITY(1, 1)},
    {"<", module_less, ARITY(1, 1)},
    {">", module_greater, ARITY(1, 1)},
    {"<=>", module_compare, ARITY(1, 1), LEAF},
    {"ancestors", module_ancestors, ARITY(0, 0)},
    {"included_modules", module_included_modules, ARITY(0, 0)},
    {"include?", module_includes, ARITY(1, 1)},
    {"include", module_include, ARITY(1, MANY)},
    {"prepend", module_prepend, ARITY(1, MANY)},
    {"append_features", module_append_features, ARITY(1, 1), PRIVATE},
    {"prepend_features", module_prepend_features, ARITY(1, 1), PRIVATE},
    {"extend_object", module_extend_object, ARITY(1, 1), PRIVATE},
    {HOOK("included")},
    {HOOK("prepended")},
    {HOOK("extended")},
    {0},
};

void module_init(VM *vm) { define_builtins(vm, vm->classes.module, module_builtins); }
