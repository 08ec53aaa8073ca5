// References with the names that a program knows them by.
//
// The collector's own visitors say what refers to what, and have the last word: the follow_all functions report the
// references that have names, and then all that the collector sees, without names. So a reference may come twice, but
// none is missed.
#pragma once

#include "core/core.h"

typedef enum {
    NAME_NONE,
    NAME_LOCAL, // of `scope`; without a symbol it is self
    NAME_GLOBAL,
    NAME_FIELD, // an instance variable, a class variable or a Struct's member
    NAME_CONSTANT,
    NAME_ELEMENT, // `key` is its index, or its key in a Hash
    NAME_KEY,
} NameKind;

typedef struct {
    NameKind kind;
    Symbol symbol;
    Value key;
    const Code *scope;
    bool is_foreign; // it belongs to the VM or a library, and not to the main file
} Name;

typedef struct Follower {
    VM *vm;
    Value main_path;
    size_t builtin_globals; // how many there were before the program ran
    void (*follow)(struct Follower *follower, Object *target, Name name);
} Follower;

// Globals, and the variables of the running fiber and of the process's first one.
void follow_variables(Follower *follower);
void follow_named_references(Follower *follower, Object *holder);

void follow_all_roots(Follower *follower);
void follow_all_references(Follower *follower, Object *holder);

bool is_main_file(const Follower *follower, Value path);

// The name of an instance's field, or 0 if programs cannot see it.
Symbol visible_field_name(VM *vm, const Instance *instance, uint32_t position);
