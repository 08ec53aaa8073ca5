#include "interp/unwind.h"

#include "interp/enter.h"
#include "interp/error.h"
#include "interp/insn.h"
#include "interp/interrupt.h"

static void visit_jump(Visitor *visitor, Object *object) { visit_value(visitor, ((Jump *)object)->value); }

const TypeInfo jump_type = {visit_jump, NULL};

Value jump_new(VM *vm, JumpKind kind, Frame *target, Value value) {
    Jump *jump = heap_allocate(&vm->heap, TYPE_JUMP, NULL, sizeof(Jump));
    *jump = (Jump){jump->object, kind, target, value};
    return object_value(jump);
}

void vm_unwind(VM *vm, Value reason) {
    Context *context = vm->context;
    if (!context->catcher) panic("unwinding with nothing to stop it");
    context->unwinding = reason;
    _longjmp(context->catcher->buffer, 1);
}

static bool is_running(const VM *vm, const Frame *frame) { return frame >= vm->frame && frame < vm->context->root; }

static bool is_singleton_body(const Scope *scope) {
    return scope->code->kind == CODE_CLASS && scope->cref->klass->kind == KIND_SINGLETON;
}

static Value return_reason(VM *vm, Value value) {
    Scope *scope = &vm->frame->scope;
    bool is_evaluated_in_block = false; // such a `return` can end a method, but not a file
    while (!(scope->flags & FRAME_LAMBDA) && scope->code->kind != CODE_MAIN) {
        if (scope->outer) {
            is_evaluated_in_block |= scope->code->kind == CODE_EVAL && scope->outer->code->kind == CODE_BLOCK;
            scope = scope->outer;
        } else if (is_singleton_body(scope) && is_running(vm, scope_frame(scope))) {
            is_evaluated_in_block |= scope != &vm->frame->scope;
            scope = &frame_caller(scope_frame(scope))->scope;
        } else {
            break;
        }
    }
    Frame *target = scope_frame(scope);
    bool ends_file = scope->code->kind == CODE_TOP || scope->code->kind == CODE_MAIN;
    if (!is_running(vm, target) || scope->code->kind == CODE_CLASS || (ends_file && is_evaluated_in_block))
        raise_local_jump(vm, "unexpected return", SYM("return"), value);
    return jump_new(vm, JUMP_RETURN, target, value);
}

// The frame that passed the block must still be in that very call.
static Value break_reason(VM *vm, Value value) {
    Scope *scope = &vm->frame->scope;
    if (scope->flags & FRAME_LAMBDA) return jump_new(vm, JUMP_RETURN, vm->frame, value);
    Frame *target = scope_frame(scope->outer);
    const CallSite *site = is_running(vm, target) ? frame_info(target)->site : NULL;
    if (!site || site->call.block != scope->code) raise_local_jump(vm, "break from proc-closure", SYM("break"), value);
    return jump_new(vm, JUMP_BREAK, target, value);
}

Value throw_reason(VM *vm, ThrowKind kind, Value value) {
    return kind == THROW_RETURN ? return_reason(vm, value) : kind == THROW_BREAK ? break_reason(vm, value) : value;
}

static bool is_jump_to(Value reason, JumpKind kind, const Frame *frame) {
    return is_jump(reason) && as_jump(reason)->kind == kind && as_jump(reason)->target == frame;
}

// tracepoint.unwinding-value
static bool is_breaking_block(Value reason, const Frame *frame) {
    return is_jump(reason) && as_jump(reason)->kind == JUMP_BREAK &&
           as_jump(reason)->target->pc->code == frame->scope.code;
}

static bool enter_handler(Frame *frame, Value reason) {
    const Code *code = frame->scope.code;
    if (!code || (frame->scope.flags & FRAME_LEFT)) return false;
    for (uint32_t at = frame_info(frame)->region; at != 0; at = code->regions.items[at].outer) {
        const Region *region = &code->regions.items[at];
        if (region->kind == REGION_HANDLING || (region->kind == REGION_RESCUE && is_jump(reason))) continue;
        frame->scope.slots[code->locals.count + region->depth] = reason;
        frame->pc = code->insns + code->lowered->labels[region->handler];
        return true;
    }
    return false;
}

static void complete_call(Frame *frame, Value value) { frame->scope.slots[frame->pc++->result] = value; }

// tracing.silent-overflow
static bool leaves_silently(const VM *vm, Value reason) {
    return !is_jump(reason) && real_class_of(vm, reason) == vm->errors.system_stack && frame_is_ruby(vm->frame);
}

// A tracer that raises here starts unwinding afresh, from this same frame.
static void leave_frame(VM *vm, Value reason, Value value) {
    if (vm->traced_events && !leaves_silently(vm, reason)) trace_frame_exit(vm, value);
    pop_frame(vm);
}

