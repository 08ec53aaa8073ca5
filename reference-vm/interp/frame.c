#include "interp/frame.h"

#include "interp/insn.h"

void context_init(Context *context, void *memory, size_t bytes, const char *stack_end) {
    Frame *root = (Frame *)((char *)memory + bytes) - 1;
    *context = (Context){.values = memory, .root = root, .frame = root, .stack_limit = stack_end + STACK_SPARE_BYTES};
    *root = (Frame){.scope = {.slots = memory, .count = 1, .flags = FRAME_HANDLING}};
    context->values[0] = NIL;
}

void context_release(Context *context) { free(context->kept.items); }

void context_abandon(VM *vm, Context *context) {
    for (; context->frame < context->root; context->frame++) {
        if (scope_env(&context->frame->scope)) env_close(vm, context->frame->scope.env);
    }
    context->kept.count = 0;
}

void scope_visit(Visitor *visitor, const Scope *scope) {
    visit_object(visitor, scope->method);
    visit_value(visitor, scope->block);
    if (!scope->code) return;
    visit_object(visitor, scope->code);
    visit_object(visitor, scope->cref);
    if (scope->outer) visit_object(visitor, scope_env(scope->outer));
    if (scope->flags & FRAME_HAS_SPECIALS) visit_values(visitor, scope->specials, COUNT_OF(scope->specials));
}

// Only the stack slots that the current instruction still needs are visited, and of those none that the callee has
// taken.
static void visit_frame(Visitor *visitor, const Frame *frame, const Value *callee_slots) {
    const Scope *scope = &frame->scope;
    scope_visit(visitor, scope);
    visit_object(visitor, scope_env(scope));
    if (!scope->code) {
        visit_values(visitor, scope->slots, scope->count);
        return;
    }
    visit_values(visitor, scope->slots, scope->code->locals.count);
    const InsnInfo *info = frame_info(frame);
    const Value *stack = scope->slots + scope->code->locals.count;
    for (uint32_t i = 0; i < info->depth && stack + i < callee_slots; i++) {
        if (!slot_is_unset(info, i)) visit_value(visitor, stack[i]);
    }
}

void context_visit(Visitor *visitor, const Context *context) {
    const Frame *innermost = context_frame(vm_of_heap(visitor->heap), context);
    for (const Frame *frame = innermost; frame <= context->root; frame++) {
        visit_frame(visitor, frame, frame == innermost ? (const Value *)frame : frame[-1].scope.slots);
    }
    visit_values(visitor, context->kept.items, context->kept.count);
    visit_value(visitor, context->unwinding);
}

int32_t frame_line(const Frame *frame) {
    return frame->scope.code->lowered ? frame_info(frame)->line : frame->scope.code->first_line;
}

bool frame_is_yielding(const Frame *frame) { return frame->pc->op == INSN_yield || frame->pc->op == INSN_yield_one; }

// The prelude stands in for C, whose inner workings cannot be seen. Enumerable's calls to `each` can: they are dynamic
// in C too.
bool frame_is_hidden(Frame *frame) {
    const Code *code = frame->scope.code;
    const Method *method = frame->scope.method;
    if (code && !code->is_builtin) return false;
    if (!method || method->visibility == VISIBILITY_INTERNAL || (code && code->kind != CODE_METHOD)) return true;
    const Frame *caller = frame_caller(frame);
    if (!caller->scope.code || !caller->scope.code->is_builtin) return false;
    const Method *outer = caller->scope.method;
    if (method->name == SYM("each") && outer && outer->home->kind == KIND_MODULE) return false;
    const CallSite *site = frame_info(caller)->site;
    return site && site->call.name == method->name;
}

Frame *push_error_frame(VM *vm, Value error) {
    Frame *frame = push_native_frame(vm, NULL, stack_top(vm->frame), 1, FALSE);
    frame->scope.slots[0] = error;
    frame->scope.flags = FRAME_HANDLING;
    return frame;
}

void pop_frame(VM *vm) {
    Frame *frame = vm->frame++;
    if (frame->scope.flags & FRAME_ESCAPED) env_close(vm, frame->scope.env);
    clear_leftovers(vm, frame->scope.slots);
}
