// The search. Schedules form a tree: the root takes no detour, and a child takes one more than its parent, at a later
// step. The tree is walked breadth first, so the first schedule to reach an outcome is a shortest one. If the budget
// will not cover the tree, the rest of it goes on random walks down from the root.
#include "cli/explore.h"

#include <stdio.h>
#include <unistd.h>

#include "cli/explore_report.h"
#include "interp/call.h"

enum {
    MOST_KEPT_BYTES = 8 << 20,  // of the output of all outcomes
    MOST_KEPT_ERRORS = 8 << 10, // of one outcome
    LONGEST_WALK = 12,
    PICKS_FOR_A_KIND = 8,
};

typedef struct {
    Detour detour;
    size_t parent;
} Node;

typedef struct {
    Limits limits;
    Runner runner;
    Script script;     // of the latest run
    VECTOR(Node) tree; // in the order of the walk; the root is first
    Report report;
    size_t kept_bytes;
    bool heap_is_observed;
    bool is_walking;
    uint64_t random_state;
    Deadline deadline;
} Search;

// Running

static bool collection_always_matters(VM *vm) { return true; }

static void run_script(Search *search) {
    uint64_t preemptions = 0, collections = 0;
    for (uint32_t i = 0; i < search->script.length; i++) {
        preemptions += choice_is_preemption(search->script.detours[i].choice);
        collections += search->script.detours[i].choice == CHOICE_COLLECT_NOW;
    }
    Guide *guide = &search->runner.guide;
    guide->offers_preemptions = preemptions < search->limits.preemptions;
    guide->offers_collections = collections < search->limits.collections;
    guide->collection_matters = search->heap_is_observed ? collection_always_matters : collection_has_effect;
    guide->random_state = search->random_state + search->report.schedules;
    runner_run(&search->runner, search->deadline);
    search->report.schedules++;
    search->report.random_schedules += search->is_walking;

    uint32_t notes = search->runner.trail->notes;
    search->heap_is_observed |= notes >> NOTE_HEAP_OBSERVED & 1;
    if (notes >> NOTE_OTHER_PROCESS & 1) search->report.gaps |= GAP_PROCESSES;
    if (notes >> NOTE_RANDOM_NUMBERS & 1) search->report.gaps |= GAP_RANDOM;
}

// Whether less than `percent` of the budget is used.
static bool has_budget(Search *search, int percent) {
    uint32_t gaps = search->kept_bytes > MOST_KEPT_BYTES ? GAP_OUTPUT : 0;
    if ((double)search->report.schedules * 100 >= (double)search->limits.schedules * percent) gaps |= GAP_SCHEDULES;
    if (real_time() - search->report.started >= (search->deadline - search->report.started) / 100 * percent)
        gaps |= GAP_TIME;
    search->report.gaps |= gaps;
    return !gaps;
}

// Outcomes

static bool has_ended(const Result *result) { return result->end == END_EXIT || result->end == END_SIGNAL; }

// Runs that were cut off are one outcome for each reason, since where they were cut is arbitrary.
static uint64_t key_of(const Result *result) {
    bool is_whole = has_ended(result) || result->end == END_STUCK;
    uint64_t output = is_whole && result->output.count ? hash_bytes(result->output.items, result->output.count) : 0;
    return (output ^ hash_word((uint64_t)result->end << 32 | result->number)) ?: 1;
}

static Bytes copy_of(const Bytes *bytes, size_t most) {
    size_t count = MINIMUM(bytes->count, most);
    Bytes copy = {memory_zeroed(count + 1, 1), count, count};
    if (count > 0) memcpy(copy.items, bytes->items, count);
    return copy;
}

static void keep_story(const Search *search, Finding *finding) {
    finding->script = search->script;
    finding->scenes = memory_resize(finding->scenes, search->script.length + 1, sizeof(Scene));
    memcpy(finding->scenes, search->runner.trail->scenes, search->script.length * sizeof(Scene));
}

static void note_outcome(Search *search) {
    const Result *result = &search->runner.result;
    if (result->end == END_MISFIT) {
        search->report.gaps |= GAP_UNREPEATABLE;
        return;
    }
    if (!has_ended(result) && result->end != END_STUCK)
        search->report.gaps |= result->end == END_OVERDUE ? GAP_TIME : GAP_UNFINISHED;
    // The budget ends in the middle of some run. That says nothing about the program, unless no other run has ended.
    if (result->end == END_OVERDUE && search->report.findings.count > 0) return;

    TableEntry *entry = table_insert(&search->report.findings, key_of(result));
    Finding *finding = entry->pointer;
    if (finding && finding->script.length <= search->script.length) return;
    if (!finding) {
        finding = entry->pointer = memory_zeroed(1, sizeof(Finding));
        finding->result = (Result){result->end, result->number, copy_of(&result->output, MOST_OUTPUT),
                                   copy_of(&result->errors, MOST_KEPT_ERRORS)};
        search->kept_bytes += finding->result.output.count + finding->result.errors.count + sizeof(Finding);
    }
    finding->is_shortest = !search->is_walking;
    keep_story(search, finding);
}

// The walk of the whole tree

static void load_script(Search *search, size_t node) {
    const Node *tree = search->tree.items;
    uint32_t length = 0;
    for (size_t at = node; at > 0; at = tree[at].parent) length++;
    search->script.length = length;
    for (size_t at = node; at > 0; at = tree[at].parent) search->script.detours[--length] = tree[at].detour;
}

