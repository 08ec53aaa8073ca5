#include "core/snapshot/graph.h"

#include <inttypes.h>

#include "core/snapshot/describe.h"
#include "heap/observer.h"
#include "lifecycle/finalizers.h"

// One of the VM's objects on a chain.
typedef struct {
    Object *object;
    Name name;      // the last one so far
    Object *holder; // the last object so far that a program could see, or NULL
    bool is_closure;
} Link;

typedef struct {
    Follower follower;
    const Census *census;
    FILE *out;
    const Member *source; // NULL while the roots are followed
    Link link;            // whose references are being followed
    VECTOR(Link) waiting;
    Table rooted, passed; // the VM's objects that the roots, and that the source, lead to
    Table shown;          // members that the source is already shown to refer to
    size_t references;
    bool is_first; // in its JSON array
} Graph;

static void open_array(Graph *graph, const char *name) {
    fprintf(graph->out, ",\"%s\":[", name);
    graph->is_first = true;
}

static void open_item(Graph *graph) {
    fputs(graph->is_first ? "{" : ",{", graph->out);
    graph->is_first = false;
}

static const char *boolean_text(bool truth) { return truth ? "true" : "false"; }

static void write_object(Graph *graph, Object *object, const Member *member) {
    VM *vm = graph->follower.vm;
    Standing standing = heap_standing(&vm->heap, object);
    open_item(graph);
    fprintf(graph->out, "\"number\":%" PRIu32 ",\"line\":%" PRId32 ",\"class\":\"", member->number, member->line);
    describe_class(graph->out, vm, object);
    fputs("\",\"contents\":\"", graph->out);
    describe_contents(graph->out, vm, object);
    fprintf(graph->out, "\",\"count\":%zu,\"age\":%u,\"old\":%s,\"remembered\":%s}", standing.count, standing.age,
            boolean_text(standing.is_old), boolean_text(standing.is_remembered));
}

static void write_root_origin(Graph *graph, Name name) {
    static const char *const kinds[] = {
        [NAME_NONE] = "vm",           [NAME_LOCAL] = "local", [NAME_GLOBAL] = "global", [NAME_FIELD] = "field",
        [NAME_CONSTANT] = "constant", [NAME_ELEMENT] = "vm",  [NAME_KEY] = "vm"};
    bool is_captured = name.kind == NAME_LOCAL && graph->link.is_closure;
    fprintf(graph->out, "\"kind\":\"%s\",\"place\":\"", is_captured ? "captured" : kinds[name.kind]);
    describe_place(graph->out, graph->follower.vm, name, graph->link.holder);
    fputc('"', graph->out);
}

static void write_reference(Graph *graph, const Member *target, Name name) {
    if (++graph->references > MOST_REFERENCES) return;
    table_insert(&graph->shown, target->number);
    open_item(graph);
    if (graph->source) fprintf(graph->out, "\"from\":%" PRIu32, graph->source->number);
    else write_root_origin(graph, name);
    fprintf(graph->out, ",\"to\":%" PRIu32 ",\"name\":\"", target->number);
    describe_name(graph->out, graph->follower.vm, name);
    fputs("\"}", graph->out);
}

static void pass_through(Graph *graph, Object *object, Name name) {
    Value key = object_value(object);
    if (table_find(&graph->rooted, key) || table_find(&graph->passed, key)) return;
    table_insert(graph->source ? &graph->passed : &graph->rooted, key);
    bool is_holder = !is_internal_object(object) && object->type >= TYPE_INSTANCE;
    VECTOR_PUSH(graph->waiting, (Link){object, name, is_holder ? object : graph->link.holder,
                                       graph->link.is_closure || object->type == TYPE_PROC});
}

static void follow(Follower *follower, Object *target, Name name) {
    Graph *graph = (Graph *)follower;
    const Member *member = census_member(graph->census, target);
    if (!member) {
        pass_through(graph, target, name.kind == NAME_NONE ? graph->link.name : name);
    } else if (name.kind != NAME_NONE) {
        write_reference(graph, member, name);
    } else if (member != graph->source && !table_find(&graph->shown, member->number)) {
        write_reference(graph, member, graph->source ? graph->link.name : name);
    }
}

static void follow_chains(Graph *graph) {
    for (size_t i = 0; i < graph->waiting.count; i++) {
        graph->link = graph->waiting.items[i];
        follow_all_references(&graph->follower, graph->link.object);
    }
    graph->waiting.count = 0;
    graph->link = (Link){0};
    table_free(&graph->passed);
    table_free(&graph->shown);
}

static uint32_t number_of(const Graph *graph, Value value) {
    const Member *member = is_object(value) ? census_member(graph->census, as_object(value)) : NULL;
    return member ? member->number : 0;
}

static void write_finalizer(void *data, Value object, Value id, Value callable) {
    Graph *graph = data;
    if (++graph->references > MOST_REFERENCES) return;
    open_item(graph);
    fprintf(graph->out, "\"id\":%" PRId64 ",\"object\":%" PRIu32 ",\"callable\":%" PRIu32 ",\"pending\":%s}",
            as_fixnum(id), number_of(graph, object), number_of(graph, callable), boolean_text(object == UNDEFINED));
}

bool graph_write(FILE *out, const Census *census) {
    Graph graph = {.follower = census->follower, .census = census, .out = out};
    graph.follower.follow = follow;

    open_array(&graph, "objects");
    EACH_ENTRY (entry, &census->members) write_object(&graph, as_object(entry->key), entry->pointer);
    fputc(']', out);

    open_array(&graph, "roots");
    follow_all_roots(&graph.follower);
    follow_chains(&graph);
    fputc(']', out);

    open_array(&graph, "references");
    EACH_ENTRY (entry, &census->members) {
        graph.source = entry->pointer;
        follow_all_references(&graph.follower, as_object(entry->key));
        follow_chains(&graph);
    }
    fputc(']', out);

    open_array(&graph, "finalizers");
    finalizers_each(graph.follower.vm, write_finalizer, &graph);
    fputc(']', out);

    table_free(&graph.rooted);
    free(graph.waiting.items);
    return graph.references <= MOST_REFERENCES;
}
