// What one Ractor may see of another. Until there is a second one, none of this costs more than a test of VM.ractors.
//
// The checks are for a program's own code: the prelude stands in for C, and is let through.
#pragma once

#include "interp/frame.h"

// Whether there has ever been a second Ractor.
static inline bool any_ractor_started(const VM *vm) { return vm->ractors != NULL; }

// The running Ractor, or nil for the main one.
Value current_ractor(const VM *vm);
static inline bool outside_main_ractor(const VM *vm) { return any_ractor_started(vm) && current_ractor(vm) != NIL; }

// Without looking inside. Objects that have no class are the VM's own, and never change under a program.
static inline bool is_known_to_be_shareable(const Object *object) {
    return !object->klass || (object->flags & OBJECT_SHAREABLE) || object->type == TYPE_CLASS ||
           object->type == TYPE_FLOAT || object->type == TYPE_BIGINT;
}

// It calls no Ruby and allocates no object.
bool is_shareable(VM *vm, Value value);

// Shows the visitor what an object refers to, without its class.
void visit_references(VM *vm, Visitor *visitor, Value object);

// Call before a Ractor starts, and when the turn passes from one to another.
void isolation_prepare(VM *vm, Value ractor);
void isolation_switch(VM *vm, Value from, Value to);

// Each of these raises if the access is not allowed. Call them only once any_ractor_started().
struct GlobalName;
void isolate_global(VM *vm, const struct GlobalName *global);
void isolate_constant_read(VM *vm, Class *owner, Symbol name, Value value);
void isolate_constant_write(VM *vm, Value value);
void isolate_class_variable(VM *vm, Class *klass, Symbol name);
void isolate_method_body(VM *vm, Value proc);

// Notes which Ractor has given the Proc to define_method.
void claim_method_body(VM *vm, Value proc);

// The instance variables of such an object go through the two functions below, and never into an inline cache.
static inline bool has_guarded_fields(const VM *vm, Value object) {
    return any_ractor_started(vm) && is_module(object);
}
Value guarded_field_get(VM *vm, Value module, Symbol name);
void guarded_field_set(VM *vm, Value module, Symbol name, Value value);

static inline Value instance_variable_get(VM *vm, Value object, Symbol name) {
    return has_guarded_fields(vm, object) ? guarded_field_get(vm, object, name) : field_get(vm, object, name);
}

static inline void instance_variable_set(VM *vm, Value object, Symbol name, Value value) {
    if (has_guarded_fields(vm, object)) guarded_field_set(vm, object, name, value);
    else field_set(vm, object, name, value);
}
