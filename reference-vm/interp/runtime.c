// The slow or rare parts of instructions.
#include "interp/convert.h"
#include "interp/error.h"
#include "interp/insn.h"
#include "interp/variable.h"
#include "object/edition.h"
#include "scheduler/isolation.h"

Value read_instance_variable(VM *vm, Insn *insn, Value self) {
    if (!is_instance(self) || has_guarded_fields(vm, self)) return instance_variable_get(vm, self, insn->name);
    int32_t position = cacheable_position(vm, as_object(self), insn->name);
    if (position < 0) return field_get(vm, self, insn->name);
    insn->shapes.before = as_object(self)->shape;
    insn->position = position;
    return instance_fields(as_instance(self))[position];
}

void write_instance_variable(VM *vm, Insn *insn, Value self, Value value) {
    check_frozen(vm, self);
    uint32_t before = as_object(self)->shape;
    instance_variable_set(vm, self, insn->name, value);
    if (!is_instance(self) || has_guarded_fields(vm, self)) return;
    int32_t position = cacheable_position(vm, as_object(self), insn->name);
    if (position < 0) return;
    insn->shapes = (ShapeCache){before, as_object(self)->shape};
    insn->position = position;
}

// What const_missing gives is not cached, and neither is a constant that warns or that some Ractor may not read.
static Value use_and_cache(VM *vm, Insn *insn, FoundConstant found, Class *asked, uint64_t key) {
    if (found.constant && found.constant->autoload == NIL && !found.constant->is_deprecated && !found.is_refused &&
        (!any_ractor_started(vm) || is_shareable(vm, found.constant->value))) {
        cache_fill(&insn->constant->cache, &caches_of(vm, insn->name)->constants, key);
        insn->constant->value = found.constant->value;
    }
    return constant_use(vm, found, asked, insn->name);
}

Value read_constant(VM *vm, Insn *insn, Cref *cref) {
    return use_and_cache(vm, insn, constant_find_lexical(vm, cref, insn->name, 0), cref_lexical(cref)->klass,
                         cref->serial);
}

Value read_scoped_constant(VM *vm, Insn *insn, Value module) {
    Class *klass = expect_namespace(vm, module);
    return use_and_cache(vm, insn, constant_find(vm, klass, insn->name, FIND_SCOPED), klass, klass->serial);
}

void expand_array(VM *vm, Value source, Value *out, int before, int after) {
    Value array = is_array(source) ? source : try_array(vm, source);
    const Value *items = array == NIL ? &source : as_array(array)->items;
    int64_t count = array == NIL ? 1 : (int64_t)as_array(array)->length;
    for (int i = 0; i < before; i++) out[i] = i < count ? items[i] : NIL;
    if (after < 0) return;
    int64_t rest = MAXIMUM(count - before - after, 0);
    out[before] = array_from(vm, items + MINIMUM(before, count), rest);
    for (int i = 0; i < after; i++) out[before + 1 + i] = before + rest + i < count ? items[before + rest + i] : NIL;
}

Value hash_from_slots(VM *vm, const Value *slots, int count) {
    size_t kept = vm_kept(vm);
    Value hash = vm_keep(vm, object_value(count > 0 ? hash_with_capacity(vm, count / 2) : hash_new(vm)));
    for (int i = 0; i < count; i += 2) hash_set(vm, as_hash(hash), slots[i], slots[i + 1]);
    vm_release(vm, kept);
    return hash;
}

void merge_keywords(VM *vm, Value hash, Value other) {
    if (other == NIL && (as_hash(hash)->count == 0 || edition_has(vm, DOUBLE_SPLAT_TAKES_NIL))) return;
    size_t kept = vm_kept(vm);
    const Hash *source = expect_hash(vm, other);
    if (as_hash(hash)->count == 0 && !source->by_identity) {
        hash_replace(vm, as_hash(hash), source);
    } else {
        EACH_PAIR (pair, source) hash_set(vm, as_hash(hash), pair->key, vm_keep(vm, pair->value));
    }
    vm_release(vm, kept);
}

// The first part is a String. The others may also be fixnums and symbols.
Value concat_strings(VM *vm, const Value *parts, int count) {
    size_t length = 0;
    for (int i = 0; i < count; i++) length += is_string(parts[i]) ? as_string(parts[i])->length : 8;
    String *joined = string_with_capacity(vm, length);
    joined->encoding = as_string(parts[0])->encoding;
    for (int i = 0; i < count; i++) {
        if (is_fixnum(parts[i])) {
            string_append_integer(vm, joined, as_fixnum(parts[i]));
            continue;
        }
        Value part = is_symbol(parts[i]) ? string_from_symbol(vm, as_symbol(parts[i])) : parts[i];
        if (!string_try_concat(vm, joined, as_string(part)))
            vm_call(vm, object_value(joined), SYM("<<"), ARGS(part)); // which says why not
    }
    return object_value(joined);
}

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
    if (found.visibility == VISIBILITY_PUBLIC || as_function) return found.visibility != VISIBILITY_INTERNAL;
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
