// Writing: IO#write and what is built on it, and Kernel's ways of printing to `$stdout`.
#include "core/system/output.h"

#include "core/system/stream.h"

static Value standard_output(const VM *vm) { return vm->streams->output->value; }

static void write_to(VM *vm, Value output, Value string) { vm_call(vm, output, SYM("write"), ARGS(string)); }

void flush_standard_streams(VM *vm) {
    Global *globals[] = {vm->streams->output, vm->streams->error};
    for (size_t i = 0; i < COUNT_OF(globals); i++) {
        Value output = globals[i]->value;
        if (!is_stream(output)) vm_try_call(vm, output, SYM("flush"), NO_ARGS);
        else stream_flush(vm, open_stream(vm, vm_keep(vm, output)));
    }
}

// Whether calling the method can be skipped with nobody the wiser.
static bool is_plain(VM *vm, Value output, Symbol name) {
    return is_stream(output) && !vm->traced_events && has_builtin_method(vm, output, name);
}

static String *text_of(VM *vm, Value value) {
    return as_string(is_string(value) ? value : vm_keep(vm, vm_to_s(vm, value)));
}

static String *encoded_for(VM *vm, Value io, String *text) {
    if (!(initialized_stream(vm, io)->mode & STREAM_ENCODES)) return text;
    return expect_string(vm, vm_keep(vm, vm_call(vm, io, SYM("__encode"), ARGS(object_value(text)))));
}

// With no buffer to gather them, the pieces are joined first, so that no other thread's text comes between them.
static Value io_write(VM *vm, Value self, Args args) {
    bool joins = args.count > 1 && (writable_stream(vm, self)->mode & STREAM_SYNC);
    String *joined = joins ? keep_hidden(vm, string_with_capacity(vm, 0)) : NULL;
    size_t total = 0;
    for (int i = 0; i < args.count; i++) {
        String *text = text_of(vm, args.at[i]);
        if (text->length == 0 && args.count == 1) return fixnum_value(0);
        text = encoded_for(vm, self, text);
        total += text->length;
        if (joined) string_append(vm, joined, text->bytes, text->length);
        else stream_write(vm, writable_stream(vm, self), text, false);
    }
    if (joined) stream_write(vm, writable_stream(vm, self), joined, false);
    stream_settle(vm, writable_stream(vm, self));
    return fixnum_value((int64_t)total);
}

static Value io_write_bytes(VM *vm, Value self, Args args) {
    Stream *stream = writable_stream(vm, self);
    stream_write(vm, stream, expect_string(vm, args.at[0]), false);
    stream_flush(vm, stream);
    return NIL;
}

Value output_append(VM *vm, Value self, Args args) {
    write_to(vm, self, args.at[0]);
    return self;
}

static bool writes_one_at_a_time(VM *vm, Value output) {
    const Method *method = method_lookup(vm, class_of(vm, output), SYM("write")).method;
    return method && !method->builtin &&
           vm_call(vm, object_value(vm->classes.io), SYM("__write_arity"), ARGS(output)) == fixnum_value(1);
}

static void write_line(VM *vm, Value output, String *line) {
    bool is_ended = line->length > 0 && line->bytes[line->length - 1] == '\n';
    if (is_plain(vm, output, SYM("write")) && !(as_stream(output)->mode & STREAM_ENCODES)) {
        Stream *stream = writable_stream(vm, output);
        stream_write(vm, stream, line, !is_ended);
        return stream_settle(vm, stream);
    }
    if (is_ended) return write_to(vm, output, object_value(line));
    if (line->length == 0) return write_to(vm, output, string_from_text(vm, "\n"));
    if (writes_one_at_a_time(vm, output)) {
        write_to(vm, output, object_value(line));
        write_to(vm, output, string_from_text(vm, "\n"));
    } else {
        vm_call(vm, output, SYM("write"), ARGS(object_value(line), string_from_text(vm, "\n")));
    }
}

static void put_value(VM *vm, Value output, Value value);

