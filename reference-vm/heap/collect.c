// A collection from start to end, and the policy that decides when the next one comes and whether it is major.
#include <time.h>

#include "heap/observer.h"
#include "heap/tally.h"

enum {
    STRESS_MAJOR_INTERVAL = 8,
    QUARANTINE_BYTES = 64 << 10,
    WORK_PER_PAGE = 16,
    CHEAP_BYTES = 6 << 20,
};

bool heap_select_collector(Heap *heap, const char *name) {
    bool is_generational = strcmp(name, "generational") == 0;
    bool counts = strcmp(name, "refcount") == 0;
    if (!is_generational && !counts && strcmp(name, "mark-sweep") != 0) return false;
    if (heap->refcount) refcount_stop(heap);
    if (counts) refcount_start(heap);
    heap->is_generational = is_generational;
    return true;
}

static bool has_minors(const Heap *heap) { return heap->is_generational || heap->refcount; }

static uint64_t cpu_time(const Heap *heap) {
    struct timespec time = {0};
    if (heap->measures_time || heap->keeps_history) clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (uint64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

void page_release_dead(Heap *heap, Page *page) {
    for (size_t word = 0; word < PAGE_WORDS; word++) {
        uint64_t dead = page->needs_release[word] & ~page->marked[word];
        page->needs_release[word] &= ~dead;
        for (; dead; dead &= dead - 1) {
            heap->client.release(heap, (Object *)granule_address(page, word * 64 + __builtin_ctzll(dead)));
        }
    }
}

static size_t count_bits(const uint64_t *bits) {
    size_t count = 0;
    for (size_t word = 0; word < PAGE_WORDS; word++) count += bits[word] ? __builtin_popcountll(bits[word]) : 0;
    return count;
}

static void sweep_page(Heap *heap, Page *page, Collection *collection) {
    if (page->has_young || !heap->in_minor) {
        page_release_dead(heap, page);
        if (heap->is_generational) page_age_survivors(page);
        page->survivors = count_bits(page->marked);
        page->old_objects = count_bits(page->old);
        page->has_young = page->survivors > page->old_objects;
    }
    collection->survivors += page->survivors;
    collection->live_bytes += (size_t)page->survivors * page->slot_size;
    heap->statistics.old_objects += page->old_objects;
}

static void sweep(Heap *heap, Collection *collection) {
    heap->statistics.old_objects = 0;
    FOR_EACH_PAGE(page, heap, sweep_page(heap, page, collection))
    heap->statistics.freed = heap->statistics.handed_out - collection->survivors;
    if (heap_poisons(heap)) FOR_EACH_PAGE(page, heap, poison_unmarked_slots(page))
}

// In place of a sweep, for reference counting, which has freed its objects one by one.
static void take_census(Heap *heap, Collection *collection) {
    collection->survivors = heap->statistics.handed_out - heap->statistics.freed;
    FOR_EACH_PAGE(page, heap, collection->live_bytes += (size_t)page->survivors * page->slot_size)
    heap->statistics.old_objects = heap->refcount->generations[OLDEST_GENERATION].objects.count;
}

static void reuse_free_slots(Heap *heap) {
    if (heap_poisons(heap)) {
        // The very next object would take a freed slot and hide the poison, so let allocation move on.
        heap->quarantined += heap->allocated;
        if ((heap->stress || heap->verify) && heap->quarantined < QUARANTINE_BYTES) return;
        heap->quarantined = 0;
    }
    heap_restart_allocation(heap);
}

// A budget follows the cost of the collection, which keeps its share of the running time bounded. In a big heap memory
// is dearer, and the share may be larger.
static size_t budget_after_minor(size_t work, size_t live_bytes) {
    size_t affordable = CHEAP_BYTES + live_bytes / 3;
    return MAXIMUM(work * 2, MINIMUM(work * 8, affordable));
}

static void plan_next_collection(Heap *heap, const Collection *collection, size_t work) {
    HeapStatistics *statistics = &heap->statistics;
    if (!collection->major_reason) {
        heap->budget = budget_after_minor(work + statistics->pages * WORK_PER_PAGE, collection->live_bytes);
    } else {
        statistics->old_limit = statistics->old_objects * 2; // gc.major-when-old-doubles
        heap->buffer_bytes = 0;
        heap->buffer_budget = SMALLEST_BUFFER_BUDGET + work * 12;
        heap->budget = has_minors(heap) ? collection->live_bytes / 4 : MAXIMUM(collection->live_bytes, work * 8);
    }
    heap->budget = MAXIMUM(heap->budget, SMALLEST_BUDGET);
    heap->allocated = 0;
    heap->wants_collection = CAUSE_NONE;
}

static void record(Heap *heap, Collection collection) {
    HeapStatistics *statistics = &heap->statistics;
    collection.slots = statistics->slots;
    collection.page_bytes = statistics->pages * PAGE_BYTES;
    if (collection.major_reason) statistics->major_count++;
    else statistics->minor_count++;
    if (heap->measures_time) {
        statistics->marking_time += collection.marking_time;
        statistics->sweeping_time += collection.sweeping_time;
    }
    statistics->latest = collection;
    if (heap->keeps_history) VECTOR_PUSH(heap->history, collection);
}

MajorReason heap_major_due(const Heap *heap) {
    if (!has_minors(heap)) return MAJOR_FORCED;
    const HeapStatistics *statistics = &heap->statistics;
    if (heap->refcount ? oldest_generation_is_due(heap->refcount) : statistics->old_objects > statistics->old_limit)
        return MAJOR_OLD_OBJECTS;
    return heap->buffers_bring_major && heap->buffer_bytes > heap->buffer_budget ? MAJOR_OLD_BUFFERS : MAJOR_NOT_NEEDED;
}

static size_t mark_and_prune(Heap *heap, bool is_major) {
    heap->in_minor = !is_major;
    size_t work = heap_mark(heap);
    heap->client.prune(heap);
    return work;
}

void heap_collect(Heap *heap, MajorReason reason) {
    if (!reason && (heap->allows_major || !has_minors(heap))) reason = heap_major_due(heap);
    if (heap->verify) heap_verify(heap);
    if (heap->observer) heap->observer->before(heap->observer, false);
    Collection collection = {.cause = heap->wants_collection ? heap->wants_collection : CAUSE_REQUEST,
                             .major_reason = reason,
                             .started = cpu_time(heap)};
    heap_close_runs(heap);
    heap_set_collecting(heap, true);

    size_t work = heap->refcount ? detect_cycles(heap, reason) : mark_and_prune(heap, reason);
    collection.marking_time = cpu_time(heap) - collection.started;

    if (heap->refcount) take_census(heap, &collection);
    else sweep(heap, &collection);
    reuse_free_slots(heap);
    plan_next_collection(heap, &collection, work);
    if (reason) heap_return_spare_pages(heap);
    if (reason && !heap_has_reserves(heap)) heap_restore_reserves(heap);
    heap->in_minor = false;
    collection.sweeping_time = cpu_time(heap) - collection.started - collection.marking_time;
    record(heap, collection);
    heap_set_collecting(heap, false);
    if (heap->observer) heap->observer->after(heap->observer, &collection);
}

void heap_collect_if_wanted(Heap *heap) {
    if (!heap->wants_collection || heap->disabled) return; // gc.disable
    bool is_major = heap->stress && heap_collections(heap) % STRESS_MAJOR_INTERVAL == 0;
    heap_collect(heap, is_major ? MAJOR_FORCED : MAJOR_NOT_NEEDED);
}
