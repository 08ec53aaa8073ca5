// Tells the explorer which collections are worth trying, by a search of the heap that frees nothing.
#include "cli/explore_run.h"
#include "core/system/stream.h"
#include "lifecycle/finalizers.h"

enum { MOST_WORK = 1 << 20 }; // objects, in all the searches of one run

typedef struct {
    Visitor visitor;
    Table reached;
    size_t with_finalizers;
} Search;

static void reach(Visitor *visitor, Object *object) {
    Search *search = (Search *)visitor;
    TableEntry *entry = table_insert(&search->reached, object_value(object));
    if (entry->word) return;
    entry->word = true;
    search->with_finalizers += (object->flags & OBJECT_HAS_FINALIZER) != 0;
}

static bool has_unreached_stream(const VM *vm, const Table *reached) {
    EACH_ENTRY (entry, &vm->streams->open) {
        if (as_stream(entry->key)->descriptor > 2 && !table_find(reached, entry->key)) return true;
    }
    return false;
}

bool collection_has_effect(VM *vm) {
    static size_t work; // a run is a process
    Search search = {.visitor = {.reach = reach, .heap = &vm->heap}};
    if (finalizers_defined(vm) == 0 && !has_unreached_stream(vm, &search.reached)) return false;
    if (work > MOST_WORK) return true;

    // The table keeps the order of insertion, and so serves as the queue too.
    vm->heap.client.visit_roots(&search.visitor);
    for (uint32_t next = 0; next < search.reached.used; next++)
        vm->heap.client.visit(&search.visitor, as_object(search.reached.entries[next].key));
    work += search.reached.count;
    bool has_effect = search.with_finalizers < finalizers_defined(vm) || has_unreached_stream(vm, &search.reached);
    table_free(&search.reached);
    return has_effect;
}
