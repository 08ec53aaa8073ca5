// Reading: bytes, characters and lines.
#include <sys/stat.h>
#include <unistd.h>

#include "core/system/line.h"
#include "core/system/stream.h"
#include "core/text/encoding.h"
#include "scheduler/scheduler.h"

static Encoding read_encoding(VM *vm, const Stream *stream) {
    return stream->encoding == DEFAULT_EXTERNAL ? default_external_encoding(vm) : (Encoding)stream->encoding;
}

static Value decoded(VM *vm, Stream *stream, String *text) {
    text->encoding = read_encoding(vm, stream);
    string_changed(text);
    if (!(stream->mode & STREAM_DECODES)) return object_value(text);
    return vm_call(vm, object_value(stream), SYM("__decode"), ARGS(object_value(text)));
}

static bool has_input(VM *vm, Stream *stream) { return buffer_length(&stream->input) > 0 || stream_fill(vm, stream); }
static uint8_t next_byte(const Stream *stream) { return stream->input.bytes[stream->input.start]; }

// Moves up to `most` buffered bytes to the end of the string.
static void take_buffered(VM *vm, Stream *stream, String *string, size_t most) {
    size_t count = MINIMUM(most, buffer_length(&stream->input));
    if (count == 0) return;
    string_append(vm, string, stream->input.bytes + stream->input.start, count);
    stream->input.start += count;
}

static size_t expect_length(VM *vm, Value value) {
    int64_t length = expect_int64(vm, value);
    if (length < 0) vm_raise(vm, vm->errors.argument, "negative length %ld given", length);
    return length;
}

// The String to read into, which is kept: the caller's own or a new one.
static String *result_buffer(VM *vm, Value given, size_t expected) {
    if (given != NIL) {
        String *buffer = expect_string(vm, given);
        check_frozen(vm, object_value(buffer));
        return buffer;
    }
    String *buffer = string_with_capacity(vm, MINIMUM(expected, STREAM_BUFFER_BYTES));
    buffer->encoding = ENCODING_BINARY;
    return as_string(vm_keep(vm, object_value(buffer)));
}

