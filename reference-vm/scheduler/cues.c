// Signals from outside, in a guided run. The run sends them to itself, so that when one arrives is a choice: at any
// point after its marker has been written, and at the latest when the program has nothing else to do.
#include <signal.h>
#include <unistd.h>

#include "scheduler/guide.h"
#include "scheduler/thread.h"

enum { LONGEST_DELAY = 32 }; // in points, for a program that loops until the signal comes

void choices_note_output(VM *vm, const char *bytes, size_t length) {
    if (LIKELY(!vm->scheduler->guide)) return;
    Cues *cues = &vm->scheduler->guide->cues;
    for (size_t i = 0; i < length && cues->seen < cues->count; i++) {
        const char *marker = cues->items[cues->seen].marker;
        if (bytes[i] == '\n') {
            cues->seen += !cues->line_differs && !marker[cues->matched];
            cues->matched = cues->line_differs = 0;
        } else if (bytes[i] && bytes[i] == marker[cues->matched]) {
            cues->matched++;
        } else {
            cues->line_differs = true;
        }
    }
}

bool cues_send_next(VM *vm) {
    Cues *cues = &vm->scheduler->guide->cues;
    if (cues->sent == cues->seen) return false;
    cues->delay = 0;
    kill(getpid(), cues->items[cues->sent++].signal);
    return true;
}

void cues_offer(VM *vm) {
    Cues *cues = &vm->scheduler->guide->cues;
    if (cues->sent == cues->seen) return;
    if (++cues->delay == LONGEST_DELAY || guide_choose(vm, CHOICE_SIGNAL_NOW, 2, true)) cues_send_next(vm);
}
