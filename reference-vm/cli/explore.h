// The explorer: runs the program under one schedule after another, and reports each distinct outcome.
#pragma once

#include "scheduler/guide.h"

typedef struct {
    uint64_t preemptions, collections; // in one run
    uint64_t schedules, milliseconds;  // in all
    uint64_t seed;
} Limits;

// What the command line asks of a search or a replay.
typedef struct {
    Limits limits;
    Script script;
    Cues cues;
    bool stays_in_folder; // that -C named
} Guidance;

// Both are for Program.when_ready, and take a Guidance.

// Searches, prints a report for `rubric explore` to read, and ends the process. It returns only in the processes that
// it forks, each of which is to run the program.
void explore(VM *vm, void *data);

// Makes the rest of this run follow the script.
void replay(VM *vm, void *data);
