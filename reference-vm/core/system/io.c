// IO as a handle on a descriptor: opening, copying, seeking, waiting and closing. prelude/io.rb has the rest.
#include <fcntl.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/concurrency/concurrency.h"
#include "core/system/stream.h"
#include "core/text/encoding.h"
#include "scheduler/scheduler.h"

// How often to look again at something that poll() cannot wait for.
#define RETRY_SECONDS 0.002

static int64_t checked(VM *vm, const Stream *stream, int64_t result, const char *where) {
    if (result < 0) raise_stream_error(vm, stream, where);
    return result;
}

static int mode_for_flags(int flags) {
    int access = flags & O_ACCMODE;
    return (access != O_WRONLY ? STREAM_READABLE : 0) | (access != O_RDONLY ? STREAM_WRITABLE : 0);
}

// __attach(descriptor, open flags, path)
static Value io_attach(VM *vm, Value self, Args args) {
    Stream *stream = as_stream(self);
    stream_flush(vm, stream);
    stream_attach(vm, stream, expect_int(vm, args.at[0]), mode_for_flags(expect_int(vm, args.at[1])));
    write_barrier(vm, stream);
    stream->path = args.at[2];
    return self;
}

// IO.__open(path, flags, permissions) -> descriptor. Opening a FIFO must not hold up the other threads.
static Value io_open(VM *vm, Value self, Args args) {
    const char *path = expect_path(vm, args.at[0])->bytes;
    int flags = expect_int(vm, args.at[1]);
    int permissions = args.at[2] == NIL ? 0666 : expect_int(vm, args.at[2]);
    for (int attempts = 0;;) {
        int descriptor = open(path, flags | O_CLOEXEC | O_NONBLOCK, permissions);
        if (descriptor >= 0) {
            fcntl(descriptor, F_SETFL, flags);
            return fixnum_value(descriptor);
        }
        int number = errno;
        struct stat status;
        if (number == ENXIO && !(flags & O_NONBLOCK) && stat(path, &status) == 0 && S_ISFIFO(status.st_mode))
            scheduler_sleep(vm, deadline_after(RETRY_SECONDS));
        else if (!reclaim_descriptors(vm, &attempts)) raise_errno(vm, number, "rb_sysopen", path);
    }
}

static Value io_pipe(VM *vm, Value self, Args args) {
    int ends[2];
    for (int attempts = 0; pipe2(ends, O_CLOEXEC | O_NONBLOCK) < 0;) {
        if (!reclaim_descriptors(vm, &attempts)) raise_errno(vm, errno, NULL, NULL);
    }
    return ARRAY_OF(vm, fixnum_value(ends[0]), fixnum_value(ends[1]));
}

static Value io_descriptor_flags(VM *vm, Value self, Args args) {
    return fixnum_value(check_system_call(vm, fcntl(expect_int(vm, args.at[0]), F_GETFL), NULL, NULL));
}

static int mode_bit(Value name) {
    const Symbol names[] = {SYM("readable"), SYM("writable"), SYM("binary"),  SYM("sync"),
                            SYM("borrowed"), SYM("encodes"),  SYM("decodes"), SYM("initialized")};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (name == symbol_value(names[i])) return 1 << i;
    }
    panic("a stream has no such mode");
}

static Value io_has_mode(VM *vm, Value self, Args args) {
    return boolean_value(as_stream(self)->mode & mode_bit(args.at[0]));
}

static Value io_set_mode(VM *vm, Value self, Args args) {
    int bit = mode_bit(args.at[0]);
    as_stream(self)->mode = (as_stream(self)->mode & ~bit) | (is_truthy(args.at[1]) ? bit : 0);
    return self;
}

// Takes an Encoding, or nil for the default.
static Value io_read_as(VM *vm, Value self, Args args) {
    as_stream(self)->encoding = args.at[0] == NIL ? DEFAULT_EXTERNAL : (int)expect_encoding(vm, args.at[0]);
    return self;
}

