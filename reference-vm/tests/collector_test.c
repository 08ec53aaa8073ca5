// The collectors on random object graphs, against a model that applies the rules of spec/gc.md by brute force.
//
// The model says exactly which nodes each collection keeps, which are old, and which weak entries are left.
#include "tests/world.h"

enum { NONE = -1 };

typedef struct {
    Node *node; // NULL once freed
    int references[MOST_REFERENCES];
    int count;
    int weak_value;
    int age;
    bool is_old, is_reached, wants_release;
} Twin;

typedef struct {
    World *world;
    Twin twins[MOST_NODES];
    int roots[ROOTS];
    size_t freed, freed_by_minors;
} Model;

#define EACH_TWIN(twin, model)                                                                        \
    for (Twin *twin = (model)->twins; (twin) < (model)->twins + (model)->world->node_count; (twin)++) \
        if ((twin)->node)

static Value value_of(const Model *model, int number) {
    return number == NONE ? NIL : object_value(model->twins[number].node);
}

// A program can get at a node only by following references from a root.
static int random_reachable(const Model *model) {
    int number = model->roots[random_below(ROOTS)];
    while (number != NONE && model->twins[number].count > 0 && !one_in(12)) {
        int next = model->twins[number].references[random_below(model->twins[number].count)];
        if (next == NONE) break;
        number = next;
    }
    return number;
}

static int add_node(Model *model) {
    int count = (int)random_below(one_in(10) ? MOST_REFERENCES + 1 : 5);
    Node *node = node_new(model->world, count);
    Twin *twin = &model->twins[node->number];
    *twin = (Twin){.node = node, .count = count, .weak_value = NONE, .wants_release = one_in(2)};
    if (twin->wants_release) heap_release_when_dead(node);
    *heap_side_word(node) = node->number;
    for (int i = 0; i < count; i++) { // a new object needs no barrier
        twin->references[i] = one_in(2) ? random_reachable(model) : NONE;
        node->references[i] = value_of(model, twin->references[i]);
    }
    return (int)node->number;
}

static void change_graph(Model *model) {
    int target = one_in(8) ? NONE : one_in(4) ? random_reachable(model) : add_node(model);
    int holder = random_reachable(model);
    if (holder == NONE || one_in(40)) {
        size_t root = random_below(ROOTS);
        model->world->roots[root] = value_of(model, model->roots[root] = target);
        return;
    }
    Twin *twin = &model->twins[holder];
    if (target != NONE && one_in(6)) {
        aging_table_touch(&model->world->weak, object_value(twin->node))->word =
            value_of(model, twin->weak_value = target);
    }
    if (twin->count == 0) return;
    size_t index = random_below(twin->count);
    heap_barrier(&model->world->heap, twin->node);
    twin->node->references[index] = value_of(model, twin->references[index] = target);
}

static void reach(Model *model, int number) {
    if (number == NONE || model->twins[number].is_reached) return;
    Twin *twin = &model->twins[number];
    twin->is_reached = true;
    for (int i = 0; i < twin->count; i++) reach(model, twin->references[i]);
}

static void promote_referents(Model *model, const Twin *twin) {
    for (int i = 0; i < twin->count; i++) {
        if (twin->references[i] == NONE || model->twins[twin->references[i]].is_old) continue;
        model->twins[twin->references[i]].is_old = true;
        promote_referents(model, &model->twins[twin->references[i]]);
    }
}

static void collect_in_model(Model *model, bool is_major) {
    const Heap *heap = &model->world->heap;
    EACH_TWIN (twin, model) twin->is_reached = false;
    for (size_t i = 0; i < ROOTS; i++) reach(model, model->roots[i]);
    EACH_TWIN (twin, model) {
        if (twin->is_old && !is_major) reach(model, (int)(twin - model->twins));
    }
    EACH_TWIN (twin, model) {
        if (twin->is_reached) {
            if (heap->is_generational && ++twin->age >= (heap->promotes_at_once ? 1 : 3)) twin->is_old = true;
            if (twin->weak_value != NONE && !model->twins[twin->weak_value].is_reached) twin->weak_value = NONE;
            continue;
        }
        twin->node = NULL;
        model->freed++;
        model->freed_by_minors += !is_major;
    }
    EACH_TWIN (twin, model) {
        if (twin->is_old && heap->old_promote_referents) promote_referents(model, twin);
    }
}

typedef struct {
    const Model *model;
    size_t nodes, old_nodes, weak_entries;
} Tally;

static void compare_node(Object *object, void *data) {
    Tally *tally = data;
    const Model *model = tally->model;
    const Node *node = (Node *)object;
    assert_true(node->number < model->world->node_count);
    const Twin *twin = &model->twins[node->number];
    assert_ptr_equal(node, twin->node);
    assert_int_equal(*heap_side_word(node), node->number);
    assert_int_equal(heap_is_old(object_value(node)), twin->is_old);
    for (int i = 0; i < twin->count; i++) assert_int_equal(node->references[i], value_of(model, twin->references[i]));
    const TableEntry *entry = table_find(&model->world->weak.table, object_value(node));
    assert_int_equal(entry ? entry->word : NIL, value_of(model, twin->weak_value));
    tally->nodes++;
    tally->old_nodes += twin->is_old;
    tally->weak_entries += entry != NULL;
}

