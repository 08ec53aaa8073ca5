#include "interp/call.h"

#include "interp/enter.h"
#include "interp/error.h"
#include "interp/unwind.h"
#include "object/hash.h"

// The callee may assign to its parameters, so the originals are kept as well.
ALWAYS_INLINE void place_call(VM *vm, Value receiver, const Args *args, Call *call) {
    check_c_stack(vm);
    *call = (Call){
        .base = stack_top(vm->frame), .count = args->count, .has_keyword_hash = args->keywords, .block = args->block};
    check_value_stack(vm, vm->frame, call->base + args->count + 1);
    call->base[0] = vm_keep(vm, receiver);
    for (int i = 0; i < args->count; i++) call->base[1 + i] = vm_keep(vm, args->at[i]);
    if (args->keywords) {
        const Hash *keywords = as_hash(args->at[args->count - 1]);
        call->has_keyword_hash = keywords->count > 0;
        if (call->has_keyword_hash) call->base[args->count] = object_value(hash_copy(vm, keywords));
        else call->count--;
    }
}

ALWAYS_INLINE Value finish_call(VM *vm, Value outcome, size_t kept) {
    if (outcome == FRAME_PUSHED) outcome = vm_execute(vm);
    vm_release(vm, kept);
    return outcome;
}

Value vm_call_method(VM *vm, Value receiver, Method *method, Args args) {
    size_t kept = vm_kept(vm);
    Call call;
    place_call(vm, receiver, &args, &call);
    return finish_call(vm, enter_method(vm, &call, method), kept);
}

static Value call_by_name(VM *vm, Value receiver, Symbol name, const Args *args, bool only_public) {
    size_t kept = vm_kept(vm);
    Call call;
    place_call(vm, receiver, args, &call);
    return finish_call(vm, enter_by_name(vm, &call, name, only_public), kept);
}

Value vm_call(VM *vm, Value receiver, Symbol name, Args args) { return call_by_name(vm, receiver, name, &args, false); }
Value vm_call_public(VM *vm, Value receiver, Symbol name, Args args) {
    return call_by_name(vm, receiver, name, &args, true);
}

Value vm_call_block_with(VM *vm, Value block, Args args, const BlockSetting *setting) {
    if (!block) raise_no_block(vm);
    size_t kept = vm_kept(vm);
    Call call;
    place_call(vm, block, &args, &call);
    return finish_call(vm, enter_block(vm, &call, block, setting), kept);
}

Value vm_call_block(VM *vm, Value block, Args args) { return vm_call_block_with(vm, block, args, NULL); }

Value proc_for_method(VM *vm, Value receiver, Method *method) {
    Proc *proc = proc_new(vm, vm->classes.proc);
    proc->kind = PROC_METHOD;
    proc->is_lambda = true;
    proc->target = receiver;
    proc->method = method;
    return object_value(proc);
}

bool has_builtin_method(VM *vm, Value receiver, Symbol name) {
    const Method *method = method_lookup(vm, class_of(vm, receiver), name).method;
    return method && method->builtin && method->original_name == name;
}

static Method *own_definition(VM *vm, Value receiver, Symbol name) {
    Method *method = method_lookup(vm, class_of(vm, receiver), name).method;
    return method && !(method->builtin &&
                       (method->home == vm->classes.kernel || method->home == vm->classes.basic_object))
               ? method
               : NULL;
}

// Asks the program's respond_to? or respond_to_missing?, if it has one. Returns UNDEFINED if not.
static Value ask(VM *vm, Value receiver, Symbol question, Symbol name, bool with_private) {
    Method *method = own_definition(vm, receiver, question);
    if (!method) return UNDEFINED;
    const Parameters *parameters = method->code ? &method->code->parameters : NULL;
    bool takes_one = parameters && parameters->required == 1 && !parameters->optional && !parameters->rest;
    Args args = ARGS(symbol_value(name), boolean_value(with_private));
    if (question == SYM("respond_to?") && (takes_one || !with_private)) args.count = 1;
    return boolean_value(is_truthy(vm_call_method(vm, receiver, method, args)));
}

bool vm_responds_to(VM *vm, Value receiver, Symbol name, bool with_private) {
    Value answer = ask(vm, receiver, SYM("respond_to?"), name, with_private);
    if (answer != UNDEFINED) return answer == TRUE;
    Lookup found = method_lookup(vm, class_of(vm, receiver), name);
    if (found.method && (found.visibility == VISIBILITY_PUBLIC || with_private)) return true;
    return ask(vm, receiver, SYM("respond_to_missing?"), name, with_private) == TRUE;
}

typedef struct {
    Value receiver;
    Symbol name;
    Args args;
} Attempt;

static Value attempt_call(VM *vm, void *data) {
    const Attempt *attempt = data;
    return vm_call(vm, attempt->receiver, attempt->name, attempt->args);
}

static Value try_call(VM *vm, Attempt attempt) {
    if (ask(vm, attempt.receiver, SYM("respond_to?"), attempt.name, true) == FALSE) return UNDEFINED;
    Method *method = method_lookup(vm, class_of(vm, attempt.receiver), attempt.name).method;
    if (method) return vm_call_method(vm, attempt.receiver, method, attempt.args);

    Value claimed = ask(vm, attempt.receiver, SYM("respond_to_missing?"), attempt.name, true);
    if (claimed == FALSE || !own_definition(vm, attempt.receiver, SYM("method_missing"))) return UNDEFINED;
    Outcome outcome = vm_protect(vm, attempt_call, &attempt);
    if (!outcome.reason) return outcome.value;
    if (claimed == TRUE || !reason_is(vm, outcome.reason, vm->errors.no_method)) vm_unwind(vm, outcome.reason);
    return UNDEFINED;
}

Value vm_try_call(VM *vm, Value receiver, Symbol name, Args args) {
    size_t kept = vm_kept(vm);
    for (int i = 0; i < args.count; i++) vm_keep(vm, args.at[i]);
    Value result = try_call(vm, (Attempt){receiver, name, args});
    vm_release(vm, kept);
    return result;
}

Value allocate_instance(VM *vm, Class *klass) {
    if (klass->kind == KIND_SINGLETON) vm_raise(vm, vm->errors.type, "can't create instance of singleton class");
    if (!klass->is_initialized) vm_raise(vm, vm->errors.type, "can't instantiate uninitialized class");
    if (!klass->allocate) vm_raise(vm, vm->errors.type, "allocator undefined for %s", class_text(vm, klass));
    return klass->allocate(vm, klass);
}