static Value io_check_open(VM *vm, Value self, Args args) { return object_value(open_stream(vm, self)); }
static Value io_check_readable(VM *vm, Value self, Args args) { return object_value(readable_stream(vm, self)); }
static Value io_check_writable(VM *vm, Value self, Args args) { return object_value(writable_stream(vm, self)); }
static Value io_fileno(VM *vm, Value self, Args args) { return fixnum_value(open_stream(vm, self)->descriptor); }
static Value io_is_terminal(VM *vm, Value self, Args args) {
    return boolean_value(isatty(open_stream(vm, self)->descriptor));
}
static Value io_lineno(VM *vm, Value self, Args args) { return fixnum_value(readable_stream(vm, self)->line_number); }
static Value io_timeout(VM *vm, Value self, Args args) { return initialized_stream(vm, self)->timeout; }
static Value io_writer(VM *vm, Value self, Args args) { return object_or_nil(initialized_stream(vm, self)->writer); }

static Value io_path(VM *vm, Value self, Args args) {
    Value path = as_stream(self)->path;
    return is_string(path) ? string_copy(vm, as_string(path)) : NIL;
}

static Value io_set_lineno(VM *vm, Value self, Args args) {
    readable_stream(vm, self)->line_number = expect_int(vm, args.at[0]);
    return args.at[0];
}

static Value io_set_timeout(VM *vm, Value self, Args args) {
    expect_interval(vm, args.at[0]);
    write_barrier(vm, initialized_stream(vm, self));
    as_stream(self)->timeout = args.at[0];
    return self;
}

static Value io_set_writer(VM *vm, Value self, Args args) {
    write_barrier(vm, as_stream(self));
    as_stream(self)->writer = is_stream(args.at[0]) ? as_stream(args.at[0]) : NULL;
    return self;
}

static Value io_is_closed(VM *vm, Value self, Args args) {
    const Stream *stream = initialized_stream(vm, self);
    return boolean_value(stream->descriptor < 0 && (!stream->writer || stream->writer->descriptor < 0));
}

static Value io_close(VM *vm, Value self, Args args) {
    stream_close(vm, initialized_stream(vm, self));
    return NIL;
}

// Brings the descriptor's position into line with what the program has seen.
static Stream *synchronized_stream(VM *vm, Value io) {
    Stream *stream = open_stream(vm, io);
    stream_flush(vm, stream);
    stream_unread(stream);
    return stream;
}

static void copy_settings(VM *vm, Stream *stream, const Stream *source) {
    write_barrier(vm, stream);
    stream->path = source->path;
    stream->encoding = source->encoding;
    stream->line_number = source->line_number;
    stream->timeout = source->timeout;
}

static Value io_duplicate(VM *vm, Value self, Args args) {
    stream_flush(vm, as_stream(self));
    const Stream *source = synchronized_stream(vm, args.at[0]);
    int descriptor;
    for (int attempts = 0; (descriptor = fcntl(source->descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) < 0;) {
        if (!reclaim_descriptors(vm, &attempts)) raise_errno(vm, errno, NULL, NULL);
    }
    stream_attach(vm, as_stream(self), descriptor, source->mode & ~STREAM_BORROWED);
    copy_settings(vm, as_stream(self), source);
    return self;
}

// Makes this IO's descriptor refer to the other's file, and with a true second argument takes its class too.
static Value io_redirect(VM *vm, Value self, Args args) {
    Stream *stream = synchronized_stream(vm, self);
    const Stream *source = synchronized_stream(vm, args.at[0]);
    int descriptor = open_stream(vm, self)->descriptor;
    if (descriptor != source->descriptor) {
        scheduler_descriptor_closing(vm, descriptor);
        checked(vm, source, dup3(source->descriptor, descriptor, descriptor > STDERR_FILENO ? O_CLOEXEC : 0),
                "io_reopen");
    }
    stream->input.start = stream->input.end;
    stream->mode = (source->mode & ~STREAM_BORROWED) | (stream->mode & STREAM_BORROWED);
    Value path = stream->path;
    copy_settings(vm, stream, source);
    if (source->path == NIL && descriptor <= STDERR_FILENO) stream->path = path;
    if (is_truthy(args.at[1])) as_object(self)->klass = real_class_of(vm, args.at[0]);
    return self;
}

static int expect_whence(VM *vm, Value value) {
    const Symbol names[] = {[SEEK_SET] = SYM("SET"),
                            [SEEK_CUR] = SYM("CUR"),
                            [SEEK_END] = SYM("END"),
                            [SEEK_DATA] = SYM("DATA"),
                            [SEEK_HOLE] = SYM("HOLE")};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (value == symbol_value(names[i])) return (int)i;
    }
    return expect_int(vm, value);
}

