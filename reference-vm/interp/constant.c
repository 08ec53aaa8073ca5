// Constant lookup and assignment.
#include "interp/convert.h"
#include "interp/define.h"
#include "interp/error.h"
#include "interp/variable.h"
#include "object/edition.h"
#include "object/string.h"
#include "scheduler/isolation.h"

// While its own file is being loaded, a constant that waits for that file is not there. Other threads wait
// for the end of the file, even once it has set the constant.
static Constant *find_own(VM *vm, Class *klass, Symbol name, int flags) {
    Constant *constant = constant_own(klass, name);
    if (flags & FIND_AS_REGISTERED) return constant;
    if (!constant || (constant->value != UNDEFINED && (constant->autoload == NIL || (flags & FIND_WITHOUT_LOADING))))
        return constant;
    Symbol request = flags & FIND_WITHOUT_LOADING ? SYM("__autoload_pending") : SYM("__autoload");
    Value answer = vm_call(vm, vm->core, request, ARGS(object_value(klass), symbol_value(name)));
    constant = constant_own(klass, name);
    return constant && (constant->value != UNDEFINED || ((flags & FIND_WITHOUT_LOADING) && is_truthy(answer)))
               ? constant
               : NULL;
}

// A class's own constants come before those of the modules prepended to it.
static Constant *find_inherited(VM *vm, Class *klass, Symbol name, int flags, Class **owner) {
    EACH_ANCESTOR (ancestor, klass) {
        Constant *constant = link_ == 0 ? find_own(vm, *owner = host_, name, flags) : NULL;
        if (!constant && ancestor != host_) constant = find_own(vm, *owner = ancestor, name, flags);
        if (constant) return constant;
    }
    return NULL;
}

FoundConstant constant_find(VM *vm, Class *klass, Symbol name, int flags) {
    Class *object = vm->classes.object;
    Class *owner = klass;
    Constant *constant =
        flags & FIND_ONLY_OWN ? find_own(vm, klass, name, flags) : find_inherited(vm, klass, name, flags, &owner);
    if (!constant && klass->kind == KIND_MODULE && !(flags & (FIND_ONLY_OWN | FIND_SCOPED)))
        constant = find_inherited(vm, object, name, flags, &owner);
    if (!constant || ((flags & FIND_SCOPED) && owner == object && klass != object)) return (FoundConstant){0};
    return (FoundConstant){constant, owner, constant->is_private && (flags & FIND_SCOPED)};
}

FoundConstant constant_find_lexical(VM *vm, Cref *cref, Symbol name, int flags) {
    for (Cref *scope = cref_lexical(cref); scope->outer; scope = cref_lexical(scope->outer)) {
        Constant *constant = find_own(vm, scope->klass, name, flags);
        if (constant) return (FoundConstant){constant, scope->klass, false};
    }
    return constant_find(vm, cref_lexical(cref)->klass, name, flags);
}

static const char *qualified(VM *vm, Class *owner, Symbol name) {
    if (owner == vm->classes.object) return symbol_text(name);
    return as_string(string_format(vm, "%s::%s", class_text(vm, owner), symbol_text(name)))->bytes;
}

// A module may have its own idea of what it is called.
static const char *qualified_by_asking(VM *vm, Class *owner, Symbol name) {
    Value module = object_value(owner);
    if (owner == vm->classes.object || has_builtin_method(vm, module, SYM("name"))) return qualified(vm, owner, name);
    Value prefix = vm_try_call(vm, module, SYM("name"), NO_ARGS);
    if (!is_string(prefix)) prefix = vm_inspect(vm, module);
    return as_string(string_format(vm, "%s::%s", as_string(prefix)->bytes, symbol_text(name)))->bytes;
}

void raise_missing_constant(VM *vm, Class *klass, Symbol name) {
    FoundConstant found = constant_find(vm, klass, name, FIND_SCOPED | FIND_WITHOUT_LOADING);
    if (found.is_refused) {
        raise_name_error(vm, object_value(found.owner), name, "private constant %s::%s referenced",
                         class_text(vm, found.owner), symbol_text(name));
    }
    raise_name_error(vm, object_value(klass), name, "uninitialized constant %s", qualified_by_asking(vm, klass, name));
}

Value constant_use(VM *vm, FoundConstant found, Class *asked, Symbol name) {
    if (!found.constant || found.is_refused)
        return vm_call(vm, object_value(asked), SYM("const_missing"), ARGS(symbol_value(name)));
    Value value = found.constant->value;
    if (any_ractor_started(vm)) isolate_constant_read(vm, found.owner, name, value);
    if (found.constant->is_deprecated) {
        size_t kept = vm_kept(vm);
        vm_keep(vm, value);
        vm_warn_deprecated(vm, "constant %s::%s is deprecated",
                           found.owner == vm->classes.object ? "" : class_text(vm, found.owner), symbol_text(name));
        vm_release(vm, kept);
    }
    return value;
}

Value constant_get(VM *vm, Class *klass, Symbol name) {
    return constant_use(vm, constant_find(vm, klass, name, 0), klass, name);
}

static void warn_of_reassignment(VM *vm, Class *owner, Symbol name, Constant previous) {
    size_t kept = vm_kept(vm);
    vm_keep(vm, previous.file);
    vm_warn(vm, "already initialized constant %s", qualified(vm, owner, name));
    if (previous.file != NIL && vm->verbose != NIL) warn_of_previous_definition(vm, previous.file, previous.line, name);
    vm_release(vm, kept);
}

void announce_constant(VM *vm, Class *owner, Symbol name) {
    if (edition_has(vm, CONST_ADDED_HOOK))
        vm_call(vm, object_value(owner), SYM("const_added"), ARGS(symbol_value(name)));
}

void constant_set(VM *vm, Class *owner, Symbol name, Value value) {
    check_frozen(vm, object_value(owner));
    if (any_ractor_started(vm)) isolate_constant_write(vm, value);
    const Constant *previous = constant_own(owner, name);
    if (previous && previous->value != UNDEFINED) warn_of_reassignment(vm, owner, name, *previous);
    Constant *constant = constant_store(vm, owner, name, value);
    const Frame *frame = ruby_frame(vm);
    if (!frame || vm->frame->scope.code != frame->scope.code)
        frame = vm->frame->scope.code ? NULL : frame; // the prelude's have no place
    constant->file = frame ? frame->scope.code->path : NIL;
    constant->line = frame ? frame_line(frame) : 0;
    announce_constant(vm, owner, name);
}
