// The categories of warnings, which the command line can switch before there is a core library.
#pragma once

#include "object/vm.h"

typedef enum {
    WARNING_DEPRECATED,
    WARNING_EXPERIMENTAL,
    WARNING_PERFORMANCE,
    WARNING_STRICT_UNUSED_BLOCK,
    NO_WARNING_CATEGORY,
} WarningCategory;

WarningCategory warning_category_named(const char *name);
void warning_category_switch(VM *vm, WarningCategory category, bool is_on);