// __seek(offset, whence) -> position
static Value io_seek(VM *vm, Value self, Args args) {
    int64_t offset = expect_int64(vm, args.at[0]);
    int whence = expect_whence(vm, args.at[1]);
    Stream *stream = synchronized_stream(vm, self);
    int64_t position = checked(vm, stream, lseek(stream->descriptor, offset, whence), "rb_io_seek");
    stream->input.start = stream->input.end;
    return integer_from_int64(vm, position);
}

static Value io_position(VM *vm, Value self, Args args) {
    Stream *stream = open_stream(vm, self);
    stream_flush(vm, stream);
    int64_t position = checked(vm, stream, lseek(stream->descriptor, 0, SEEK_CUR), "rb_io_tell");
    return integer_from_int64(vm, position - (int64_t)buffer_length(&stream->input));
}

static Value io_buffered_output(VM *vm, Value self, Args args) {
    return boolean_value(buffer_length(&as_stream(self)->output) > 0);
}

// __write_some(string, waits) -> the count, or false if it would have to wait
static Value io_write_some(VM *vm, Value self, Args args) {
    const String *text = expect_string(vm, args.at[0]);
    Stream *stream = writable_stream(vm, self);
    if (!is_truthy(args.at[1])) {
        stream_flush(vm, stream);
        stream_set_nonblocking(vm, stream);
    }
    for (;;) {
        ssize_t count = write(stream->descriptor, text->bytes, text->length);
        if (count >= 0) return fixnum_value(count);
        if (errno != EAGAIN && errno != EINTR) raise_stream_error(vm, stream, "rb_io_syswrite");
        if (!is_truthy(args.at[1])) return FALSE;
        stream_wait(vm, stream, POLLOUT);
    }
}

static Value io_pwrite(VM *vm, Value self, Args args) {
    const String *text = as_string(vm_keep(vm, vm_to_s(vm, args.at[0])));
    int64_t offset = expect_int64(vm, args.at[1]);
    const Stream *stream = writable_stream(vm, self);
    return fixnum_value(
        checked(vm, stream, pwrite(stream->descriptor, text->bytes, text->length, offset), "rb_io_pwrite"));
}

static Value io_fsync(VM *vm, Value self, Args args) {
    const Stream *stream = synchronized_stream(vm, self);
    return fixnum_value(checked(vm, stream, fsync(stream->descriptor), "rb_io_fsync"));
}

// The last argument of fcntl() and ioctl(): a number, or a String for the system to read and fill in.
static intptr_t control_argument(VM *vm, Value value, size_t size) {
    if (!is_truthy(value) || value == TRUE) return value == TRUE;
    if (!is_string(value)) return expect_int64(vm, value);
    String *buffer = as_string(value);
    check_frozen(vm, value);
    size = MAXIMUM(MAXIMUM(size, 256), buffer->length);
    string_reserve(vm, buffer, size);
    memset(buffer->bytes + buffer->length, 0, size - buffer->length);
    string_set_length(buffer, size);
    return (intptr_t)buffer->bytes;
}

static Value io_fcntl(VM *vm, Value self, Args args) {
    int command = expect_int(vm, args.at[0]);
    intptr_t argument = control_argument(vm, arg_or(args, 1, NIL), 0);
    const Stream *stream = open_stream(vm, self);
    return fixnum_value(checked(vm, stream, fcntl(stream->descriptor, command, argument), "rb_fcntl"));
}

static Value io_ioctl(VM *vm, Value self, Args args) {
    unsigned long request = expect_int64(vm, args.at[0]);
    intptr_t argument = control_argument(vm, arg_or(args, 1, NIL), _IOC_SIZE(request));
    const Stream *stream = open_stream(vm, self);
    return fixnum_value(checked(vm, stream, ioctl(stream->descriptor, request, argument), "rb_ioctl"));
}

