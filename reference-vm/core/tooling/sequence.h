// RubyVM::InstructionSequence: compiled code as an object.
#pragma once

#include "compiler/code.h"

Value sequence_for(VM *vm, Code *code);

// The Ruby code of an InstructionSequence, a Proc, a Method or an UnboundMethod. NULL for anything else.
Code *code_behind(VM *vm, Value value);
