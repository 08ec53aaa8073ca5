// Reference counting on random object graphs: beside the other two collectors, and against a model that works out by
// brute force what the counts can free and what each generation's detection can.
#include "heap/refcount.h"
#include "tests/world.h"

enum { NONE = -1, FAN_OUT = 4, NODES = 3000 };
enum { REFCOUNT, GENERATIONAL, MARK_SWEEP, COLLECTORS };

typedef struct {
    Node *nodes[COLLECTORS];
    int references[FAN_OUT];
    int generation;
    size_t count;
    bool is_freed, is_reached;
} Vertex;

// One graph, built in three heaps at once.
typedef struct {
    World *worlds[COLLECTORS];
    Vertex vertices[NODES];
    int size;
    int roots[ROOTS];
} Graph;

#define EACH_VERTEX(vertex, graph)                                                                     \
    for (Vertex *vertex = (graph)->vertices; (vertex) < (graph)->vertices + (graph)->size; (vertex)++) \
        if (!(vertex)->is_freed)

static Value value_of(const Graph *graph, int collector, int number) {
    return number == NONE ? NIL : object_value(graph->vertices[number].nodes[collector]);
}

static int random_reachable(const Graph *graph) {
    int number = graph->roots[random_below(ROOTS)];
    for (int steps = (int)random_below(12); number != NONE && steps > 0; steps--) {
        int next = graph->vertices[number].references[random_below(FAN_OUT)];
        if (next != NONE) number = next;
    }
    return number;
}

static int add_vertex(Graph *graph) {
    Vertex *vertex = &graph->vertices[graph->size];
    for (int i = 0; i < FAN_OUT; i++) vertex->references[i] = NONE;
    for (int collector = 0; collector < COLLECTORS; collector++) {
        vertex->nodes[collector] = node_new(graph->worlds[collector], FAN_OUT);
        heap_release_when_dead(vertex->nodes[collector]);
    }
    return graph->size++;
}

static void set_reference(Graph *graph, int holder, size_t index, int target) {
    bool exchanges = one_in(2);
    graph->vertices[holder].references[index] = target;
    for (int collector = 0; collector < COLLECTORS; collector++) {
        Heap *heap = &graph->worlds[collector]->heap;
        Node *node = graph->vertices[holder].nodes[collector];
        Value value = value_of(graph, collector, target);
        if (exchanges) heap_barrier_exchange(heap, node, node->references[index], value);
        else heap_barrier(heap, node);
        node->references[index] = value;
    }
}

static void change_graph(Graph *graph) {
    int holder = random_reachable(graph);
    int target = one_in(8) ? NONE : one_in(8) ? random_reachable(graph) : add_vertex(graph);
    if (holder != NONE && !one_in(30)) {
        set_reference(graph, holder, random_below(FAN_OUT), target);
        if (target != NONE && one_in(6)) set_reference(graph, target, random_below(FAN_OUT), holder);
        return;
    }
    size_t root = random_below(ROOTS);
    graph->roots[root] = target;
    for (int i = 0; i < COLLECTORS; i++) graph->worlds[i]->roots[root] = value_of(graph, i, target);
}

static void reach(Graph *graph, int number) {
    if (number == NONE || graph->vertices[number].is_reached) return;
    graph->vertices[number].is_reached = true;
    for (int i = 0; i < FAN_OUT; i++) reach(graph, graph->vertices[number].references[i]);
}

// Frees what nothing refers to, until there is no more.
static void settle_in_model(Graph *graph) {
    for (bool has_freed = true; has_freed;) {
        EACH_VERTEX(vertex, graph) vertex->count = vertex->is_reached = 0;
        EACH_VERTEX(vertex, graph) {
            for (int i = 0; i < FAN_OUT; i++) {
                if (vertex->references[i] != NONE) graph->vertices[vertex->references[i]].count++;
            }
        }
        for (int i = 0; i < ROOTS; i++) {
            if (graph->roots[i] != NONE) graph->vertices[graph->roots[i]].is_reached = true;
        }
        has_freed = false;
        EACH_VERTEX(vertex, graph) has_freed |= vertex->is_freed = vertex->count == 0 && !vertex->is_reached;
    }
}

// Frees what neither a root nor an older generation leads to.
static void detect_in_model(Graph *graph, int generation) {
    settle_in_model(graph);
    EACH_VERTEX(vertex, graph) vertex->is_reached = false;
    for (int i = 0; i < ROOTS; i++) reach(graph, graph->roots[i]);
    EACH_VERTEX(vertex, graph) {
        if (vertex->generation > generation) reach(graph, (int)(vertex - graph->vertices));
    }
    EACH_VERTEX(vertex, graph) {
        vertex->is_freed = !vertex->is_reached;
        if (vertex->generation <= generation) vertex->generation = MINIMUM(generation + 1, OLDEST_GENERATION);
    }
    settle_in_model(graph);
}

