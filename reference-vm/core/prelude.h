// The Ruby parts of the core library, as the constant data that tools/generate_prelude.py makes of them.
#pragma once

#include "object/method.h"

typedef struct {
    const char *name; // such as "Enumerator::Lazy"
    const char *superclass;
    const char *included;
    bool is_module;
    const Builtin *rows;
} PreludeSection;

typedef struct {
    const char *name; // such as "monitor.rb"
    const char *source;
} EmbeddedLibrary;

// Both end with a row of zeroes.
extern const PreludeSection prelude_sections[];
extern const EmbeddedLibrary embedded_libraries[];

void prelude_init(VM *vm);
