// Termination (spec/termination.md, spec/handler.md, spec/exit.md): everything between the end of the main file and
// the end of the process.
#pragma once

#include "object/vm.h"

// Streams belong to the core library, so that supplies the step that closes them.
void termination_init(VM *vm, void (*close_streams)(VM *vm));

// From now on, says on the standard error stream what termination does and which rule gives the status.
void termination_explain(VM *vm);

// `at_exit` and `END`. A handler is wrapped if it comes from within `load(file, true)`.
void handler_register(VM *vm, Value proc, bool is_wrapped);

// `reason` is what ended the main file, or the block of `fork`; FALSE if it ran to its end.
NORETURN void terminate(VM *vm, Value reason);

// `exit!`
NORETURN void terminate_at_once(VM *vm, int status);
