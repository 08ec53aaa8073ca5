// ObjectSpace's methods for finalizers and ids. The rules behind them are in lifecycle/.
#include "core/memory/memory.h"
#include "lifecycle/finalizers.h"
#include "lifecycle/ids.h"
#include "lifecycle/mortal_symbols.h"
#include "scheduler/scheduler.h"

static Value object_space_define_finalizer(VM *vm, Value self, Args args) {
    Value callable = args.count > 1 ? args.at[1] : vm_keep(vm, expect_block(vm, args));
    Value finalizer = finalizers_define(vm, args.at[0], callable);

    // finalizer.result, finalizer.result-details
    if (edition_has(vm, FINALIZER_RESULT_IS_FROZEN)) return mark_frozen(ARRAY_OF(vm, fixnum_value(0), finalizer));
    if (!is_proc(finalizer)) finalizer = vm_call(vm, self, SYM("__proc_calling"), ARGS(finalizer));
    return ARRAY_OF(vm, fixnum_value(0), finalizer);
}

static Value object_space_undefine_finalizer(VM *vm, Value self, Args args) {
    finalizers_undefine(vm, args.at[0]);
    return args.at[0];
}

// ids.id2ref-invalid, ids.id2ref-messages, ids.id2ref-deprecated
static Value object_space_id2ref(VM *vm, Value self, Args args) {
    choices_note(vm, NOTE_HEAP_OBSERVED);
    if (edition_has(vm, ID2REF_IS_DEPRECATED)) vm_warn_deprecated(vm, "ObjectSpace._id2ref is deprecated");
    Value id = convert_to_integer(vm, args.at[0]);
    bool is_word = is_fixnum(id) || mpz_fits_slong_p(as_bigint(id)->number);
    int64_t word = is_word ? expect_int64(vm, id) : 0;
    Value found = is_word ? id_to_value(vm, word) : UNDEFINED;
    if (found != UNDEFINED && !hidden_by_ractors(vm, found)) return found;

    bool has_articles = edition_has(vm, ID2REF_MESSAGES_HAVE_ARTICLES);
    const char *problem = has_articles ? "is not an id value" : "is not id value";
    if (found != UNDEFINED) problem = "is id of the unshareable object on multi-ractor";
    else if (id_was_handed_out(vm, word)) problem = has_articles ? "is a recycled object" : "is recycled object";
    vm_raise(vm, vm->errors.range, "\"%s\" %s", inspect_text(vm, id), problem);
}

static Value object_id(VM *vm, Value self, Args args) { return object_id_of(vm, self); }

// gc.visibility, finalizer.visibility
static const Builtin object_space_builtins[] = {
    {"garbage_collect", gc_start, ARITY(0, MANY), MODULE_FUNCTION},
    {"define_finalizer", object_space_define_finalizer, ARITY(1, 2), MODULE_FUNCTION},
    {"undefine_finalizer", object_space_undefine_finalizer, ARITY(1, 1), MODULE_FUNCTION},
    {"_id2ref", object_space_id2ref, ARITY(1, 1), MODULE_FUNCTION},
    {0},
};

// ids.two-names
static const Builtin basic_object_builtins[] = {{"__id__", object_id, ARITY(0, 0), LEAF}, {0}};
static const Builtin kernel_builtins[] = {{"object_id", object_id, ARITY(0, 0), LEAF}, {0}};

// ids.integer
static void define_old_integer_name(VM *vm, Symbol name) {
    constant_store(vm, vm->classes.object, name, object_value(vm->classes.integer))->is_deprecated = true;
}

void object_space_init(VM *vm) {
    mortal_symbols_init(vm);
    ids_init(vm);
    finalizers_init(vm);
    define_builtins(vm, vm->classes.basic_object, basic_object_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    if (edition_has(vm, FIXNUM_AND_BIGNUM_EXIST)) {
        define_old_integer_name(vm, SYM("Fixnum"));
        define_old_integer_name(vm, SYM("Bignum"));
    }

    Class *object_space = define_module(vm, vm->classes.object, "ObjectSpace");
    define_builtins(vm, object_space, object_space_builtins);
    heap_walk_init(vm, object_space);
    weak_tables_init(vm);
    weak_map_init(vm, object_space);
    weak_key_map_init(vm, object_space);
}