// How much to ask the system for when `held` bytes have been read: all the rest of a file, or as much again.
static size_t next_read_size(const Stream *stream, size_t held) {
    struct stat status;
    if (fstat(stream->descriptor, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0) {
        off_t position = lseek(stream->descriptor, 0, SEEK_CUR);
        if (position < status.st_size) return status.st_size - position + 1;
    }
    return MAXIMUM(held, STREAM_BUFFER_BYTES);
}

// Stops short only at the end of the file. It reads nothing ahead, which leaves the rest to `sysread` or to a child.
static void read_up_to(VM *vm, Stream *stream, String *string, size_t length) {
    check_frozen(vm, object_value(string)); // since the stream was flushed
    string_set_length(string, 0);
    for (;;) {
        take_buffered(vm, stream, string, length - string->length);
        if (string->length >= length) return;
        size_t wanted = length - string->length;
        size_t room = MAXIMUM(string->capacity, string->length) - string->length;
        if (room < wanted && (string->length == 0 || room == 0)) room = next_read_size(stream, string->length);
        if (stream_read_directly(vm, stream, string, string->length, MINIMUM(wanted, room)) == 0 ||
            string->length >= length)
            return;
    }
}

static Value io_read(VM *vm, Value self, Args args) {
    bool is_whole = arg_or(args, 0, NIL) == NIL;
    size_t length = is_whole ? SIZE_MAX : expect_length(vm, args.at[0]);
    if (!is_whole) check_size_hint(length);
    String *buffer = result_buffer(vm, arg_or(args, 1, NIL), is_whole ? 0 : length);
    Stream *stream = readable_stream(vm, self);
    read_up_to(vm, stream, buffer, length);
    if (arg_or(args, 1, NIL) == NIL) string_trim(vm, buffer);
    if (is_whole) return decoded(vm, stream, buffer);
    return buffer->length == 0 && length > 0 ? NIL : object_value(buffer);
}

enum { LARGEST_PARTIAL_READ = 1 << 24 };

// __read_some(length, buffer, waits) -> String, nil at the end of the file, or false if it would have to wait.
// `waits` can also be :until_trap.
static Value io_read_some(VM *vm, Value self, Args args) {
    size_t length = expect_length(vm, args.at[0]);
    String *buffer = result_buffer(vm, args.at[1], 0);
    Stream *stream = readable_stream(vm, self);
    if (!is_truthy(args.at[2]) && length > 0 && buffer_length(&stream->input) == 0) {
        stream_set_nonblocking(vm, stream);
        if (poll(&(struct pollfd){stream->descriptor, POLLIN, 0}, 1, 0) <= 0) return FALSE;
    }
    if (args.at[2] == symbol_value(SYM("until_trap"))) stream_wait_until_trap(vm, stream);
    check_frozen(vm, object_value(buffer));
    string_set_length(buffer, 0);
    if (length == 0) return object_value(buffer);
    if (buffer_length(&stream->input) > 0) take_buffered(vm, stream, buffer, length);
    else stream_read_directly(vm, stream, buffer, 0, MINIMUM(length, LARGEST_PARTIAL_READ));
    if (args.at[1] == NIL) string_trim(vm, buffer);
    return buffer->length > 0 ? object_value(buffer) : NIL;
}

static Value io_pread(VM *vm, Value self, Args args) {
    int64_t length = expect_int64(vm, args.at[0]);
    if (length < 0) vm_raise(vm, vm->errors.argument, "negative string size (or size too big)");
    int64_t offset = expect_int64(vm, args.at[1]);
    String *buffer = result_buffer(vm, arg_or(args, 2, NIL), length);
    if (length == 0) return object_value(buffer);
    Stream *stream = readable_stream(vm, self);
    check_frozen(vm, object_value(buffer));
    string_reserve(vm, buffer, length);
    ssize_t count = pread(stream->descriptor, buffer->bytes, length, offset);
    if (count < 0) raise_stream_error(vm, stream, "rb_io_pread");
    string_set_length(buffer, count);
    if (count == 0) vm_raise(vm, vm->errors.eof, "end of file reached");
    return object_value(buffer);
}

static Value io_is_at_end(VM *vm, Value self, Args args) {
    return boolean_value(!has_input(vm, readable_stream(vm, self)));
}

static Value io_getbyte(VM *vm, Value self, Args args) {
    Stream *stream = readable_stream(vm, self);
    if (!has_input(vm, stream)) return NIL;
    return fixnum_value((uint8_t)stream->input.bytes[stream->input.start++]);
}

static bool is_continuation(uint8_t byte) { return (byte & 0xc0) == 0x80; }
static size_t sequence_length(uint8_t lead) {
    return lead < 0xc2 || lead > 0xf4 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

static Value io_getc(VM *vm, Value self, Args args) {
    Stream *stream = readable_stream(vm, self);
    if (!has_input(vm, stream)) return NIL;
    size_t length = read_encoding(vm, stream) == ENCODING_UTF_8 ? sequence_length(next_byte(stream)) : 1;
    while (buffer_length(&stream->input) < length && stream_fill(vm, stream)) continue;
    length = MINIMUM(length, buffer_length(&stream->input));
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(stream->input.bytes[stream->input.start + i])) length = 1;
    }
    String *character = string_with_capacity(vm, length);
    take_buffered(vm, stream, character, length);
    return decoded(vm, stream, character);
}

static Value io_push_back(VM *vm, Value self, Args args) {
    const String *bytes = expect_string(vm, args.at[0]);
    stream_push_back(vm, readable_stream(vm, self), bytes->bytes, bytes->length);
    return NIL;
}

static Value io_buffered_input(VM *vm, Value self, Args args) {
    return boolean_value(buffer_length(&open_stream(vm, self)->input) > 0);
}

LineFormat line_format(VM *vm, Args args) {
    LineFormat format = {vm->streams->line_separator->value, SIZE_MAX, false};
    if (args.keywords) {
        Value chomp = hash_get(vm, as_hash(args.at[--args.count]), symbol_value(SYM("chomp")));
        format.chomps = chomp != UNDEFINED && is_truthy(chomp);
    }
    if (args.count > 2) raise_arity_error(vm, args.count, 0, 2);
    vm_keep(vm, format.separator);
    Value limit = arg_or(args, 1, NIL);
    if (args.count == 2) {
        format.separator = args.at[0] == NIL ? NIL : object_value(expect_string(vm, args.at[0]));
    } else if (args.count == 1) {
        Value separator = vm_keep(vm, try_string(vm, args.at[0]));
        if (separator != NIL || args.at[0] == NIL) format.separator = separator;
        else limit = args.at[0];
    }
    int64_t bytes = limit == NIL ? -1 : expect_int64(vm, limit);
    if (bytes >= 0) format.limit = bytes;
    return format;
}

