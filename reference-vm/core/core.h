// What a file of the core library usually needs. Each has one NAME_init() that is listed in its folder's parts.def.
#pragma once

#include "interp/convert.h"
#include "interp/define.h"
#include "interp/error.h"
#include "interp/interrupt.h"
#include "interp/unwind.h"
#include "interp/variable.h"
#include "object/edition.h"
#include "object/hidden.h"
#include "object/number.h"
#include "support/memory.h"

void core_init(VM *vm);

// Cold functions are linked side by side, so that start-up touches few of the program's pages.
#define PART(name) __attribute__((cold)) void name##_init(VM *vm);
#include "core/parts.def"
#undef PART

// Gives its C part to a class that a file of lib/ has opened. Returns nil.
Value complete_library_class(VM *vm, Value module, Value (*allocate)(VM *vm, Class *klass), const Builtin *rows);

// The builtin's block as a Proc. Without one it is an ArgumentError.
Value expect_block(VM *vm, Args args);

// For a size that is not allocated in advance: raises if it is absurd.
static inline void check_size_hint(size_t bytes) {
    if (bytes > UINT32_MAX) memory_expect(bytes);
}

// For a loop that makes garbage but may run no Ruby. Whatever else it needs is kept already.
static inline void collect_keeping(VM *vm, const void *object) {
    if (LIKELY(!vm->heap.wants_collection)) return;
    size_t kept = vm_kept(vm);
    vm_keep(vm, object_value(object));
    heap_collect_if_wanted(&vm->heap);
    vm_release(vm, kept);
}

// `#<Foo:0x...`, for the caller to go on with and to close.
String *unclosed_description(VM *vm, Value value);

Value string_from_ascii(VM *vm, const char *text); // in US-ASCII

// The rest of the text, or NULL if it does not start with the prefix.
static inline const char *after_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

// What a builtin returns when it has no block: `to_enum` of the running method. `size` names a method of the receiver
// that gives the enumerator's size when called with the same arguments, or is 0.
Value enumerator_for_call(VM *vm, Value self, Args args, Symbol size);

// Runs `body`, unless it is already running for this object and method name in this fiber: then it returns UNDEFINED.
// `other` is the second object of a comparison, or NIL.
Value guard_recursion(VM *vm, Symbol name, Value object, Value other, Value (*body)(VM *vm, Value object, Value other));
