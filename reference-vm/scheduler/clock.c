// The time, as the program sees it. Like signals it belongs to the process, and not to a VM.
#include "scheduler/guide.h"
#include "scheduler/thread.h"

enum { NANOSECONDS = 1000000000, READING_NANOSECONDS = 1000 };

static struct {
    bool is_virtual, was_virtual;
    Deadline now;       // while it is virtual
    int64_t lead;       // over the system's monotonic clock, while it is real
    int64_t epoch_lead; // of the time of day over the monotonic clock
} state;

static int64_t read_system(clockid_t which) {
    struct timespec time;
    clock_gettime(which, &time);
    return time.tv_sec * NANOSECONDS + time.tv_nsec;
}

Deadline clock_now(void) { return UNLIKELY(state.is_virtual) ? state.now : read_system(CLOCK_MONOTONIC) + state.lead; }

bool clock_is_virtual(void) { return state.is_virtual; }

void clock_set_virtual(bool is_virtual) {
    if (!state.was_virtual) {
        // Every run starts at the same instant, so that sums of Float seconds round alike in all of them.
        state.now = NANOSECONDS;
        state.epoch_lead = read_system(CLOCK_REALTIME) - state.now;
    }
    if (state.is_virtual && !is_virtual) state.lead = state.now - read_system(CLOCK_MONOTONIC);
    state.is_virtual = is_virtual;
    state.was_virtual = true;
}

void clock_advance(int64_t nanoseconds) { state.now += nanoseconds; }

int clock_read(clockid_t which, struct timespec *time) {
    int status = clock_gettime(which, time);
    bool is_cpu_time = which == CLOCK_PROCESS_CPUTIME_ID || which == CLOCK_THREAD_CPUTIME_ID;
    if (LIKELY(!state.was_virtual) || status != 0 || is_cpu_time) return status;
    clock_advance(READING_NANOSECONDS);
    bool is_time_of_day = which == CLOCK_REALTIME || which == CLOCK_REALTIME_COARSE;
    int64_t now = clock_now() + (is_time_of_day ? state.epoch_lead : 0);
    *time = (struct timespec){now / NANOSECONDS, now % NANOSECONDS};
    return 0;
}
