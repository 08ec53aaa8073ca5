// Fibers. Every thread has a root fiber, and runs one of its fibers at a time.
#pragma once

#include "interp/call.h"
#include "object/array.h"
#include "object/hidden.h"
#include "scheduler/stack.h"

typedef struct Thread Thread;

typedef enum { FIBER_UNINITIALIZED, FIBER_CREATED, FIBER_STARTED, FIBER_TERMINATED } FiberState;

// What one fiber hands to another with a switch.
typedef struct {
    Value value;
    bool unwinds; // the value is an exception or a Jump
} Message;

typedef struct Fiber {
    Data data;
    Thread *thread;
    Context *context; // NULL unless it has a stack
    FiberState state;
    bool is_yielding; // it waits in Fiber.yield, and so for `resume` rather than `transfer`
    bool is_blocking;
    bool is_killed;
    bool must_unwind; // it was killed, and has not acted on that yet
    bool in_trap_context;
    bool is_shielded; // see run_shielded()
    bool is_untraced; // tracing.fiber-made-in-tracer
    bool has_keywords;

    Value block;
    Array *arguments; // for the block, from when it has a stack until that is called
    Message message;
    struct Fiber *resumer;  // whose `resume` it will return to
    struct Fiber *resuming; // the other end of that link
    Value locals;           // of Thread#[]: a Hash, or FALSE
    Value storage;          // of Fiber.[]: a Hash, or FALSE

    Stack stack;
    Context own_context;
} Fiber;

extern const DataType fiber_type;

// Makes `block` the body of a fiber of `thread`, with a copy of the running fiber's storage.
void fiber_prepare(VM *vm, Fiber *fiber, Thread *thread, Value block);

// Gets the fiber ready to be switched to for the first time. Returns false if there is no room for its stack.
bool fiber_take_stack(VM *vm, Fiber *fiber, Args args);
Value fiber_call_block(VM *vm, Fiber *fiber);

// Ends a fiber without unwinding it. The running one must go on to fiber_activate() another.
void fiber_discard(VM *vm, Fiber *fiber);

// The bare switch, which may be to another thread's fiber.
void fiber_activate(VM *vm, Fiber *fiber);

// Where each new stack begins.
void fiber_main(void *data);

Value fiber_resume(VM *vm, Fiber *fiber, Args args);
Value fiber_transfer(VM *vm, Fiber *fiber, Args args);
Value fiber_yield(VM *vm, Args args);
Value fiber_raise(VM *vm, Fiber *fiber, Value error);
void fiber_kill(VM *vm, Fiber *fiber);
