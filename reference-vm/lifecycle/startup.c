// The steps of start-up, in the order of spec/init.md. Comments name the rules.
#include "lifecycle/startup.h"

#include "interp/convert.h"
#include "interp/unwind.h"
#include "interp/variable.h"
#include "object/edition.h"

static Value global_value(VM *vm, Symbol name) { return global_read(vm, global_named(vm, name)); }

static void append_to_global(VM *vm, Symbol name, const Array *items) {
    array_append(vm, as_array(global_value(vm, name)), items->items, items->length);
}

static void apply_command_line(VM *vm, const Program *program) {
    Value name = string_copy(vm, as_string(program->name));
    if (edition_has(vm, PROGRAM_NAME_STARTS_FROZEN)) mark_frozen(name);            // init.program-name-frozen
    global_named(vm, SYM("$0"))->variable->value = name;                           // init.program-name
    field_set(vm, object_value(vm->classes.process), SYM("argv0"), program->name); // init.original-name
    append_to_global(vm, SYM("$*"), program->arguments);                           // init.arguments
    append_to_global(vm, SYM("$:"), program->load_path);                           // init.load-path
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

static Value write_to_stdout(VM *vm, Value text) {
    return vm_call(vm, global_value(vm, SYM("$stdout")), SYM("write"), ARGS(text));
}

static Value disassemble(VM *vm, const Program *program) {
    Class *ruby_vm = expect_module(vm, constant_get(vm, vm->classes.object, SYM("RubyVM")));
    Value compiler = constant_get(vm, ruby_vm, SYM("InstructionSequence"));
    Value sequence = program->real_path == NIL
                         ? vm_call(vm, compiler, SYM("compile"), ARGS(program->text, program->name))
                         : vm_call(vm, compiler, SYM("compile_file"), ARGS(program->name));
    return vm_call(vm, sequence, SYM("disasm"), NO_ARGS);
}

// Step 1, the core library, is behind us (init.core-first).
static Value start_and_run(VM *vm, void *data) {
    const Program *program = data;

    // 2. TOPLEVEL_BINDING (init.toplevel-binding, init.no-locals-before-main)
    Binding *top_level = as_pointer(vm_pin(vm, object_value(binding_for_top_level(vm))));
    define_constant(vm, vm->classes.object, "TOPLEVEL_BINDING", object_value(top_level));
    apply_command_line(vm, program);

    // 3. The built-in features (init.built-in-features, init.disable-gems)
    require(vm, string_from_text(vm, "enc/encdb.so"));
    require(vm, string_from_text(vm, "enc/trans/transdb.so"));
    if (program->with_gems) require(vm, string_from_text(vm, "rubygems.rb"));

    if (program->when_ready) program->when_ready(vm, program->data);

    // 4. The libraries named with -r (init.libraries, init.library-failure)
    for (size_t i = 0; i < program->libraries->length; i++) require(vm, program->libraries->items[i]);

    // 5. The main file is compiled as a whole (init.compile-first, init.syntax-check)
    if (program->action == ACTION_DUMP_INSTRUCTIONS) return write_to_stdout(vm, disassemble(vm, program));
    Compilation main_file = compile_main_file(vm, program, top_level);
    if (program->action == ACTION_CHECK_SYNTAX) return write_to_stdout(vm, string_from_text(vm, "Syntax OK\n"));
    vm_keep(vm, object_value(main_file.code));

    // init.data
    if (main_file.data_offset >= 0 && !program->is_inline) define_data(vm, program, main_file.data_offset);

    // Its locals join TOPLEVEL_BINDING, and it runs (init.main-locals, init.main-locals-are-live)
    return run_in_binding(vm, main_file.code, top_level, NULL);
}

Value run_program(VM *vm, const Program *program) { return vm_protect(vm, start_and_run, (void *)program).reason; }