static Value io_closes_on_exec(VM *vm, Value self, Args args) {
    const Stream *stream = open_stream(vm, self);
    return boolean_value(checked(vm, stream, fcntl(stream->descriptor, F_GETFD), NULL) & FD_CLOEXEC);
}

static Value io_set_close_on_exec(VM *vm, Value self, Args args) {
    const Stream *stream = open_stream(vm, self), *writer = stream->writer;
    int flags = is_truthy(args.at[0]) ? FD_CLOEXEC : 0;
    checked(vm, stream, fcntl(stream->descriptor, F_SETFD, flags), NULL);
    if (writer) checked(vm, writer, fcntl(writer->descriptor, F_SETFD, flags), NULL);
    return NIL;
}

static Value file_flock(VM *vm, Value self, Args args) {
    int operation = expect_int(vm, args.at[0]);
    while (flock(synchronized_stream(vm, self)->descriptor, operation | LOCK_NB) < 0) {
        if (errno != EWOULDBLOCK) raise_stream_error(vm, as_stream(self), "rb_file_flock");
        if (operation & LOCK_NB) return FALSE;
        scheduler_sleep(vm, deadline_after(RETRY_SECONDS));
    }
    return fixnum_value(0);
}

// IO.__poll(ios, the events of each, seconds or nil) -> the events that each is ready for
static Value io_poll(VM *vm, Value self, Args args) {
    Deadline deadline = expect_interval(vm, args.at[2]);
    const Array *events = expect_array(vm, args.at[1]);
    const Array *given = expect_array(vm, args.at[0]);
    const Array *ios = keep_hidden(vm, as_array(array_from(vm, given->items, given->length)));
    struct pollfd *descriptors = scratch_memory(vm, ios->length * sizeof(struct pollfd));
    for (size_t i = 0; i < ios->length; i++) {
        const Stream *stream = open_stream(vm, ios->items[i]);
        descriptors[i] = (struct pollfd){stream->descriptor, (short)as_fixnum(array_at(events, (int64_t)i)), 0};
        if ((descriptors[i].events & POLLIN) && buffer_length(&stream->input) > 0) deadline = deadline_after(0);
    }
    wait_for_descriptors(vm, descriptors, ios->length, deadline, GO_ON_WAITING);
    Array *ready = array_with_capacity(vm, ios->length);
    for (size_t i = 0; i < ios->length; i++) {
        int found = descriptors[i].revents;
        if (found & POLLNVAL) raise_errno(vm, EBADF, NULL, NULL);
        if (found & (POLLERR | POLLHUP)) found |= POLLIN | POLLOUT;
        if (buffer_length(&as_stream(ios->items[i])->input) > 0) found |= POLLIN;
        array_push(vm, ready, fixnum_value(found & descriptors[i].events));
    }
    return object_value(ready);
}

// These two are for state that programs cannot list.
static Value kernel_hidden(VM *vm, Value self, Args args) { return field_get(vm, self, as_symbol(args.at[0])); }

static Value kernel_hide(VM *vm, Value self, Args args) {
    if (!is_object(self)) check_frozen(vm, self);
    field_set(vm, self, as_symbol(args.at[0]), args.at[1]);
    return args.at[1];
}

static Value kernel_expect_path(VM *vm, Value self, Args args) { return string_copy(vm, expect_path(vm, args.at[0])); }
static Value kernel_expect_string(VM *vm, Value self, Args args) { return object_value(expect_string(vm, args.at[0])); }
static Value kernel_expect_long(VM *vm, Value self, Args args) {
    return integer_from_int64(vm, expect_int64(vm, args.at[0]));
}

static Value io_try_convert(VM *vm, Value self, Args args) {
    return convert_with(vm, args.at[0], is_stream, "IO", SYM("to_io"), false);
}

static Value io_expect(VM *vm, Value self, Args args) {
    return convert_with(vm, args.at[0], is_stream, "IO", SYM("to_io"), true);
}

