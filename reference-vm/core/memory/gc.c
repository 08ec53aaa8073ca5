// The GC module: starting collections, and the collector's options.
#include "core/memory/memory.h"
#include "lifecycle/finalizers.h"

// gc.start, gc.start-arguments, gc.start-always-collects. Marking and sweeping are always immediate.
Value gc_start(VM *vm, Value self, Args args) {
    const Symbol names[] = {SYM("full_mark"), SYM("immediate_mark"), SYM("immediate_sweep")};
    Value options[COUNT_OF(names)];
    take_keywords_named(vm, &args, COUNT_OF(names), names, options);
    if (args.count > 0) raise_arity_error(vm, args.count, 0, 0);
    vm->heap.wants_collection = CAUSE_REQUEST;
    heap_collect(&vm->heap, is_truthy(options[0]) ? MAJOR_FORCED : MAJOR_NOT_NEEDED);
    finalizers_run_pending(vm);
    return NIL;
}

// gc.disable-result
static Value set_disabled(VM *vm, bool disabled) {
    bool before = vm->heap.disabled;
    vm->heap.disabled = disabled;
    return boolean_value(before);
}

static Value gc_enable(VM *vm, Value self, Args args) { return set_disabled(vm, false); }
static Value gc_disable(VM *vm, Value self, Args args) { return set_disabled(vm, true); }

// gc.stress. The stress of --gc-stress, which also verifies, is not the program's to see or to turn off.
static Value gc_stress(VM *vm, Value self, Args args) {
    Value stress = field_find(vm, self, SYM("stress"));
    return stress == UNDEFINED ? FALSE : stress;
}

static Value gc_set_stress(VM *vm, Value self, Args args) {
    if (field_find(vm, self, SYM("stress")) == UNDEFINED)
        field_set(vm, self, SYM("is_stress_imposed"), boolean_value(vm->heap.stress));
    field_set(vm, self, SYM("stress"), args.at[0]);
    heap_set_stress(&vm->heap, is_truthy(args.at[0]) || field_get(vm, self, SYM("is_stress_imposed")) == TRUE);
    return args.at[0];
}

static Value gc_measures_time(VM *vm, Value self, Args args) { return boolean_value(vm->heap.measures_time); }

static Value gc_set_measures_time(VM *vm, Value self, Args args) {
    vm->heap.measures_time = is_truthy(args.at[0]);
    return args.at[0];
}

static Value gc_config(VM *vm, Value self, Args args) {
    Value full_mark = symbol_value(SYM("rgengc_allow_full_mark"));
    Value implementation = symbol_value(SYM("implementation"));
    Value changes = arg_or(args, 0, NIL);
    if (changes != NIL) {
        if (!is_hash(changes)) raise_arity_error(vm, 1, 0, 0);
        if (hash_find(vm, as_hash(changes), implementation)) {
            vm_raise(vm, vm->errors.argument, "Attempting to set read-only key \"Implementation\"");
        }
        Value allowed = hash_get(vm, as_hash(changes), full_mark);
        if (allowed != UNDEFINED) vm->heap.allows_major = is_truthy(allowed);
    }
    Hash *config = hash_new(vm);
    if (vm->heap.is_generational || vm->heap.refcount)
        hash_set(vm, config, full_mark, boolean_value(vm->heap.allows_major));
    const char *name = vm->heap.is_generational ? "default" : vm->heap.refcount ? "refcount" : "mark-sweep";
    hash_set(vm, config, implementation, string_from_text(vm, name));
    return object_value(config);
}

static Value gc_verify(VM *vm, Value self, Args args) {
    heap_verify(&vm->heap);
    return NIL;
}

// Objects never move (gc.moving-is-invisible). Programs find that out with `GC.respond_to?(:compact)`, so the methods
// of compaction stay undefined.
static Value gc_method_missing(VM *vm, Value self, Args args) {
    static const char *const compaction[] = {"compact", "auto_compact", "auto_compact=", "latest_compact_info",
                                             "verify_compaction_references"};
    Missing why = vm->context->missing;
    Symbol name = expect_symbol(vm, args.at[0]);
    for (size_t i = 0; i < COUNT_OF(compaction); i++) {
        if (strcmp(symbol_text(name), compaction[i]) == 0) raise_unsupported(vm, "heap compaction");
    }
    raise_missing_method(vm, self, name, why, array_from(vm, args.at + 1, args.count - 1));
}

static const Builtin gc_builtins[] = {
    {"start", gc_start, ARITY(0, MANY), SINGLETON},
    {"garbage_collect", gc_start, ARITY(0, MANY)},
    {"enable", gc_enable, ARITY(0, 0), SINGLETON, LEAF},
    {"disable", gc_disable, ARITY(0, 0), SINGLETON, LEAF},
    {"stress", gc_stress, ARITY(0, 0), SINGLETON, LEAF},
    {"stress=", gc_set_stress, ARITY(1, 1), SINGLETON},
    {"measure_total_time", gc_measures_time, ARITY(0, 0), SINGLETON, LEAF},
    {"measure_total_time=", gc_set_measures_time, ARITY(1, 1), SINGLETON, LEAF},
    {"config", gc_config, ARITY(0, 1), SINGLETON},
    {"verify_internal_consistency", gc_verify, ARITY(0, 0), SINGLETON},
    {"method_missing", gc_method_missing, ARITY(1, MANY), SINGLETON, PRIVATE},
    {0},
};

void gc_init(VM *vm) {
    Class *gc = define_module(vm, vm->classes.object, "GC");
    define_builtins(vm, gc, gc_builtins);
    gc_statistics_init(vm, gc);
}
