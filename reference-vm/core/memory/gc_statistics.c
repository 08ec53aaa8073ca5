// What GC and GC::Profiler report. A figure of CRuby's that has no counterpart in this heap is absent, not zero.
#include "core/memory/memory.h"
#include "heap/refcount.h"
#include "lifecycle/finalizers.h"
#include "scheduler/scheduler.h"

enum { NANOSECONDS_PER_MILLISECOND = 1000000 };

typedef struct {
    const char *name;
    Value value;
} Figure;

static Value count_value(uint64_t count) { return fixnum_value((int64_t)count); }
static Value name_or_nil(const char *name) { return name ? symbol_value(symbol_from_text(name)) : NIL; }

// gc.stat. Asking for one figure allocates nothing, so it does not disturb the figures.
static Value answer_with(VM *vm, const Figure *figures, size_t count, Value request) {
    if (is_symbol(request)) {
        const char *name = symbol_text(as_symbol(request));
        for (size_t i = 0; i < count; i++) {
            if (strcmp(figures[i].name, name) == 0) return figures[i].value;
        }
        vm_raise(vm, vm->errors.argument, "unknown key: %s", name);
    }
    if (request == NIL) request = object_value(hash_with_capacity(vm, count));
    if (!is_hash(request)) vm_raise(vm, vm->errors.type, "non-hash or symbol given");
    check_frozen(vm, request);
    for (size_t i = 0; i < count; i++) hash_set(vm, as_hash(request), name_or_nil(figures[i].name), figures[i].value);
    return request;
}

static uint64_t total_time(const Heap *heap) { return heap->statistics.marking_time + heap->statistics.sweeping_time; }

// gc.count
static Value gc_count(VM *vm, Value self, Args args) {
    choices_note(vm, NOTE_HEAP_OBSERVED);
    return count_value(heap_collections(&vm->heap));
}
static Value gc_total_time(VM *vm, Value self, Args args) {
    choices_note(vm, NOTE_HEAP_OBSERVED);
    return count_value(total_time(&vm->heap));
}

static Value gc_stat(VM *vm, Value self, Args args) {
    choices_note(vm, NOTE_HEAP_OBSERVED);
    const Heap *heap = &vm->heap;
    const HeapStatistics *statistics = &heap->statistics;
    size_t allocated = heap_allocated_objects(heap);
    size_t live = allocated - statistics->freed;
    static const Refcount unused;
    const Refcount *refcount = heap->refcount ? heap->refcount : &unused;
    const Generation *generations = refcount->generations;
    const Figure figures[] = {
        {"count", count_value(heap_collections(heap))},
        {"time", count_value(total_time(heap) / NANOSECONDS_PER_MILLISECOND)},
        {"marking_time", count_value(statistics->marking_time / NANOSECONDS_PER_MILLISECOND)},
        {"sweeping_time", count_value(statistics->sweeping_time / NANOSECONDS_PER_MILLISECOND)},
        {"heap_allocated_pages", count_value(statistics->pages + heap->spare_pages.count)},
        {"heap_empty_pages", count_value(heap->spare_pages.count)},
        {"heap_available_slots", count_value(statistics->slots)},
        {"heap_live_slots", count_value(live)},
        {"heap_free_slots", count_value(statistics->slots - live)},
        {"heap_final_slots", count_value(0)}, // a slot is free at once, even if finalizers are pending
        {"heap_marked_slots", count_value(statistics->latest.survivors)},
        {"heap_eden_pages", count_value(statistics->pages)},
        {"total_allocated_objects", count_value(allocated)}, // gc.stat-totals
        {"total_freed_objects", count_value(statistics->freed)},
        {"minor_gc_count", count_value(statistics->minor_count)},
        {"major_gc_count", count_value(statistics->major_count)},
        {"old_objects", count_value(statistics->old_objects)},
        {"old_objects_limit", count_value(statistics->old_limit)},
        {"oldmalloc_increase_bytes", count_value(heap->buffer_bytes)},
        {"oldmalloc_increase_bytes_limit", count_value(heap->buffer_budget)},
        // Reference counting's own.
        {"settle_count", count_value(refcount->settlings)},
        {"skipped_settle_count", count_value(refcount->skipped_settlings)},
        {"freed_by_count_objects", count_value(statistics->freed - refcount->freed_in_cycles)},
        {"freed_by_detector_objects", count_value(refcount->freed_in_cycles)},
        {"generation0_objects", count_value(generations[0].objects.count)},
        {"generation1_objects", count_value(generations[1].objects.count)},
        {"generation2_objects", count_value(generations[2].objects.count)},
        {"generation0_gc_count", count_value(generations[0].detections)},
        {"generation1_gc_count", count_value(generations[1].detections)},
        {"generation2_gc_count", count_value(generations[2].detections)},
    };
    enum { REFCOUNT_FIGURES = 10 };
    return answer_with(vm, figures, COUNT_OF(figures) - (heap->refcount ? 0 : REFCOUNT_FIGURES), arg_or(args, 0, NIL));
}

// The size of the slots in one of CRuby's "heaps", which here are size classes. It is 0 past the last.
static size_t slot_size_at(uint64_t index) {
    size_t size = HEAP_SMALLEST_OBJECT;
    for (; index > 0 && size <= HEAP_LARGEST_OBJECT; index--) size = heap_slot_size(size + 1);
    return size <= HEAP_LARGEST_OBJECT ? size : 0;
}

