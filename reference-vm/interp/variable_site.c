// Instance variables and constants when an instruction's cache misses. Each fills that cache if it may.
#include "interp/convert.h"
#include "interp/error.h"
#include "interp/insn.h"
#include "interp/variable.h"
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
