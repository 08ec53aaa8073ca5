// Proc, `proc` and `lambda`. Currying and composition are in the prelude.
#include "core/reflection/reflection.h"
#include "interp/eval.h"

static Value proc_with_same_body(VM *vm, Class *klass, const Proc *original) {
    Proc *proc = proc_new(vm, klass);
    Instance header = proc->instance;
    *proc = *original;
    proc->instance = header;
    return object_value(proc);
}

static Value proc_create(VM *vm, Value self, Args args) {
    Value proc = expect_block(vm, args);
    if (real_class_of(vm, proc) != as_class(self)) proc = proc_with_same_body(vm, as_class(self), as_proc(proc));
    vm_call(vm, proc, SYM("initialize"), args_with_block(args, proc));
    return proc;
}

static Value kernel_proc(VM *vm, Value self, Args args) { return expect_block(vm, args); }

static Value kernel_lambda(VM *vm, Value self, Args args) {
    Value proc = expect_block(vm, args);
    if (is_literal_block(vm, args.block)) as_proc(proc)->is_lambda = true;
    if (as_proc(proc)->is_lambda || !edition_has(vm, LAMBDA_NEEDS_LITERAL_BLOCK)) return proc;
    vm_raise(vm, vm->errors.argument, "the lambda method requires a literal block");
}

static Value proc_dup(VM *vm, Value self, Args args) {
    return finish_dup(vm, proc_with_same_body(vm, real_class_of(vm, self), as_proc(self)), self);
}

static Value proc_clone(VM *vm, Value self, Args args) {
    return finish_clone(vm, proc_with_same_body(vm, real_class_of(vm, self), as_proc(self)), self, NIL);
}

static Value proc_to_proc(VM *vm, Value self, Args args) { return self; }
static Value proc_is_lambda(VM *vm, Value self, Args args) { return boolean_value(as_proc(self)->is_lambda); }
static Value proc_arity(VM *vm, Value self, Args args) { return fixnum_value(body_arity(vm, self)); }
static Value proc_source_location(VM *vm, Value self, Args args) { return body_location(vm, self); }

static Value proc_parameters(VM *vm, Value self, Args args) {
    Value lambda;
    take_keywords_named(vm, &args, 1, (Symbol[]){SYM("lambda")}, &lambda);
    if (args.count > 0) raise_arity_error(vm, args.count, 0, 0);
    return body_parameters(vm, self,
                           lambda == UNDEFINED || lambda == NIL ? as_proc(self)->is_lambda : is_truthy(lambda));
}

static Value proc_equal(VM *vm, Value self, Args args) {
    if (!is_proc(args.at[0]) || real_class_of(vm, self) != real_class_of(vm, args.at[0])) return FALSE;
    const Proc *proc = as_proc(self);
    const Proc *other = as_proc(args.at[0]);
    return boolean_value(proc->is_lambda == other->is_lambda && proc->code == other->code && proc->env == other->env &&
                         proc->target == other->target && proc->method == other->method);
}

static Value proc_hash(VM *vm, Value self, Args args) {
    const Proc *proc = as_proc(self);
    uint64_t code = hash_word(hash_word(object_value(proc->code) ^ proc->target) ^ object_value(proc->env));
    return fixnum_value((int64_t)code >> 1);
}

static Value proc_to_s(VM *vm, Value self, Args args) {
    const Proc *proc = as_proc(self);
    String *text = as_string(vm_keep(vm, object_value(unclosed_description(vm, self))));
    if (proc->kind == PROC_SYMBOL) string_append_format(vm, text, "(&%s)", inspect_text(vm, proc->target));
    if (proc->code && !proc->code->is_builtin)
        string_append_format(vm, text, " %s:%d", as_string(proc->code->path)->bytes, proc->code->first_line);
    if (proc->is_lambda) string_append_text(vm, text, " (lambda)");
    string_append_text(vm, text, ">");
    text->encoding = ENCODING_BINARY;
    return object_value(text);
}

static Value proc_binding(VM *vm, Value self, Args args) {
    const Proc *proc = as_proc(self);
    Code *code = body_code(vm, self);
    if (!code) vm_raise(vm, vm->errors.argument, "Can't create Binding from C level Proc");
    Env *env = proc->env;
    if (!env) {
        Code *empty = code_new(vm, CODE_TOP, SYM("<empty>"), NULL);
        empty->path = code->path;
        env = env_new(vm, empty, NULL, proc->target, proc->method->cref ? proc->method->cref : cref_for_file(vm, NULL));
    }
    return object_value(binding_new(vm, env, code->path, code->first_line));
}

// Returns why the proc cannot have the flag, or NULL.
static const char *flag_ruby2_keywords(VM *vm, Value self) {
    if (as_proc(self)->kind == PROC_METHOD) return "proc created from method";
    Code *code = body_code(vm, self);
    if (!code) return "proc not defined in Ruby";
    if (code_pass_keywords_through(code)) return NULL;
    return "proc accepts keywords or post arguments or proc does not accept argument splat";
}

static Value proc_ruby2_keywords(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    const char *obstacle = flag_ruby2_keywords(vm, self);
    if (obstacle) vm_warn(vm, "Skipping set of ruby2_keywords flag for proc (%s)", obstacle);
    return self;
}

// A curried or composed proc is a lambda unless what gets its arguments is a plain proc.
static Value proc_strict_like(VM *vm, Value self, Args args) {
    as_proc(self)->is_lambda = !is_proc(args.at[0]) || as_proc(args.at[0])->is_lambda;
    return self;
}

static const Builtin proc_builtins[] = {
    {"new", proc_create, ARITY(0, MANY), SINGLETON},
    {"call", ARITY(0, MANY), .kind = METHOD_PROC_CALL},
    {"[]", ARITY(0, MANY), .kind = METHOD_PROC_CALL},
    {"===", ARITY(0, MANY), .kind = METHOD_PROC_CALL},
    {"yield", ARITY(0, MANY), .kind = METHOD_PROC_CALL},
    {"dup", proc_dup, ARITY(0, 0)},
    {"clone", proc_clone, ARITY(0, 0)},
    {"to_proc", proc_to_proc, ARITY(0, 0), LEAF},
    {"lambda?", proc_is_lambda, ARITY(0, 0), LEAF},
    {"arity", proc_arity, ARITY(0, 0)},
    {"parameters", proc_parameters, ARITY(0, 1)},
    {"source_location", proc_source_location, ARITY(0, 0)},
    {"==", proc_equal, ARITY(1, 1), LEAF},
    {"eql?", proc_equal, ARITY(1, 1), LEAF},
    {"hash", proc_hash, ARITY(0, 0), LEAF},
    {"to_s", proc_to_s, ARITY(0, 0)},
    {"inspect", proc_to_s, ARITY(0, 0)},
    {"binding", proc_binding, ARITY(0, 0)},
    {"ruby2_keywords", proc_ruby2_keywords, ARITY(0, 0)},
    {"__strict_like", proc_strict_like, ARITY(1, 1), LEAF},
    {0},
};

static const Builtin kernel_builtins[] = {
    {"proc", kernel_proc, ARITY(0, 0), MODULE_FUNCTION},
    {"lambda", kernel_lambda, ARITY(0, 0), MODULE_FUNCTION},
    {0},
};

void proc_init(VM *vm) {
    define_builtins(vm, vm->classes.proc, proc_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
}
