#include "lifecycle/startup.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

#include "interp/convert.h"
#include "interp/unwind.h"
#include "interp/variable.h"

static Value global(VM *vm, Symbol name) { return global_read(vm, global_named(vm, name)); }

static void apply_command_line(VM *vm, const Program *program) {
    global_named(vm, SYM("$0"))->variable->value = string_copy(vm, as_string(program->name));
    field_set(vm, object_value(vm->classes.process), SYM("argv0"), program->name);
    array_append(vm, as_array(global(vm, SYM("$*"))), program->arguments->items, program->arguments->length);
    array_append(vm, as_array(global(vm, SYM("$:"))), program->load_path->items, program->load_path->length);
    for (size_t i = 0; i < program->categories->length; i += 2) {
        const Value *pair = program->categories->items + i;
        vm_call(vm, object_value(vm->classes.warning), SYM("[]="), ARGS(pair[0], pair[1]));
    }
}

static void require(VM *vm, Value feature) { vm_call(vm, vm->top_self, SYM("require"), ARGS(feature)); }

// The file runs inside TOPLEVEL_BINDING, but is compiled without the locals that libraries have put there
// (init.planted-locals).
static Compilation compile_main_file(VM *vm, const Program *program, const Binding *top_level) {
    const String *text = as_string(program->text);
    Compilation compiled = vm_compile(vm, (Source){.bytes = text->bytes,
                                                   .length = text->length,
                                                   .path = program->name,
                                                   .real_path = program->real_path,
                                                   .line = 1,
                                                   .kind = CODE_MAIN,
                                                   .parent = code_home(top_level->env->scope.code),
                                                   .is_command_line = program->is_inline});
    write_barrier(vm, compiled.code);
    compiled.code->parent = top_level->env->scope.code;
    return compiled;
}

static void define_data(VM *vm, const Program *program, int64_t offset) {
    const String *text = as_string(program->text);
    Value data;
    if (program->real_path == NIL) { // standard input has been read to its end, so the rest is put back
        data = constant_get(vm, vm->classes.object, SYM("STDIN"));
        vm_call(vm, data, SYM("ungetbyte"), ARGS(string_new(vm, text->bytes + offset, text->length - offset)));
    } else {
        data = vm_call(vm, object_value(vm->classes.file), SYM("new"), ARGS(program->name));
        vm_call(vm, data, SYM("seek"), ARGS(fixnum_value(offset)));
    }
    define_constant(vm, vm->classes.object, "DATA", data);
}

static Value print(VM *vm, Value text) { return vm_call(vm, global(vm, SYM("$stdout")), SYM("write"), ARGS(text)); }

static Value disassemble(VM *vm, const Program *program) {
    Class *ruby_vm = expect_module(vm, constant_get(vm, vm->classes.object, SYM("RubyVM")));
    Value compiler = constant_get(vm, ruby_vm, SYM("InstructionSequence"));
    Value sequence = program->real_path == NIL
                         ? vm_call(vm, compiler, SYM("compile"), ARGS(program->text, program->name))
                         : vm_call(vm, compiler, SYM("compile_file"), ARGS(program->name));
    return vm_call(vm, sequence, SYM("disasm"), NO_ARGS);
}

static Value start(VM *vm, void *data) {
    const Program *program = data;

    // init.toplevel-binding, init.no-locals-before-main
    Binding *top_level = as_pointer(vm_pin(vm, object_value(binding_for_top_level(vm))));
    define_constant(vm, vm->classes.object, "TOPLEVEL_BINDING", object_value(top_level));

    // init.program-name, init.arguments, init.load-path, init.warning-level
    apply_command_line(vm, program);

    // init.built-in-features, init.disable-gems
    require(vm, string_from_text(vm, "enc/encdb.so"));
    require(vm, string_from_text(vm, "enc/trans/transdb.so"));
    if (program->with_gems) require(vm, string_from_text(vm, "rubygems.rb"));

    if (program->when_ready) program->when_ready(vm, program->data);

    // init.libraries, init.library-failure
    for (size_t i = 0; i < program->libraries->length; i++) require(vm, program->libraries->items[i]);

    // init.compile-first, init.syntax-check
    if (program->action == ACTION_DUMP_INSTRUCTIONS) return print(vm, disassemble(vm, program));
    Compilation main_file = compile_main_file(vm, program, top_level);
    if (program->action == ACTION_CHECK_SYNTAX) return print(vm, string_from_text(vm, "Syntax OK\n"));
    vm_keep(vm, object_value(main_file.code));

    // init.data
    if (main_file.data_offset >= 0 && !program->is_inline) define_data(vm, program, main_file.data_offset);

    // init.main-locals, init.main-locals-are-live
    return run_in_binding(vm, main_file.code, top_level, NULL);
}

Value run_program(VM *vm, const Program *program) { return vm_protect(vm, start, (void *)program).reason; }

Value read_source(VM *vm, const char *path) {
    enum { FIRST_READ = 4096 };
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (descriptor < 0) return NIL;
    String *text = string_with_capacity(vm, FIRST_READ);
    ssize_t count;
    do {
        if (text->capacity == text->length) string_reserve(vm, text, text->length * 2);
        count = read(descriptor, text->bytes + text->length, text->capacity - text->length);
        if (count > 0) string_set_length(text, text->length + count);
    } while (count == -1 ? errno == EINTR : count != 0);
    int failure = errno;
    if (path) close(descriptor);
    errno = failure;
    return count < 0 ? NIL : object_value(text);
}

Value real_path_of(VM *vm, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? mark_frozen(string_from_text(vm, resolved)) : NIL;
}
