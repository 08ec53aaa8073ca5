// Asks the parser alone, with no VM and nothing compiled. The fuzzer picks its programs with this.
#pragma once

#include "support/common.h"

// The source must be short: this finds the parser no more stack than it has.
bool source_is_well_formed(const char *bytes, size_t length);
