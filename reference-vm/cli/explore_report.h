// What a search has found, and the JSON in which `rubric explore` gets it.
#pragma once

#include "cli/explore_run.h"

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
// A distinct outcome, and the shortest script known to lead to it.
typedef struct {
    Result result;
    Script script;
    Scene *scenes;
    bool is_shortest;
} Finding;

typedef struct {
    Table findings; // a hash of its result -> Finding
    uint32_t gaps;
    uint64_t schedules, random_schedules;
    Deadline started;
} Report;

void report_print(const Report *report);
