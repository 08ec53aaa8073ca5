// What counts as a line for `gets` and its kin, on an IO or a StringIO.
#pragma once

#include "core/system/system.h"

typedef struct {
    Value separator; // a kept String, empty for paragraphs, or nil for none
    size_t limit;    // in bytes
    bool chomps;
} LineFormat;

// From the arguments of `gets`: ([separator,] [limit,] chomp: false)
LineFormat line_format(VM *vm, Args args);

// From the three values that IO.__line_format gave.
static inline LineFormat settled_line_format(Args args) {
    size_t limit = is_fixnum(args.at[1]) ? (size_t)as_fixnum(args.at[1]) : SIZE_MAX;
    return (LineFormat){is_string(args.at[0]) ? args.at[0] : NIL, limit, is_truthy(args.at[2])};
}

// Removes a separator of `ending` bytes. A newline takes a carriage return with it.
static inline void chomp_line(String *line, size_t ending) {
    if (ending == 1 && line->length > 1 && memcmp(line->bytes + line->length - 2, "\r\n", 2) == 0) ending++;
    string_set_length(line, line->length - MINIMUM(line->length, ending));
}