static void compare_with_heap(const Model *model) {
    World *world = model->world;
    Tally tally = {.model = model};
    heap_each_object(&world->heap, compare_node, &tally);
    assert_int_equal(tally.nodes, world->node_count - model->freed);
    assert_int_equal(world->weak.table.count, tally.weak_entries);
    assert_int_equal(world->heap.statistics.old_objects, tally.old_nodes);
    assert_int_equal(world->heap.statistics.freed, model->freed);
    assert_int_equal(heap_allocated_objects(&world->heap), world->node_count);
    for (size_t i = 0; i < world->node_count; i++) {
        assert_int_equal(world->releases[i], !model->twins[i].node && model->twins[i].wants_release);
    }
}

static void run_against_model(World *world, size_t most_changes) {
    Model *model = memory_zeroed(1, sizeof(Model));
    model->world = world;
    for (size_t i = 0; i < ROOTS; i++) model->roots[i] = NONE;
    while (world->node_count + most_changes < MOST_NODES) {
        for (size_t changes = random_below(most_changes); changes > 0; changes--) change_graph(model);
        if (one_in(4)) compare_with_heap(model);
        bool is_forced = one_in(7);
        heap_collect(&world->heap, is_forced ? MAJOR_FORCED : MAJOR_NOT_NEEDED);
        collect_in_model(model, is_forced || !world->heap.is_generational);
        compare_with_heap(model);
    }
    // A run that freed nothing would have shown nothing.
    assert_true(model->freed > model->freed_by_minors);
    assert_int_equal(model->freed_by_minors > 0, world->heap.is_generational);
    world_free(world);
    free(model);
}

static void run_rounds(void (*configure)(Heap *heap)) {
    for (size_t most_changes = 40; most_changes <= 320; most_changes *= 2) {
        World *world = world_new();
        if (configure) configure(&world->heap);
        run_against_model(world, most_changes);
    }
}

static void promote_at_once(Heap *heap) { heap->promotes_at_once = true; }
static void promote_from_old(Heap *heap) { heap->old_promote_referents = true; }
static void select_mark_sweep(Heap *heap) { assert_true(heap_select_collector(heap, "mark-sweep")); }

static void verify_under_stress(Heap *heap) {
    heap->verify = true;
    heap_set_stress(heap, true);
}

static void generational(void **state) { run_rounds(NULL); }
static void generational_with_promotion_after_one(void **state) { run_rounds(promote_at_once); }
static void generational_with_promotion_by_old_holders(void **state) { run_rounds(promote_from_old); }
static void generational_with_poison_and_verifier(void **state) { run_rounds(verify_under_stress); }
static void mark_sweep(void **state) { run_rounds(select_mark_sweep); }

static void a_minor_collection_walks_only_what_is_young(void **state) {
    World *world = world_new();
    for (size_t i = 0; i < MOST_NODES - 1; i++) {
        Node *node = node_new(world, 1);
        node->references[0] = world->roots[0];
        world->roots[0] = object_value(node);
        aging_table_touch(&world->weak, object_value(node))->word = object_value(node);
    }
    for (int i = 0; i < 3; i++) heap_collect(&world->heap, MAJOR_NOT_NEEDED);
    world->roots[1] = object_value(node_new(world, 0));
    aging_table_touch(&world->weak, world->roots[0])->word = world->roots[1];
    world->nodes_scanned = world->entries_pruned = 0;
    heap_collect(&world->heap, MAJOR_NOT_NEEDED);
    assert_int_equal(world->nodes_scanned, 1);
    assert_int_equal(world->entries_pruned, 1);
    assert_int_equal(world->weak.table.count, MOST_NODES - 1);
    world_free(world);
}

static void a_weak_list_keeps_exactly_the_survivors_in_order(void **state) {
    World *world = world_new();
    while (world->node_count < MOST_NODES) {
        Node *node = node_new(world, 0);
        VECTOR_PUSH(world->nodes, node);
        world->roots[random_below(ROOTS)] = object_value(node);
        if (!one_in(3)) continue;
        heap_collect(&world->heap, one_in(20) ? MAJOR_FORCED : MAJOR_NOT_NEEDED);
        assert_int_equal(world->nodes.count, world->heap.statistics.latest.survivors);
        for (size_t i = 0; i < world->nodes.count; i++) {
            assert_true(heap_survives(object_value(world->nodes.items[i])));
            assert_true(i == 0 || world->nodes.items[i - 1]->number < world->nodes.items[i]->number);
        }
    }
    world_free(world);
}

int main(void) {
    const struct CMUnitTest collector[] = {
        PROPERTY(generational),
        PROPERTY(generational_with_promotion_after_one),
        PROPERTY(generational_with_promotion_by_old_holders),
        PROPERTY(generational_with_poison_and_verifier),
        PROPERTY(mark_sweep),
        PROPERTY(a_weak_list_keeps_exactly_the_survivors_in_order),
        cmocka_unit_test(a_minor_collection_walks_only_what_is_young),
    };
    return cmocka_run_group_tests(collector, NULL, NULL);
}
