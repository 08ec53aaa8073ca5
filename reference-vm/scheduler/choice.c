// The one function through which the VM makes every choice that the specification leaves open. Two runs that get the
// same answers from it, and the same from the clock and the operating system, do the same. The answers are the usual
// ones, or come from a seed, or from a guide.
#include <stdio.h>
#include <unistd.h>

#include "object/string.h"
#include "scheduler/guide.h"
#include "scheduler/thread.h"

void choices_seed(VM *vm, uint64_t seed) {
    vm->scheduler->is_seeded = true;
    vm->scheduler->random_state = seed;
    scheduler_begin_turn(vm, vm->scheduler->thread);
}

size_t choose(VM *vm, Choice choice, size_t count) {
    Scheduler *scheduler = vm->scheduler;
    if (LIKELY(!scheduler->is_seeded) || count < 2) return 0;
    if (!scheduler->guide) return random_below(&scheduler->random_state, count);
    return choice == CHOICE_TURN_LENGTH ? 0 : guide_choose(vm, choice, count, true); // preemptions stand in for it
}

bool choices_are_guided(const VM *vm) { return vm->scheduler->guide; }

void choices_note(VM *vm, Note note) {
    const Guide *guide = vm->scheduler->guide;
    if (!guide) return;
    if (guide->trail) guide->trail->notes |= 1 << note;
    if (note == NOTE_OTHER_PROCESS) clock_set_virtual(false); // the other one keeps real time
}

bool choices_fill_random(VM *vm, char *bytes, size_t length) {
    if (!vm->scheduler->guide) return false;
    choices_note(vm, NOTE_RANDOM_NUMBERS);
    for (size_t i = 0; i < length; i++) bytes[i] = (char)random_below(&vm->scheduler->random_state, 256);
    return true;
}

// Guided runs

void guide_install(VM *vm, Guide *guide) {
    vm->scheduler->guide = guide;
    vm->scheduler->is_seeded = true;
    clock_set_virtual(true);
    scheduler_follow_guide(vm);
}

void guide_halt(VM *vm, Halt halt) {
    const Guide *guide = vm->scheduler->guide;
    if (guide->trail) guide->trail->halt = halt;
    else dprintf(STDERR_FILENO, "rubric-vm: the token of --replay was made for another program or other options\n");
    _exit(EXIT_FAILURE);
}

bool guide_is_offering(const Guide *guide) { return guide->trail && guide->taken == guide->script->length; }

static void note_offer(Guide *guide, Offer offer) {
    Trail *trail = guide->trail;
    uint64_t at = trail->offer_count++;
    if (at >= MOST_OFFERS) at = random_below(&guide->random_state, at + 1);
    if (at < MOST_OFFERS) trail->offers[at] = offer;
}

static uint32_t subject_of(const Scheduler *scheduler, const Detour *detour) {
    if (detour->choice != CHOICE_NEXT_THREAD && !choice_is_preemption(detour->choice)) return detour->option + 1;
    const Thread *thread = scheduler->ready.first;
    for (uint32_t skipped = detour->option - (detour->choice == CHOICE_PREEMPT); skipped > 0; skipped--)
        thread = thread->next;
    return thread->number;
}

static void note_scene(VM *vm, const Detour *detour, Scene *scene) {
    *scene = (Scene){.thread = vm->scheduler->thread->number, .subject = subject_of(vm->scheduler, detour)};
    const Frame *frame = ruby_frame(vm);
    if (!frame) return;
    scene->line = frame_line(frame);
    const String *path = as_string(frame->scope.code->path);
    size_t length = MINIMUM(path->length, sizeof scene->path - 1);
    memcpy(scene->path, path->bytes + path->length - length, length);
}

size_t guide_choose(VM *vm, Choice choice, size_t count, bool matters) {
    Guide *guide = vm->scheduler->guide;
    uint64_t step = ++guide->step;
    if (guide->taken == guide->script->length) {
        bool is_in_bounds = choice_is_preemption(choice) ? guide->offers_preemptions : true;
        if (guide->trail && matters && is_in_bounds) note_offer(guide, (Offer){step, choice, count});
        return 0;
    }
    const Detour *detour = &guide->script->detours[guide->taken];
    if (detour->step != step) return 0;
    if (detour->choice != choice || detour->option >= count) guide_halt(vm, HALT_MISFIT);
    if (guide->trail) note_scene(vm, detour, &guide->trail->scenes[guide->trail->taken++]);
    guide->taken++;
    return detour->option;
}

void choices_end(VM *vm) {
    const Guide *guide = vm->scheduler->guide;
    if (guide && guide->taken < guide->script->length) guide_halt(vm, HALT_MISFIT);
}

void choices_after_fork(VM *vm) {
    static const Script no_detours;
    Guide *guide = vm->scheduler->guide;
    if (!guide) return;
    *guide = (Guide){.script = &no_detours};
    vm->scheduler->random_state ^= getpid();
}
