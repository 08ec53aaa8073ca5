// `eval`, and the methods that run a string or a block with another self.
#include "core/reflection/reflection.h"
#include "interp/eval.h"

static Binding *caller_binding(VM *vm) {
    Frame *frame = calling_frame(vm);
    Binding *binding = frame ? binding_of_frame(vm, frame) : binding_for_top_level(vm);
    return as_pointer(vm_keep(vm, object_value(binding)));
}

static Value default_path(VM *vm) {
    const Frame *frame = ruby_frame(vm);
    if (!frame || !edition_has(vm, EVAL_PATH_NAMES_THE_CALLER)) return string_from_text(vm, "(eval)");
    return string_format(vm, "(eval at %s:%d)", as_string(frame->scope.code->path)->bytes, frame_line(frame));
}

// `place` holds the optional file name and line.
static Value evaluate(VM *vm, Value text, Args place, Binding *binding, const BlockSetting *setting) {
    static const char *const encodings[] = {
        [ENCODING_US_ASCII] = "US-ASCII", [ENCODING_BINARY] = "ASCII-8BIT", [ENCODING_ISO_8859_1] = "ISO-8859-1"};
    const String *string = expect_string(vm, text);
    Value file = arg_or(place, 0, NIL);
    Value path = vm_keep(vm, file == NIL ? default_path(vm) : string_copy(vm, expect_string(vm, file)));
    int line = arg_or(place, 1, NIL) == NIL ? 1 : expect_int(vm, place.at[1]);

    // A warning or a tracer can run Ruby before the code does, and that might add variables to the binding.
    Env *env = as_pointer(vm_keep(vm, object_value(binding->env)));
    Source source = {.bytes = string->bytes,
                     .length = string->length,
                     .encoding = string->encoding < COUNT_OF(encodings) ? encodings[string->encoding] : NULL,
                     .path = mark_frozen(path),
                     .real_path = NIL,
                     .line = line,
                     .kind = CODE_EVAL,
                     .parent = env->scope.code};
    Code *code = vm_compile(vm, source).code;
    if (binding->env != env) binding = binding_new(vm, env, binding->path, binding->line);
    return run_in_binding(vm, code, binding, setting);
}

static Value kernel_eval(VM *vm, Value self, Args args) {
    Value given = arg_or(args, 1, NIL);
    Args place = args_from(args, MINIMUM(args.count, 2));
    if (given != NIL) return evaluate(vm, args.at[0], place, expect_data(vm, given, &binding_type), NULL);
    return evaluate(vm, args.at[0], place, caller_binding(vm), &(BlockSetting){.self = self});
}

static Value binding_eval(VM *vm, Value self, Args args) {
    return evaluate(vm, args.at[0], args_from(args, 1), as_pointer(self), NULL);
}

Cref *block_cref(VM *vm, Value block) {
    if (is_frame_block(block)) return as_frame_block(block)->scope.cref;
    return is_proc(block) && as_proc(block)->env ? as_proc(block)->env->scope.cref : NULL;
}

static Cref *cref_for_object(VM *vm, Value object, Class *klass, Cref *outer, bool from_block) {
    Cref *cref = cref_new(vm, klass, outer, from_block);
    cref->from_instance_eval = true;
    cref->singleton_of = object;
    return cref;
}

static Value call_block_under(VM *vm, Value self, Cref *cref, Value block, Args args) {
    vm_keep(vm, object_value(cref));
    return vm_call_block_with(vm, block, args_with_block(args, FALSE), &(BlockSetting){.self = self, .cref = cref});
}

Value call_block_in_module(VM *vm, Class *module, Value block, Args args) {
    return call_block_under(vm, object_value(module), cref_new(vm, module, block_cref(vm, block), true), block, args);
}

static Value object_instance_exec(VM *vm, Value self, Args args) {
    return call_block_under(vm, self, cref_for_object(vm, self, NULL, block_cref(vm, args.block), true), args.block,
                            args);
}

static Value module_exec(VM *vm, Value self, Args args) {
    return call_block_in_module(vm, as_class(self), args.block, args);
}

static void check_string_or_block(VM *vm, Args args) {
    int minimum = args.block ? 0 : 1;
    int maximum = args.block ? 0 : 3;
    if (args.count < minimum || args.count > maximum) raise_arity_error(vm, args.count, minimum, maximum);
}

static Value evaluate_under(VM *vm, Value self, Cref *cref, Binding *binding, Args args) {
    vm_keep(vm, object_value(cref));
    return evaluate(vm, args.at[0], args_from(args, 1), binding, &(BlockSetting){.self = self, .cref = cref});
}

// A string finds the constants of the singleton class, then of the class, and then those around the call.
static Value object_instance_eval(VM *vm, Value self, Args args) {
    check_string_or_block(vm, args);
    if (args.block) return object_instance_exec(vm, self, args_with_block(ARGS(self), args.block));
    Binding *binding = caller_binding(vm);
    Cref *cref = binding->env->scope.cref;
    if (!is_module(self)) cref = cref_for_object(vm, self, real_class_of(vm, self), cref, false);
    if (can_have_singleton_class(self)) cref = cref_for_object(vm, self, singleton_class_ensure(vm, self), cref, false);
    return evaluate_under(vm, self, cref, binding, args);
}

static Value module_eval(VM *vm, Value self, Args args) {
    check_string_or_block(vm, args);
    if (args.block) return call_block_in_module(vm, as_class(self), args.block, ARGS(self));
    Binding *binding = caller_binding(vm);
    return evaluate_under(vm, self, cref_new(vm, as_class(self), binding->env->scope.cref, false), binding, args);
}

static const Builtin kernel_builtins[] = {
    {"eval", kernel_eval, ARITY(1, 4), MODULE_FUNCTION},
    {0},
};

static const Builtin binding_builtins[] = {
    {"eval", binding_eval, ARITY(1, 3)},
    {0},
};

static const Builtin object_builtins[] = {
    {"instance_eval", object_instance_eval, ARITY(0, MANY)},
    {"instance_exec", object_instance_exec, ARITY(0, MANY)},
    {0},
};

static const Builtin module_builtins[] = {
    {"module_eval", module_eval, ARITY(0, MANY)},
    {"class_eval", module_eval, ARITY(0, MANY)},
    {"module_exec", module_exec, ARITY(0, MANY)},
    {"class_exec", module_exec, ARITY(0, MANY)},
    {0},
};

void evaluation_init(VM *vm) {
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    define_builtins(vm, vm->classes.binding, binding_builtins);
    define_builtins(vm, vm->classes.basic_object, object_builtins);
    define_builtins(vm, vm->classes.module, module_builtins);
}
