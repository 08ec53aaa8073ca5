// Ranges, and how they select part of a sequence.
#pragma once

#include "object/instance.h"

typedef struct {
    Data data;
    Value begin, end;
    bool excludes_end;
    bool is_initialized;
} Range;

extern const DataType range_type;

static inline bool is_range(Value value) { return is_data(value, &range_type); }
static inline Range *as_range(Value value) { return as_pointer(value); }

// The part of a sequence of `length` items that the range selects. Returns false if it starts outside. It calls
// `to_int`.
bool range_span(VM *vm, const Range *range, int64_t length, int64_t *start, int64_t *count);

// The same, but the part may lie beyond the end, and one that starts before the beginning is a RangeError.
void range_span_unclipped(VM *vm, const Range *range, int64_t length, int64_t *start, int64_t *count);
