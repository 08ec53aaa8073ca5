// What this Ruby calls itself.
#pragma once

#include "object/vm.h"

#define ENGINE_NAME "rubric"
#define ENGINE_VERSION "0.1.0"

// RUBY_DESCRIPTION, which `-v` prints.
Value engine_description(VM *vm);