// Returns false if some do not fit.
static bool add_children(Search *search, size_t parent) {
    const Trail *trail = search->runner.trail;
    if (search->runner.result.end == END_MISFIT || trail->offer_count == 0) return true;
    if (search->script.length == MOST_DETOURS) return false;
    const Offer *end = trail->offers + MINIMUM(trail->offer_count, MOST_OFFERS);
    for (const Offer *offer = trail->offers; offer < end; offer++) {
        for (uint32_t option = 1; option < offer->count; option++) {
            if (search->tree.count >= search->limits.schedules) return false;
            VECTOR_PUSH(search->tree, (Node){{offer->step, offer->choice, option}, parent});
        }
    }
    return trail->offer_count <= MOST_OFFERS;
}

// Returns whether it reached every schedule. Once it knows that it cannot, it leaves more of the budget to chance.
static bool walk_tree(Search *search) {
    bool fits = true;
    VECTOR_PUSH(search->tree, (Node){0});
    for (size_t next = 0; next < search->tree.count; next++) {
        if (next > 0 && !has_budget(search, fits ? 90 : 50)) return false;
        bool was_observed = search->heap_is_observed;
        load_script(search, next);
        run_script(search);
        note_outcome(search);
        if (search->heap_is_observed != was_observed && search->limits.collections > 0) {
            // The collections that were skipped matter after all, so the walk starts again from the root.
            search->tree.count = 1;
            next = SIZE_MAX;
        } else if (!add_children(search, next)) {
            search->report.gaps |= GAP_CHOICES;
            fits = false;
        }
    }
    return fits;
}

// Random walks

// It draws a kind of choice first, so that a rare kind is not drowned by a common one.
static Detour pick_detour(Search *search) {
    const Trail *trail = search->runner.trail;
    uint64_t *state = &search->random_state;
    Choice kind = (Choice)random_below(state, CHOICE_TURN_LENGTH);
    const Offer *offer = NULL;
    for (int picks = 0; picks < PICKS_FOR_A_KIND && !(offer && offer->choice == kind); picks++)
        offer = &trail->offers[random_below(state, MINIMUM(trail->offer_count, MOST_OFFERS))];
    return (Detour){offer->step, offer->choice, 1 + random_below(state, offer->count - 1)};
}

static void walk_at_random(Search *search) {
    search->is_walking = true;
    search->script.length = 0;
    while (has_budget(search, 100)) {
        run_script(search);
        note_outcome(search);
        bool goes_on = search->runner.trail->offer_count > 0 && search->runner.result.end != END_MISFIT;
        if (!goes_on || search->script.length == LONGEST_WALK) search->script.length = 0;
        else search->script.detours[search->script.length++] = pick_detour(search);
    }
}

// A program that prints its pid or reads a changing file has outcomes that no token leads back to.
static void check_repeatable(Search *search) {
    const TableEntry *first = search->report.findings.entries;
    if (!first || !has_ended(&((Finding *)first->pointer)->result)) return;
    search->script = ((Finding *)first->pointer)->script;
    run_script(search);
    search->report.schedules--;
    End end = search->runner.result.end;
    if (end == END_OVERDUE) search->report.gaps |= GAP_TIME;
    else if (key_of(&search->runner.result) != first->key) search->report.gaps |= GAP_UNREPEATABLE;
}

// Starting

// What nearly every program needs is built once, and not in each run. A replay does the same, so that its heap fills up
// at the same moment.
static void warm_up(VM *vm) {
    const CoreClasses *all = &vm->classes;
    Class *const classes[] = {all->klass, all->integer, all->symbol, all->string, all->array, all->nil,
                              all->proc,  all->io,      all->thread, all->mutex,  all->queue};
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        EACH_ANCESTOR (ancestor, classes[i]) class_methods(vm, ancestor);
    }
    class_methods(vm, class_of(vm, object_value(all->thread)));
    const Symbol names[] = {SYM("each"), SYM("map"), SYM("times"), SYM("loop")};
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        for (size_t j = 0; j < COUNT_OF(names); j++) {
            Method *method = method_lookup(vm, classes[i], names[j]).method;
            if (method) method_prepare(vm, method);
        }
    }
}

void replay(VM *vm, void *data) {
    const Guidance *guidance = data;
    static Guide guide;
    guide = (Guide){.script = &guidance->script, .cues = guidance->cues};
    warm_up(vm);
    guide_install(vm, &guide);
}

void explore(VM *vm, void *data) {
    const Guidance *guidance = data;
    const Limits limits = guidance->limits;
    static Search search; // the runs use its guide after this function has returned
    search = (Search){.limits = limits, .random_state = limits.seed, .report.started = real_time()};
    search.deadline = search.report.started + (Deadline)limits.milliseconds * MILLISECOND;
    search.runner.vm = vm;
    search.runner.guide = (Guide){.script = &search.script, .cues = guidance->cues, .most_safepoints = MOST_SAFEPOINTS};
    warm_up(vm);
    runner_open(&search.runner, guidance->stays_in_folder);
    if (_setjmp(search.runner.start) != 0) return;

    bool is_whole = walk_tree(&search);
    if (search.report.gaps == 0 || !is_whole) check_repeatable(&search);
    if (!is_whole) walk_at_random(&search);
    runner_close(&search.runner);
    report_print(&search.report);
    _exit(fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}
