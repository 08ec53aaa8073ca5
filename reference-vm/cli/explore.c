// The search. Schedules form a tree: the root takes no detour, and a child takes one more than its parent, at a later
// step. The tree is walked breadth first, so the first schedule to reach an outcome is a shortest one. If the budget
// will not cover the tree, the rest of it goes on random walks down from the root.
#include "cli/explore.h"

#include <inttypes.h>
#include <unistd.h>

#include "cli/explore_run.h"
#include "cli/token.h"
#include "interp/call.h"

enum {
    MILLISECOND = 1000000,
    MOST_SAFEPOINTS = 20000000, // in one run
    MOST_KEPT_BYTES = 8 << 20,  // of the output of all outcomes
    MOST_KEPT_ERRORS = 8 << 10, // of one outcome
    LONGEST_WALK = 12,
    PICKS_FOR_A_KIND = 8,
};

// Why a search is not complete.
enum {
    GAP_SCHEDULES = 1 << 0,
    GAP_TIME = 1 << 1,
    GAP_CHOICES = 1 << 2,
    GAP_OUTPUT = 1 << 3,
    GAP_UNFINISHED = 1 << 4,
    GAP_PROCESSES = 1 << 5,
    GAP_RANDOM = 1 << 6,
    GAP_UNREPEATABLE = 1 << 7,
};
static const char *const gap_names[] = {"schedules",  "time",      "choices", "output",
                                        "unfinished", "processes", "random",  "unrepeatable"};
static const char *const end_names[] = {[END_EXIT] = "exit",       [END_SIGNAL] = "signal",   [END_STUCK] = "stuck",
                                        [END_ENDLESS] = "endless", [END_OVERDUE] = "overdue", [END_FLOOD] = "flood"};

typedef struct {
    Detour detour;
    size_t parent;
} Node;

typedef struct {
    Result result;
    Script script;
    Scene *scenes;
    bool is_shortest;
} Finding;

typedef struct {
    Limits limits;
    Runner runner;
    Script script;     // of the latest run
    VECTOR(Node) tree; // in the order of the walk; the root is first
    Table findings;    // a hash of its result -> Finding
    size_t kept_bytes;
    bool heap_is_observed;
    bool is_walking;
    uint32_t gaps;
    uint64_t schedules, random_schedules, random_state;
    Deadline started, deadline;
} Search;

// Running

static bool collection_always_matters(VM *vm) { return true; }

static void run(Search *search) {
    uint64_t preemptions = 0, collections = 0;
    for (uint32_t i = 0; i < search->script.length; i++) {
        preemptions += choice_is_preemption(search->script.detours[i].choice);
        collections += search->script.detours[i].choice == CHOICE_COLLECT_NOW;
    }
    Guide *guide = &search->runner.guide;
    guide->offers_preemptions = preemptions < search->limits.preemptions;
    guide->offers_collections = collections < search->limits.collections;
    guide->collection_matters = search->heap_is_observed ? collection_always_matters : collection_has_effect;
    guide->random_state = search->random_state + search->schedules;
    runner_run(&search->runner, search->deadline);
    search->schedules++;
    search->random_schedules += search->is_walking;

    uint32_t notes = search->runner.trail->notes;
    search->heap_is_observed |= notes >> NOTE_HEAP_OBSERVED & 1;
    if (notes >> NOTE_OTHER_PROCESS & 1) search->gaps |= GAP_PROCESSES;
    if (notes >> NOTE_RANDOM_NUMBERS & 1) search->gaps |= GAP_RANDOM;
}

// Whether less than `percent` of the budget is used.
static bool has_budget(Search *search, int percent) {
    uint32_t gaps = search->kept_bytes > MOST_KEPT_BYTES ? GAP_OUTPUT : 0;
    if ((double)search->schedules * 100 >= (double)search->limits.schedules * percent) gaps |= GAP_SCHEDULES;
    if (real_time() - search->started >= (search->deadline - search->started) / 100 * percent) gaps |= GAP_TIME;
    search->gaps |= gaps;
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
        search->gaps |= GAP_UNREPEATABLE;
        return;
    }
    if (!has_ended(result) && result->end != END_STUCK)
        search->gaps |= result->end == END_OVERDUE ? GAP_TIME : GAP_UNFINISHED;
    // The budget ends in the middle of some run. That says nothing about the program, unless no other run has ended.
    if (result->end == END_OVERDUE && search->findings.count > 0) return;

    TableEntry *entry = table_insert(&search->findings, key_of(result));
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
    for (const Offer *offer = trail->offers; offer < trail->offers + MINIMUM(trail->offer_count, MOST_OFFERS);
         offer++) {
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
        run(search);
        note_outcome(search);
        if (search->heap_is_observed != was_observed && search->limits.collections > 0) {
            search->tree.count = 1; // the collections that were skipped matter after all
            next = SIZE_MAX;
        } else if (!add_children(search, next)) {
            search->gaps |= GAP_CHOICES;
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
        run(search);
        note_outcome(search);
        bool goes_on = search->runner.trail->offer_count > 0 && search->runner.result.end != END_MISFIT;
        if (!goes_on || search->script.length == LONGEST_WALK) search->script.length = 0;
        else search->script.detours[search->script.length++] = pick_detour(search);
    }
}

