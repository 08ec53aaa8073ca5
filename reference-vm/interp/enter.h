// Entering methods and blocks. Private to the interpreter; C code elsewhere uses call.h.
#pragma once

#include "interp/call.h"
#include "interp/insn.h"
#include "object/array.h"

// What entering returns when the interpreter has a new frame to run, in place of a result.
#define FRAME_PUSHED UNDEFINED

// A call whose receiver and arguments are on the value stack.
typedef struct {
    Value *base; // the receiver, with the arguments after it
    int count;
    bool has_keyword_hash; // as its last argument: not empty, and the callee's to keep
    Value keyword_names;   // an Array that names its last arguments, or FALSE
    Value block;
    uint32_t flags; // for the new frame
} Call;

static inline bool has_keywords(const Call *call) { return call->keyword_names || call->has_keyword_hash; }

typedef struct {
    Value *slots;
    Scope *outer;
    Code *code;
    Method *method;
    Cref *cref;
    Value block;
    uint32_t flags;
} FrameStart;

// The code is lowered, and the first `given` locals are set.
ALWAYS_INLINE Frame *push_code_frame(VM *vm, Frame *caller, int given, FrameStart start) {
    check_value_stack(vm, caller, start.slots + start.code->slot_count);
    size_t locals = start.code->locals.count;
    const Value *fresh = start.code->fresh_locals;
    for (size_t slot = given + 1; slot < locals; slot++) start.slots[slot] = fresh[slot];
    Frame *frame = vm->frame = caller - 1; // its fields come last, so that the caller need not read them back
    frame->scope.slots = start.slots;
    frame->scope.outer = start.outer;
    frame->scope.code = start.code;
    frame->scope.method = start.method;
    frame->scope.cref = start.cref;
    frame->scope.block = start.block;
    frame->scope.flags = start.flags;
    return frame;
}

// Binds `|item, *__all|`.
ALWAYS_INLINE int pack_arguments(VM *vm, Value *base, int count) {
    if (count == 1) return 1;
    check_value_stack(vm, vm->frame, base + 3);
    base[2] = array_from(vm, base + 1, count);
    base[1] = count == 0 ? NIL : base[2];
    return 2;
}

// How many locals the arguments set where they stand, or -1 if they need binding. A proc whose parameters are all
// required drops what is too much for it, has nil for what is missing, and takes one Array apart.
ALWAYS_INLINE int take_as_proc(VM *vm, const Code *code, Value *base, int count) {
    if (LIKELY(range_has(code->as_proc, count))) return count;
    const Parameters *parameters = &code->parameters;
    int required = parameters->required;
    if (!code->insns || count < 0) return -1;
    if (parameters->packs) return pack_arguments(vm, base, count);
    if (block_slot(parameters) != required + 1) return -1;
    if (count != 1) return MINIMUM(count, required);
    if (required == 0) return 0;
    if (!is_array(base[1])) return -1;
    const Array *array = as_array(base[1]);
    check_value_stack(vm, vm->frame, base + required);
    for (int i = 0; i < required; i++) base[1 + i] = (size_t)i < array->length ? array->items[i] : NIL;
    return required;
}

// Enters a block whose plain arguments need no binding, or returns NULL. `body_of` is the method that it is, or NULL.
ALWAYS_INLINE Frame *enter_block_directly(VM *vm, Frame *caller, Value *base, int count, Value block, Value its_block,
                                          Method *body_of) {
    FrameStart start = {.slots = base, .block = its_block, .flags = body_of ? FRAME_LAMBDA | FRAME_METHOD_BODY : 0};
    if (LIKELY(is_frame_block(block))) {
        start.outer = &as_frame_block(block)->scope;
        start.code = as_frame_block(block)->pc->code;
    } else if (is_object(block) && as_proc(block)->kind == PROC_CODE) {
        start.outer = &as_proc(block)->env->scope;
        start.code = as_proc(block)->code;
        if (as_proc(block)->is_lambda) start.flags |= FRAME_LAMBDA;
    } else {
        return NULL;
    }
    int given = !start.flags                              ? take_as_proc(vm, start.code, base, count)
                : range_has(start.code->as_method, count) ? count
                                                          : -1;
    if (UNLIKELY(given < 0)) return NULL;
    if (!body_of) base[0] = scope_self(start.outer);
    start.method = body_of ? body_of : start.outer->method;
    start.cref = start.outer->cref;
    return push_code_frame(vm, caller, given, start);
}

// push_code_frame() from outside the dispatch loop, for code that need not be lowered yet.
Value enter_code(VM *vm, int given, FrameStart start);

Value enter_method(VM *vm, Call *call, Method *method);
Value enter_missing(VM *vm, Call *call, Symbol name, Missing why);
Value enter_by_name(VM *vm, Call *call, Symbol name, bool only_public);
Value enter_block(VM *vm, Call *call, Value block, const BlockSetting *setting);
void enter_class_body(VM *vm, Value *base, Class *klass, Code *code);

// Runs the frame that was just pushed until it returns.
Value vm_execute(VM *vm);

// arguments.c
// Puts the arguments into the parameters' slots, and returns how many slots that is. A proc takes them loosely.
int bind_arguments(VM *vm, Call *call, Code *code, Method *method, bool loosely);
bool spreads_one_array(const VM *vm, const Parameters *parameters); // when a proc is given nothing else
void gather_keywords(VM *vm, Call *call);                           // turns named keywords into a Hash

static inline bool builtin_takes(const Builtin *builtin, int count) {
    return count >= builtin->minimum && (count <= builtin->maximum || builtin->maximum == MANY);
}

// tracing.suspended: not while a tracer runs.
static inline bool traces_builtins(const VM *vm) {
    return (vm->traced_events & (EVENT_C_CALL | EVENT_C_RETURN)) && !vm->context->occurrence;
}

static inline bool can_skip_frame(const VM *vm, const Method *method) {
    return method->builtin->is_leaf && !traces_builtins(vm);
}

// The compiler passes Args by copying its first two words at once, which stalls the processor unless they were also
// stored at once.
ALWAYS_INLINE Value run_builtin(VM *vm, const Method *method, Value self, Args args) {
#ifdef __x86_64__
    uint64_t __attribute__((vector_size(16)))
    head = {(uintptr_t)args.at, (uint32_t)args.count | (uint64_t)args.keywords << 32};
    Args whole;
    memcpy(&whole, &head, sizeof head);
    whole.block = args.block;
    return method->builtin->function(vm, self, whole);
#else
    return method->builtin->function(vm, self, args);
#endif
}

ALWAYS_INLINE Value call_builtin(VM *vm, Method *method, Value *base, Args args) {
    Frame *frame = push_native_frame(vm, method, base, args.count + 1, args.block);
    Context *context = vm->context;
    size_t kept = context->kept.count;
    if (UNLIKELY(vm->traced_events & EVENT_C_CALL) && traces_builtins(vm)) trace_builtin_entry(vm);
    Value result = run_builtin(vm, method, base[0], args);
    if (UNLIKELY(vm->traced_events & EVENT_C_RETURN) && traces_builtins(vm)) trace_frame_exit(vm, result);
    context->kept.count = kept;
    vm->frame = frame_caller(frame);
    return result;
}
