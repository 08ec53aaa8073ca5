// One run of a search: a fork of the initialized VM, with its own process group, standard streams and an empty folder.
#pragma once

#include <limits.h>
#include <setjmp.h>

#include "scheduler/guide.h"

enum { MILLISECOND = 1000000 }; // as a Deadline counts

// A run is cut off after so many safepoints, or bytes.
enum { MOST_SAFEPOINTS = 20000000, MOST_OUTPUT = 1 << 20 };

typedef VECTOR(char) Bytes;

typedef enum { END_EXIT, END_SIGNAL, END_STUCK, END_ENDLESS, END_OVERDUE, END_FLOOD, END_MISFIT } End;

typedef struct {
    End end;
    int number; // the status or the signal
    Bytes output, errors;
} Result;

typedef struct {
    VM *vm;
    Guide guide;
    Trail *trail;  // of the latest run
    Result result; // likewise
    Bytes input;
    char folder[PATH_MAX];
    jmp_buf start; // where a forked process goes to run the program
} Runner;

void runner_open(Runner *runner, bool stays_in_folder);
void runner_close(Runner *runner);

// Runs the program as `guide` says. The deadline is in real time, as real_time() tells it.
void runner_run(Runner *runner, Deadline deadline);
Deadline real_time(void);

// explore_garbage.c

// Whether a collection now would queue a finalizer or close a stream. In doubt, true.
bool collection_has_effect(VM *vm);
