// The internal methods that the prelude's collections are written with, and Kernel#Array and Kernel#Hash.
#include "core/collection/collection.h"
#include "core/collection/range.h"

void append_piece(VM *vm, String *text, Value piece) {
    if (!string_try_concat(vm, text, as_string(piece))) vm_call(vm, object_value(text), SYM("<<"), ARGS(piece));
}

void append_inspected(VM *vm, String *text, Value value) { append_piece(vm, text, vm_inspect(vm, value)); }

Value dig_further(VM *vm, Value value, Args keys) {
    if (keys.count == 0 || value == NIL) return value;
    keys = (Args){.at = keys.at, .count = keys.count};
    const Method *method = method_lookup(vm, class_of(vm, vm_keep(vm, value)), SYM("dig")).method;
    check_c_stack(vm);
    if (method && method->kind == METHOD_BUILTIN && method->original_name == SYM("dig"))
        return method->builtin->function(vm, value, keys); // with no frame of its own, as in CRuby
    Value found = vm_try_call(vm, value, SYM("dig"), keys);
    if (found == UNDEFINED)
        vm_raise(vm, vm->errors.type, "%s does not have #dig method", class_text(vm, real_class_of(vm, value)));
    return found;
}

static const Scope *calling_scope(const VM *vm) { return &frame_caller(vm->frame)->scope; }

static Value enumerable_calling_name(VM *vm, Value self, Args args) {
    return symbol_value(calling_scope(vm)->method->original_name);
}

// __enumerate(size_method, *arguments): an enumerator for the calling method, under the name that it was called by.
static Value enumerable_enumerate(VM *vm, Value self, Args args) {
    Value name = enumerable_calling_name(vm, self, args);
    return vm_call(vm, self, SYM("__enumerator"), ARGS(name, args.at[0], array_from(vm, args.at + 1, args.count - 1)));
}

// Whether the calling method's block would take a pair apart, so that the pair need not be made. With an argument, a
// lambda of two parameters counts too.
static Value enumerable_block_takes_two(VM *vm, Value self, Args args) {
    Value block = calling_scope(vm)->block;
    const Code *code = block ? block_code(block) : NULL;
    if (is_proc(block) && as_proc(block)->is_lambda)
        return boolean_value(args.count > 0 && vm_call(vm, block, SYM("arity"), NO_ARGS) == fixnum_value(2));
    return boolean_value(code && code->parameters.required > 1);
}

static Value enumerable_size_if_known(VM *vm, Value self, Args args) {
    Value size = vm_try_call(vm, self, SYM("size"), NO_ARGS);
    return size == UNDEFINED ? NIL : size;
}

static Value enumerable_check_frozen(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    return self;
}

static Value enumerable_integer(VM *vm, Value self, Args args) {
    return integer_from_int64(vm, expect_int64(vm, args.at[0]));
}

static Value enumerable_any_integer(VM *vm, Value self, Args args) { return convert_to_integer(vm, args.at[0]); }
static Value enumerable_try_array(VM *vm, Value self, Args args) { return try_array(vm, args.at[0]); }
static Value enumerable_array(VM *vm, Value self, Args args) { return object_value(expect_array(vm, args.at[0])); }
static Value enumerable_hash(VM *vm, Value self, Args args) { return object_value(expect_hash(vm, args.at[0])); }

// How many items the receiver is likely to yield. A method may stop early, so only an Array's length is trusted far.
static size_t likely_size(Value self) {
    enum { GUESS = 5, MOST_TRUSTED = 1024 };
    if (is_array(self)) return as_array(self)->length;
    const Hash *table = is_hash(self) ? as_hash(self) : set_table(self);
    if (table) return MINIMUM(table->count, MOST_TRUSTED);
    if (!is_range(self) || !both_fixnums(as_range(self)->begin, as_range(self)->end)) return GUESS;
    int64_t span = as_fixnum(as_range(self)->end) - as_fixnum(as_range(self)->begin);
    return span < 0 ? 0 : MINIMUM(span, MOST_TRUSTED) + !as_range(self)->excludes_end;
}

