// Commits one memory error on a fiber's stack, for matrix.rb to see that each checker reports it.
//
//   planted COLLECTOR none|use-after-free|missing-barrier|stack-overrun [verify]
#include <stdio.h>

#include "heap/refcount.h"
#include "scheduler/stack.h"
#include "tests/world.h"

typedef struct {
    World *world;
    const char *bug;
    StackPool pool;
    Stack main, fiber;
} Plot;

static void collect(World *world) {
    if (world->heap.refcount) heap_settle(&world->heap);
    heap_collect(&world->heap, MAJOR_NOT_NEEDED);
}

// Gives an old node a new one, and reads that after a collection.
static uint32_t store_and_read(World *world, const char *bug) {
    Node *holder = as_pointer(world->roots[0] = object_value(node_new(world, 1)));
    for (int i = 0; i < 4; i++) collect(world);
    Node *held = node_new(world, 1);
    if (strcmp(bug, "missing-barrier") != 0) heap_barrier(&world->heap, holder);
    if (strcmp(bug, "use-after-free") != 0) holder->references[0] = object_value(held);
    if (world->heap.verify) heap_verify(&world->heap);
    collect(world);
    return held->number;
}

// Reads a byte that is neither part of the array nor set.
static NEVER_INLINE char read_stack(bool overruns) {
    volatile char bytes[8] = {0};
    const volatile char *volatile start = bytes;
    return start[overruns ? -16 : 0];
}

static void run_fiber(void *data) {
    Plot *plot = data;
    printf("%u\n", store_and_read(plot->world, plot->bug));
    printf("%d\n", read_stack(strcmp(plot->bug, "stack-overrun") == 0));
    stack_switch(&plot->pool, NULL, &plot->main);
}

int main(int argc, char **argv) {
    Plot plot = {.world = world_new(), .bug = argv[2], .pool = {.start = run_fiber, .data = &plot}};
    plot.world->heap.verify = argc > 3;
    if (!heap_select_collector(&plot.world->heap, argv[1]) || !stack_take(&plot.pool, &plot.fiber)) return 2;
    stack_switch(&plot.pool, &plot.main, &plot.fiber);
    stack_give_back(&plot.pool, &plot.fiber);
    stack_pool_free(&plot.pool);
    world_free(plot.world);
    return 0;
}
