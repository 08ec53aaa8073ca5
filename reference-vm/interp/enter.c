#include "interp/enter.h"

#include "interp/convert.h"
#include "interp/error.h"
#include "interp/insn.h"
#include "object/array.h"
#include "object/edition.h"
#include "scheduler/isolation.h"

ALWAYS_INLINE Value push_first_frame(VM *vm, int given, FrameStart start) {
    if (UNLIKELY(!start.code->insns)) code_lower(vm, start.code);
    push_code_frame(vm, vm->frame, given, start)->pc = start.code->insns;
    return FRAME_PUSHED;
}

Value enter_code(VM *vm, int given, FrameStart start) { return push_first_frame(vm, given, start); }

ALWAYS_INLINE Value enter_with_arguments(VM *vm, Call *call, FrameStart start, bool loosely) {
    int given = call->count;
    if (!range_has(loosely ? start.code->as_proc : start.code->as_method, given) || has_keywords(call))
        given = bind_arguments(vm, call, start.code, start.method, loosely);
    start.slots = call->base;
    start.block = call->block;
    start.flags |= call->flags;
    return push_first_frame(vm, given, start);
}

// The error comes from inside the builtin, as it does for a Ruby method.
static NORETURN void refuse_arguments(VM *vm, const Call *call, Method *method, int minimum, int maximum) {
    push_native_frame(vm, method, call->base, call->count + 1, call->block);
    if (vm->traced_events & EVENT_C_CALL) trace_builtin_entry(vm);
    raise_arity_error(vm, call->count, minimum, maximum);
}

static Value enter_builtin(VM *vm, Call *call, Method *method) {
    const Builtin *builtin = method->builtin;
    gather_keywords(vm, call);
    if (!builtin_takes(builtin, call->count)) refuse_arguments(vm, call, method, builtin->minimum, builtin->maximum);
    Args args = {call->base + 1, call->count, call->has_keyword_hash, call->block};
    return can_skip_frame(vm, method) ? run_builtin(vm, method, call->base[0], args)
                                      : call_builtin(vm, method, call->base, args);
}

static Value access_field(VM *vm, const Method *method, const Value *base) {
    if (method->kind == METHOD_READER) return instance_variable_get(vm, base[0], method->field);
    check_frozen(vm, base[0]);
    instance_variable_set(vm, base[0], method->field, base[1]);
    return base[1];
}

static Value enter_accessor(VM *vm, Call *call, Method *method) {
    int count = method->kind == METHOD_WRITER;
    gather_keywords(vm, call);
    if (call->count != count) raise_arity_error(vm, call->count, count, count);
    if (!traces_builtins(vm)) return access_field(vm, method, call->base);
    push_native_frame(vm, method, call->base, count + 1, FALSE);
    if (vm->traced_events & EVENT_C_CALL) trace_builtin_entry(vm);
    Value result = access_field(vm, method, call->base);
    trace_frame_exit(vm, result);
    pop_frame(vm);
    return result;
}

static Value shift_argument(VM *vm, Call *call, const char *if_none) {
    gather_keywords(vm, call);
    if (call->count == 0) vm_raise(vm, vm->errors.argument, "%s", if_none);
    Value first = call->base[1];
    memmove(call->base + 1, call->base + 2, --call->count * sizeof(Value));
    if (call->count == 0) call->has_keyword_hash = false;
    return first;
}

static Value enter_send(VM *vm, Call *call) {
    gather_keywords(vm, call);
    if (call->count > 0 && !is_symbol(call->base[1])) {
        Frame *holder = push_native_frame(vm, NULL, call->base, call->count + 1, call->block);
        call->base[1] = symbol_value(expect_symbol(vm, call->base[1]));
        vm->frame = frame_caller(holder);
    }
    Symbol name = as_symbol(shift_argument(vm, call, "no method name given"));
    check_c_stack(vm);
    return enter_by_name(vm, call, name, false);
}

// A constructor's frame returns its self, which a method made of a Symbol's or a Method's Proc does not keep.
static bool keeps_self(const Method *method) {
    if (method->kind == METHOD_PROC) return as_proc(method->proc)->kind == PROC_CODE;
    return method->kind == METHOD_CODE || method->kind == METHOD_PRELUDE || method->kind == METHOD_BUILTIN;
}

static Value enter_new(VM *vm, Call *call) {
    Class *klass = as_class(call->base[0]);
    bool has_size = klass == vm->classes.array && call->count > 0 && is_fixnum(call->base[1]) &&
                    (uint64_t)as_fixnum(call->base[1]) - 1 < ARRAY_MOST_EMBEDDED; // so the items need no buffer
    Value object = call->base[0] =
        has_size ? object_value(array_with_capacity(vm, as_fixnum(call->base[1]))) : allocate_instance(vm, klass);
    Method *initialize = method_lookup(vm, class_of(vm, object), SYM("initialize")).method;
    if (initialize && keeps_self(initialize)) {
        call->flags |= FRAME_CONSTRUCTOR;
        return enter_method(vm, call, initialize) == FRAME_PUSHED ? FRAME_PUSHED : object;
    }
    gather_keywords(vm, call);
    push_native_frame(vm, NULL, call->base, call->count + 1, call->block);
    vm_call(vm, object, SYM("initialize"), (Args){call->base + 1, call->count, call->has_keyword_hash, call->block});
    pop_frame(vm);
    return object;
}