static bool ends_with(const String *string, const char *ending, size_t length) {
    return string->length >= length && memcmp(string->bytes + string->length - length, ending, length) == 0;
}

static bool ends_inside_character(const String *text) {
    for (size_t back = 1; back <= 3 && back <= text->length; back++) {
        uint8_t byte = text->bytes[text->length - back];
        if (!is_continuation(byte)) return sequence_length(byte) > back;
    }
    return false;
}

static void skip_newlines(VM *vm, Stream *stream) {
    while (has_input(vm, stream) && next_byte(stream) == '\n') stream->input.start++;
}

// Reads through `ending`, and returns whether it came before the limit and the end of the file.
static bool read_through(VM *vm, Stream *stream, const String *ending, size_t limit, String **result) {
    String *line = NULL;
    while ((!line || line->length < limit) && has_input(vm, stream)) {
        const char *start = stream->input.bytes + stream->input.start;
        size_t count = MINIMUM(buffer_length(&stream->input), limit - (line ? line->length : 0));
        const char *found =
            ending && ending->length > 0 ? memchr(start, ending->bytes[ending->length - 1], count) : NULL;
        if (found) count = found - start + 1;
        if (!line) *result = line = as_string(vm_keep(vm, object_value(string_with_capacity(vm, count))));
        take_buffered(vm, stream, line, count);
        if (found && ends_with(line, ending->bytes, ending->length)) return true;
    }
    return false;
}

static Value read_line(VM *vm, Value io, LineFormat format) {
    enum { MOST_BYTES_PAST_LIMIT = 16 };
    Stream *stream = readable_stream(vm, io);
    if (format.limit == 0) return decoded(vm, stream, string_with_capacity(vm, 0));
    const String *ending = format.separator == NIL ? NULL : as_string(format.separator);
    bool is_paragraph = ending && ending->length == 0;
    if (is_paragraph) {
        ending = as_string(vm_keep(vm, string_from_text(vm, "\n\n")));
        skip_newlines(vm, stream);
    }
    String *line = NULL;
    bool is_ended = read_through(vm, stream, ending, format.limit, &line);
    if (!line) return NIL;
    bool is_cut = !is_ended && line->length >= format.limit;
    if (is_cut && read_encoding(vm, stream) == ENCODING_UTF_8) {
        while (line->length - format.limit < MOST_BYTES_PAST_LIMIT && ends_inside_character(line) &&
               has_input(vm, stream))
            take_buffered(vm, stream, line, 1);
    }
    if (is_paragraph && is_ended) skip_newlines(vm, stream);
    if (is_ended && format.chomps) chomp_line(line, ending->length);
    if (!is_cut) vm->streams->line_number->value = fixnum_value(++stream->line_number);
    return decoded(vm, stream, line);
}

static Value io_gets(VM *vm, Value self, Args args) {
    Value line = read_line(vm, self, line_format(vm, args));
    special_set(vm, SPECIAL_LAST_LINE, line);
    return line;
}

// IO.__line_format(arguments of gets) -> [separator, limit or nil, chomp]
static Value io_line_format(VM *vm, Value self, Args args) {
    LineFormat format = line_format(vm, args);
    Value limit = format.limit > FIXNUM_MAX ? NIL : fixnum_value((int64_t)format.limit);
    return ARRAY_OF(vm, format.separator, limit, boolean_value(format.chomps));
}

// __line(separator, limit, chomp), which leaves `$_` alone
static Value io_line(VM *vm, Value self, Args args) { return read_line(vm, self, settled_line_format(args)); }

static const Builtin io_builtins[] = {
    {"read", io_read, ARITY(0, 2)},
    {"pread", io_pread, ARITY(2, 3)},
    {"eof?", io_is_at_end, ARITY(0, 0)},
    {"eof", io_is_at_end, ARITY(0, 0)},
    {"getbyte", io_getbyte, ARITY(0, 0)},
    {"getc", io_getc, ARITY(0, 0)},
    {"gets", io_gets, ARITY(0, MANY)},
    {"__read", io_read, ARITY(0, 2)},
    {"__read_some", io_read_some, ARITY(3, 3)},
    {"__push_back", io_push_back, ARITY(1, 1)},
    {"__buffered_input?", io_buffered_input, ARITY(0, 0)},
    {"__line", io_line, ARITY(3, 3)},
    {"__line_format", io_line_format, ARITY(0, MANY), SINGLETON},
    {0},
};

void input_init(VM *vm) { define_builtins(vm, vm->classes.io, io_builtins); }
