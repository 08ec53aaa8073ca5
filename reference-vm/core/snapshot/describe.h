// Short texts for objects and names, written into a JSON string. Nothing here allocates an object or calls Ruby.
#pragma once

#include <stdio.h>

#include "core/snapshot/references.h"

void describe_class(FILE *out, VM *vm, Object *object);    // Node
void describe_contents(FILE *out, VM *vm, Object *object); // @id=1, "text", 3 items
void describe_name(FILE *out, VM *vm, Name name);          // @next, [0], [:key]

// Where a root's name is found: its method, its module, or else `holder`, which may be NULL.
void describe_place(FILE *out, VM *vm, Name name, Object *holder);
