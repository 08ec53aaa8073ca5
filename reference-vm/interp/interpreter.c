// Sets the interpreter up, and ties it to the object model and the collector.
#include <sys/mman.h>

#include "interp/call.h"
#include "interp/convert.h"
#include "interp/error.h"
#include "interp/insn.h"
#include "interp/unwind.h"
#include "interp/variable.h"
#include "object/number.h"

Context *main_context(const VM *vm) { return &vm->interpreter->main_context; }

static void visit_interpreter(VM *vm, Visitor *visitor) {
    if (!main_context(vm)->owner) context_visit(visitor, main_context(vm));
    globals_visit(vm, visitor);
}

static void prune_lowered(VM *vm) {
    Interpreter *interpreter = vm->interpreter;
    size_t kept = 0;
    EACH_ITEM (code, interpreter->lowered) {
        if (heap_survives(object_value(*code))) interpreter->lowered.items[kept++] = *code;
    }
    interpreter->lowered.count = kept;
}

static void destroy_interpreter(VM *vm) {
    globals_free(vm);
    munmap(vm->interpreter->main_context.values, CONTEXT_BYTES);
    context_release(&vm->interpreter->main_context);
    free(vm->interpreter->lowered.items);
    free(vm->interpreter);
}

static void release_code(VM *vm, Object *object) {
    code_release_lowered((Code *)object);
    code_release((Code *)object);
}

static NORETURN void raise_from_below(VM *vm, Class *error, const char *message) { vm_raise(vm, error, "%s", message); }

static uint64_t hash_by_method(VM *vm, Value key) {
    Value code = convert_to_integer(vm, vm_call(vm, key, SYM("hash"), NO_ARGS));
    return hash_word(is_fixnum(code) ? code : mpz_get_ui(as_bigint(code)->number));
}

static bool eql_by_method(VM *vm, Value key, Value other) {
    return is_truthy(vm_call(vm, key, SYM("eql?"), ARGS(other)));
}

void interpreter_init(VM *vm, const char *stack_end) {
    vm->interpreter = memory_zeroed(1, sizeof(Interpreter));
    void *memory = mmap(NULL, CONTEXT_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) memory_exhausted();
    vm->context = &vm->interpreter->main_context;
    context_init(vm->context, memory, CONTEXT_BYTES, stack_end);
    vm->frame = vm->context->root;

    vm->types[TYPE_CODE] = (TypeInfo){code_visit, release_code};
    vm->types[TYPE_ENV] = env_type;
    vm->types[TYPE_PROC] = proc_type;
    vm->types[TYPE_JUMP] = jump_type;
    vm->upcalls = (Upcalls){.raise = raise_from_below, .hash = hash_by_method, .eql = eql_by_method};
    vm_add_subsystem(
        vm, (Subsystem){.visit_roots = visit_interpreter, .prune = prune_lowered, .destroy = destroy_interpreter});
    error_classes_init(vm);
}
