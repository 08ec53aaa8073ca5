// The one function through which the VM makes every choice that the specification leaves open. Two runs that get the
// same answers from it, and the same from the clock and the operating system, do the same.
#include "scheduler/thread.h"

void choices_seed(VM *vm, uint64_t seed) {
    vm->scheduler->is_seeded = true;
    vm->scheduler->random_state = seed;
    scheduler_begin_turn(vm, vm->scheduler->thread);
}

size_t choose(VM *vm, Choice choice, size_t count) {
    Scheduler *scheduler = vm->scheduler;
    if (LIKELY(!scheduler->is_seeded) || count < 2) return 0;
    scheduler->random_state += 0xa0761d6478bd642f; // any odd step visits every state
    return hash_word(hash_word(scheduler->random_state)) % count;
}
