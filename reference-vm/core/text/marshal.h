// Version 4.8 of Ruby's format for objects as bytes. Each value starts with a letter that gives its kind.
//
// Symbols and objects are numbered as they appear, and a repeat is written as a link to that number. A value that is
// marked with `I` is followed by *notes*: pairs of a name and a value, for its encoding and its instance variables.
#pragma once

#include "core/text/text.h"

enum { MARSHAL_MAJOR_VERSION = 4, MARSHAL_MINOR_VERSION = 8 };

// The hidden fields of an exception that are written under their own names.
#define EXCEPTION_DETAILS \
    { SYM("cause"), SYM("name"), SYM("key"), SYM("errno"), SYM("status"), SYM("signo") }

// The constant at a path such as `A::B`. It can autoload, and raises if there is none.
Value marshal_constant(VM *vm, Symbol path);

Value marshal_dump(VM *vm, Value self, Args args);
