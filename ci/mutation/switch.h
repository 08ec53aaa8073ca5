// Lets one binary be any of the mutants. Each rewritten site asks MUTANT(n), which also notes that it was reached.
#pragma once

extern int mutant_chosen;             // from RUBRIC_MUTANT, or -1
extern unsigned char *mutant_reached; // a byte for each mutant, shared with the file RUBRIC_REACH; or NULL

static inline int MUTANT(int number) {
    if (mutant_reached) mutant_reached[number] = 1;
    return number == mutant_chosen;
}