static Value put_items(VM *vm, Value array, Value output) {
    for (size_t i = 0; i < as_array(array)->length; i++) put_value(vm, output, as_array(array)->items[i]);
    return NIL;
}

static void put_value(VM *vm, Value output, Value value) {
    size_t kept = vm_kept(vm);
    vm_keep(vm, value);
    Value array = is_string(value) || is_fixnum(value) ? NIL : vm_keep(vm, try_array(vm, value));
    if (array == NIL) write_line(vm, output, text_of(vm, value));
    else if (guard_recursion(vm, SYM("puts"), array, output, put_items) == UNDEFINED)
        write_line(vm, output, as_string(vm_keep(vm, string_from_text(vm, "[...]"))));
    vm_release(vm, kept);
}

Value output_puts(VM *vm, Value self, Args args) {
    if (args.count == 0) write_to(vm, self, string_from_text(vm, "\n"));
    for (int i = 0; i < args.count; i++) put_value(vm, self, args.at[i]);
    return NIL;
}

Value output_print(VM *vm, Value self, Args args) {
    const struct Streams *streams = vm->streams;
    if (args.count == 0) write_to(vm, self, special_get(vm, SPECIAL_LAST_LINE));
    for (int i = 0; i < args.count; i++) {
        if (i > 0 && streams->field_separator->value != NIL) write_to(vm, self, streams->field_separator->value);
        write_to(vm, self, args.at[i]);
    }
    if (streams->record_terminator->value != NIL) write_to(vm, self, streams->record_terminator->value);
    return NIL;
}

static Value io_flush(VM *vm, Value self, Args args) {
    Stream *stream = open_stream(vm, self);
    if (stream->writer) stream_flush(vm, stream->writer);
    stream_flush(vm, stream);
    stream_unread(stream);
    return self;
}

static Value kernel_puts(VM *vm, Value self, Args args) {
    Value output = vm_keep(vm, standard_output(vm));
    if (self == output || is_plain(vm, output, SYM("puts"))) return output_puts(vm, output, args);
    return vm_call(vm, output, SYM("puts"), (Args){.at = args.at, .count = args.count});
}

static Value kernel_print(VM *vm, Value self, Args args) {
    return output_print(vm, vm_keep(vm, standard_output(vm)), args);
}

static Value kernel_p(VM *vm, Value self, Args args) {
    for (int i = 0; i < args.count; i++) {
        Value line = vm_keep(vm, vm_inspect(vm, args.at[i]));
        Value newline = vm_keep(vm, string_from_text(vm, "\n"));
        Value output = vm_keep(vm, standard_output(vm));
        if (is_stream(output) && has_builtin_method(vm, output, SYM("write"))) {
            io_write(vm, output, ARGS(line, newline));
        } else {
            write_to(vm, output, line);
            write_to(vm, output, newline);
        }
    }
    if (args.count > 0 && is_stream(standard_output(vm))) io_flush(vm, vm_keep(vm, standard_output(vm)), NO_ARGS);
    return args.count > 1 ? array_from(vm, args.at, args.count) : arg_or(args, 0, NIL);
}

static const Builtin io_builtins[] = {
    {"write", io_write, ARITY(0, MANY)},
    {"<<", output_append, ARITY(1, 1)},
    {"puts", output_puts, ARITY(0, MANY)},
    {"print", output_print, ARITY(0, MANY)},
    {"flush", io_flush, ARITY(0, 0)},
    {"__write_bytes", io_write_bytes, ARITY(1, 1)},
    {0},
};

static const Builtin kernel_builtins[] = {
    {"puts", kernel_puts, ARITY(0, MANY), MODULE_FUNCTION},
    {"print", kernel_print, ARITY(0, MANY), MODULE_FUNCTION},
    {"p", kernel_p, ARITY(0, MANY), MODULE_FUNCTION},
    {0},
};

void output_init(VM *vm) {
    define_builtins(vm, vm->classes.io, io_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
}