// An empty Array with room for a result for each item, or for some of them.
static Value enumerable_room(VM *vm, Value self, Args args) {
    return object_value(array_with_capacity(vm, likely_size(self)));
}

static Value enumerable_some_room(VM *vm, Value self, Args args) {
    enum { MOST_GUESSED = 11 };
    return object_value(array_with_capacity(vm, MINIMUM(likely_size(self), MOST_GUESSED)));
}

// An empty Hash for what the items have in common.
static Value enumerable_hash_with_some_room(VM *vm, Value self, Args args) {
    enum { MOST_GUESSED = 8 };
    return object_value(hash_with_capacity(vm, MINIMUM(likely_size(self), MOST_GUESSED)));
}

static Value enumerable_hash_with_room(VM *vm, Value self, Args args) {
    return object_value(hash_with_capacity(vm, as_fixnum(args.at[0])));
}

static Value enumerable_class_of(VM *vm, Value self, Args args) { return object_value(real_class_of(vm, args.at[0])); }

static Value enumerable_equal(VM *vm, Value self, Args args) {
    return boolean_value(values_equal(vm, args.at[0], args.at[1]));
}

static Value enumerable_compare(VM *vm, Value self, Args args) {
    return fixnum_value(compare_values(vm, args.at[0], args.at[1]));
}

static Value enumerable_sign(VM *vm, Value self, Args args) {
    return fixnum_value(order_sign(vm, args.at[0], args.at[1], args.at[2]));
}

static Value enumerable_unused_block(VM *vm, Value self, Args args) {
    vm_warn(vm, "given block not used");
    return NIL;
}

static Value enumerable_warn_of_block(VM *vm, Value self, Args args) {
    vm_warn_verbose(vm, "given block not used");
    return NIL;
}

static Value enumerable_warn_deprecated(VM *vm, Value self, Args args) {
    vm_warn_deprecated(vm, "%s", as_string(args.at[0])->bytes);
    return NIL;
}

static Value enumerable_symbol(VM *vm, Value self, Args args) { return symbol_value(expect_symbol(vm, args.at[0])); }

// Whether `each` just yields the items of an Array, so that they can be read without it.
static Value enumerable_is_plain_array(VM *vm, Value self, Args args) {
    return boolean_value(is_array(self) && has_builtin_method(vm, self, SYM("each")));
}

static Value enumerable_is_quiet_pattern(VM *vm, Value self, Args args) {
    return boolean_value(class_of(vm, args.at[0]) == vm->classes.regexp &&
                         has_builtin_method(vm, args.at[0], SYM("===")));
}

static Value enumerator_stop_iteration(VM *vm, Value self, Args args) {
    Value error = error_new(vm, vm->errors.stop_iteration, string_from_text(vm, "iteration reached an end"));
    field_set(vm, error, SYM("result"), args.at[0]);
    return error;
}

static Value sequence_blank(VM *vm, Value self, Args args) { return instance_allocate(vm, as_class(self)); }

static Value yield_under_guard(VM *vm, Value object, Value unused) {
    return vm_call_block(vm, calling_scope(vm)->block, NO_ARGS);
}

// Yields, unless the receiver is being inspected already: then it returns nil.
static Value enumerable_inspecting(VM *vm, Value self, Args args) {
    Value result = guard_recursion(vm, SYM("inspect"), self, NIL, yield_under_guard);
    return result == UNDEFINED ? NIL : result;
}

static Value enumerable_inspect(VM *vm, Value self, Args args) { return vm_inspect(vm, args.at[0]); }

static Value kernel_array(VM *vm, Value self, Args args) {
    Value array = try_array(vm, args.at[0]);
    return array != NIL ? array : splat_to_array(vm, args.at[0]);
}

static Value kernel_hash(VM *vm, Value self, Args args) {
    Value source = args.at[0];
    Value hash = source == NIL ? NIL : try_hash(vm, source);
    if (hash != NIL) return hash;
    if (source == NIL || (is_array(source) && as_array(source)->length == 0)) return object_value(hash_new(vm));
    vm_raise(vm, vm->errors.type, "can't convert %s into Hash", class_text(vm, real_class_of(vm, source)));
}

