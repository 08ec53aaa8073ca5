// The command line, RUBYOPT and RUBYLIB, and the options on a script's `#!` line.
#pragma once

#include "cli/explore.h"
#include "core/program/warning.h"
#include "lifecycle/startup.h"

typedef struct {
    VM *vm;
    Program program;
    bool is_debugging; // -d
    bool explains_exit;
    bool has_seed;
    uint64_t seed;
    const char *snapshot_path; // or NULL
    bool replays, explores;
    Guidance guidance;
    bool reads_rubyopt;
    bool has_warning_level;                       // from the command line itself
    bool settled_categories[NO_WARNING_CATEGORY]; // likewise
    bool prints_version;
    bool stops_after_version;
} Options;

// Sets what the VM must know before it has a core library, and reads the main file. For a mistake, or for a request
// such as --help, it prints what there is to say and ends the process.
Options options_read(VM *vm, int count, char **words);
