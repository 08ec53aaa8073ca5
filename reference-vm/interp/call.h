// Calling Ruby from C. Any of these can collect, switch threads or unwind. Each keeps its own receiver and arguments
// alive meanwhile; its result is safe until the next one.
#pragma once

#include "interp/frame.h"

// Arguments made of values: vm_call(vm, array, SYM("push"), ARGS(a, b)).
#define ARGS(...) ((Args){.at = (const Value[]){__VA_ARGS__}, .count = (int)COUNT_OF(((const Value[]){__VA_ARGS__}))})
#define NO_ARGS ((Args){0})

static inline Value arg_or(Args args, int index, Value absent) { return index < args.count ? args.at[index] : absent; }

static inline Args args_from(Args args, int first) {
    return (Args){args.at + first, args.count - first, args.keywords && first < args.count, args.block};
}

static inline Args args_with_block(Args args, Value block) {
    args.block = block == NIL ? FALSE : block;
    return args;
}

// These go to method_missing if they must. vm_call() reaches private methods too.
Value vm_call(VM *vm, Value receiver, Symbol name, Args args);
Value vm_call_public(VM *vm, Value receiver, Symbol name, Args args);
Value vm_call_method(VM *vm, Value receiver, Method *method, Args args);

// Returns UNDEFINED if the receiver does not respond, by the rules of implicit conversion.
Value vm_try_call(VM *vm, Value receiver, Symbol name, Args args);
bool vm_responds_to(VM *vm, Value receiver, Symbol name, bool with_private);

// Whether the receiver's method of that name is one of the core library's.
bool has_builtin_method(VM *vm, Value receiver, Symbol name);
static inline bool is_default_method_missing(const VM *vm, const Method *method) {
    return method->builtin && method->home == vm->classes.basic_object;
}

// What a block runs with in place of its own surroundings.
typedef struct {
    Value self;
    Cref *cref;     // or NULL
    Method *method; // or NULL; with one the block is that method's body
} BlockSetting;

// `block` is a Proc or a builtin's Args.block. With none it is a LocalJumpError.
Value vm_call_block(VM *vm, Value block, Args args);
Value vm_call_block_with(VM *vm, Value block, Args args, const BlockSetting *setting);
static inline Value vm_yield(VM *vm, Value block, Value argument) { return vm_call_block(vm, block, ARGS(argument)); }

// A lambda that calls the method on the receiver.
Value proc_for_method(VM *vm, Value receiver, Method *method);

// Compiles a prelude method if that has not happened yet.
void method_prepare(VM *vm, Method *method);

// Class#allocate.
Value allocate_instance(VM *vm, Class *klass);

// Why a call went to method_missing. Context.missing holds the reason for the latest.
typedef enum {
    MISSING_METHOD,
    MISSING_FUNCTION,
    MISSING_NAME,
    MISSING_SUPER,
    MISSING_PRIVATE,
    MISSING_PROTECTED
} Missing;

static inline Missing missing_for(Visibility visibility) {
    return visibility == VISIBILITY_PRIVATE     ? MISSING_PRIVATE
           : visibility == VISIBILITY_PROTECTED ? MISSING_PROTECTED
                                                : MISSING_METHOD;
}

// Gives the VM an interpreter, whose first context runs on the C stack that ends at `stack_end`.
void interpreter_init(VM *vm, const char *stack_end);

// Call once the core library is defined: from then on, redefining its methods is noticed.
void interpreter_watch_core(VM *vm);
