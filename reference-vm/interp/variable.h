// Constants, class variables and globals, as programs see them.
#pragma once

#include "interp/call.h"

// The innermost cref that comes from the source text.
static inline Cref *cref_lexical(Cref *cref) {
    while (cref->from_block) cref = cref->outer;
    return cref;
}

enum {
    FIND_SCOPED = 1 << 0, // as in `Module::Name`: private constants are refused, and Object's are not inherited
    FIND_ONLY_OWN = 1 << 1,
    FIND_WITHOUT_LOADING = 1 << 2, // a constant that waits to be autoloaded is found as it is
    FIND_AS_REGISTERED = 1 << 3,   // the same, even from within its own file
};

typedef struct {
    Constant *constant; // NULL if there is none; valid until the next call into Ruby
    Class *owner;
    bool is_refused; // it is private
} FoundConstant;

// These can autoload, which is the work of the internal methods __autoload and __autoload_pending of VM.core.
FoundConstant constant_find(VM *vm, Class *klass, Symbol name, int flags);
FoundConstant constant_find_lexical(VM *vm, Cref *cref, Symbol name, int flags);

// The value, with a warning if it is deprecated, or else what `asked.const_missing` gives.
Value constant_use(VM *vm, FoundConstant found, Class *asked, Symbol name);
Value constant_get(VM *vm, Class *klass, Symbol name);
NORETURN void raise_missing_constant(VM *vm, Class *klass, Symbol name);

// `Name = value`: with its checks, its warning and `const_added`.
void constant_set(VM *vm, Class *owner, Symbol name, Value value);
void announce_constant(VM *vm, Class *owner, Symbol name);

Cref *class_variable_scope(Cref *cref);
Class *class_variable_base(VM *vm, Cref *cref);         // raises at the top level
Class *class_variable_owner(Class *klass, Symbol name); // NULL if there is none
Value class_variable_get(VM *vm, Class *klass, Symbol name);
void class_variable_set(VM *vm, Class *klass, Symbol name, Value value);

typedef struct Global Global;
typedef Value (*GlobalGetter)(VM *vm, Global *global);
typedef void (*GlobalSetter)(VM *vm, Global *global, Symbol name, Value value);

struct Global {
    Value value;
    GlobalGetter get; // NULL reads `value`
    GlobalSetter set; // NULL writes it
    Value tracers;    // from trace_var: an Array, or FALSE
    bool is_defined;
    bool is_tracing;
};

// Aliases share a variable.
typedef struct GlobalName {
    Global *variable;
    Symbol name;
} GlobalName;

GlobalName *global_named(VM *vm, Symbol name);
const Table *global_names(const VM *vm); // name -> GlobalName
Global *define_global(VM *vm, const char *name, Value value, GlobalGetter get, GlobalSetter set);
void global_alias(VM *vm, Symbol new_name, Symbol old_name);
NORETURN void global_refuse_write(VM *vm, Global *global, Symbol name, Value value); // the setter of a read-only one

static inline Value global_read(VM *vm, const GlobalName *global) {
    Global *variable = global->variable;
    return variable->get ? variable->get(vm, variable) : variable->value;
}

void global_warn_unset(VM *vm, const GlobalName *global);
void global_write(VM *vm, const GlobalName *global, Value value);

void globals_visit(VM *vm, Visitor *visitor);
void globals_free(VM *vm);
