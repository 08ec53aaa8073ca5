// Shortcuts through enter.c and arguments.c for the calls that programs make most. Each has exactly the effect of the
// general function that it falls back on. Private to the interpreter.
#pragma once

#include "interp/enter.h"
#include "interp/insn.h"
#include "object/array.h"
#include "scheduler/isolation.h"

enum { NOT_BOUND = -1 }; // in place of the number of slots that were set; nothing has been changed

// Binds arguments that suit a method or lambda which has no keywords and nothing after its rest parameter.
ALWAYS_INLINE int bind_strictly(VM *vm, Call *call, const Code *code) {
    if (call->keyword_names) return NOT_BOUND;
    if (LIKELY(code->direct_count == call->count)) return call->count;
    const Parameters *parameters = &code->parameters;
    int named = parameters->required + parameters->optional;
    int given = named + parameters->rest;
    if (!code->insns || call->has_keyword_hash || parameters->packs || block_slot(parameters) != given + 1 ||
        call->count < parameters->required || (call->count > named && !parameters->rest))
        return NOT_BOUND;

    Value *slots = call->base;
    check_value_stack(vm, vm->frame, slots + given + 2);
    if (parameters->rest) slots[given] = array_from(vm, slots + given, MAXIMUM(call->count - named, 0));
    for (int slot = call->count + 1; slot <= named; slot++) slots[slot] = UNDEFINED;
    if (!parameters->block) return given;
    if (call->block && (parameters->block_is_read || !is_frame_block(call->block)))
        call->block = block_to_proc(vm, call->block);
    slots[given + 1] = call->block ? call->block : NIL;
    return given + 1;
}

// Binds arguments to a proc that has only required parameters. Those that it leaves unset become nil.
ALWAYS_INLINE int bind_loosely(VM *vm, const Call *call, const Code *code) {
    int wanted = code->direct_count;
    if (wanted < 0 || call->keyword_names) return NOT_BOUND;
    if (LIKELY(wanted == call->count)) return wanted;
    if (code->parameters.packs) return NOT_BOUND;
    if (call->count != 1 || wanted == 0) return MINIMUM(call->count, wanted);
    if (!is_array(call->base[1])) return NOT_BOUND;
    const Array *array = as_array(call->base[1]);
    int given = (int)MINIMUM(array->length, (size_t)wanted);
    check_value_stack(vm, vm->frame, call->base + given + 1);
    for (int i = 0; i < given; i++) call->base[1 + i] = array->items[i];
    return given;
}

ALWAYS_INLINE Value push_frame_for(VM *vm, const Call *call, int given, FrameStart start) {
    start.slots = call->base;
    start.block = call->block;
    start.flags |= call->flags;
    push_code_frame(vm, vm->frame, given, start)->pc = start.code->insns;
    return FRAME_PUSHED;
}

ALWAYS_INLINE Value enter_block_quickly(VM *vm, Call *call, Value block, const BlockSetting *setting) {
    const Proc *proc = is_object(block) ? as_proc(block) : NULL;
    if (is_symbol(block) || (proc && proc->kind != PROC_CODE)) return enter_block(vm, call, block, setting);
    Code *code = proc ? proc->code : as_frame_block(block)->pc->code;
    Method *method = setting ? setting->method : NULL;
    uint32_t flags = method ? FRAME_LAMBDA | FRAME_METHOD_BODY : proc && proc->is_lambda ? FRAME_LAMBDA : 0;
    int given = flags ? bind_strictly(vm, call, code) : bind_loosely(vm, call, code);
    if (given == NOT_BOUND) return enter_block(vm, call, block, setting);

    Scope *outer = proc ? &proc->env->scope : &as_frame_block(block)->scope;
    call->base[0] = setting ? setting->self : scope_self(outer);
    return push_frame_for(vm, call, given,
                          (FrameStart){.outer = outer,
                                       .code = code,
                                       .method = method ? method : outer->method,
                                       .cref = setting && setting->cref ? setting->cref : outer->cref,
                                       .flags = flags});
}

ALWAYS_INLINE Value enter_method_quickly(VM *vm, Call *call, Method *method) {
    if (LIKELY(method->kind == METHOD_CODE)) {
        int given = bind_strictly(vm, call, method->code);
        if (given == NOT_BOUND) return enter_method(vm, call, method);
        return push_frame_for(vm, call, given,
                              (FrameStart){.code = method->code, .method = method, .cref = method->cref});
    }
    if (UNLIKELY(traces_builtins(vm))) return enter_method(vm, call, method);
    Value self = call->base[0];
    switch (method->kind) {
    case METHOD_BUILTIN: {
        if (call->keyword_names || !builtin_takes(method->builtin, call->count)) break;
        Args args = {call->base + 1, call->count, call->has_keyword_hash, call->block};
        return method->builtin->is_leaf ? method->builtin->function(vm, self, args)
                                        : call_builtin(vm, method, call->base, args);
    }
    case METHOD_PROC_CALL: return enter_block_quickly(vm, call, self, NULL);
    case METHOD_PROC:
        if (any_ractor_started(vm)) break;
        return enter_block_quickly(vm, call, method->proc, &(BlockSetting){.self = self, .method = method});
    case METHOD_READER: {
        if (call->count > 0 || !has_type(self, TYPE_INSTANCE) || any_ractor_started(vm)) break;
        int32_t position = shape_position(shape_of(vm, as_object(self)), method->field);
        return position < 0 ? NIL : as_instance(self)->fields[position];
    }
    default: break;
    }
    return enter_method(vm, call, method);
}
