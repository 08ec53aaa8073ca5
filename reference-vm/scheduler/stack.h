// The memory that fibers run on, and the switch from one C stack to another.
//
//   | guard | <- C stack | values -> ... <- frames |
//
// Only the pages that a fiber touches cost anything, which is two or three for most.
#pragma once

#include "support/common.h"
#include "support/fcontext.h"

// Room for the parser, with as much again for what called it.
enum { C_STACK_BYTES = 1536 << 10 };

typedef struct {
    char *memory; // NULL for the process's own stack
    unsigned valgrind_id;
    void *resume_point;
    const void *bottom; // these two are for AddressSanitizer
    size_t size;
} Stack;

typedef struct {
    VECTOR(Stack) spare;
    Stack *left; // by the latest switch, or NULL if that one was given back
    bool is_sanitized;
    void (*start)(void *data);
    void *data;
} StackPool;

// The first switch to the stack calls the pool's `start`, which must not return. False if the system has no room.
bool stack_take(StackPool *pool, Stack *stack);

// It may be the running stack, if the next thing done is to leave it.
void stack_give_back(StackPool *pool, Stack *stack);
bool stack_pool_shrink(StackPool *pool); // false if there was nothing to unmap
void stack_pool_free(StackPool *pool);

static inline const char *stack_end(const Stack *stack) { return stack->bottom; }
static inline void *stack_value_memory(const Stack *stack) { return (char *)stack->bottom + stack->size; }

void stack_switch_announced(StackPool *pool, const Stack *to); // to AddressSanitizer

// Returns when something switches back. `from` is NULL if nothing ever will.
ALWAYS_INLINE void stack_switch(StackPool *pool, Stack *from, const Stack *to) {
    pool->left = from;
    if (UNLIKELY(pool->is_sanitized)) {
        stack_switch_announced(pool, to);
        return;
    }
    Transfer transfer = jump_fcontext(to->resume_point, pool);
    if (pool->left) pool->left->resume_point = transfer.resume_point;
}
