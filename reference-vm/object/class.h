// Classes, modules and singleton classes: their ancestry and their constants.
// Nothing here runs a hook or raises; interp/define.h adds those.
#pragma once

#include "object/cache.h"
#include "object/instance.h"

typedef enum { KIND_CLASS, KIND_MODULE, KIND_SINGLETON } ClassKind;

typedef Value (*Allocator)(VM *vm, Class *klass);

typedef struct {
    Value value;    // UNDEFINED while it waits to be autoloaded
    Value autoload; // the feature that defines it, or NIL
    Value file;     // where it was set, or NIL
    int32_t line;
    bool is_private;
    bool is_deprecated;
} Constant;

// Rows of builtins that become Methods when the class's table is first used.
typedef struct {
    const struct Builtin *rows;
    bool singleton_side;
} PendingBuiltins;

struct Class {
    Instance instance;
    uint64_t serial;    // the key of inline caches
    Allocator allocate; // NULL if it has no instances of its own
    uint8_t expected_fields;
    uint8_t kind;
    bool has_permanent_name;
    bool is_initialized; // false for what Class.allocate returns
    bool was_searched;   // some method cache may depend on it
    bool is_mixed_in;
    bool is_optimized; // an operator instruction stands in for some of its methods
    bool is_exposed;   // a singleton class that a program has opened or asked for

    Class *superclass;
    Class *newest_subclass, *older_sibling; // a weak list, which a class leaves when it is freed
    Class **sibling_link;                   // what points to it there
    VECTOR(Class *) chain;                  // prepended modules, itself, included modules
    Value name;                             // a frozen String, or NIL
    Value attached;                         // of a singleton class
    Class *refined;                         // of a refinement
    const void *record_layout;              // of a Struct or Data class, once it has been looked up

    uint32_t shape_branches; // that its instances have added to the tree of shapes

    Table methods; // name -> Method; read it through class_methods()
    VECTOR(PendingBuiltins) pending;
    Table constants;       // name -> Constant
    Table class_variables; // name -> Value
    Table hosts;           // the set of others whose chains it is in; weak, as above
    Table refined_names;   // the methods that any refinement of it has had
    Table variable_order;  // the instance variables that its instances have had, under VARIABLES_ORDERED_BY_CLASS
};

extern const TypeInfo class_type;

// True for modules too.
static inline bool is_module(Value value) { return has_type(value, TYPE_CLASS); }
static inline Class *as_class(Value value) { return as_pointer(value); }
static inline bool is_class(Value value) { return is_module(value) && as_class(value)->kind != KIND_MODULE; }

// Where method lookup starts: the singleton class if there is one.
ALWAYS_INLINE Class *class_of(const VM *vm, Value value) {
    return LIKELY((value & 7) == 0) && LIKELY(value != FALSE) ? as_object(value)->klass
                                                              : vm->immediate_classes[value & 31];
}

static inline Class *skip_singletons(Class *klass) {
    while (klass && klass->kind == KIND_SINGLETON) klass = klass->superclass;
    return klass;
}

// The module that a singleton class belongs to. Any other class stands for itself.
static inline Class *module_behind(Class *klass) {
    return klass->kind == KIND_SINGLETON && is_module(klass->attached) ? as_class(klass->attached) : klass;
}

// What Kernel#class returns.
static inline Class *real_class_of(const VM *vm, Value value) { return skip_singletons(class_of(vm, value)); }

// Sets `ancestor` to each ancestor in lookup order. Use `return` or `goto` to stop early, not `break`.
// The body can also read `host_`, the class whose chain holds the ancestor, and `link_`, its place in that chain.
#define EACH_ANCESTOR(ancestor, start)                                        \
    for (Class *host_ = (start), *ancestor; host_; host_ = host_->superclass) \
        for (size_t link_ = 0; link_ < host_->chain.count && ((ancestor) = host_->chain.items[link_]); link_++)

bool class_inherits(Class *klass, const Class *ancestor); // or is it
static inline bool is_kind_of(const VM *vm, Value value, const Class *klass) {
    return class_inherits(class_of(vm, value), klass);
}

void root_classes_init(VM *vm);

// A class, module or singleton class with no superclass yet, which is an instance of `klass`.
Class *class_allocate(VM *vm, Class *klass, ClassKind kind);
void class_set_superclass(VM *vm, Class *klass, Class *superclass);
void class_link_to_superclass(Class *klass, Class *superclass); // the part of that which the root classes can do
Class *class_new(VM *vm, Class *superclass);
Class *module_new(VM *vm);

// Call for each other module that goes into the host's chain.
void class_note_host(Class *module, Class *host);
void class_copy_chain(VM *vm, Class *to, const Class *from);

// For the core library: a named class or module that lives as long as the VM.
Class *define_class(VM *vm, Class *outer, const char *name, Class *superclass);
Class *define_module(VM *vm, Class *outer, const char *name);
void define_constant(VM *vm, Class *owner, const char *name, Value value);

// The default allocator.
Value instance_allocate(VM *vm, Class *klass);

static inline void class_expect_fields(Class *klass, uint32_t count) {
    if (count > klass->expected_fields) klass->expected_fields = MINIMUM(count, MOST_INLINE_FIELDS);
}

// Makes the singleton class of a heap object if it has none yet.
Class *singleton_class_ensure(VM *vm, Value object);
Class *singleton_class_if_any(Value value);
Value object_freeze(Value value);

// The caller has ruled out a cycle.
void class_include(VM *vm, Class *klass, Class *module);
void class_prepend(VM *vm, Class *klass, Class *module);

static inline Constant *constant_own(const Class *klass, Symbol name) { return table_pointer(&klass->constants, name); }

// Names the value if it is an anonymous module. An existing constant keeps its visibility.
Constant *constant_store(VM *vm, Class *owner, Symbol name, Value value);
void constant_delete(VM *vm, Class *owner, Symbol name);

// Names a module that has no permanent name, and likewise the modules under it. `name` is a String or NIL.
void class_set_temporary_name(VM *vm, Class *klass, Value name);

// The name, or a description such as `#<Class:0x...>`, as a String. It calls no method.
Value class_path(VM *vm, Class *klass);
const char *class_text(VM *vm, Class *klass); // valid until the next call into Ruby

// `#<Foo:0x...>`
Value object_default_to_s(VM *vm, Value value);

// A lexical scope of class bodies: where constants are looked up and methods defined.
struct Cref {
    Object object;
    Class *klass; // NULL in instance_eval with a block
    Value singleton_of;
    Cref *outer;
    uint64_t serial;   // equal for crefs that find the same constants
    Value refinements; // an Array of those in use here, or NIL; see method_lookup_refined()
    uint8_t visibility;
    bool module_function;
    bool from_block;         // class_eval or instance_eval with a block: constants and class variables skip it
    bool from_instance_eval; // `def` goes to the singleton class of `singleton_of`, and class variables skip it
};

extern const TypeInfo cref_type;

Cref *cref_new(VM *vm, Class *klass, Cref *outer, bool from_block);
Cref *cref_copy(VM *vm, const Cref *cref);

// The names of an object's instance variables, as an Array of Symbols.
Value instance_variable_names(VM *vm, Value object);