static const Builtin enumerable_builtins[] = {
    {"__enumerate", enumerable_enumerate, ARITY(1, MANY)},
    {"__block_takes_two?", enumerable_block_takes_two, ARITY(0, 1)},
    {"__size_if_known", enumerable_size_if_known, ARITY(0, MANY)},
    {"__check_frozen", enumerable_check_frozen, ARITY(0, 0)},
    {"__integer", enumerable_integer, ARITY(1, 1)},
    {"__any_integer", enumerable_any_integer, ARITY(1, 1)},
    {"__try_array", enumerable_try_array, ARITY(1, 1)},
    {"__array", enumerable_array, ARITY(1, 1)},
    {"__hash", enumerable_hash, ARITY(1, 1)},
    {"__room", enumerable_room, ARITY(0, 0)},
    {"__some_room", enumerable_some_room, ARITY(0, 0), LEAF},
    {"__hash_with_some_room", enumerable_hash_with_some_room, ARITY(0, 0), LEAF},
    {"__hash_with_room", enumerable_hash_with_room, ARITY(1, 1)},
    {"__class_of", enumerable_class_of, ARITY(1, 1), LEAF},
    {"__equal?", enumerable_equal, ARITY(2, 2)},
    {"__compare", enumerable_compare, ARITY(2, 2)},
    {"__sign", enumerable_sign, ARITY(3, 3)},
    {"__unused_block", enumerable_unused_block, ARITY(0, 0)},
    {"__warn_of_block", enumerable_warn_of_block, ARITY(0, 0)},
    {"__warn_deprecated", enumerable_warn_deprecated, ARITY(1, 1)},
    {"__symbol", enumerable_symbol, ARITY(1, 1)},
    {"__plain_array?", enumerable_is_plain_array, ARITY(0, 0), LEAF},
    {"__quiet_pattern?", enumerable_is_quiet_pattern, ARITY(1, 1), LEAF},
    {"__name", enumerable_calling_name, ARITY(0, 0)},
    {"__inspecting", enumerable_inspecting, ARITY(0, 0)},
    {"__inspect", enumerable_inspect, ARITY(1, 1)},
    {0},
};

static const Builtin conversion_builtins[] = {
    {"Array", kernel_array, ARITY(1, 1), MODULE_FUNCTION},
    {"Hash", kernel_hash, ARITY(1, 1), MODULE_FUNCTION},
    {0},
};

// These two stand in for Symbol.=== and `__send__`, which a program could replace and so get hold of an internal name.
static Value enumerator_is_internal_name(VM *vm, Value self, Args args) {
    return boolean_value(is_symbol(args.at[0]) && symbol_name(as_symbol(args.at[0]))->is_internal);
}

static Value enumerator_ask(VM *vm, Value self, Args args) {
    return vm_call(vm, args.at[0], as_symbol(args.at[1]), args_from(args, 2));
}

static const Builtin enumerator_builtins[] = {
    {"__stop_iteration", enumerator_stop_iteration, ARITY(1, 1)},
    {"__internal_name?", enumerator_is_internal_name, ARITY(1, 1), LEAF},
    {"__ask", enumerator_ask, ARITY(2, MANY)},
    {0},
};

static const Builtin sequence_builtins[] = {
    {"new", UNDEFINE, SINGLETON},
    {"__blank", sequence_blank, ARITY(0, 0), SINGLETON},
    {0},
};

void enumerable_init(VM *vm) {
    define_builtins(vm, vm->classes.enumerable, enumerable_builtins);
    define_builtins(vm, vm->classes.kernel, conversion_builtins);
    Class *enumerator = vm->classes.enumerator = define_class(vm, vm->classes.object, "Enumerator", vm->classes.object);
    define_builtins(vm, enumerator, enumerator_builtins);
    Class *sequence = define_class(vm, enumerator, "ArithmeticSequence", enumerator);
    sequence->allocate = NULL;
    define_builtins(vm, sequence, sequence_builtins);
}