// `send` and `Proc#call` as ordinary builtins, for the edition that traces them (tracing.native-silent).
static Value enter_visibly(VM *vm, Call *call, Method *method) {
    gather_keywords(vm, call);
    if (method->kind == METHOD_SEND && call->count == 0) vm_raise(vm, vm->errors.argument, "no method name given");
    if (is_frame_block(call->base[0])) call->base[0] = block_to_proc(vm, call->base[0]);
    Args args = {call->base + 1, call->count, call->has_keyword_hash, call->block};
    push_native_frame(vm, method, call->base, call->count + 1, call->block);
    trace_builtin_entry(vm);
    Value result = method->kind == METHOD_SEND
                       ? vm_call(vm, call->base[0], expect_symbol(vm, args.at[0]), args_from(args, 1))
                       : vm_call_block(vm, call->base[0], args);
    trace_frame_exit(vm, result);
    pop_frame(vm);
    return result;
}

static bool is_traced_relay(const VM *vm) { return traces_builtins(vm) && edition_has(vm, SEND_AND_CALL_FIRE_EVENTS); }

Value enter_method(VM *vm, Call *call, Method *method) {
    switch ((MethodKind)method->kind) {
    case METHOD_PRELUDE: method_prepare(vm, method); return enter_method(vm, call, method);
    case METHOD_CODE:
        return enter_with_arguments(vm, call,
                                    (FrameStart){.code = method->code, .method = method, .cref = method->cref}, false);
    case METHOD_BUILTIN: return enter_builtin(vm, call, method);
    case METHOD_READER:
    case METHOD_WRITER: return enter_accessor(vm, call, method);
    case METHOD_PROC:
        if (any_ractor_started(vm)) isolate_method_body(vm, method->proc);
        return enter_block(vm, call, method->proc, &(BlockSetting){.self = call->base[0], .method = method});
    case METHOD_SEND: return is_traced_relay(vm) ? enter_visibly(vm, call, method) : enter_send(vm, call);
    case METHOD_PROC_CALL:
        return is_traced_relay(vm) ? enter_visibly(vm, call, method) : enter_block(vm, call, call->base[0], NULL);
    case METHOD_NEW: return enter_new(vm, call);
    case METHOD_UNDEFINED:
    case METHOD_INHERITED: break;
    }
    panic("a lookup returned a method that cannot be called");
}

Value enter_missing(VM *vm, Call *call, Symbol name, Missing why) {
    name = symbol_for_programs(name);
    gather_keywords(vm, call);
    Method *handler = method_lookup(vm, class_of(vm, call->base[0]), SYM("method_missing")).method;
    if (!handler || is_default_method_missing(vm, handler) || name == SYM("method_missing")) {
        raise_missing_method(vm, call->base[0], name, why, array_from(vm, call->base + 1, call->count));
    }
    check_value_stack(vm, vm->frame, call->base + call->count + 2);
    memmove(call->base + 2, call->base + 1, call->count++ * sizeof(Value));
    call->base[1] = symbol_value(name);
    vm->context->missing = why;
    check_c_stack(vm);
    volatile Value result = enter_method(vm, call, handler); // as a tail call it could go round for ever through `send`
    return result;
}

Value enter_by_name(VM *vm, Call *call, Symbol name, bool only_public) {
    Lookup found = method_lookup(vm, class_of(vm, call->base[0]), name);
    if (!found.method) return enter_missing(vm, call, name, MISSING_METHOD);
    if (only_public && found.visibility != VISIBILITY_PUBLIC)
        return enter_missing(vm, call, name, missing_for(found.visibility));
    return enter_method(vm, call, found.method);
}

static Value enter_symbol(VM *vm, Call *call, Value name) {
    call->base[0] = shift_argument(vm, call, "no receiver given");
    check_c_stack(vm);
    return enter_by_name(vm, call, as_symbol(name), true);
}

Value enter_block(VM *vm, Call *call, Value block, const BlockSetting *setting) {
    if (!has_keywords(call) && !call->flags) {
        Frame *frame = enter_block_directly(vm, vm->frame, call->base, call->count, block, call->block,
                                            setting ? setting->method : NULL);
        if (frame) {
            if (setting) frame->scope.slots[0] = setting->self;
            if (setting && setting->cref) frame->scope.cref = setting->cref;
            frame->pc = frame->scope.code->insns;
            return FRAME_PUSHED;
        }
    }
    if (is_symbol(block)) return enter_symbol(vm, call, block);
    const Proc *proc = is_frame_block(block) ? NULL : as_proc(block);
    if (proc && proc->kind == PROC_SYMBOL) return enter_symbol(vm, call, proc->target);
    if (proc && proc->kind == PROC_METHOD) {
        call->base[0] = proc->target;
        check_c_stack(vm);
        return enter_method(vm, call, proc->method);
    }
    Scope *outer = proc ? &proc->env->scope : &as_frame_block(block)->scope;
    FrameStart start = {.outer = outer, .code = block_code(block), .method = outer->method, .cref = outer->cref};
    if (proc && proc->is_lambda) start.flags = FRAME_LAMBDA;
    if (setting && setting->cref) start.cref = setting->cref;
    if (setting && setting->method) {
        start.method = setting->method;
        start.flags = FRAME_LAMBDA | FRAME_METHOD_BODY;
    }
    call->base[0] = setting ? setting->self : scope_self(outer);
    size_t kept = vm_kept(vm);
    if (proc) vm_keep(vm, block); // binding may call to_ary, and nothing else need hold the Proc
    Value outcome = enter_with_arguments(vm, call, start, !start.flags);
    vm_release(vm, kept);
    return outcome;
}

void enter_class_body(VM *vm, Value *base, Class *klass, Code *code) {
    base[0] = object_value(klass);
    enter_code(vm, 0,
               (FrameStart){.slots = base, .code = code, .cref = cref_new(vm, klass, vm->frame->scope.cref, false)});
}
