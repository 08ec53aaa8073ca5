// Editions. Every difference between them is a row of editions.def; no code compares version numbers.
#pragma once

#include "object/vm.h"

// One bit each. VM.edition is the position of the bit, so a new VM is of the first edition here.
enum { EDITION_4_0 = 1, EDITION_3_4 = 2, EDITION_3_3 = 4, EDITION_3_2 = 8, EDITION_3_1 = 16, EDITION_CLASSIC = 32 };

_Static_assert(EDITION_CLASSIC <= UINT8_MAX, "a Builtin row has a byte for its editions");

// `classic` is as 3.2 unless a row says otherwise.
enum {
    FROM_4_0 = EDITION_4_0,
    FROM_3_4 = FROM_4_0 | EDITION_3_4,
    FROM_3_3 = FROM_3_4 | EDITION_3_3,
    FROM_3_2 = FROM_3_3 | EDITION_3_2 | EDITION_CLASSIC,
    UNTIL_3_1 = EDITION_3_1,
    UNTIL_3_2 = UNTIL_3_1 | EDITION_3_2 | EDITION_CLASSIC,
    UNTIL_3_3 = UNTIL_3_2 | EDITION_3_3,
    UNTIL_3_4 = UNTIL_3_3 | EDITION_3_4,
    RELEASES = FROM_3_3 | EDITION_3_2 | EDITION_3_1, // all but classic
};

typedef enum {
#define SWITCH(name, editions) name = (editions),
#include "object/editions.def"
#undef SWITCH
} EditionSwitch;

static inline bool edition_has(const VM *vm, EditionSwitch behaviour) { return behaviour >> vm->edition & 1; }

// Returns false if there is no edition of that name.
bool edition_select(VM *vm, const char *name);
const char *edition_name(const VM *vm);
const char *edition_ruby_version(const VM *vm);
