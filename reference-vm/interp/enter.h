// Entering methods and blocks. Private to the interpreter; C code elsewhere uses call.h.
#pragma once

#include "interp/call.h"
#include "interp/trace.h"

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
    Frame *frame = caller - 1;
    frame->scope.slots = start.slots;
    frame->scope.outer = start.outer;
    frame->scope.code = start.code;
    frame->scope.method = start.method;
    frame->scope.cref = start.cref;
    frame->scope.block = start.block;
    frame->scope.flags = start.flags;
    size_t locals = start.code->locals.count;
    for (size_t slot = given + 1; slot < locals; slot++) start.slots[slot] = NIL;
    return vm->frame = frame;
}

// The same from outside the dispatch loop, for code that need not be lowered yet.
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
void gather_keywords(VM *vm, Call *call); // turns named keywords into a Hash

static inline bool builtin_takes(const Builtin *builtin, int count) {
    return count >= builtin->minimum && (count <= builtin->maximum || builtin->maximum == MANY);
}

static inline bool traces_builtins(const VM *vm) { return vm->traced_events & (EVENT_C_CALL | EVENT_C_RETURN); }
static inline bool can_skip_frame(const VM *vm, const Method *method) {
    return method->builtin->is_leaf && !traces_builtins(vm);
}

ALWAYS_INLINE Value call_builtin(VM *vm, Method *method, Value *base, Args args) {
    Frame *frame = push_native_frame(vm, method, base, args.count + 1, args.block);
    Context *context = vm->context;
    size_t kept = context->kept.count;
    if (UNLIKELY(vm->traced_events & EVENT_C_CALL)) trace_builtin_entry(vm);
    Value result = method->builtin->function(vm, base[0], args);
    if (UNLIKELY(vm->traced_events & EVENT_C_RETURN)) trace_frame_exit(vm, result);
    context->kept.count = kept;
    vm->frame = frame_caller(frame);
    return result;
}
