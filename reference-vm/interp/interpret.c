// The dispatch loop, and the vocabulary that insns.def is written in. Calls from Ruby to Ruby stay inside the loop.
#include "interp/convert.h"
#include "interp/define.h"
#include "interp/enter.h"
#include "interp/insn.h"
#include "interp/interrupt.h"
#include "interp/variable.h"
#include "object/array.h"
#include "object/hash.h"
#include "object/number.h"
#include "object/string.h"
#include "scheduler/isolation.h"

ALWAYS_INLINE Scope *scope_outward(Frame *frame, int64_t levels) {
    Scope *scope = &frame->scope;
    for (; levels > 0; levels--) scope = scope->outer;
    return scope;
}

ALWAYS_INLINE void store_in_scope(VM *vm, Scope *scope, int slot, Value value) {
    if (scope->flags & FRAME_ESCAPED) env_barrier(vm, scope->env);
    scope->slots[slot] = value;
}

// A hint on a whole condition does not reach its parts, and the compiler takes any `==` to be false.
ALWAYS_INLINE bool is_likely_object(Value value) { return LIKELY((value & 7) == 0) && LIKELY(value != FALSE); }

ALWAYS_INLINE bool has_shape(Value value, uint32_t shape) {
    return is_likely_object(value) && LIKELY(as_object(value)->shape == shape);
}

// A field that is being added must fit in the object itself.
ALWAYS_INLINE bool can_set_field(Value self, ShapeCache shapes, uint32_t position) {
    return has_shape(self, shapes.before) && LIKELY(!is_frozen(self)) &&
           (LIKELY(position < as_object(self)->extra) || shapes.after == shapes.before);
}

ALWAYS_INLINE bool is_cached_instance(const CallSite *site, Value receiver) {
    return has_shape(receiver, site->shape) && LIKELY(as_object(receiver)->klass->serial == site->cache.key);
}

ALWAYS_INLINE bool is_exactly(Value value, const Class *klass) {
    return is_likely_object(value) && LIKELY(as_object(value)->klass == klass);
}
ALWAYS_INLINE bool is_simple_key(const VM *vm, Value key) {
    return !is_object(key) || as_object(key)->klass == vm->classes.string;
}

// For operands that are not both fixnums.
ALWAYS_INLINE bool as_doubles(Value left, Value right, double *x, double *y) {
    if (LIKELY(both_flonums(left, right))) {
        *x = as_flonum(left);
        *y = as_flonum(right);
        return true;
    }
    if (!(is_fixnum(left) || is_float(left)) || !(is_fixnum(right) || is_float(right))) return false;
    *x = is_fixnum(left) ? (double)as_fixnum(left) : as_float(left);
    *y = is_fixnum(right) ? (double)as_fixnum(right) : as_float(right);
    return true;
}

ALWAYS_INLINE bool is_small_number(Value value) { return is_fixnum(value) || is_flonum(value); }

// Returns false if it takes a method to tell whether they are equal.
ALWAYS_INLINE bool compare_simply(const VM *vm, Value left, Value right, bool *equal) {
    *equal = left == right;
    if (LIKELY(both_fixnums(left, right)) || both_flonums(left, right)) return true;
    if (!is_object(left)) return !is_small_number(left) || (!is_object(right) && !is_small_number(right));
    if (as_object(left)->klass != vm->classes.string) return false;
    if (is_string(right) && !*equal)
        *equal = as_string(left)->length == as_string(right)->length && string_equal(as_string(left), as_string(right));
    return is_string(right) || !is_object(right);
}

// The first of the greatest (for a `sign` of 1) or least values, or UNDEFINED unless all are fixnums or all flonums.
ALWAYS_INLINE Value simple_extreme(const Value *values, int64_t count, int sign) {
    Value best = values[0];
    for (const Value *value = values + 1; value < values + count; value++) {
        if (both_fixnums(*value, best)) best = ORDER((int64_t)*value, (int64_t)best) == sign ? *value : best;
        else if (both_flonums(*value, best)) best = ORDER(as_flonum(*value), as_flonum(best)) == sign ? *value : best;
        else return UNDEFINED;
    }
    return best;
}

ALWAYS_INLINE Value *place_arguments(Value *slots, const CallSite *site, Value receiver, Value last) {
    Value *base = slots + site->base;
    base[site->call.count] = last;
    base[0] = receiver;
    return base;
}

