// The methods of Module for constants.
#include "core/reflection/reflection.h"

// A constant's name, or a path such as "A::B", that is being followed.
typedef struct {
    Class *klass; // where `name` is to be looked for
    Symbol name;
    int flags;
    const SymbolName *whole;
    size_t next; // where the following part starts, or 0 after the last
} Path;

static void take_part(VM *vm, Path *path, size_t from) {
    const char *start = path->whole->text + from;
    size_t rest = path->whole->length - from;
    const char *colons = memmem(start, rest, "::", 2);
    size_t length = colons ? (size_t)(colons - start) : rest;
    path->next = colons ? from + length + 2 : 0;
    Value part = length > 0 ? string_encoded(vm, start, length, path->whole->encoding)
                            : string_encoded(vm, path->whole->text, path->whole->length, path->whole->encoding);
    path->name = expect_name(vm, object_value(path->klass), part, NAME_CONSTANT);
}

static Path path_start(VM *vm, Value self, Args args) {
    Path path = {.klass = as_class(self), .flags = includes_inherited(args, 1) ? 0 : FIND_ONLY_OWN};
    if (is_symbol(args.at[0])) {
        path.name = expect_name(vm, self, args.at[0], NAME_CONSTANT);
        return path;
    }
    path.whole = symbol_name(string_to_symbol(expect_string(vm, args.at[0])));
    bool is_absolute = strncmp(path.whole->text, "::", 2) == 0;
    if (is_absolute) path.klass = vm->classes.object;
    take_part(vm, &path, is_absolute ? 2 : 0);
    return path;
}

static void path_descend(VM *vm, Path *path, Value value) {
    if (!is_module(value)) vm_raise(vm, vm->errors.type, "%s does not refer to class/module", inspect_text(vm, value));
    path->klass = as_class(vm_keep(vm, value));
    path->flags |= FIND_SCOPED;
    take_part(vm, path, path->next);
}

static Value module_const_get(VM *vm, Value self, Args args) {
    for (Path path = path_start(vm, self, args);;) {
        FoundConstant found = constant_find(vm, path.klass, path.name, path.flags);
        Value value = constant_use(vm, found, path.klass, path.name);
        if (!path.next) return value;
        path_descend(vm, &path, value);
    }
}

// Loads what it must to follow the path, and finds the last part by `flags`.
static const Constant *peek_at_constant(VM *vm, Value self, Args args, int flags) {
    for (Path path = path_start(vm, self, args);;) {
        FoundConstant found = constant_find(vm, path.klass, path.name, path.flags | (path.next ? 0 : flags));
        if (!found.constant || !path.next) return found.constant;
        path_descend(vm, &path, found.constant->value);
    }
}

static Value module_const_is_defined(VM *vm, Value self, Args args) {
    return boolean_value(peek_at_constant(vm, self, args, FIND_WITHOUT_LOADING) != NULL);
}

static Value module_const_source_location(VM *vm, Value self, Args args) {
    const Constant *constant = peek_at_constant(vm, self, args, FIND_AS_REGISTERED);
    if (!constant) return NIL;
    return constant->file == NIL ? object_value(array_new(vm))
                                 : ARRAY_OF(vm, constant->file, fixnum_value(constant->line));
}

static Value module_const_set(VM *vm, Value self, Args args) {
    constant_set(vm, as_class(self), expect_name(vm, self, args.at[0], NAME_CONSTANT), args.at[1]);
    return args.at[1];
}

static Value module_const_missing(VM *vm, Value self, Args args) {
    Symbol name = expect_symbol(vm, args.at[0]);
    vm_keep(vm, self);
    leave_builtin_early(vm);
    raise_missing_constant(vm, as_class(self), name);
}

static Constant *expect_own_constant(VM *vm, Value self, Symbol name) {
    check_modifiable(vm, as_class(self));
    Constant *constant = constant_own(as_class(self), name);
    if (constant) return constant;
    raise_name_error(vm, self, name, "constant %s::%s not defined", class_text(vm, as_class(self)), symbol_text(name));
}

