// Which objects are the program's.
//
// One becomes so when it is found under a name that the main file could use for it, or with a finalizer, and stays so
// until it is freed. The census is taken at every line, since garbage no longer shows whose it was. It keeps nothing
// alive.
#pragma once

#include "core/snapshot/references.h"

enum { MOST_OBJECTS = 100 }; // at one time

typedef struct {
    uint32_t number; // from 1, in the order of finding
    int32_t line;    // that was running when it was found
    bool is_present;
} Member;

typedef struct {
    Follower follower;
    Table members; // object -> Member
    uint32_t last_number;
    int32_t line;
    bool all_are_in_use; // the latest search came to every member from a variable or constant
    Table seen;          // by the search under way
    VECTOR(Object *) waiting;
} Census;

void census_init(Census *census, VM *vm, Value main_path);
void census_free(Census *census);

// Adds what variables and finalizers now lead to. A thorough search also starts from garbage and from every
// class. Returns false if that makes too many.
bool census_take(Census *census, bool is_thorough);

// Call after a collection, before anything is allocated. Returns how many members it freed.
size_t census_drop_freed(Census *census);

static inline Member *census_member(const Census *census, const void *object) {
    return table_pointer(&census->members, object_value(object));
}
