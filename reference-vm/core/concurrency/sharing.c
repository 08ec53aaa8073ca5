// Making objects fit to reach another Ractor: by freezing them, by copying them, or by moving them.
// What depends on an object's class is in prelude/ractor_sharing.rb.
#include "core/collection/collection.h"
#include "core/collection/range.h"
#include "core/concurrency/concurrency.h"
#include "scheduler/isolation.h"

static Value is_shared(VM *vm, Value self, Args args) { return boolean_value(is_shareable(vm, args.at[0])); }

static Value declare_shareable(VM *vm, Value self, Args args) {
    if (is_object(args.at[0])) as_object(args.at[0])->flags |= OBJECT_SHAREABLE;
    return args.at[0];
}

static Hash *identity_hash(VM *vm) {
    Hash *hash = as_hash(vm_keep(vm, object_value(hash_new(vm))));
    hash->by_identity = true;
    return hide(hash);
}

static bool needs_special_care(Value object) { return is_proc(object) || has_type(object, TYPE_DATA); }

// Freezing

typedef struct {
    Visitor visitor;
    Hash *seen; // also the queue of objects to freeze
} Freezer;

static void reach(Visitor *visitor, Object *object) {
    VM *vm = vm_of_heap(visitor->heap);
    if (is_known_to_be_shareable(object)) return;
    if (object->flags & OBJECT_HIDDEN) visit_references(vm, visitor, object_value(object));
    else hash_set(vm, ((Freezer *)visitor)->seen, object_value(object), TRUE);
}

static Value freeze_deeply(VM *vm, Value self, Args args) {
    Freezer freezer = {{.reach = reach, .heap = &vm->heap}, identity_hash(vm)};
    visit_value(&freezer.visitor, args.at[0]);
    for (uint32_t i = 0; i < freezer.seen->used; i++) {
        Value object = freezer.seen->pairs[i].key;
        if (needs_special_care(object)) vm_call(vm, self, SYM("__prepare_to_share"), ARGS(object));
        if (!is_frozen(object)) vm_call(vm, object, SYM("freeze"), NO_ARGS);
        if (!is_frozen(object))
            vm_call(vm, self, SYM("__refuse"), ARGS(string_from_text(vm, "#freeze does not freeze object correctly")));
        if (!is_proc(object)) visit_references(vm, &freezer.visitor, object);
    }
    return args.at[0];
}

// Copying. `copies` maps each original to its copy, and keeps both alive.

static Value copy_deeply(VM *vm, Hash *copies, Value original);

static void replace_pairs(VM *vm, Hash *copies, Hash *hash) {
    const Hash *original = as_hash(vm_keep(vm, object_value(hide(hash_copy(vm, hash)))));
    hash_clear(vm, hash);
    EACH_PAIR (pair, original) {
        Value key = copy_deeply(vm, copies, pair->key);
        hash_set(vm, hash, key, copy_deeply(vm, copies, pair->value));
    }
    Value fallback = copy_deeply(vm, copies, hash->fallback);
    write_barrier(vm, hash);
    hash->fallback = fallback;
}

static void replace_ends(VM *vm, Hash *copies, Range *range) {
    Value begin = copy_deeply(vm, copies, range->begin);
    Value end = copy_deeply(vm, copies, range->end);
    write_barrier(vm, range);
    range->begin = begin;
    range->end = end;
}

// A clone still refers to the parts of its original. They are replaced even if it is frozen.
static void replace_parts(VM *vm, Hash *copies, Value copy) {
    const Instance *fields;
    for (uint32_t i = 0; (fields = fields_of(vm, copy)) && i < shape_of(vm, &fields->object)->count; i++) {
        Symbol name = shape_name_at(shape_of(vm, &fields->object), i);
        if (name) field_set(vm, copy, name, copy_deeply(vm, copies, instance_fields(fields)[i]));
    }
    for (size_t i = 0; is_array(copy) && i < as_array(copy)->length; i++)
        array_store(vm, as_array(copy), i, copy_deeply(vm, copies, as_array(copy)->items[i]));
    if (is_hash(copy)) replace_pairs(vm, copies, as_hash(copy));
    if (set_table(copy)) replace_pairs(vm, copies, set_table(copy));
    if (is_range(copy)) replace_ends(vm, copies, as_range(copy));
}

static Value shallow_copy(VM *vm, Value original) {
    const Class *klass = class_of(vm, original);
    bool is_plain = !is_frozen(original) && !fields_of(vm, original);
    if (is_plain && klass == vm->classes.string) return string_copy(vm, as_string(original));
    if (is_plain && klass == vm->classes.array)
        return array_from(vm, as_array(original)->items, as_array(original)->length);
    return vm_call(vm, object_value(vm->classes.ractor), SYM("__clone"), ARGS(original));
}

static Value copy_deeply(VM *vm, Hash *copies, Value original) {
    Value copy = hash_get(vm, copies, original);
    if (copy != UNDEFINED) return copy;
    if (is_shareable(vm, original) || (as_object(original)->flags & OBJECT_HIDDEN)) return original;
    check_c_stack(vm);
    copy = shallow_copy(vm, original);
    hash_set(vm, copies, original, copy);
    replace_parts(vm, copies, copy);
    return copy;
}

// A move is a copy that leaves the originals unusable, so it fails or succeeds as a whole. With its class an object
// loses its methods, and so every way to its contents.
static Value pass_on(VM *vm, Value self, Args args) {
    if (is_shareable(vm, args.at[0])) return args.at[0];
    Hash *copies = identity_hash(vm);
    Value copy = copy_deeply(vm, copies, args.at[0]);
    if (!is_truthy(args.at[1])) return copy;

    Value moved = constant_get(vm, vm->classes.ractor, SYM("MovedObject"));
    if (!is_class(moved) || as_class(moved)->superclass != vm->classes.basic_object)
        vm_raise(vm, vm->errors.type, "Ractor::MovedObject has been replaced");
    EACH_PAIR (pair, copies) {
        if (is_kind_of(vm, pair->key, vm->errors.exception)) continue; // it may be on its way to a `rescue`
        write_barrier(vm, as_object(pair->key));
        as_object(pair->key)->klass = as_class(moved);
    }
    return copy;
}

static const Builtin sharing_builtins[] = {
    {"shareable?", is_shared, ARITY(1, 1), SINGLETON},
    {"__declare_shareable", declare_shareable, ARITY(1, 1), SINGLETON, LEAF},
    {"__freeze_deeply", freeze_deeply, ARITY(1, 1), SINGLETON},
    {"__pass", pass_on, ARITY(2, 2), SINGLETON},
    {0},
};

void sharing_init(VM *vm) { define_builtins(vm, vm->classes.ractor, sharing_builtins); }
