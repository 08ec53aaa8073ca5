// What the files of the reflection library share.
#pragma once

#include "core/core.h"

// The row of a hook, which does nothing until a program overrides it.
#define HOOK(name) name, ignore_arguments, ARITY(1, 1), PRIVATE, LEAF
Value ignore_arguments(VM *vm, Value self, Args args);

// `==`, `===` and `freeze`, for the classes that define them again with the same meaning.
Value object_identical(VM *vm, Value self, Args args);
Value object_case_equal(VM *vm, Value self, Args args);
Value object_make_frozen(VM *vm, Value self, Args args);

// calling_code.c

// The frame of the code that called the running builtin, looking past C and the prelude. NULL if there is none.
Frame *calling_frame(const VM *vm);

// The file that `__dir__` and `require_relative` start from, or nil.
Value calling_file(const VM *vm);

// A lookup that honours the refinements in use there, and does not find internal methods.
Lookup lookup_for_caller(VM *vm, Class *klass, Symbol name);

// Whether the running builtin's block is written at the call, and not passed with `&`.
static inline bool is_literal_block(const VM *vm, Value block) { return block == frame_block(frame_caller(vm->frame)); }

// name.c

typedef enum { NAME_OTHER, NAME_LOCAL, NAME_CONSTANT, NAME_INSTANCE_VARIABLE, NAME_CLASS_VARIABLE } NameKind;

NameKind name_kind(const char *text, size_t length);

// Converts a String or Symbol, and raises a NameError about `receiver` unless it is a name of that kind.
Symbol expect_name(VM *vm, Value receiver, Value name, NameKind kind);

// An Array of the table's names whose word is not 0. It frees the table.
Value list_noted_names(VM *vm, Table *names);

// The optional `inherit = true` of a method that lists or looks for names.
static inline bool includes_inherited(Args args, int index) { return is_truthy(arg_or(args, index, TRUE)); }

// signature.c. These describe a body, which is a Proc or a Method (the VM's own object).

Code *body_code(VM *vm, Value body); // NULL unless it is the program's Ruby code
int body_arity(VM *vm, Value body);
Value body_parameters(VM *vm, Value body, bool strict);
Value code_parameters(VM *vm, const Code *code, bool strict);
Value body_location(VM *vm, Value body);

// Sets the flag of ruby2_keywords, or returns false if the parameters do not suit it.
bool code_pass_keywords_through(Code *code);

// copy.c. These make `blank` a copy of `original`, and call its `initialize_dup` or `initialize_clone`.

Value finish_dup(VM *vm, Value blank, Value original);
Value finish_clone(VM *vm, Value blank, Value original, Value freeze); // nil keeps the original's state

// module.c

Class *expect_mixin(VM *vm, Value value); // a module that is no class

// Calls the two hooks of `include`, `prepend` or `extend` on each argument. `verb` names which.
Value mix_in(VM *vm, Value target, Args args, const char *verb, Symbol work, Symbol notice);

// module_method.c

// Module#define_method. `setting` is the scope that gives the visibility, or NULL.
Value define_method_from(VM *vm, Class *klass, Args args, const Cref *setting);

// Gives `klass` a definition that belongs to it as if it had been written there.
void define_method_copy(VM *vm, Class *klass, Method *original, Symbol name, Visibility visibility);

// visibility.c

// `public` and its kin, with or without names.
Value change_visibility(VM *vm, Class *klass, Args args, Visibility visibility);

// method_object.c

// The class or module whose instances the method is meant for.
static inline Class *method_domain(const Method *method) {
    Class *domain = method->owner;
    while (domain->refined) domain = domain->refined;
    return domain;
}

Method *method_object_body(Value value); // NULL unless it is a Method or an UnboundMethod

// evaluation.c

// Runs the block with the module as self and as the place of `def`.
Value call_block_in_module(VM *vm, Class *module, Value block, Args args);
Cref *block_cref(VM *vm, Value block);
