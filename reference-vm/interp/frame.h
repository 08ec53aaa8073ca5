// Frames, the contexts that stack them, and the scopes that outlive them.
//
// A context's values grow up from one end of its memory and its frames grow down from the other. A call's receiver and
// arguments become the callee's first slots where they stand. Locals stay in the frame for as long as it lives, even if
// a Proc or Binding captures them: their Env points into the stack, and takes a copy only when the frame ends.
#pragma once

#include <setjmp.h>

#include "compiler/code.h"
#include "object/method.h"

typedef struct Env Env;
typedef struct Insn Insn;

enum {
    FRAME_ENTRY = 1 << 0,       // called from C
    FRAME_CONSTRUCTOR = 1 << 1, // `initialize` under `new`: it returns self
    FRAME_ESCAPED = 1 << 2,     // it has an Env
    FRAME_LAMBDA = 1 << 3,
    FRAME_METHOD_BODY = 1 << 4, // a block under define_method
    FRAME_LEFT = 1 << 5,        // its last events have fired, and its handlers are done with
    FRAME_HAS_SPECIALS = 1 << 6,
    FRAME_HANDLING = 1 << 7, // a native frame whose slot 0 is `$!`
};

// What code sees: its variables and its surroundings.
typedef struct Scope {
    Value *slots; // self, the locals, and in a frame the stack
    struct Scope *outer;
    Code *code;     // NULL in a native frame
    Method *method; // NULL outside of methods
    Cref *cref;
    Value block;
    uint32_t flags;
    uint32_t count;    // of a native frame's slots
    Env *env;          // valid with FRAME_ESCAPED
    Value specials[2]; // valid with FRAME_HAS_SPECIALS
} Scope;

struct Frame {
    Scope scope;
    Insn *pc; // the instruction that is running, brought up to date before anything can look
};

struct Env {
    Object object;
    Scope scope;
    Frame *frame;            // NULL once the frame has ended
    struct Context *context; // of that frame
    Value *storage;
    Value embedded[];
};

// A place that unwinding can longjmp to.
typedef struct Catcher {
    jmp_buf buffer;
    struct Catcher *outer;
} Catcher;

// The stacks of one fiber.
typedef struct Context {
    Value *values;
    Frame *root;  // a native frame that is never popped
    Frame *frame; // the innermost one, while another context runs
    Catcher *catcher;
    const char *stack_limit; // of the C stack, with room to spare for reporting that
    VECTOR(Value) kept;
    Value unwinding;                     // the exception or Jump in flight
    int missing;                         // why the latest call to method_missing was made: a Missing
    const struct Occurrence *occurrence; // the trace event that it is handling, or NULL
    const Frame *outermost_guard;        // see guard_recursion(); it may have ended, or be NULL
    Value owner;                         // the object that visits this context, or FALSE if it is a root
} Context;

enum { CONTEXT_BYTES = 2 << 20, STACK_SPARE_BYTES = 192 << 10 };

// `memory` is for values and frames. The C stack's lowest address is `stack_end`.
void context_init(Context *context, void *memory, size_t bytes, const char *stack_end);
void context_release(Context *context);
Context *main_context(const VM *vm);

// Ends the frames of a context that will never run again, without unwinding, so that its memory can go.
void context_abandon(VM *vm, Context *context);

// Frames are written without a barrier, so the owner must be visited as a root while the context runs, and have
// write_barrier() called on it when it stops running.
void context_visit(Visitor *visitor, const Context *context);

static inline Frame *context_frame(const VM *vm, const Context *context) {
    return context == vm->context ? vm->frame : context->frame;
}
static inline Frame *frame_caller(Frame *frame) { return frame + 1; }

// From the innermost frame outward, without the root.
#define EACH_FRAME(frame, vm, context) \
    for (Frame *frame = context_frame(vm, context); (frame) < (context)->root; (frame)++)

void scope_visit(Visitor *visitor, const Scope *scope); // all but its slots

static inline Value scope_self(const Scope *scope) { return scope->slots[0]; }
static inline Env *scope_env(const Scope *scope) { return scope->flags & FRAME_ESCAPED ? scope->env : NULL; }

// The scope of the method, class body or file that a block or an eval belongs to.
static inline Scope *scope_home(Scope *scope) {
    while (scope->outer) scope = scope->outer;
    return scope;
}

// NULL if it has ended.
static inline Frame *scope_frame(Scope *scope) { return scope_env(scope) ? scope->env->frame : (Frame *)scope; }

static inline bool frame_is_ruby(const Frame *frame) { return frame->scope.code && !frame->scope.code->is_builtin; }