static const Builtin io_builtins[] = {
    {"try_convert", io_try_convert, ARITY(1, 1), SINGLETON},
    {"fileno", io_fileno, ARITY(0, 0)},
    {"to_i", io_fileno, ARITY(0, 0)},
    {"tty?", io_is_terminal, ARITY(0, 0)},
    {"isatty", io_is_terminal, ARITY(0, 0)},
    {"path", io_path, ARITY(0, 0), LEAF},
    {"to_path", io_path, ARITY(0, 0), LEAF},
    {"lineno", io_lineno, ARITY(0, 0)},
    {"lineno=", io_set_lineno, ARITY(1, 1)},
    {"timeout", io_timeout, ARITY(0, 0)},
    {"timeout=", io_set_timeout, ARITY(1, 1)},
    {"closed?", io_is_closed, ARITY(0, 0)},
    {"pos", io_position, ARITY(0, 0)},
    {"tell", io_position, ARITY(0, 0)},
    {"pwrite", io_pwrite, ARITY(2, 2)},
    {"fsync", io_fsync, ARITY(0, 0)},
    {"fdatasync", io_fsync, ARITY(0, 0)},
    {"fcntl", io_fcntl, ARITY(1, 2)},
    {"ioctl", io_ioctl, ARITY(1, 2)},
    {"close_on_exec?", io_closes_on_exec, ARITY(0, 0)},
    {"close_on_exec=", io_set_close_on_exec, ARITY(1, 1)},
    {"__expect", io_expect, ARITY(1, 1), SINGLETON},
    {"__open", io_open, ARITY(3, 3), SINGLETON},
    {"__pipe", io_pipe, ARITY(0, 0), SINGLETON},
    {"__poll", io_poll, ARITY(3, 3), SINGLETON},
    {"__descriptor_flags", io_descriptor_flags, ARITY(1, 1), SINGLETON},
    {"__attach", io_attach, ARITY(3, 3)},
    {"__mode?", io_has_mode, ARITY(1, 1), LEAF},
    {"__set_mode", io_set_mode, ARITY(2, 2), LEAF},
    {"__read_as", io_read_as, ARITY(1, 1)},
    {"__check_open", io_check_open, ARITY(0, 0)},
    {"__check_readable", io_check_readable, ARITY(0, 0)},
    {"__check_writable", io_check_writable, ARITY(0, 0)},
    {"__writer", io_writer, ARITY(0, 0)},
    {"__set_writer", io_set_writer, ARITY(1, 1), LEAF},
    {"__closed?", io_is_closed, ARITY(0, 0)},
    {"__close", io_close, ARITY(0, 0)},
    {"__duplicate", io_duplicate, ARITY(1, 1)},
    {"__redirect", io_redirect, ARITY(2, 2)},
    {"__seek", io_seek, ARITY(2, 2)},
    {"__buffered_output?", io_buffered_output, ARITY(0, 0), LEAF},
    {"__write_some", io_write_some, ARITY(2, 2)},
    {0},
};

static const Builtin file_builtins[] = {
    {"flock", file_flock, ARITY(1, 1)},
    {0},
};

static const Builtin kernel_builtins[] = {
    {"__hidden", kernel_hidden, ARITY(1, 1), LEAF},       {"__hide", kernel_hide, ARITY(2, 2), LEAF},
    {"__path_argument", kernel_expect_path, ARITY(1, 1)}, {"__string_argument", kernel_expect_string, ARITY(1, 1)},
    {"__long_argument", kernel_expect_long, ARITY(1, 1)}, {0},
};

static const NamedNumber io_constants[] = {
    NAMED(SEEK_SET),       NAMED(SEEK_CUR),       NAMED(SEEK_END),
    NAMED(SEEK_DATA),      NAMED(SEEK_HOLE),      {"READABLE", POLLIN},
    {"PRIORITY", POLLPRI}, {"WRITABLE", POLLOUT}, {0},
};

void io_init(VM *vm) {
    define_builtins(vm, vm->classes.io, io_builtins);
    define_builtins(vm, vm->classes.file, file_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    define_numbers(vm, vm->classes.io, io_constants);
}