ALWAYS_INLINE Value *place_operands(Value *slots, const Insn *insn) {
    const CallSite *site = insn->site;
    Value receiver = slots[insn->first];
    if (site->call.count == 0) return place_arguments(slots, site, receiver, receiver);
    Value second = insn->second == SLOT_CONSTANT ? insn->value : slots[insn->second];
    Value last = site->call.count == 2 ? slots[insn->third] : second;
    slots[site->base + 1] = second;
    return place_arguments(slots, site, receiver, last);
}

// The block that a call passes, or UNDEFINED if its operand has to be converted.
ALWAYS_INLINE Value block_passed(const VM *vm, const Frame *frame, const Insn *insn, const Value *base) {
    if (!(insn->site->call.flags & CALL_BLOCK_ARGUMENT)) return insn->code ? frame_block(frame) : FALSE;
    Value operand = base[insn->site->call.count + 1];
    if (is_symbol(operand))
        return vm->interpreter->to_proc_is_redefined || frame->scope.cref->refinements != NIL ? UNDEFINED : operand;
    return operand == NIL ? FALSE : is_frame_block(operand) || is_proc(operand) ? operand : UNDEFINED;
}

// Enters a method, moving the site's keywords from the end of the arguments to the slots that it has learned.
ALWAYS_INLINE Frame *enter_with_keywords(VM *vm, Frame *caller, const CallSite *site, FrameStart start) {
    Value keywords[MOST_DIRECT_KEYWORDS];
    int count = site->keyword_count;
    int positional = site->call.count - count;
    for (int i = 0; i < count; i++) keywords[i] = start.slots[1 + positional + i];
    Frame *frame = push_code_frame(vm, caller, positional, start);
    for (int i = 0; i < count; i++) start.slots[site->keyword_slots[i]] = keywords[i];
    return frame;
}

#ifdef RUBRIC_SWITCH_DISPATCH
#define DISPATCH(handler_)  \
    do {                    \
        handler = handler_; \
        goto dispatch;      \
    } while (0)
intptr_t insn_handler(InsnOp op) { return op; }
#else
#define DISPATCH(handler) goto *(void *)(handler)
static const void *const *handlers;
intptr_t insn_handler(InsnOp op) {
    if (UNLIKELY(!handlers)) interpret(NULL);
    return (intptr_t)handlers[op];
}
#endif

#define RUN(op) DISPATCH(insn_handler(op))
#define FALL_BACK(name) goto insn_##name

#define GO_TO(insn)            \
    do {                       \
        pc = (insn);           \
        DISPATCH(pc->handler); \
    } while (0)

#define JUMP(insn)                                        \
    do {                                                  \
        Insn *to = (insn);                                \
        if (to <= pc && UNLIKELY(safepoint_is_due(vm))) { \
            frame->pc = to;                               \
            vm_interrupt_point(vm);                       \
        }                                                 \
        GO_TO(to);                                        \
    } while (0)

// Goes on in whatever frame is innermost now.
#define RESUME()                    \
    do {                            \
        frame = vm->frame;          \
        slots = frame->scope.slots; \
        GO_TO(frame->pc);           \
    } while (0)

// Ends a call instruction whose receiver was at `base`.
#define RETURNED(base, value_)                                                                   \
    do {                                                                                         \
        Value returned = (value_);                                                               \
        if (UNLIKELY(safepoint_is_due(vm))) returned = interrupt_after_call(vm, base, returned); \
        slots[pc->result] = returned;                                                            \
        GO_TO(pc + 1);                                                                           \
    } while (0)

#define LEAVE(value)                                                               \
    do {                                                                           \
        uint32_t flags = frame->scope.flags;                                       \
        if (UNLIKELY(flags & (FRAME_ENTRY | FRAME_CONSTRUCTOR | FRAME_ESCAPED))) { \
            if (flags & FRAME_CONSTRUCTOR) value = slots[0];                       \
            if (flags & FRAME_ESCAPED) env_close(vm, frame->scope.env);            \
            if (flags & FRAME_ENTRY) {                                             \
                vm->frame = frame_caller(frame);                                   \
                return value;                                                      \
            }                                                                      \
        }                                                                          \
        Value *base = slots;                                                       \
        vm->frame = frame = frame_caller(frame);                                   \
        pc = frame->pc;                                                            \
        slots = frame->scope.slots;                                                \
        RETURNED(base, value);                                                     \
    } while (0)