// A program that prints its pid or reads a changing file has outcomes that no token leads back to.
static void check_repeatable(Search *search) {
    const TableEntry *first = search->findings.entries;
    if (!first || !has_ended(&((Finding *)first->pointer)->result)) return;
    search->script = ((Finding *)first->pointer)->script;
    run(search);
    search->schedules--;
    End end = search->runner.result.end;
    if (end == END_OVERDUE) search->gaps |= GAP_TIME;
    else if (key_of(&search->runner.result) != first->key) search->gaps |= GAP_UNREPEATABLE;
}

// The report, in JSON. Text is in hexadecimal, since it need not be UTF-8.

static void print_text(const char *name, const char *bytes, size_t count) {
    static const char digits[] = "0123456789abcdef";
    printf("\"%s\":\"", name);
    for (size_t i = 0; i < count; i++) {
        putchar(digits[(unsigned char)bytes[i] >> 4]);
        putchar(digits[bytes[i] & 15]);
    }
    putchar('"');
}

static void print_finding(const Finding *finding) {
    const Result *result = &finding->result;
    printf("{\"end\":\"%s\",\"number\":%d,\"shortest\":%s,", end_names[result->end], result->number,
           finding->is_shortest ? "true" : "false");
    print_text("stdout", result->output.items, result->output.count);
    putchar(',');
    print_text("stderr", result->errors.items, result->errors.count);
    printf(",\"token\":\"");
    token_write(stdout, &finding->script);
    printf("\",\"story\":[");
    for (uint32_t i = 0; i < finding->script.length; i++) {
        const Scene *scene = &finding->scenes[i];
        printf("%s{\"kind\":\"%c\",\"thread\":%u,\"subject\":%u,\"line\":%d,", i > 0 ? "," : "",
               token_letter(finding->script.detours[i].choice), scene->thread, scene->subject, scene->line);
        print_text("path", scene->path, strlen(scene->path));
        putchar('}');
    }
    printf("]}");
}

static void print_report(const Search *search) {
    printf("{\"schedules\":%" PRIu64 ",\"random_schedules\":%" PRIu64 ",\"seconds\":%.6f,", search->schedules,
           search->random_schedules, (double)(real_time() - search->started) / 1e9);
    printf("\"most_safepoints\":%d,\"most_output\":%d,\"gaps\":[", MOST_SAFEPOINTS, MOST_OUTPUT);
    const char *comma = "";
    for (size_t i = 0; i < COUNT_OF(gap_names); i++) {
        if (!(search->gaps >> i & 1)) continue;
        printf("%s\"%s\"", comma, gap_names[i]);
        comma = ",";
    }
    printf("],\"outcomes\":[");
    EACH_ENTRY (entry, &search->findings) {
        if (entry > search->findings.entries) putchar(',');
        print_finding(entry->pointer);
    }
    printf("]}\n");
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
    search = (Search){.limits = limits, .random_state = limits.seed, .started = real_time()};
    search.deadline = search.started + (Deadline)limits.milliseconds * MILLISECOND;
    search.runner.vm = vm;
    search.runner.guide = (Guide){.script = &search.script, .cues = guidance->cues, .most_safepoints = MOST_SAFEPOINTS};
    warm_up(vm);
    runner_open(&search.runner, guidance->stays_in_folder);
    if (_setjmp(search.runner.start) != 0) return;

    bool is_whole = walk_tree(&search);
    if (search.gaps == 0 || !is_whole) check_repeatable(&search);
    if (!is_whole) walk_at_random(&search);
    runner_close(&search.runner);
    print_report(&search);
    _exit(fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}
