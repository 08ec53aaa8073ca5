// The methods of Module that define and remove methods.
#include "core/reflection/reflection.h"
#include "scheduler/isolation.h"

// The scope that gives new methods their visibility, if the caller is the module's own body.
static const Cref *caller_setting(VM *vm, Value module) {
    Frame *frame = calling_frame(vm);
    if (!frame || scope_self(&frame->scope) != module || frame->scope.cref->klass != as_class(module)) return NULL;
    return visibility_scope(&frame->scope, as_class(module));
}

static Visibility visibility_under(const Cref *setting) {
    return !setting ? VISIBILITY_PUBLIC : setting->module_function ? VISIBILITY_PRIVATE : setting->visibility;
}

static Symbol symbol_around(VM *vm, const char *before, Symbol name, const char *after) {
    String *text = as_string(string_format(vm, "%s%s%s", before, symbol_text(name), after));
    text->encoding = symbol_name(name)->encoding;
    return string_to_symbol(text);
}

static Value define_attribute(VM *vm, Value module, Symbol attribute, MethodKind kind) {
    const Cref *setting = caller_setting(vm, module);
    if (setting && setting->module_function) vm_warn_verbose(vm, "attribute accessor as module_function");
    Symbol name = kind == METHOD_WRITER ? symbol_around(vm, "", attribute, "=") : attribute;
    Method *method = method_new(vm, kind, name, visibility_under(setting));
    method->field = symbol_around(vm, "@", attribute, "");
    const Frame *frame = calling_frame(vm);
    if (frame && frame_is_ruby(frame)) {
        Value location = ARRAY_OF(vm, frame->scope.code->path, fixnum_value(frame_line(frame)));
        method->proc = object_value(hide(as_array(location)));
    }
    method_define(vm, as_class(module), method);
    return symbol_value(name);
}

static Value define_attributes(VM *vm, Value module, Args args, bool reader, bool writer) {
    Array *names = as_array(vm_keep(vm, object_value(array_new(vm))));
    for (int i = 0; i < args.count; i++) {
        Symbol name = expect_symbol(vm, args.at[i]);
        NameKind kind = name_kind(symbol_text(name), symbol_name(name)->length);
        if (kind != NAME_LOCAL && kind != NAME_CONSTANT)
            raise_name_error(vm, module, name, "invalid attribute name %s%s'", open_quote(vm), symbol_text(name));
        if (reader) array_push(vm, names, define_attribute(vm, module, name, METHOD_READER));
        if (writer) array_push(vm, names, define_attribute(vm, module, name, METHOD_WRITER));
    }
    return object_value(names);
}

static Value module_attr_reader(VM *vm, Value self, Args args) {
    return define_attributes(vm, self, args, true, false);
}
static Value module_attr_writer(VM *vm, Value self, Args args) {
    return define_attributes(vm, self, args, false, true);
}
static Value module_attr_accessor(VM *vm, Value self, Args args) {
    return define_attributes(vm, self, args, true, true);
}

static Value module_attr(VM *vm, Value self, Args args) {
    if (args.count != 2 || (args.at[1] != TRUE && args.at[1] != FALSE)) return module_attr_reader(vm, self, args);
    vm_warn_deprecated(vm, "optional boolean argument is obsoleted");
    return define_attributes(vm, self, ARGS(args.at[0]), true, args.at[1] == TRUE);
}

static void check_domain(VM *vm, Class *klass, const Method *method) {
    Class *owner = method_domain(method);
    if (owner->kind == KIND_MODULE || class_inherits(klass, owner)) return;
    if (owner->kind == KIND_SINGLETON)
        vm_raise(vm, vm->errors.type, "can't bind singleton method to a different class");
    vm_raise(vm, vm->errors.type, "bind argument must be a subclass of %s", class_text(vm, owner));
}

void define_method_copy(VM *vm, Class *klass, Method *original, Symbol name, Visibility visibility) {
    if (original->owner) check_domain(vm, klass, original);
    method_prepare(vm, original);
    Method *copy = method_copy(vm, original);
    copy->name = name;
    copy->visibility = visibility;
    copy->home = klass;
    copy->occurrence = 0;
    method_define(vm, klass, copy);
}