static Value take_reason(VM *vm, size_t kept) {
    Value reason = vm->context->unwinding;
    vm->context->unwinding = FALSE;
    vm_release(vm, kept);
    return vm_keep(vm, reason);
}

typedef enum { UNWOUND_TO_RUBY, UNWOUND_TO_RETURN, UNWOUND_PAST_ENTRY } Unwound;

static Unwound unwind_frames(VM *vm, Value reason, Value *result) {
    for (;;) {
        Frame *frame = vm->frame;
        uint32_t flags = frame->scope.flags;
        if (is_jump_to(reason, JUMP_BREAK, frame)) {
            complete_call(frame, as_jump(reason)->value);
            return UNWOUND_TO_RUBY;
        }
        if (enter_handler(frame, reason)) {
            heap_collect_if_wanted(&vm->heap); // a long unwinding may pass no safepoint
            return UNWOUND_TO_RUBY;
        }

        bool returns = is_jump_to(reason, JUMP_RETURN, frame);
        *result = flags & FRAME_CONSTRUCTOR ? scope_self(&frame->scope) : returns ? as_jump(reason)->value : NIL;
        leave_frame(vm, reason, returns || is_breaking_block(reason, frame) ? as_jump(reason)->value : NIL);
        if (flags & FRAME_ENTRY) return returns ? UNWOUND_TO_RETURN : UNWOUND_PAST_ENTRY;
        if (returns) {
            complete_call(vm->frame, *result);
            return UNWOUND_TO_RUBY;
        }
    }
}

static NEVER_INLINE Value unwind_and_go_on(VM *vm, size_t kept) {
    for (;;) {
        Value reason = take_reason(vm, kept);
        Value result = NIL;
        Unwound unwound = unwind_frames(vm, reason, &result);
        vm_release(vm, kept);
        if (unwound == UNWOUND_PAST_ENTRY) {
            vm->context->catcher = vm->context->catcher->outer;
            vm_unwind(vm, reason);
        }
        if (unwound == UNWOUND_TO_RUBY) result = interpret(vm);
        if (result != UNDEFINED) return result;
    }
}

Value vm_execute(VM *vm) {
    Catcher catcher;
    catcher.outer = vm->context->catcher;
    vm->context->catcher = &catcher;
    vm->frame->scope.flags |= FRAME_ENTRY;
    const size_t kept = vm_kept(vm);

    Value result;
    if (_setjmp(catcher.buffer) != 0 || (result = interpret(vm)) == UNDEFINED) result = unwind_and_go_on(vm, kept);
    vm->context->catcher = catcher.outer;
    return safepoint_is_due(vm) ? interrupt_point_keeping(vm, result) : result;
}

Outcome vm_protect(VM *vm, Value (*body)(VM *vm, void *data), void *data) {
    Catcher catcher;
    catcher.outer = vm->context->catcher;
    vm->context->catcher = &catcher;
    const Frame *const frame = vm->frame;
    const size_t kept = vm_kept(vm);

    Outcome outcome;
    if (_setjmp(catcher.buffer) == 0) {
        outcome = (Outcome){body(vm, data), FALSE};
    } else {
        outcome = (Outcome){NIL, take_reason(vm, kept)};
        while (vm->frame < frame) leave_frame(vm, outcome.reason, NIL);
        vm_release(vm, kept);
    }
    vm->context->catcher = catcher.outer;
    return outcome;
}

Value vm_ensure(VM *vm, Value (*body)(VM *vm, void *data), void (*cleanup)(VM *vm, void *data), void *data) {
    Outcome outcome = vm_protect(vm, body, data);
    size_t kept = vm_kept(vm);
    vm_keep(vm, outcome.reason ? outcome.reason : outcome.value);
    cleanup(vm, data);
    vm_release(vm, kept);
    if (outcome.reason) vm_unwind(vm, outcome.reason);
    return outcome.value;
}

// The exception that the frame is handling, or UNDEFINED.
static Value handled_in(const Frame *frame) {
    const Code *code = frame->scope.code;
    if (!code) return frame->scope.flags & FRAME_HANDLING ? frame->scope.slots[0] : UNDEFINED;
    const InsnInfo *info = frame_info(frame);
    for (uint32_t at = info->region; at != 0; at = code->regions.items[at].outer) {
        const Region *region = &code->regions.items[at];
        if (region->kind != REGION_HANDLING || region->depth >= info->depth) continue;
        Value reason = frame->scope.slots[code->locals.count + region->depth];
        if (reason != NIL && !is_jump(reason)) return reason;
    }
    return UNDEFINED;
}

Value current_error(const VM *vm) {
    const Frame *frame = vm->frame;
    while (handled_in(frame) == UNDEFINED) frame++;                // the root frame ends the search
    if (!frame->scope.code && vm->context->occurrence) return NIL; // tracing.tracer-error-info
    return handled_in(frame);
}
