// Defining classes and methods as programs do: with checks, warnings and hooks.
#pragma once

#include "interp/call.h"

// Finds or creates what `class`, `module` or `class <<` is about to open. `flags` are those of defineclass.
Class *class_for_body(VM *vm, Value base, Value superclass, Symbol name, int flags);
void check_inheritable(VM *vm, Value superclass);

// Kernel#singleton_class.
Class *singleton_class_of(VM *vm, Value object);
bool can_have_singleton_class(Value value); // false for immediates and numbers

// Where `def` puts methods.
Class *cref_definee(VM *vm, Cref *cref);

// Raises unless the class's methods and ancestors can be changed.
void check_modifiable(VM *vm, Class *klass);

// Stores the method and runs `method_added` or its singleton twin.
void method_define(VM *vm, Class *klass, Method *method);
void method_alias(VM *vm, Class *klass, Symbol new_name, Symbol old_name);
void method_undefine(VM *vm, Class *klass, Symbol name);
void method_remove(VM *vm, Class *klass, Symbol name);
void method_set_visibility(VM *vm, Class *klass, Symbol name, Visibility visibility);

// Finds a method to alias or change. A module's search goes on to Object. Raises NameError if there is none.
Lookup method_expect(VM *vm, Class *klass, Symbol name);
NORETURN void raise_undefined_method(VM *vm, Class *klass, Symbol name);

// What `private` and its kin with no arguments have set for the scope, if it is the body of `klass`.
const Cref *visibility_scope(Scope *scope, const Class *klass);
bool scope_is_method_body(Scope *scope); // or a block in one that has not changed where `def` goes

void define_method_here(VM *vm, Scope *scope, Code *code);
void define_singleton_method_here(VM *vm, Scope *scope, Value object, Code *code);
