// Running out of memory: an error where the handler can still raise one, and otherwise a clean end.
#include <stdio.h>

#include "heap/page.h"
#include "support/checkers.h"
#include "tests/world.h"

enum { HANDLED = 7, ADDRESS_SPACE = 32 << 20 };

static void handle(void *unused) {
    if (memory_take_shortage() == SHORTAGE_PENDING) fputs("pending, ", stderr);
    fputs("handled\n", stderr);
    _exit(HANDLED);
}

static World *limited_world(void) {
    memory_on_exhaustion((ExhaustionHandler){.raise = handle});
    setrlimit(RLIMIT_AS, &(struct rlimit){ADDRESS_SPACE, ADDRESS_SPACE});
    return world_new();
}

static void request_too_much(void *unused) { free(memory_resize(NULL, ADDRESS_SPACE, 2)); }

static void request_too_much_after_a_collection(void *unused) {
    heap_collect(&limited_world()->heap, MAJOR_FORCED);
    request_too_much(NULL);
}

static void prune_greedily(Heap *heap) { request_too_much(NULL); }

static void request_too_much_in_a_collection(void *unused) {
    World *world = limited_world();
    world->heap.client.prune = prune_greedily;
    heap_collect(&world->heap, MAJOR_FORCED);
}

static void request_buffers_for_ever(void *unused) {
    limited_world();
    for (;;) memory_zeroed(1000, 1);
}

static void request_objects_for_ever(void *unused) {
    for (World *world = limited_world();;) node_new(world, MOST_REFERENCES);
}

static void assert_ends(void (*body)(void *unused), const char *last_words, int expected) {
    if (leaks_are_checked()) skip(); // it needs far more address space itself
    int status = run_to_its_death(body, NULL, last_words);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), expected);
}

static void assert_fatal(void (*body)(void *unused)) { assert_ends(body, "[FATAL] failed to allocate memory", 1); }

static void a_big_request_goes_to_the_handler(void **state) {
    assert_ends(request_too_much_after_a_collection, "handled", HANDLED);
}

static void a_failure_in_a_collection_is_fatal(void **state) { assert_fatal(request_too_much_in_a_collection); }
static void a_lack_of_small_buffers_waits_and_then_goes_to_the_handler(void **state) {
    assert_ends(request_buffers_for_ever, "pending, handled", HANDLED);
}

static void a_lack_of_pages_waits_and_then_goes_to_the_handler(void **state) {
    assert_ends(request_objects_for_ever, "pending, handled", HANDLED);
}

int main(void) {
    const struct CMUnitTest exhaustion[] = {
        cmocka_unit_test(a_big_request_goes_to_the_handler),
        cmocka_unit_test(a_failure_in_a_collection_is_fatal),
        cmocka_unit_test(a_lack_of_small_buffers_waits_and_then_goes_to_the_handler),
        cmocka_unit_test(a_lack_of_pages_waits_and_then_goes_to_the_handler),
    };
    return cmocka_run_group_tests(exhaustion, NULL, NULL);
}