static void assert_frees_as_model(const Graph *graph, int collector) {
    size_t freed = 0;
    for (int i = 0; i < graph->size; i++) {
        assert_int_equal(graph->worlds[collector]->releases[i], graph->vertices[i].is_freed);
        freed += graph->vertices[i].is_freed;
    }
    assert_int_equal(graph->worlds[collector]->heap.statistics.freed, freed);
}

static void assert_counts_as_model(Graph *graph) {
    Heap *heap = &graph->worlds[REFCOUNT]->heap;
    assert_frees_as_model(graph, REFCOUNT);
    EACH_VERTEX(vertex, graph) {
        assert_int_equal(heap_reference_count(heap, &vertex->nodes[REFCOUNT]->object), vertex->count);
        assert_int_equal(heap_generation_of(&vertex->nodes[REFCOUNT]->object), vertex->generation);
    }
    heap_verify(heap);
}

static void collect_everywhere(Graph *graph, bool is_major) {
    for (int i = 0; i < COLLECTORS; i++)
        heap_collect(&graph->worlds[i]->heap, is_major ? MAJOR_FORCED : MAJOR_NOT_NEEDED);
    detect_in_model(graph, is_major ? OLDEST_GENERATION : graph->worlds[REFCOUNT]->heap.refcount->latest_generation);
    for (int i = 0; is_major && i < COLLECTORS; i++) assert_frees_as_model(graph, i);
}

static void run_side_by_side(size_t most_changes, bool poisons) {
    static const char *const names[COLLECTORS] = {"refcount", "generational", "mark-sweep"};
    Graph *graph = memory_zeroed(1, sizeof(Graph));
    for (int i = 0; i < ROOTS; i++) graph->roots[i] = NONE;
    for (int i = 0; i < COLLECTORS; i++) {
        graph->worlds[i] = world_new();
        graph->worlds[i]->heap.verify = poisons;
    }
    for (int i = 0; i < 20; i++) change_graph(graph); // a program, too, has objects before its collector is selected
    for (int i = 0; i < COLLECTORS; i++) assert_true(heap_select_collector(&graph->worlds[i]->heap, names[i]));

    Heap *heap = &graph->worlds[REFCOUNT]->heap;
    for (int round = 1; graph->size + most_changes < NODES; round++) {
        for (size_t changes = random_below(most_changes); changes > 0; changes--) change_graph(graph);
        if (round % 3 == 0) {
            collect_everywhere(graph, round % 48 == 0);
        } else {
            heap_settle(heap);
            settle_in_model(graph);
        }
        assert_counts_as_model(graph);
    }
    collect_everywhere(graph, true);

    // A run that did not free in both ways, and in every generation, would have shown little.
    assert_in_range(heap->refcount->freed_in_cycles, 1, heap->statistics.freed - 1);
    for (int i = 0; i < GENERATIONS; i++) assert_true(heap->refcount->generations[i].detections > 0);
    for (int i = 0; i < COLLECTORS; i++) world_free(graph->worlds[i]);
    free(graph);
}

static void all_three_collectors_free_the_same_objects(void **state) {
    for (size_t most_changes = 16; most_changes <= 64; most_changes *= 2) {
        run_side_by_side(most_changes, false);
        run_side_by_side(most_changes, true);
    }
}

static World *counting_world(void) {
    World *world = world_new();
    assert_true(heap_select_collector(&world->heap, "refcount"));
    return world;
}

static void the_detector_waits_for_700_more_objects_than_were_freed(void **state) {
    World *world = counting_world();
    for (int i = 0; i < 1000; i++) {
        node_new(world, 0);
        heap_settle(&world->heap);
    }
    for (int i = 0; i <= 700; i++) {
        assert_int_equal(world->heap.statistics.freed, 1000);
        Node *node = node_new(world, 1);
        node->references[0] = object_value(node);
        heap_settle(&world->heap);
    }
    assert_int_equal(heap_collections(&world->heap), 1);
    assert_int_equal(world->heap.refcount->freed_in_cycles, 701);
    world_free(world);
}

static void a_settling_walks_only_what_changed(void **state) {
    World *world = counting_world();
    for (int i = 0; i < 500; i++) {
        Node *node = node_new(world, 1);
        node->references[0] = world->roots[0];
        world->roots[0] = object_value(node);
    }
    heap_settle(&world->heap);
    world->nodes_scanned = 0;
    Node *head = as_pointer(world->roots[0]);
    Node *added = node_new(world, 1);
    added->references[0] = head->references[0];
    heap_barrier_exchange(&world->heap, head, head->references[0], object_value(added));
    head->references[0] = object_value(added);
    heap_settle(&world->heap);
    assert_int_equal(world->nodes_scanned, 1);
    assert_int_equal(world->heap.statistics.freed, 0);
    world_free(world);
}

int main(void) {
    const struct CMUnitTest refcount[] = {
        PROPERTY(all_three_collectors_free_the_same_objects),
        cmocka_unit_test(the_detector_waits_for_700_more_objects_than_were_freed),
        cmocka_unit_test(a_settling_walks_only_what_changed),
    };
    return cmocka_run_group_tests(refcount, NULL, NULL);
}
