// Loading code: what the rest of the core library needs of `require`, `load` and `autoload`.
#pragma once

#include "core/core.h"

// Makes the constant load an embedded library, such as "set.rb", when it is first used. Programs see an ordinary
// constant: `require` is not called, and `autoload?` gives nil.
void autoload_library(VM *vm, Class *owner, const char *constant, const char *library);

// The module of the wrapped load that the current thread is in, or NULL.
Class *load_wrapper(VM *vm);