static Value size_class_stat(VM *vm, size_t slot_size, Value request) {
    size_t pages = heap_size_class(&vm->heap, slot_size)->pages.count;
    const Figure figures[] = {
        {"slot_size", count_value(slot_size)},
        {"heap_eden_slots", count_value(pages * heap_slots_per_page(slot_size))},
        {"heap_eden_pages", count_value(pages)},
    };
    return answer_with(vm, figures, COUNT_OF(figures), request);
}

static Value gc_stat_heap(VM *vm, Value self, Args args) {
    choices_note(vm, NOTE_HEAP_OBSERVED);
    Value which = arg_or(args, 0, NIL);
    Value request = arg_or(args, 1, NIL);
    if (is_fixnum(which)) {
        size_t slot_size = slot_size_at(as_fixnum(which));
        if (!slot_size) vm_raise(vm, vm->errors.argument, "size pool index out of range");
        return size_class_stat(vm, slot_size, request);
    }
    if (which != NIL) vm_raise(vm, vm->errors.type, "heap_name must be nil or an Integer");
    if (request == NIL) request = object_value(hash_new(vm));
    if (!is_hash(request)) vm_raise(vm, vm->errors.type, "non-hash given");
    check_frozen(vm, request);
    for (size_t i = 0; slot_size_at(i); i++)
        hash_set(vm, as_hash(request), count_value(i), size_class_stat(vm, slot_size_at(i), NIL));
    return request;
}

// gc.latest-info
static Value describe_collection(VM *vm, const Collection *collection, Value request) {
    static const char *const causes[] = {
        [CAUSE_OBJECTS] = "newobj", [CAUSE_BUFFERS] = "malloc", [CAUSE_STRESS] = "stress", [CAUSE_REQUEST] = "method"};
    static const char *const reasons[] = {
        [MAJOR_FORCED] = "force", [MAJOR_OLD_OBJECTS] = "oldgen", [MAJOR_OLD_BUFFERS] = "oldmalloc"};
    const Figure figures[] = {
        {"major_by", name_or_nil(reasons[collection->major_reason])},
        {"need_major_by", name_or_nil(reasons[heap_major_due(&vm->heap)])},
        {"gc_by", name_or_nil(causes[collection->cause])},
        {"have_finalizer", boolean_value(finalizers_pending(vm) > 0)},
        {"immediate_sweep", boolean_value(collection->cause != CAUSE_NONE)},
        {"state", name_or_nil("none")}, // no Ruby code runs during a collection
    };
    return answer_with(vm, figures, COUNT_OF(figures), request);
}

static Value gc_latest_info(VM *vm, Value self, Args args) {
    choices_note(vm, NOTE_HEAP_OBSERVED);
    return describe_collection(vm, &vm->heap.statistics.latest, arg_or(args, 0, NIL));
}

static const Builtin statistics_builtins[] = {
    {"count", gc_count, ARITY(0, 0), SINGLETON, LEAF},
    {"total_time", gc_total_time, ARITY(0, 0), SINGLETON, LEAF},
    {"stat", gc_stat, ARITY(0, 1), SINGLETON},
    {"stat_heap", gc_stat_heap, ARITY(0, 2), SINGLETON},
    {"latest_gc_info", gc_latest_info, ARITY(0, 1), SINGLETON},
    {0},
};

// GC::Profiler. Its reports are in the prelude.

static Value profiler_is_enabled(VM *vm, Value self, Args args) { return boolean_value(vm->heap.keeps_history); }

static Value profiler_enable(VM *vm, Value self, Args args) {
    choices_note(vm, NOTE_HEAP_OBSERVED);
    vm->heap.keeps_history = true;
    return NIL;
}

static Value profiler_disable(VM *vm, Value self, Args args) {
    vm->heap.keeps_history = false;
    return NIL;
}

static Value profiler_clear(VM *vm, Value self, Args args) {
    vm->heap.history.count = 0;
    return NIL;
}

static Value seconds(VM *vm, uint64_t nanoseconds) { return float_value(vm, (double)nanoseconds / 1e9); }

static Value profiler_raw_data(VM *vm, Value self, Args args) {
    if (!vm->heap.keeps_history) return NIL;
    Array *records = array_new(vm);
    EACH_ITEM (collection, vm->heap.history) {
        const Figure figures[] = {
            {"GC_FLAGS", describe_collection(vm, collection, NIL)},
            {"GC_TIME", seconds(vm, collection->marking_time + collection->sweeping_time)},
            {"GC_INVOKE_TIME", seconds(vm, collection->started)},
            {"HEAP_USE_SIZE", count_value(collection->live_bytes)},
            {"HEAP_TOTAL_SIZE", count_value(collection->page_bytes)},
            {"HEAP_TOTAL_OBJECTS", count_value(collection->slots)},
            {"GC_IS_MARKED", TRUE},
        };
        array_push(vm, records, answer_with(vm, figures, COUNT_OF(figures), NIL));
    }
    return object_value(records);
}

static const Builtin profiler_builtins[] = {
    {"enabled?", profiler_is_enabled, ARITY(0, 0), SINGLETON, LEAF},
    {"enable", profiler_enable, ARITY(0, 0), SINGLETON, LEAF},
    {"disable", profiler_disable, ARITY(0, 0), SINGLETON, LEAF},
    {"clear", profiler_clear, ARITY(0, 0), SINGLETON, LEAF},
    {"raw_data", profiler_raw_data, ARITY(0, 0), SINGLETON},
    {0},
};

void gc_statistics_init(VM *vm, Class *gc) {
    define_builtins(vm, gc, statistics_builtins);
    define_builtins(vm, define_module(vm, gc, "Profiler"), profiler_builtins);
}