// The innermost frame that runs the program's own code, from `frame` outward, or NULL.
static inline Frame *ruby_frame_from(const Context *context, Frame *frame) {
    while (frame < context->root && !frame_is_ruby(frame)) frame++;
    return frame < context->root ? frame : NULL;
}

static inline Frame *ruby_frame(const VM *vm) { return ruby_frame_from(vm->context, vm->frame); }

int32_t frame_line(const Frame *frame);
bool frame_is_yielding(const Frame *frame);

// Whether it is a detail of how a builtin works, which backtraces and tracers leave out.
bool frame_is_hidden(Frame *frame);

// Keeps a value alive until the running builtin returns. A loop that keeps many gives them up with vm_release().
static inline Value vm_keep(VM *vm, Value value) {
    VECTOR_PUSH(vm->context->kept, value);
    return value;
}

static inline size_t vm_kept(const VM *vm) { return vm->context->kept.count; }
static inline void vm_release(VM *vm, size_t kept) { vm->context->kept.count = kept; }

NORETURN void raise_stack_overflow(VM *vm);

// C code that recurses over a program's data without calling Ruby calls this at each level.
ALWAYS_INLINE void check_c_stack(VM *vm) {
    if (UNLIKELY((const char *)__builtin_frame_address(0) < vm->context->stack_limit)) raise_stack_overflow(vm);
}

// Makes sure that there is room for values up to `end`, and for one more frame.
ALWAYS_INLINE void check_value_stack(VM *vm, const Frame *frame, const Value *end) {
    if (UNLIKELY(end + 2 > (const Value *)(frame - 1))) raise_stack_overflow(vm);
}

static inline Value *stack_top(const Frame *frame) {
    return frame->scope.slots + (frame->scope.code ? frame->scope.code->slot_count : frame->scope.count);
}

// The slots that a callee took over hold leftovers now, which the collector must not mistake for the caller's values.
static inline void clear_leftovers(VM *vm, Value *base) {
    for (Value *slot = base; slot < stack_top(vm->frame); slot++) *slot = NIL;
}

ALWAYS_INLINE Frame *push_native_frame(VM *vm, Method *method, Value *slots, uint32_t count, Value block) {
    check_value_stack(vm, vm->frame, slots + count);
    Frame *frame = --vm->frame;
    frame->scope.slots = slots;
    frame->scope.outer = NULL;
    frame->scope.code = NULL;
    frame->scope.method = method;
    frame->scope.block = block;
    frame->scope.flags = 0;
    frame->scope.count = count;
    return frame;
}

// Makes `error` the value of `$!` until pop_frame(). It stays in slot 0, where it can be replaced.
Frame *push_error_frame(VM *vm, Value error);

// For when Ruby may run before the caller moves on to its next instruction.
void pop_frame(VM *vm);

// Moves a scope, and those around it, to the heap.
Env *scope_escape(VM *vm, Scope *scope);
void env_close(VM *vm, Env *env);

// Call before setting a variable through an Env. While its frame lives, the variable belongs to that frame's context.
ALWAYS_INLINE void env_barrier(VM *vm, Env *env) {
    if (!env->frame) write_barrier(vm, env);
    else if (env->context != vm->context && env->context->owner) write_barrier(vm, as_object(env->context->owner));
}

// An Env that has no frame, with nil in each of the code's locals.
Env *env_new(VM *vm, Code *code, Env *outer, Value self, Cref *cref);

extern const TypeInfo env_type;

// `$~` and `$_` belong to the method or file of the innermost Ruby frame.
typedef enum { SPECIAL_LAST_MATCH, SPECIAL_LAST_LINE } Special;
Value special_get(VM *vm, Special which);
void special_set(VM *vm, Special which, Value value);

// A block is FALSE (none), a Symbol, a Proc, or the frame whose current instruction passes it.
static inline Value frame_block(const Frame *frame) { return (Value)frame << 8 | FRAME_BLOCK_TAG; }
static inline bool is_frame_block(Value block) { return (block & 0xff) == FRAME_BLOCK_TAG; }
static inline Frame *as_frame_block(Value block) { return as_pointer(block >> 8); }

typedef struct {
    Instance instance;
    enum { PROC_CODE, PROC_SYMBOL, PROC_METHOD } kind;
    bool is_lambda;
    Code *code;
    Env *env;
    Value target;   // the Symbol, or the method's receiver
    Method *method; // of PROC_METHOD
} Proc;

extern const TypeInfo proc_type;

static inline bool is_proc(Value value) { return has_type(value, TYPE_PROC); }
static inline Proc *as_proc(Value value) { return as_pointer(value); }

Proc *proc_new(VM *vm, Class *klass);
Value block_to_proc(VM *vm, Value block); // nil for no block
Code *block_code(Value block);            // NULL if it is a Symbol or a method
