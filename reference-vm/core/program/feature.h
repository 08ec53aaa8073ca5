// Features: the names that `require` takes, the files that they stand for, and the loads that are under way.
//
// Programs change `$LOAD_PATH` and `$LOADED_FEATURES` as they like, so whatever is derived from them is checked against
// them before it is used.
#pragma once

#include "core/prelude.h"
#include "core/program/loader.h"
#include "scheduler/scheduler.h"

// A `require`, `load` or autoload that has not ended.
typedef struct {
    uint64_t serial;
    Value thread;
    Value path;     // the real path of a required file, or nil
    Value autoload; // the feature of an autoload, or nil
    Class *wrapper; // or NULL
} Load;

typedef struct Loader {
    Array *load_path;
    Array *resolved_entries; // its entries, absolute, as they were when `folders` was made
    Array *folders;          // their real paths
    Array *features;
    Array *indexed_features; // a copy of `features`, as it was when `feature_index` was made
    Hash *feature_index;     // the set of those
    Hash *real_paths;        // the real path of a required file -> the feature under which it was recorded
    Hash *known_loaded;      // a name given to `require` -> its feature; emptied when the program edits either list
    Table libraries_run;     // the set of EmbeddedLibraries
    bool has_gems;
    VECTOR(Load) loads; // oldest first
    WaitList waiting;   // for another thread's load
} Loader;

typedef enum { FEATURE_MISSING, FEATURE_LOADED, FEATURE_FILE, FEATURE_EMBEDDED, FEATURE_EXTENSION } FeatureKind;

typedef struct {
    FeatureKind kind;
    Value name;      // what goes in `$LOADED_FEATURES`
    Value real_path; // the same for all names of one file
    const EmbeddedLibrary *library;
} Feature;

// feature.c

// These can call Ruby, to convert the entries of the load path. What they return is kept.
Feature feature_find(VM *vm, const String *name);
Value file_to_load(VM *vm, const String *name); // nil if there is none

bool feature_is_recorded(VM *vm, Value name);
void feature_record(VM *vm, Value name, Value real_path);

const EmbeddedLibrary *embedded_library(const char *name); // NULL if there is none

// loads.c

// Runs `body` as a load of the current thread.
Value run_as_load(VM *vm, Load load, Value (*body)(VM *vm, void *data), void *data);

// The load with the same path or the same autoload, or NULL. It is valid until the next call into Ruby.
const Load *load_under_way(VM *vm, Load like);

// Waits until no other thread has such a load. Returns false if the current thread has one.
bool wait_for_load(VM *vm, Load like);

// require.c

// Runs an embedded library, unless that has been done or is being done by this thread.
void library_run(VM *vm, const EmbeddedLibrary *library);
