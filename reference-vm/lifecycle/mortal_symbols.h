// Symbols made at run time, which to programs are objects that die when nothing refers to them.
//
// Marking ignores them. A major collection makes a second pass to find them, if enough have been made to be worth
// freeing, or if any is followed because something holds it weakly: an id, a finalizer or a weak map. A program that
// has neither pays nothing.
#pragma once

#include "object/symbol.h"
#include "object/vm.h"

// Call before adding a subsystem whose `prune` calls value_survives().
void mortal_symbols_init(VM *vm);

static inline bool is_mortal_symbol(Value value) { return is_symbol(value) && symbol_name(as_symbol(value))->dynamic; }

void follow_symbol(VM *vm, Value symbol);
bool symbol_survives(const VM *vm, Value symbol);

// Call on any value before holding it weakly.
static inline void hold_weakly(VM *vm, Value value) {
    if (is_mortal_symbol(value)) follow_symbol(vm, value);
}

// As heap_survives(), for a value that was given to hold_weakly().
static inline bool value_survives(const VM *vm, Value value) {
    return is_symbol(value) ? symbol_survives(vm, value) : heap_survives(value);
}
