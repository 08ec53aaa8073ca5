// The tests behind `when`, `rescue` and `defined?`.
#include "interp/convert.h"
#include "interp/error.h"
#include "interp/insn.h"
#include "interp/variable.h"

static bool matches(VM *vm, Value subject, Value pattern, int flags) {
    if (flags & MATCH_TRUTH) return is_truthy(pattern);
    if ((flags & MATCH_RESCUE) && !is_module(pattern))
        vm_raise(vm, vm->errors.type, "class or module required for rescue clause");
    return is_truthy(vm_call(vm, pattern, SYM("==="), ARGS(subject)));
}

bool check_match(VM *vm, Value subject, Value pattern, int flags) {
    if (!(flags & MATCH_ANY_OF)) return matches(vm, subject, pattern, flags);
    const Array *patterns = as_array(pattern);
    for (size_t i = 0; i < patterns->length; i++) {
        if (matches(vm, subject, patterns->items[i], flags)) return true;
    }
    return false;
}

static bool is_callable(VM *vm, Value receiver, Symbol name, bool as_function) {
    Lookup found = method_lookup_refined(vm, class_of(vm, receiver), name, vm->frame->scope.cref->refinements);
    if (!found.method) {
        Value answer =
            vm_try_call(vm, receiver, SYM("respond_to_missing?"), ARGS(symbol_value(name), boolean_value(as_function)));
        return answer != UNDEFINED && is_truthy(answer);
    }
    if (found.visibility == VISIBILITY_PUBLIC || as_function) return true;
    return found.visibility == VISIBILITY_PROTECTED && may_call_protected(vm, found.method);
}

bool check_defined(VM *vm, DefinedKind kind, Symbol name, Value subject) {
    Scope *scope = &vm->frame->scope;
    switch (kind) {
    case DEFINED_INSTANCE_VARIABLE: return field_find(vm, subject, name) != UNDEFINED;
    case DEFINED_GLOBAL: return global_named(vm, name)->variable->is_defined;
    case DEFINED_CLASS_VARIABLE: return class_variable_owner(class_variable_scope(scope->cref)->klass, name) != NULL;
    case DEFINED_CONSTANT: return constant_find_lexical(vm, scope->cref, name, FIND_WITHOUT_LOADING).constant != NULL;
    case DEFINED_SCOPED_CONSTANT: {
        FoundConstant found =
            constant_find(vm, expect_namespace(vm, subject), name, FIND_SCOPED | FIND_WITHOUT_LOADING);
        return found.constant && !found.is_refused;
    }
    case DEFINED_FUNCTION:
    case DEFINED_METHOD: return is_callable(vm, subject, name, kind == DEFINED_FUNCTION);
    case DEFINED_YIELD: return scope_home(scope)->block != FALSE;
    case DEFINED_SUPER: return scope->method && method_lookup_super(vm, class_of(vm, subject), scope->method).method;
    }
    return false;
}
