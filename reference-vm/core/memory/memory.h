// What the files of this folder share.
#pragma once

#include "core/core.h"

// GC.start and the two methods called garbage_collect.
Value gc_start(VM *vm, Value self, Args args);

void gc_statistics_init(VM *vm, Class *gc);
void heap_walk_init(VM *vm, Class *object_space);
void weak_tables_init(VM *vm);
void weak_map_init(VM *vm, Class *object_space);
void weak_key_map_init(VM *vm, Class *object_space);

// Takes out of a new list the objects that belong to a builtin in progress.
void drop_temporaries(VM *vm, Array *found, const Class *filter);

// After a second Ractor has started, programs can no longer reach unshareable objects through ObjectSpace.
bool hidden_by_ractors(VM *vm, Value value);