#define CALLED(base, outcome_)                 \
    do {                                       \
        Value outcome = (outcome_);            \
        if (outcome == FRAME_PUSHED) RESUME(); \
        RETURNED(base, outcome);               \
    } while (0)

#define METHOD_START(base, method_, block_, flags_) \
    ((FrameStart){.slots = (base),                  \
                  .code = (method_)->code,          \
                  .method = (method_),              \
                  .cref = (method_)->cref,          \
                  .block = (block_),                \
                  .flags = (flags_)})

#define ENTER_METHOD(base, method, given, block, flags) \
    ENTERED(base, push_code_frame(vm, frame, given, METHOD_START(base, method, block, flags)))

#define LITERAL_BLOCK() (pc->code ? frame_block(frame) : FALSE)

#define ENTERED(base, frame_)            \
    do {                                 \
        frame = (frame_);                \
        slots = (base);                  \
        GO_TO(frame->scope.code->insns); \
    } while (0)

// Makes the call if its arguments need no binding, and otherwise goes on.
#define CALL_IF_PLAIN(method, base, count, block)                                                \
    do {                                                                                         \
        if ((method)->code && range_has((method)->code->as_method, count))                       \
            ENTER_METHOD(base, method, count, block, 0);                                         \
        if ((method)->kind == METHOD_BUILTIN && builtin_takes((method)->builtin, count)) {       \
            Args args = {(base) + 1, count, false, block};                                       \
            RETURNED(base, can_skip_frame(vm, method) ? run_builtin(vm, method, (base)[0], args) \
                                                      : call_builtin(vm, method, base, args));   \
        }                                                                                        \
        if ((method)->kind == METHOD_READER && (count) == 0 && !traces_builtins(vm))             \
            RETURNED(base, instance_variable_get(vm, (base)[0], (method)->field));               \
    } while (0)

// Calls the method that the site has for the receiver's class, or leaves the call to `general`.
#define SEND_CACHED(site, base, block, general)                                                \
    do {                                                                                       \
        Method *method = site_method(site, class_of(vm, (base)[0])->serial);                   \
        int count = (site)->direct_count;                                                      \
        if (LIKELY(method && (block) != UNDEFINED)) CALL_IF_PLAIN(method, base, count, block); \
        CALLED(base, general(vm, pc));                                                         \
    } while (0)

#define FLOAT_ARITHMETIC(result, left, operator, right)                                                  \
    do {                                                                                                 \
        double x = 0, y = 0;                                                                             \
        if (UNLIKELY(!as_doubles(left, right, &x, &y))) FALL_BACK(send_operator);                        \
        if (LIKELY(flonum_encode(x operator y, &(result)))) break;                                       \
        if (__builtin_isnan(x operator y)) FALL_BACK(send_operator); /* whose sign the method settles */ \
        frame->pc = pc;                                                                                  \
        (result) = float_on_heap(vm, x operator y);                                                      \
    } while (0)

#define COMPARE(truth, left, operator, right)                                                    \
    do {                                                                                         \
        if (LIKELY(both_fixnums(left, right))) truth = (int64_t)(left) operator(int64_t)(right); \
        else if (both_flonums(left, right)) truth = as_flonum(left) operator as_flonum(right);   \
        else FALL_BACK(send_operator);                                                           \
    } while (0)

static NEVER_INLINE Value interrupt_after_call(VM *vm, Value *base, Value result) {
    clear_leftovers(vm, base);
    return interrupt_point_keeping(vm, result);
}

Value interpret(VM *vm) {
#ifdef RUBRIC_SWITCH_DISPATCH
    intptr_t handler;
#else
#define ADDRESS(name) &&insn_##name,
    static const void *const addresses[] = {EACH_INSN(ADDRESS)};
    if (UNLIKELY(!vm)) {
        handlers = addresses;
        return NIL;
    }
#endif
    Frame *frame;
    Value *slots;
    Insn *pc;
    RESUME();

#ifdef RUBRIC_SWITCH_DISPATCH
#define CASE(name) \
    case INSN_##name: goto insn_##name;
dispatch:
    switch (handler) {
        EACH_INSN(CASE)
    default: panic("no instruction %d", (int)handler);
    }
#endif

#include "insns.gen.inc"
}
