// Ends a turn that is taking far too long.
//
// A turn is counted in safepoints, and usually lasts a few milliseconds. But a loop around a slow builtin, such as a
// search through a long Array, passes so few of them that a Timeout could be minutes late. So a turn also ends once it
// has lasted from one tick of CPU time to the next. A run that has a seed must repeat exactly, and goes without.
#include <signal.h>
#include <time.h>

#include "scheduler/thread.h"

enum { TICK_NANOSECONDS = 50000000 };

static void tick(int number, siginfo_t *info, void *unused) {
    if (info->si_code != SI_TIMER) return;
    VM *vm = info->si_value.sival_ptr;
    Scheduler *scheduler = vm->scheduler;
    if (scheduler->turns == scheduler->turns_at_last_tick) scheduler_end_turn_soon(vm);
    scheduler->turns_at_last_tick = scheduler->turns;
    scheduler->handovers = 0;
}

// Unlike setitimer's, such a timer does not outlive `exec`.
void watchdog_start(VM *vm) {
    Scheduler *scheduler = vm->scheduler;
    if (scheduler->has_watchdog || scheduler->is_seeded) return;
    sigaction(SIGVTALRM, &(struct sigaction){.sa_sigaction = tick, .sa_flags = SA_SIGINFO | SA_RESTART}, NULL);
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGVTALRM, .sigev_value.sival_ptr = vm};
    scheduler->has_watchdog = timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &scheduler->watchdog) == 0;
    const struct timespec interval = {.tv_nsec = TICK_NANOSECONDS};
    if (scheduler->has_watchdog) timer_settime(scheduler->watchdog, 0, &(struct itimerspec){interval, interval}, NULL);
}

void watchdog_stop(VM *vm) {
    if (vm->scheduler->has_watchdog) timer_delete(vm->scheduler->watchdog);
    vm->scheduler->has_watchdog = false;
}
