// The command line of rubric-vm.
#include <stdio.h>
#include <sys/resource.h>

#include "core/core.h"
#include "interp/eval.h"

typedef struct {
    const char *path;
    const char *text;
} Program;

static Value read_program(VM *vm, const Program *program) {
    if (program->text) return string_from_text(vm, program->text);
    FILE *file = fopen(program->path, "rb");
    if (!file) vm_raise(vm, vm->errors.load, "cannot open %s", program->path);
    String *source = string_with_capacity(vm, 0);
    char buffer[4096];
    for (size_t count; (count = fread(buffer, 1, sizeof buffer, file)) > 0;) string_append(vm, source, buffer, count);
    fclose(file);
    return object_value(source);
}

static Value run_program(VM *vm, void *data) {
    const Program *program = data;
    Binding *binding = as_pointer(vm_pin(vm, object_value(binding_for_top_level(vm))));
    const String *text = as_string(read_program(vm, program));
    Source source = {.bytes = text->bytes,
                     .length = text->length,
                     .path = string_from_text(vm, program->path),
                     .real_path = NIL,
                     .line = 1,
                     .kind = CODE_MAIN,
                     .parent = binding->env->scope.code};
    return run_in_binding(vm, vm_compile(vm, source).code, binding, NULL);
}

static void report(VM *vm, Value error) {
    Value message = field_get(vm, error, SYM("message"));
    fprintf(stderr, "%s (%s)\n", is_string(message) ? as_string(message)->bytes : "",
            class_text(vm, real_class_of(vm, error)));
    const Array *lines = as_array(backtrace_lines(vm, as_pointer(field_get(vm, error, SYM("locations")))));
    for (size_t i = 0; i < lines->length && i < 20; i++)
        fprintf(stderr, "\tfrom %s\n", as_string(lines->items[i])->bytes);
}

static const char *main_stack_end(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    size_t size = MINIMUM(limit.rlim_cur, 8 << 20);
    return (const char *)__builtin_frame_address(0) - size + size / 8; // the environment is on the stack too
}

int main(int argc, char **argv) {
    VM *vm = vm_new();
    Program program = {0};
    for (int i = 1; i < argc && !program.path; i++) {
        if (strcmp(argv[i], "--gc-stress") == 0) vm->heap.stress = vm->heap.verify = true;
        else if (strncmp(argv[i], "--edition=", 10) == 0) edition_select(vm, argv[i] + 10);
        else if (strcmp(argv[i], "-e") == 0) program = (Program){"-e", argv[++i]};
        else if (argv[i][0] != '-') program.path = argv[i];
    }
    heap_set_stress(&vm->heap, vm->heap.stress);
    interpreter_init(vm, main_stack_end());
    core_init(vm);
    Outcome outcome = vm_protect(vm, run_program, &program);
    if (outcome.reason) report(vm, outcome.reason);
    vm_free(vm);
    return outcome.reason ? 1 : 0;
}
