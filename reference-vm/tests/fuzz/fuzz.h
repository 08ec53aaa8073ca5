// What the files of the fuzzer share. docs/fuzz.md describes the targets.
#pragma once

#include "core/core.h"
#include "lifecycle/startup.h"

typedef struct {
    const char *at;
    size_t length;
} Bytes;

// A main file with nothing on its command line.
Program program_of(VM *vm, const char *name, Value text, Value real_path);

// Runs a Ruby program in a child that can reach nothing outside itself, and aborts if the VM fails there. What the
// child covered is added to this process's counters. `vm` is left as it was.
void sandbox_run(VM *vm, const char *source, size_t length);

// Makes a program from `source`, and from a part of `donor` unless that is NULL. Nearly all that it makes parse.
// Returns the length. `result` may be where the source is.
size_t program_vary(Bytes source, Bytes donor, char *result, size_t capacity, unsigned seed);

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
