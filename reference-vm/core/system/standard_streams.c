// The class IO, the three standard streams, and the global variables that reading and writing consult.
#include <unistd.h>

#include "core/program/loader.h"
#include "core/system/stream.h"

static void destroy_streams(VM *vm) {
    table_free(&vm->streams->open);
    free(vm->streams);
}

static void set_output(VM *vm, Global *global, Symbol name, Value value) {
    if (!vm_responds_to(vm, vm_keep(vm, value), SYM("write"), false))
        vm_raise(vm, vm->errors.type, "%s must have write method, %s given", symbol_text(name),
                 class_text(vm, real_class_of(vm, value)));
    global->value = value;
}

static void set_separator(VM *vm, Global *global, Symbol name, Value value) {
    if (value != NIL && !is_string(value))
        vm_raise(vm, vm->errors.type, "value of %s must be String", symbol_text(name));
    bool is_copied = global == vm->streams->line_separator && value != NIL && !is_frozen(value);
    global->value = is_copied ? mark_frozen(string_copy(vm, as_string(value))) : value;
    if (value != NIL) vm_warn_deprecated(vm, "non-nil '%s' is deprecated", symbol_text(name));
}

static void set_line_number(VM *vm, Global *global, Symbol name, Value value) {
    global->value = fixnum_value(expect_int(vm, value));
}

static Value get_last_line(VM *vm, Global *global) { return special_get(vm, SPECIAL_LAST_LINE); }
static void set_last_line(VM *vm, Global *global, Symbol name, Value value) {
    special_set(vm, SPECIAL_LAST_LINE, value);
}

static Value get_argf(VM *vm, Global *global) { return constant_get(vm, vm->classes.object, SYM("ARGF")); }
static Value get_filename(VM *vm, Global *global) {
    return vm_call(vm, get_argf(vm, global), SYM("filename"), NO_ARGS);
}

static Value define_standard_stream(VM *vm, const char *name, int descriptor, int mode) {
    Value io = vm_pin(vm, stream_allocate(vm, vm->classes.io));
    stream_attach(vm, as_stream(io), descriptor, mode);
    as_stream(io)->path = string_format(vm, "<%s>", name);
    define_constant(vm, vm->classes.object, name, io);
    return io;
}

void standard_streams_init(VM *vm) {
    struct Streams *streams = vm->streams = memory_zeroed(1, sizeof *streams);
    vm_add_subsystem(vm, (Subsystem){.destroy = destroy_streams});

    Class *io = vm->classes.io = define_class(vm, vm->classes.object, "IO", vm->classes.object);
    io->allocate = stream_allocate;
    class_include(vm, io, vm->classes.enumerable);
    vm->classes.file = define_class(vm, vm->classes.object, "File", io);
    define_class(vm, io, "TimeoutError", vm->errors.io);

    Value input = define_standard_stream(vm, "STDIN", STDIN_FILENO, STREAM_READABLE);
    Value output = define_standard_stream(vm, "STDOUT", STDOUT_FILENO, STREAM_WRITABLE | STREAM_SIGNALS_EPIPE);
    Value error = define_standard_stream(vm, "STDERR", STDERR_FILENO, STREAM_WRITABLE | STREAM_SYNC);
    streams->stdout_stream = as_stream(output);
    streams->input = define_global(vm, "$stdin", input, NULL, NULL);
    streams->output = define_global(vm, "$stdout", output, NULL, set_output);
    streams->error = define_global(vm, "$stderr", error, NULL, set_output);
    global_alias(vm, SYM("$>"), SYM("$stdout"));

    Value newline = mark_frozen(string_encoded(vm, "\n", 1, ENCODING_US_ASCII));
    streams->line_separator = define_global(vm, "$/", newline, NULL, set_separator);
    global_alias(vm, SYM("$-0"), SYM("$/"));
    streams->field_separator = define_global(vm, "$,", NIL, NULL, set_separator);
    streams->record_terminator = define_global(vm, "$\\", NIL, NULL, set_separator);
    streams->line_number = define_global(vm, "$.", fixnum_value(0), NULL, set_line_number);
    define_global(vm, "$_", NIL, get_last_line, set_last_line);

    autoload_library(vm, vm->classes.object, "ARGF", "argf.rb");
    define_global(vm, "$<", NIL, get_argf, global_refuse_write);
    define_global(vm, "$FILENAME", NIL, get_filename, global_refuse_write);
}
