// The program's objects as a graph.
//
// A chain of references through the VM's own objects is shown as one, under the last name along it. Those of the VM's
// objects that the roots reach without passing through the program's count as roots themselves.
#pragma once

#include <stdio.h>

#include "core/snapshot/census.h"

enum { MOST_REFERENCES = 300 };

// Writes the JSON members "objects", "references", "roots" and "finalizers". Returns false, having written only a
// part, if there are too many references.
bool graph_write(FILE *out, const Census *census);
