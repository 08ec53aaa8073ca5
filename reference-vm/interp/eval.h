// Running source text: files, `eval`, and the methods of the prelude.
#pragma once

#include "compiler/compiler.h"
#include "interp/call.h"

typedef struct {
    Data data;
    Env *env; // replaced by an inner one whenever an eval adds variables
    Value path;
    int32_t line;
} Binding;

extern const DataType binding_type;

Binding *binding_new(VM *vm, Env *env, Value path, int32_t line);
Binding *binding_of_frame(VM *vm, Frame *frame); // which runs Ruby code

// A binding with no variables whose self is top self.
Binding *binding_for_top_level(VM *vm);

// The cref that a file starts with. `wrapper` is the module of a wrapped load, or NULL.
Cref *cref_for_file(VM *vm, Class *wrapper);

// Compiles, gives the warnings and raises the errors. The result's code is safe until the next call into Ruby.
Compilation vm_compile(VM *vm, Source source);

// Runs a CODE_TOP.
Value run_file_code(VM *vm, Code *code, Value self, Cref *cref);

// Runs code whose parent is the binding's. Its new variables are the binding's from the start.
// With a setting it has that self, and that cref if there is one, and the binding gains nothing.
Value run_in_binding(VM *vm, Code *code, Binding *binding, const BlockSetting *setting);
