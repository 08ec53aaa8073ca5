// Walking the heap: ObjectSpace.each_object and count_objects (spec/objectspace.md).
#include "core/memory/memory.h"
#include "scheduler/isolation.h"
#include "scheduler/scheduler.h"

bool hidden_by_ractors(VM *vm, Value value) {
    return any_ractor_started(vm) && edition_has(vm, RACTORS_HIDE_UNSHAREABLE_OBJECTS) && !is_shareable(vm, value);
}

// objectspace.singleton-classes
static bool is_hidden_singleton(const VM *vm, const Object *object) {
    const Class *klass = (const Class *)object;
    if (object->type != TYPE_CLASS || klass->kind != KIND_SINGLETON) return false;
    return !edition_has(vm, EACH_OBJECT_SEES_SINGLETON_CLASSES) || (is_class(klass->attached) && !klass->is_exposed);
}

typedef struct {
    VM *vm;
    Array *found;
    const Class *filter;     // NULL for none
    const Class *last_class; // neighbours are mostly of one class, so the last answer is kept
    bool last_matched;
} Search;

static void consider_object(Object *object, void *data) {
    Search *search = data;
    if (is_internal_object(object)) return; // objectspace.skips-hidden
    if (object->klass != search->last_class) {
        search->last_class = object->klass;
        search->last_matched = !search->filter || class_inherits(object->klass, search->filter); // objectspace.filter
    }
    if (!search->last_matched || is_hidden_singleton(search->vm, object)) return;
    if (!hidden_by_ractors(search->vm, object_value(object)))
        array_push(search->vm, search->found, object_value(object));
}

// each_object yields from this list, so its block cannot disturb the walk (objectspace.block-may-do-anything).
static Value object_space_objects(VM *vm, Value self, Args args) {
    choices_note(vm, NOTE_HEAP_OBSERVED);
    const Class *filter = args.count > 0 ? expect_module(vm, args.at[0]) : NULL;
    Search search = {.vm = vm, .found = hide(array_new(vm)), .filter = filter};
    if (filter == vm->classes.klass || filter == vm->classes.module) {
        EACH_ITEM (klass, vm->all_classes) consider_object((Object *)*klass, &search);
    } else {
        heap_each_object(&vm->heap, consider_object, &search);
        drop_temporaries(vm, search.found, filter);
    }
    if (!filter || class_inherits(vm->classes.symbol, filter)) { // objectspace.boxed-values
        for (Symbol symbol = 1; symbol <= symbol_last(); symbol++) {
            if (symbol_exists(symbol) && symbol_name(symbol)->dynamic)
                array_push(vm, search.found, symbol_value(symbol));
        }
    }
    return object_value(search.found);
}

// CRuby's types, which count_objects reports.
// clang-format off
#define COUNTED_TYPES(X) \
    X(T_OBJECT) X(T_CLASS) X(T_MODULE) X(T_FLOAT) X(T_STRING) X(T_REGEXP) X(T_ARRAY) \
    X(T_HASH) X(T_STRUCT) X(T_BIGNUM) X(T_FILE) X(T_DATA) X(T_MATCH) X(T_IMEMO)
// clang-format on
#define AS_ENUMERATOR(name) name,
#define AS_TEXT(name) #name,

typedef enum { COUNTED_TYPES(AS_ENUMERATOR) COUNTED_TYPE_COUNT } CountedType;

static CountedType instance_type(const VM *vm, const Object *object) {
    const CoreClasses *classes = &vm->classes;
    EACH_ANCESTOR (ancestor, object->klass) {
        if (ancestor == classes->struct_class || ancestor == classes->data || ancestor == classes->range)
            return T_STRUCT;
        if (ancestor == classes->regexp) return T_REGEXP;
        if (ancestor == classes->match_data) return T_MATCH;
        if (ancestor == classes->io) return T_FILE;
    }
    return object->type == TYPE_INSTANCE ? T_OBJECT : T_DATA;
}

typedef struct {
    VM *vm;
    size_t counts[COUNTED_TYPE_COUNT];
    const Class *last_class;
    CountedType last_type;
} Counting;

static CountedType counted_type(Counting *counting, const Object *object) {
    if (!object->klass) return T_IMEMO;
    switch (object->type) {
    case TYPE_STRING: return T_STRING;
    case TYPE_ARRAY: return T_ARRAY;
    case TYPE_HASH: return T_HASH;
    case TYPE_FLOAT: return T_FLOAT;
    case TYPE_BIGINT: return T_BIGNUM;
    case TYPE_CLASS: return ((const Class *)object)->kind == KIND_MODULE ? T_MODULE : T_CLASS;
    default:
        if (object->klass != counting->last_class) counting->last_type = instance_type(counting->vm, object);
        counting->last_class = object->klass;
        return counting->last_type;
    }
}

static void count_object(Object *object, void *data) {
    Counting *counting = data;
    counting->counts[counted_type(counting, object)]++;
}

static void store_count(VM *vm, Hash *hash, const char *name, size_t count) {
    hash_set(vm, hash, symbol_value(symbol_from_text(name)), fixnum_value((int64_t)count));
}

// objectspace.count-objects, objectspace.count-objects-argument
static Value object_space_count_objects(VM *vm, Value self, Args args) {
    choices_note(vm, NOTE_HEAP_OBSERVED);
    static const char *const names[] = {COUNTED_TYPES(AS_TEXT)};
    Value result = arg_or(args, 0, NIL);
    if (args.count > 0 && !is_hash(result)) vm_raise(vm, vm->errors.type, "non-hash given");
    Counting counting = {.vm = vm};
    heap_each_object(&vm->heap, count_object, &counting);
    size_t total = vm->heap.statistics.slots;
    size_t free_slots = total;
    for (size_t type = 0; type < COUNTED_TYPE_COUNT; type++) free_slots -= counting.counts[type];

    if (result == NIL) result = object_value(hash_new(vm));
    check_frozen(vm, result);
    Hash *hash = as_hash(result);
    write_barrier(vm, hash);
    EACH_PAIR (pair, hash) pair->value = fixnum_value(0);
    store_count(vm, hash, "TOTAL", total);
    store_count(vm, hash, "FREE", free_slots);
    for (size_t type = 0; type < COUNTED_TYPE_COUNT; type++) {
        if (counting.counts[type] > 0) store_count(vm, hash, names[type], counting.counts[type]);
    }
    return result;
}

static const Builtin heap_walk_builtins[] = {
    {"__objects", object_space_objects, ARITY(0, 1), MODULE_FUNCTION},
    {"count_objects", object_space_count_objects, ARITY(0, 1), MODULE_FUNCTION},
    {0},
};

void heap_walk_init(VM *vm, Class *object_space) { define_builtins(vm, object_space, heap_walk_builtins); }
