#include "scheduler/stack.h"

#include <sys/mman.h>

#include "interp/frame.h"
#include "support/checkers.h"

// These are NULL unless AddressSanitizer is linked in.
// NOLINTBEGIN(bugprone-reserved-identifier)
__attribute__((weak)) void __sanitizer_start_switch_fiber(void **saved, const void *bottom, size_t size);
__attribute__((weak)) void __sanitizer_finish_switch_fiber(void *saved, const void **bottom, size_t *size);
// NOLINTEND(bugprone-reserved-identifier)

enum {
    GUARD_BYTES = 64 << 10,
    SHARED_PAGE_BYTES = 3 << 10, // the top of the C stack is in the page where the values begin
    MAPPING_BYTES = GUARD_BYTES + C_STACK_BYTES + CONTEXT_BYTES + (4 << 10),
    MOST_SPARE_STACKS = 256,
};

static void arrive(Transfer transfer, void *saved) {
    Stack *left = ((StackPool *)transfer.data)->left;
    if (left) left->resume_point = transfer.resume_point;
    if (__sanitizer_finish_switch_fiber)
        __sanitizer_finish_switch_fiber(saved, left ? &left->bottom : NULL, left ? &left->size : NULL);
}

static void start_on_new_stack(Transfer transfer) {
    const StackPool *pool = transfer.data;
    arrive(transfer, NULL);
    pool->start(pool->data);
}

void stack_switch_announced(StackPool *pool, const Stack *to) {
    void *saved = NULL;
    __sanitizer_start_switch_fiber(pool->left ? &saved : NULL, to->bottom, to->size);
    Transfer transfer = jump_fcontext(to->resume_point, pool);
    arrive(transfer, saved);
}

static bool map_stack(Stack *stack) {
    char *memory = mmap(NULL, MAPPING_BYTES, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (memory == MAP_FAILED) return false;
    if (mprotect(memory, GUARD_BYTES, PROT_NONE) != 0) {
        munmap(memory, MAPPING_BYTES);
        return false;
    }
    madvise(memory, MAPPING_BYTES, MADV_NOHUGEPAGE);
    *stack = (Stack){.memory = memory, .bottom = memory + GUARD_BYTES, .size = C_STACK_BYTES + SHARED_PAGE_BYTES};
    stack->valgrind_id = VALGRIND_STACK_REGISTER(stack->bottom, stack_value_memory(stack));
    return true;
}

static void unmap_stack(const Stack *stack) {
    forget_abandoned_frames(stack->bottom, stack->size);
    VALGRIND_STACK_DEREGISTER(stack->valgrind_id);
    munmap(stack->memory, MAPPING_BYTES);
}

bool stack_take(StackPool *pool, Stack *stack) {
    if (pool->spare.count > 0) {
        *stack = pool->spare.items[--pool->spare.count];
        forget_abandoned_frames(stack->bottom, stack->size);
    } else if (!map_stack(stack)) {
        return false;
    }
    pool->is_sanitized = __sanitizer_start_switch_fiber != NULL;
    stack->resume_point = make_fcontext(stack_value_memory(stack), stack->size, start_on_new_stack);
    return true;
}

void stack_give_back(StackPool *pool, Stack *stack) {
    if (!stack->memory) return;
    if (pool->spare.count == MOST_SPARE_STACKS) unmap_stack(&pool->spare.items[--pool->spare.count]);
    VECTOR_PUSH(pool->spare, *stack);
    stack->memory = NULL;
}

// The last one may still be running.
bool stack_pool_shrink(StackPool *pool) {
    if (pool->spare.count <= 1) return false;
    for (size_t i = 0; i < pool->spare.count - 1; i++) unmap_stack(&pool->spare.items[i]);
    pool->spare.items[0] = pool->spare.items[pool->spare.count - 1];
    pool->spare.count = 1;
    return true;
}

void stack_pool_free(StackPool *pool) {
    EACH_ITEM (stack, pool->spare) unmap_stack(stack);
    free(pool->spare.items);
}
