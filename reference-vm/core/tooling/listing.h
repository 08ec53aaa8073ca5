// Prints compiled code in the format of CRuby's disassembler.
#pragma once

#include "compiler/code.h"

// The code and all that it contains, as a String. It calls `inspect` on literals; the caller keeps the code alive.
Value code_listing(VM *vm, const Code *code);

const char *code_label(VM *vm, const Code *code); // valid until the next call into Ruby
