// Planted bugs, which the heap verifier and the sanitizers must notice.
#include <signal.h>
#include <valgrind/memcheck.h>

#include "heap/tally.h"
#include "support/checkers.h"
#include "tests/world.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

static void verify(void *world) { heap_verify(&((World *)world)->heap); }

static void assert_verifier_says(World *world, const char *complaint) {
    int status = run_to_its_death(verify, world, complaint);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

// As under --gc-stress, with an old node in the first root.
static World *verified_world(void) {
    World *world = world_new();
    world->heap.verify = true;
    heap_set_stress(&world->heap, true);
    world->roots[0] = object_value(node_new(world, 1));
    while (!heap_is_old(world->roots[0])) heap_collect(&world->heap, MAJOR_NOT_NEEDED);
    return world;
}

static Node *freed_node(World *world) {
    Node *node = node_new(world, 1);
    heap_collect(&world->heap, MAJOR_NOT_NEEDED);
    return node;
}

static void a_missing_barrier_is_caught(void **state) {
    World *world = verified_world();
    Node *old = as_pointer(world->roots[0]);
    old->references[0] = object_value(node_new(world, 0));
    assert_verifier_says(world, "missed barrier");
    heap_barrier(&world->heap, old);
    heap_verify(&world->heap);
    world_free(world);
}

// A counted node in the first root, which holds the only reference to another.
static World *counted_world(void) {
    World *world = world_new();
    assert_true(heap_select_collector(&world->heap, "refcount"));
    Node *holder = node_new(world, 1);
    holder->references[0] = object_value(node_new(world, 0));
    world->roots[0] = object_value(holder);
    heap_settle(&world->heap);
    heap_verify(&world->heap);
    return world;
}

static void a_reference_dropped_without_the_barrier_is_caught(void **state) {
    World *world = counted_world();
    ((Node *)as_pointer(world->roots[0]))->references[0] = NIL;
    assert_verifier_says(world, "heap: "); // one fingerprint in 65,536 is unchanged, and then it is the count
    world_free(world);
}

static void a_wrong_count_is_caught(void **state) {
    World *world = counted_world();
    tally_of(as_object(((Node *)as_pointer(world->roots[0]))->references[0]))->count++;
    assert_verifier_says(world, "has 1 references and a count of 2");
    world_free(world);
}

static void a_dangling_root_is_caught(void **state) {
    World *world = verified_world();
    world->roots[1] = object_value(freed_node(world));
    assert_verifier_says(world, "a root (type -1) points to a freed object");
    world_free(world);
}

static void a_dangling_reference_is_caught_after_more_allocation(void **state) {
    World *world = verified_world();
    Node *freed = freed_node(world);
    for (int i = 0; i < 100; i++) assert_ptr_not_equal(freed_node(world), freed);
    Node *holder = node_new(world, 1);
    holder->references[0] = object_value(freed);
    assert_verifier_says(world, "an object (type 2) points to a freed object");
    world_free(world);
}

static bool sanitizer_forbids(const char *address) {
#ifdef __SANITIZE_ADDRESS__
    return __asan_address_is_poisoned(address);
#else
    enum { NOT_ADDRESSABLE = 3 };
    char bits;
    return VALGRIND_GET_VBITS(address, &bits, 1) == NOT_ADDRESSABLE;
#endif
}

static void sanitizers_see_which_slots_are_free(void **state) {
    if (!leaks_are_checked()) skip();
    World *world = world_new();
    const char *kept = as_pointer(world->roots[0] = object_value(node_new(world, 1)));
    const char *freed = (char *)freed_node(world);
    assert_false(sanitizer_forbids(kept) || sanitizer_forbids(kept + sizeof(Node)));
    assert_true(sanitizer_forbids(freed) && sanitizer_forbids(freed + sizeof(Node)));
    assert_false(sanitizer_forbids((char *)node_new(world, 1)));
    world_free(world);
}

int main(void) {
    const struct CMUnitTest verifier[] = {
        cmocka_unit_test(a_missing_barrier_is_caught),
        cmocka_unit_test(a_reference_dropped_without_the_barrier_is_caught),
        cmocka_unit_test(a_wrong_count_is_caught),
        cmocka_unit_test(a_dangling_root_is_caught),
        cmocka_unit_test(a_dangling_reference_is_caught_after_more_allocation),
        cmocka_unit_test(sanitizers_see_which_slots_are_free),
    };
    return cmocka_run_group_tests(verifier, NULL, NULL);
}
