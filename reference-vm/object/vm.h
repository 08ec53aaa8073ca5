// The VM struct, which holds all state but the symbol table. Layers above this one keep theirs behind pointers.
#pragma once

#include "heap/heap.h"
#include "support/table.h"

typedef struct VM VM;
typedef struct Code Code;
typedef struct Cref Cref;
typedef struct Frame Frame;
typedef struct Method Method;
typedef struct Shape Shape;

// The classes that C code refers to by name. Each is set by whoever defines it.
typedef struct {
    Class *basic_object, *object, *module, *klass, *refinement, *kernel, *comparable, *enumerable;
    Class *nil, *true_class, *false_class, *numeric, *integer, *float_class, *symbol, *string, *array, *hash;
    Class *range, *regexp, *match_data, *encoding, *struct_class, *data, *enumerator, *time, *random;
    Class *proc, *method, *unbound_method, *binding, *location;
    Class *io, *file, *dir, *process, *errno_module, *warning;
    Class *fiber, *thread, *mutex, *queue, *ractor, *trace_point, *sequence;
} CoreClasses;

typedef struct {
    Class *exception, *no_memory, *script, *load, *not_implemented, *syntax, *security, *signal, *interrupt;
    Class *system_exit, *system_stack, *fatal, *standard, *argument, *uncaught_throw, *encoding, *fiber, *io, *eof;
    Class *index, *key, *stop_iteration, *closed_queue, *local_jump, *name, *no_method, *range, *float_domain;
    Class *regexp, *runtime, *frozen, *system_call, *thread, *type, *zero_division;
    Class *no_matching_pattern, *no_matching_pattern_key;
} CoreErrors;

// The few things that the object model needs from the interpreter.
typedef struct {
    __attribute__((noreturn)) void (*raise)(VM *vm, Class *error, const char *message);
    uint64_t (*hash)(VM *vm, Value key);
    bool (*eql)(VM *vm, Value key, Value other);
    void (*optimized_method_changed)(VM *vm, Symbol name);
} Upcalls;

// How the collector treats one type of object. Either function may be NULL.
typedef struct {
    void (*visit)(Visitor *visitor, Object *object);
    void (*release)(VM *vm, Object *object);
} TypeInfo;

// A part of the VM that holds references outside the heap. Any function may be NULL.
typedef struct {
    void (*visit_roots)(VM *vm, Visitor *visitor);
    void (*prune)(VM *vm);                  // drop weak references; see heap_note_weak_reference()
    void (*forget)(VM *vm, Object *object); // an object that has an id or a finalizer was freed
    void (*destroy)(VM *vm);
} Subsystem;

struct VM {
    Heap heap; // first, so that the heap's callbacks can find the VM

    // The interpreter's, here because every call touches them.
    Frame *frame;            // the innermost frame of the running context
    struct Context *context; // the running fiber's stacks
    volatile int32_t fuel;   // safepoints until the next interrupt point
    uint32_t traced_events;

    Class *immediate_classes[32]; // by a value's low bits
    CoreClasses classes;
    CoreErrors errors;
    uint32_t builtin_steps; // see builtin_step()
    Value top_self;
    Value core; // receives the calls that the compiler makes up, such as __alias
    uint8_t edition;
    Value verbose; // $VERBOSE
    bool warns_of_deprecation;
    bool order_is_redefined; // `<=>` of a core class may no longer be the builtin one

    Upcalls upcalls;
    TypeInfo types[TYPE_COUNT];
    VECTOR(Subsystem) subsystems;
    VECTOR(Value) pinned;

    uint64_t last_serial;
    VECTOR(Class *) all_classes; // weak, oldest first
    size_t old_classes;
    VECTOR(Shape *) shapes;
    Shape *spare_shape;
    Table side_fields;                       // object -> the Instance that holds its instance variables
    Table followed_symbols;                  // the set of those that are held weakly
    VECTOR(struct NameCaches *) name_caches; // by symbol
    struct MethodCacheEntry *method_cache;
    struct KnownPosition *known_positions;

    // The state of the layers above, which this one never looks into.
    struct Interpreter *interpreter;
    struct Scheduler *scheduler;
    struct Signals *signals;
    struct Tracing *tracing;
    struct ObjectIds *ids;
    struct Finalizers *finalizers;
    struct Lifecycle *lifecycle;
    struct Loader *loader;
    struct Streams *streams;
    struct Text *text;
    struct Ractors *ractors;
    struct Numbers *numbers;
    struct WeakTables *weak_tables;
};

// A VM with a heap and the root classes, and no methods.
VM *vm_new(void);
void vm_free(VM *vm);

void vm_add_subsystem(VM *vm, Subsystem subsystem);

// Keeps a value alive for as long as the VM lives.
Value vm_pin(VM *vm, Value value);

static inline VM *vm_of_heap(Heap *heap) { return (VM *)heap; }
static inline uint64_t vm_next_serial(VM *vm) { return ++vm->last_serial; }

// Call before changing the references that `object` holds.
ALWAYS_INLINE void write_barrier(VM *vm, void *object) { heap_barrier(&vm->heap, object); }

// Or this, just before replacing one of them. See heap_barrier_exchange().
ALWAYS_INLINE void exchange_barrier(VM *vm, void *object, Value dropped, Value added) {
    heap_barrier_exchange(&vm->heap, object, dropped, added);
}