static Method *method_from_body(VM *vm, Symbol name, Value body) {
    if (is_proc(body)) {
        Method *method = method_new(vm, METHOD_PROC, name, VISIBILITY_PUBLIC);
        method->proc = body;
        claim_method_body(vm, body);
        method->cref = as_proc(body)->env ? as_proc(body)->env->scope.cref : NULL;
        return method;
    }
    Method *method = method_object_body(body);
    if (!method) {
        vm_raise(vm, vm->errors.type, "wrong argument type %s (expected Proc/Method/UnboundMethod)",
                 class_text(vm, real_class_of(vm, body)));
    }
    return method;
}

Value define_method_from(VM *vm, Class *klass, Args args, const Cref *setting) {
    Symbol name = expect_symbol(vm, args.at[0]);
    Method *method = method_from_body(vm, name, args.count > 1 ? args.at[1] : expect_block(vm, args));
    vm_keep(vm, object_value(method));
    define_method_copy(vm, klass, method, name, visibility_under(setting));
    if (setting && setting->module_function)
        define_method_copy(vm, singleton_class_of(vm, object_value(klass)), method, name, VISIBILITY_PUBLIC);
    return symbol_value(name);
}

static Value module_define_method(VM *vm, Value self, Args args) {
    return define_method_from(vm, as_class(self), args, caller_setting(vm, self));
}

static Value object_define_singleton_method(VM *vm, Value self, Args args) {
    return define_method_from(vm, singleton_class_of(vm, self), args, NULL);
}

static Value module_alias_method(VM *vm, Value self, Args args) {
    Symbol name = expect_symbol(vm, args.at[0]);
    method_alias(vm, as_class(self), name, expect_symbol(vm, args.at[1]));
    return symbol_value(name);
}

static Value module_remove_method(VM *vm, Value self, Args args) {
    for (int i = 0; i < args.count; i++) method_remove(vm, as_class(self), expect_symbol(vm, args.at[i]));
    return self;
}

static Value module_undef_method(VM *vm, Value self, Args args) {
    for (int i = 0; i < args.count; i++) method_undefine(vm, as_class(self), expect_symbol(vm, args.at[i]));
    return self;
}

// Returns why the method cannot have the flag, or NULL.
static const char *flag_ruby2_keywords(VM *vm, Class *klass, Symbol name) {
    Method *method = method_expect(vm, klass, name).method;
    if (method->owner != klass) method = method_own(vm, klass, name);
    if (!method) return "can only set in method defining module";
    Code *code = method->code ? method->code : body_code(vm, object_value(method));
    if (!code || code->is_prelude) return "method not defined in Ruby";
    if (code_pass_keywords_through(code)) return NULL;
    return "method accepts keywords or post arguments or method does not accept argument splat";
}

static Value module_ruby2_keywords(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    for (int i = 0; i < args.count; i++) {
        Symbol name = expect_symbol(vm, args.at[i]);
        const char *obstacle = flag_ruby2_keywords(vm, as_class(self), name);
        if (obstacle) vm_warn(vm, "Skipping set of ruby2_keywords flag for %s (%s)", symbol_text(name), obstacle);
    }
    return NIL;
}

static const Builtin module_builtins[] = {
    {"attr", module_attr, ARITY(0, MANY)},
    {"attr_reader", module_attr_reader, ARITY(0, MANY)},
    {"attr_writer", module_attr_writer, ARITY(0, MANY)},
    {"attr_accessor", module_attr_accessor, ARITY(0, MANY)},
    {"define_method", module_define_method, ARITY(1, 2)},
    {"alias_method", module_alias_method, ARITY(2, 2)},
    {"remove_method", module_remove_method, ARITY(0, MANY)},
    {"undef_method", module_undef_method, ARITY(0, MANY)},
    {"ruby2_keywords", module_ruby2_keywords, ARITY(0, MANY), PRIVATE},
    {HOOK("method_added")},
    {HOOK("method_removed")},
    {HOOK("method_undefined")},
    {0},
};

static const Builtin object_builtins[] = {
    {"define_singleton_method", object_define_singleton_method, ARITY(1, 2)},
    {0},
};

void module_method_init(VM *vm) {
    define_builtins(vm, vm->classes.module, module_builtins);
    define_builtins(vm, vm->classes.kernel, object_builtins);
}