static Value module_remove_const(VM *vm, Value self, Args args) {
    Class *klass = as_class(self);
    Symbol name = expect_symbol(vm, args.at[0]);
    if (name_kind(symbol_text(name), symbol_name(name)->length) != NAME_CONSTANT)
        raise_name_error(vm, self, name, "%s%s' is not allowed as a constant variable name", open_quote(vm),
                         symbol_text(name));
    check_frozen(vm, self);
    if (!constant_own(klass, name) && constant_find(vm, klass, name, FIND_SCOPED | FIND_WITHOUT_LOADING).constant)
        raise_name_error(vm, self, name, "cannot remove %s::%s", class_text(vm, klass), symbol_text(name));
    Constant removed = *expect_own_constant(vm, self, name);
    constant_delete(vm, klass, name);
    if (removed.value == UNDEFINED) removed.value = NIL;
    return constant_use(vm, (FoundConstant){&removed, klass, false}, klass, name);
}

static Constant *constant_to_mark(VM *vm, Value self, Value argument) {
    Symbol name = expect_symbol(vm, argument);
    invalidate_constant_name(vm, name);
    return expect_own_constant(vm, self, name);
}

static Value module_private_constant(VM *vm, Value self, Args args) {
    for (int i = 0; i < args.count; i++) constant_to_mark(vm, self, args.at[i])->is_private = true;
    return self;
}

static Value module_public_constant(VM *vm, Value self, Args args) {
    for (int i = 0; i < args.count; i++) constant_to_mark(vm, self, args.at[i])->is_private = false;
    return self;
}

static Value module_deprecate_constant(VM *vm, Value self, Args args) {
    for (int i = 0; i < args.count; i++) constant_to_mark(vm, self, args.at[i])->is_deprecated = true;
    return self;
}

static void note_own_constants(Table *names, const Class *klass) {
    EACH_ENTRY (entry, &klass->constants) {
        if (!table_find(names, entry->key))
            table_insert(names, entry->key)->word = !((Constant *)entry->pointer)->is_private;
    }
}

static void note_inherited_constants(const VM *vm, Table *names, Class *klass) {
    EACH_ANCESTOR (ancestor, klass) {
        if (host_ == vm->classes.object && klass != host_) return;
        note_own_constants(names, ancestor);
    }
}

static Value module_constants(VM *vm, Value self, Args args) {
    Table names = {0};
    note_own_constants(&names, as_class(self));
    if (includes_inherited(args, 0)) note_inherited_constants(vm, &names, as_class(self));
    return list_noted_names(vm, &names);
}

// Module.constants: those that can be named where it is called.
static Value constants_in_scope(VM *vm, Value self, Args args) {
    const Frame *frame = calling_frame(vm);
    if (args.count > 0 || as_class(self) != vm->classes.module || !frame) return module_constants(vm, self, args);
    Table names = {0};
    for (const Cref *cref = frame->scope.cref; cref; cref = cref->outer) {
        if (!cref->from_block) note_own_constants(&names, cref->klass);
    }
    note_inherited_constants(vm, &names, cref_lexical(frame->scope.cref)->klass);
    return list_noted_names(vm, &names);
}

static const Builtin module_builtins[] = {
    {"constants", constants_in_scope, ARITY(0, 1), SINGLETON},
    {"constants", module_constants, ARITY(0, 1)},
    {"const_get", module_const_get, ARITY(1, 2)},
    {"const_set", module_const_set, ARITY(2, 2)},
    {"const_defined?", module_const_is_defined, ARITY(1, 2)},
    {"const_source_location", module_const_source_location, ARITY(1, 2)},
    {"const_missing", module_const_missing, ARITY(1, 1)},
    {"remove_const", module_remove_const, ARITY(1, 1), PRIVATE},
    {"private_constant", module_private_constant, ARITY(0, MANY)},
    {"public_constant", module_public_constant, ARITY(0, MANY)},
    {"deprecate_constant", module_deprecate_constant, ARITY(0, MANY)},
    {HOOK("const_added"), ONLY_WITH(CONST_ADDED_HOOK)},
    {0},
};

void module_constant_init(VM *vm) { define_builtins(vm, vm->classes.module, module_builtins); }
