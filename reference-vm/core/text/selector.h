// Character selectors such as "a-z" and "^aeiou", which count, delete, squeeze, strip and tr take.
#pragma once

#include "core/text/text.h"

// The characters that every one of some selectors selects.
typedef struct {
    bool low[256];
    Array *selectors; // for the other codes
} Selection;

// It converts the arguments, which can call Ruby. The result is good until the next such call.
void select_characters(VM *vm, Selection *selection, String *string, Args selectors);
bool selects_high_code(const Selection *selection, uint32_t code);

static inline bool is_selected(const Selection *selection, uint32_t code) {
    return code < 256 ? selection->low[code] : selects_high_code(selection, code);
}
