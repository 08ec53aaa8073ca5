// Methods: their tables, their lookup, and the constant rows that describe the builtin ones.
#pragma once

#include "object/class.h"

// The arguments of a builtin. They stay alive, and in place, until it returns.
typedef struct {
    const Value *at;
    int count;
    bool keywords; // the last argument is a Hash of keywords
    Value block;   // FALSE for none. Pass it on or yield to it; store only what block_to_proc() makes of it.
} Args;

typedef Value (*BuiltinFunction)(VM *vm, Value self, Args args);

// Builtins whose names start with two underscores (and do not end with them) are internal: only the prelude, C code
// and compiled syntax can call them, and reflection, backtraces and tracers do not see them.
typedef enum { VISIBILITY_PUBLIC, VISIBILITY_PROTECTED, VISIBILITY_PRIVATE, VISIBILITY_INTERNAL } Visibility;

typedef enum {
    METHOD_BUILTIN,
    METHOD_CODE,
    METHOD_PRELUDE, // becomes METHOD_CODE in method_prepare()
    METHOD_READER,
    METHOD_WRITER,
    METHOD_PROC,      // from define_method
    METHOD_UNDEFINED, // from undef_method: ends a lookup
    METHOD_INHERITED, // changes only the visibility of what the lookup finds further on
    // These call something else, and the interpreter does that without leaving its loop.
    METHOD_SEND,
    METHOD_PROC_CALL,
    METHOD_NEW,
} MethodKind;

// One row of a table of builtins, which ends with a row of zeroes:
//     {"each_object", objspace_each_object, ARITY(0, 1), MODULE_FUNCTION},
typedef struct Builtin {
    const char *name;
    BuiltinFunction function;
    int8_t minimum, maximum;
    uint8_t visibility;
    uint8_t kind;
    bool on_singleton;
    bool is_module_function;
    bool is_leaf;       // it cannot raise, call Ruby or look at frames, so a call needs no frame
    uint8_t editions;   // an EditionSwitch; 0 for all
    const char *source; // of a prelude method
} Builtin;

enum { MANY = -1 };
#define ARITY(least, most) .minimum = (least), .maximum = (most)
#define PRIVATE .visibility = VISIBILITY_PRIVATE
#define SINGLETON .on_singleton = true
#define MODULE_FUNCTION .is_module_function = true
#define LEAF .is_leaf = true
#define UNDEFINE .kind = METHOD_UNDEFINED
#define ONLY_WITH(edition_switch) .editions = (edition_switch)

struct Method {
    Object object;
    uint8_t kind;
    uint8_t visibility;
    bool is_aliased;
    uint32_t occurrence; // which appearance of `home` among the receiver's ancestors it was found at
    Symbol name;
    Symbol original_name; // differs for an alias
    Symbol field;         // of a reader or writer
    Code *code;
    Cref *cref;
    const Builtin *builtin; // NULL for the program's own methods
    Value proc;             // from define_method; for a reader or writer, the [path, line] of its definition
    Class *owner;           // whose table holds it
    Class *home;            // where `super` goes on from; differs for an alias
    Method *again;          // its twin for the next occurrence
    uint64_t serial;
};

extern const TypeInfo method_type;

typedef struct {
    Method *method; // NULL if there is none
    Visibility visibility;
    bool is_refined; // some refinement, in use or not, could change the result
} Lookup;

// Adds rows to a class, and to its singleton class where they say so. Later rows replace earlier ones.
void define_builtins(VM *vm, Class *klass, const Builtin *rows);

Method *method_new(VM *vm, MethodKind kind, Symbol name, Visibility visibility);
void method_mark_as_builtin(Method *method); // for one that an embedded library defines
Method *method_copy(VM *vm, const Method *method);

// The class's own table: name -> Method.
Table *class_methods(VM *vm, Class *klass);
static inline Method *method_own(VM *vm, Class *klass, Symbol name) {
    return table_pointer(class_methods(vm, klass), name);
}

// Sets the method's owner, and its home if it has none. No hook runs.
void method_store(VM *vm, Class *owner, Method *method);
void method_delete(VM *vm, Class *owner, Symbol name);

// Call after changing what `name` means in the class.
void method_changed(VM *vm, const Class *klass, Symbol name);

void method_cache_fill(VM *vm, MethodCacheEntry *entry, uint64_t key, Class *klass, Symbol name, Value active);

// `key` stands for the class and the active refinements together.
ALWAYS_INLINE Lookup method_cache_find(VM *vm, uint64_t key, Class *klass, Symbol name, Value active) {
    MethodCacheEntry *entry = &vm->method_cache[((key + (key >> 32)) * 61 + name) % METHOD_CACHE_SIZE];
    if (UNLIKELY(entry->serial != key || entry->name != name ||
                 entry->version != known_caches(vm, name)->method_version))
        method_cache_fill(vm, entry, key, klass, name, active);
    return (Lookup){entry->method, entry->visibility, entry->is_refined};
}

static inline Lookup method_lookup(VM *vm, Class *klass, Symbol name) {
    return method_cache_find(vm, klass->serial, klass, name, NIL);
}

// `active` is a Cref's refinements: NIL, or an Array that is never changed. It holds a serial number and then the
// refinements, newest first. A module that is no refinement stands for all those that it defines.
Lookup method_lookup_refined(VM *vm, Class *klass, Symbol name, Value active);

// The refinement of `target` that `module` defines, or NULL. Its field `refinements` lists them.
Class *refinement_in(const VM *vm, Class *module, const Class *target);

// What `super` finds from within `current`, for a receiver of class `klass`.
Lookup method_lookup_super(VM *vm, Class *klass, const Method *current);
