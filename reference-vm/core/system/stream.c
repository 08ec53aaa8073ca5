#include "core/system/stream.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "scheduler/guide.h"
#include "scheduler/scheduler.h"

// For when no Ruby code can run: an error has nobody to go to, and waiting holds up the whole process.
static void drain_output(Stream *stream) {
    Buffer *output = &stream->output;
    while (buffer_length(output) > 0) {
        ssize_t written = write(stream->descriptor, output->bytes + output->start, buffer_length(output));
        if (written >= 0) output->start += written;
        else if (errno != EINTR && (errno != EAGAIN || stream->descriptor > STDERR_FILENO)) break;
        else poll(&(struct pollfd){stream->descriptor, POLLOUT, 0}, 1, -1);
    }
}

// Returns what close() does.
static int detach(VM *vm, Stream *stream, bool closes) {
    int descriptor = stream->descriptor;
    stream->descriptor = -1;
    free(stream->input.bytes);
    free(stream->output.bytes);
    stream->input = stream->output = (Buffer){0};
    table_remove(&vm->streams->open, object_value(stream));
    return closes && descriptor > STDERR_FILENO ? close(descriptor) : 0;
}

// The internal finalizer (finalizer.io-freed, finalizer.io-autoclose).
static void release_stream(VM *vm, void *object) {
    Stream *stream = object;
    if (stream->descriptor < 0) return;
    drain_output(stream);
    detach(vm, stream, !(stream->mode & STREAM_BORROWED));
}

static void visit_stream(Visitor *visitor, void *object) {
    const Stream *stream = object;
    visit_value(visitor, stream->path);
    visit_value(visitor, stream->timeout);
    visit_object(visitor, stream->writer);
    visit_value(visitor, stream->sender);
}

const DataType stream_type = {"IO", sizeof(Stream), visit_stream, release_stream};

void streams_close_all(VM *vm) {
    EACH_ENTRY (entry, &vm->streams->open) release_stream(vm, as_stream(entry->key));
}

void streams_flush_stdout(VM *vm) { drain_output(vm->streams->stdout_stream); }

Value stream_allocate(VM *vm, Class *klass) {
    Stream *stream = data_new(vm, klass, &stream_type);
    stream->descriptor = -1;
    stream->encoding = DEFAULT_EXTERNAL;
    stream->path = stream->timeout = NIL;
    return object_value(stream);
}

void stream_attach(VM *vm, Stream *stream, int descriptor, int mode) {
    if (stream->descriptor >= 0) detach(vm, stream, false);
    stream->descriptor = descriptor;
    stream->mode = mode | STREAM_INITIALIZED;
    table_insert(&vm->streams->open, object_value(stream));
}

Stream *initialized_stream(VM *vm, Value io) {
    Stream *stream = is_stream(io) ? as_stream(io) : expect_data(vm, io, &stream_type);
    check_frozen(vm, io);
    if (!(stream->mode & STREAM_INITIALIZED)) vm_raise(vm, vm->errors.io, "uninitialized stream");
    return stream;
}

Stream *open_stream(VM *vm, Value io) {
    Stream *stream = initialized_stream(vm, io);
    if (stream->descriptor < 0) vm_raise(vm, vm->errors.io, "closed stream");
    return stream;
}

Stream *readable_stream(VM *vm, Value io) {
    Stream *stream = open_stream(vm, io);
    if (!(stream->mode & STREAM_READABLE)) vm_raise(vm, vm->errors.io, "not opened for reading");
    if (buffer_length(&stream->output) > 0) stream_flush(vm, stream);
    if (stream->writer) stream_flush(vm, stream->writer);
    return stream;
}

Stream *writable_stream(VM *vm, Value io) {
    Stream *stream = initialized_stream(vm, io);
    stream = open_stream(vm, stream->writer ? vm_keep(vm, object_value(stream->writer)) : io);
    if (!(stream->mode & STREAM_WRITABLE)) vm_raise(vm, vm->errors.io, "not opened for writing");
    stream_unread(stream);
    return stream;
}

static Value stream_error(VM *vm, const Stream *stream, const char *where) {
    const char *path = is_string(stream->path) ? as_string(stream->path)->bytes : NULL;
    return errno_error(vm, errno, path ? where : NULL, path);
}

void raise_stream_error(VM *vm, const Stream *stream, const char *where) {
    raise_error(vm, stream_error(vm, stream, where));
}

// exit.broken-pipe: left unrescued, this error ends the process as the signal would have.
static NORETURN void raise_in_place_of_sigpipe(VM *vm, const Stream *stream, const char *where) {
    Value error = stream_error(vm, stream, where);
    field_set(vm, error, SYM("signo"), fixnum_value(SIGPIPE));
    raise_error(vm, error);
}

bool reclaim_descriptors(VM *vm, int *attempts) {
    if ((errno != EMFILE && errno != ENFILE) || ++*attempts > 1) return false;
    heap_collect(&vm->heap, MAJOR_FORCED);
    return true;
}

void stream_set_nonblocking(VM *vm, const Stream *stream) {
    int flags = fcntl(stream->descriptor, F_GETFL);
    if (flags < 0 || (!(flags & O_NONBLOCK) && fcntl(stream->descriptor, F_SETFL, flags | O_NONBLOCK) < 0))
        raise_stream_error(vm, stream, NULL);
}

static void check_still_open(VM *vm, const Stream *stream) {
    if (stream->descriptor < 0) vm_raise(vm, vm->errors.io, "stream closed in another thread");
}

// Returns false if a trap ended the wait.
static bool await(VM *vm, Stream *stream, short events, AfterTrap after_trap) {
    Deadline deadline = stream->timeout == NIL ? NO_DEADLINE : deadline_after(expect_double(vm, stream->timeout));
    int ready = wait_for_descriptors(vm, &(struct pollfd){stream->descriptor, events, 0}, 1, deadline, after_trap);
    check_still_open(vm, stream);
    if (ready != 0) return ready != WAIT_INTERRUPTED;
    vm_raise(vm, expect_module(vm, constant_get(vm, vm->classes.io, SYM("TimeoutError"))),
             "Blocking operation timed out!");
}

void stream_wait(VM *vm, Stream *stream, short events) { await(vm, stream, events, GO_ON_WAITING); }

void stream_wait_until_trap(VM *vm, Stream *stream) {
    if (await(vm, stream, POLLIN, STOP_WAITING)) return;
    errno = fcntl(stream->descriptor, F_GETFL) & O_NONBLOCK ? EAGAIN : EINTR;
    raise_stream_error(vm, stream, NULL);
}

// After a read or write that failed: returns when it is worth trying again.
static void recover(VM *vm, Stream *stream, short events, const char *where) {
    if (errno == EAGAIN) stream_wait(vm, stream, events);
    else if (errno == EINTR) deliver_interrupts(vm);
    else if (errno == EPIPE && (stream->mode & STREAM_SIGNALS_EPIPE)) raise_in_place_of_sigpipe(vm, stream, where);
    else raise_stream_error(vm, stream, where);
    check_still_open(vm, stream);
}

// Start-up makes no system call for the standard streams, so this waits for the first use.
static int examined_mode(Stream *stream) {
    if (stream->mode & STREAM_EXAMINED) return stream->mode;
    struct stat status = {0};
    fstat(stream->descriptor, &status);
    if (S_ISREG(status.st_mode)) stream->mode |= STREAM_NEVER_WAITS;
    if (S_ISCHR(status.st_mode) && isatty(stream->descriptor)) stream->mode |= STREAM_TERMINAL;
    return stream->mode |= STREAM_EXAMINED;
}

// A descriptor that was inherited may block, which would stop every thread.
static void await_input(VM *vm, Stream *stream) {
    if (examined_mode(stream) & STREAM_NEVER_WAITS) return;
    if (poll(&(struct pollfd){stream->descriptor, POLLIN, 0}, 1, 0) <= 0) stream_wait(vm, stream, POLLIN);
}

size_t stream_read_directly(VM *vm, Stream *stream, String *string, size_t offset, size_t most) {
    for (;;) {
        await_input(vm, stream);
        check_frozen(vm, object_value(string)); // since the wait began
        offset = MINIMUM(offset, string->length);
        string_reserve(vm, string, offset + most);
        ssize_t count = read(stream->descriptor, string->bytes + offset, most);
        if (count >= 0) {
            string_set_length(string, offset + count);
            return count;
        }
        recover(vm, stream, POLLIN, "io_fread");
    }
}

// Makes room for `before` bytes ahead of the contents and `after` bytes behind them.
static void buffer_make_room(VM *vm, Buffer *buffer, size_t before, size_t after) {
    size_t length = buffer_length(buffer);
    if (buffer->start >= before && buffer->capacity - buffer->end >= after) return;
    if (before + length + after > buffer->capacity) {
        size_t capacity = MAXIMUM(MAXIMUM(before + length + after, buffer->capacity * 2), STREAM_BUFFER_BYTES);
        buffer->bytes = memory_resize(buffer->bytes, capacity, 1);
        heap_note_buffer(&vm->heap, capacity - buffer->capacity);
        buffer->capacity = capacity;
    }
    size_t start = before > 0 ? buffer->capacity - after - length : 0;
    memmove(buffer->bytes + start, buffer->bytes + buffer->start, length);
    buffer->start = start;
    buffer->end = start + length;
}

bool stream_fill(VM *vm, Stream *stream) {
    Buffer *input = &stream->input;
    for (;;) {
        size_t held = buffer_length(input);
        await_input(vm, stream);
        if (buffer_length(input) > held) return true; // another thread has read meanwhile
        buffer_make_room(vm, input, 0, STREAM_BUFFER_BYTES);
        ssize_t count = read(stream->descriptor, input->bytes + input->end, STREAM_BUFFER_BYTES);
        if (count >= 0) {
            input->end += count;
            return count > 0;
        }
        recover(vm, stream, POLLIN, "io_fillbuf");
    }
}

void stream_push_back(VM *vm, Stream *stream, const char *bytes, size_t length) {
    if (length == 0) return;
    buffer_make_room(vm, &stream->input, length, 0);
    stream->input.start -= length;
    memcpy(stream->input.bytes + stream->input.start, bytes, length);
}

void stream_unread(Stream *stream) {
    size_t ahead = buffer_length(&stream->input);
    if (ahead > 0 && lseek(stream->descriptor, -(off_t)ahead, SEEK_CUR) >= 0) stream->input.start = stream->input.end;
}

static bool could_stop_other_threads(VM *vm, Stream *stream) {
    if (!has_other_threads(vm) || (examined_mode(stream) & STREAM_NEVER_WAITS)) return false;
    if (clock_is_virtual()) return false; // how fast another process reads must not change a schedule
    return !(fcntl(stream->descriptor, F_GETFL) & O_NONBLOCK);
}

// As write(2), but it fails with EAGAIN rather than stop other threads. A pipe takes PIPE_BUF bytes whenever poll()
// says that it takes anything.
static ssize_t write_some(VM *vm, Stream *stream, const char *bytes, size_t length) {
    if (could_stop_other_threads(vm, stream)) {
        if (poll(&(struct pollfd){stream->descriptor, POLLOUT, 0}, 1, 0) <= 0) {
            errno = EAGAIN;
            return -1;
        }
        length = MINIMUM(length, PIPE_BUF);
    }
    ssize_t written = write(stream->descriptor, bytes, length);
    if (written > 0 && stream->descriptor == STDOUT_FILENO) choices_note_output(vm, bytes, written);
    return written;
}

// After a write that left some bytes. A signal that ends one which has made progress shows as a short count.
static void prepare_to_go_on(VM *vm, Stream *stream, ssize_t written, const char *where) {
    if (written < 0) return recover(vm, stream, POLLOUT, where);
    deliver_interrupts(vm);
    check_still_open(vm, stream);
}

// A trap or a finalizer in the sender's own thread could not wait for it, and after a fork the sender is gone.
static bool has_other_sender(VM *vm, const Stream *stream) {
    return stream->sender && stream->sender != current_thread(vm) && thread_is_alive(stream->sender);
}

static void await_turn(VM *vm, Stream *stream) {
    while (has_other_sender(vm, stream)) {
        wait_in(vm, &stream->later_senders, NO_DEADLINE);
        check_still_open(vm, stream);
    }
}

// Text that goes out past the buffer, with nothing from another thread in the middle of it. It belongs to its sender,
// so what is left of it is dropped by an interrupt or a fork, and no read or close waits for it.
typedef struct {
    Stream *stream;
    const String *text;
    bool adds_newline;
    bool is_remainder; // of a write that may have been ended by a signal
    Value outer_sender;
} Sending;

static void write_all(VM *vm, Stream *stream, const String *text) {
    for (size_t done = 0; done < text->length;) {
        ssize_t written = write_some(vm, stream, text->bytes + done, text->length - done);
        done += MAXIMUM(written, 0);
        if (done < text->length) prepare_to_go_on(vm, stream, written, "io_write");
    }
}

static Value run_sending(VM *vm, void *data) {
    const Sending *sending = data;
    if (sending->is_remainder) prepare_to_go_on(vm, sending->stream, 0, NULL);
    else stream_flush(vm, sending->stream);
    write_all(vm, sending->stream, sending->text);
    if (sending->adds_newline) write_all(vm, sending->stream, keep_hidden(vm, as_string(string_from_text(vm, "\n"))));
    return NIL;
}

static void end_sending(VM *vm, void *data) {
    const Sending *sending = data;
    sending->stream->owes_turn = sending->stream->later_senders.first;
    write_barrier(vm, sending->stream);
    sending->stream->sender = sending->outer_sender;
    wake_all(vm, &sending->stream->later_senders);
}

static void send_text(VM *vm, Sending sending) {
    Stream *stream = sending.stream;
    await_turn(vm, stream);
    if (stream->sender == current_thread(vm)) sending.outer_sender = stream->sender;
    write_barrier(vm, stream);
    stream->sender = current_thread(vm);
    vm_ensure(vm, run_sending, end_sending, &sending);
}

void stream_flush(VM *vm, Stream *stream) {
    Buffer *output = &stream->output;
    while (buffer_length(output) > 0) {
        if (has_other_sender(vm, stream)) {
            await_turn(vm, stream);
            continue;
        }
        ssize_t written = write_some(vm, stream, output->bytes + output->start, buffer_length(output));
        output->start += MAXIMUM(written, 0);
        if (buffer_length(output) > 0) prepare_to_go_on(vm, stream, written, "rb_io_flush_raw");
    }
    output->start = output->end = 0;
}

static void buffer_output(VM *vm, Stream *stream, const String *string, bool adds_newline) {
    Buffer *output = &stream->output;
    if (output->capacity - output->end <= string->length) buffer_make_room(vm, output, 0, string->length + 1);
    memcpy(output->bytes + output->end, string->bytes, string->length);
    output->bytes[output->end + string->length] = '\n';
    output->end += string->length + adds_newline;
}

// The buffer, which is empty, only joins the text to its newline, and holds nothing during a wait.
static void write_unbuffered(VM *vm, Stream *stream, const String *string, bool adds_newline) {
    buffer_output(vm, stream, string, adds_newline);
    const char *bytes = stream->output.bytes + stream->output.start;
    size_t length = buffer_length(&stream->output);
    stream->output.start = stream->output.end = 0;
    ssize_t written = write_some(vm, stream, bytes, length);
    if (written < 0 && errno != EAGAIN && errno != EINTR) recover(vm, stream, POLLOUT, "io_write");
    size_t done = MAXIMUM(written, 0);
    if (done == length) return;
    size_t kept = vm_kept(vm);
    const String *rest = keep_hidden(vm, as_string(string_new(vm, bytes + done, length - done)));
    send_text(vm, (Sending){stream, rest, .is_remainder = true});
    vm_release(vm, kept);
}

static void write_after_waiting(VM *vm, Stream *stream, String *string, bool adds_newline) {
    size_t kept = vm_kept(vm);
    // Other threads and traps run meanwhile, and may change the String.
    if (!(examined_mode(stream) & STREAM_NEVER_WAITS)) string = keep_hidden(vm, as_string(string_share(vm, string, 0)));
    if (stream->owes_turn) {
        stream->owes_turn = false;
        scheduler_pass(vm);
        check_still_open(vm, stream);
    }
    if ((stream->mode & STREAM_SYNC) || string->length >= STREAM_BUFFER_BYTES) {
        send_text(vm, (Sending){stream, string, .adds_newline = adds_newline});
    } else {
        stream_flush(vm, stream);
        buffer_output(vm, stream, string, adds_newline);
    }
    vm_release(vm, kept);
}

void stream_write(VM *vm, Stream *stream, String *string, bool adds_newline) {
    if (string->length == 0 && !adds_newline) return;
    size_t held = buffer_length(&stream->output);
    bool fits = held + string->length < STREAM_BUFFER_BYTES;
    if (fits && !(stream->mode & STREAM_SYNC)) buffer_output(vm, stream, string, adds_newline);
    else if (fits && held == 0 && !stream->sender && !stream->owes_turn)
        write_unbuffered(vm, stream, string, adds_newline);
    else write_after_waiting(vm, stream, string, adds_newline);
}

void stream_settle(VM *vm, Stream *stream) {
    if (!(stream->mode & STREAM_SYNC) && (examined_mode(stream) & STREAM_TERMINAL)) stream_flush(vm, stream);
}

static Value flush_for_close(VM *vm, void *stream) {
    stream_flush(vm, stream);
    return NIL;
}

void stream_close(VM *vm, Stream *stream) {
    if (stream->descriptor < 0) return;
    stream->mode &= ~STREAM_SIGNALS_EPIPE;
    Value failure = buffer_length(&stream->output) > 0 ? vm_protect(vm, flush_for_close, stream).reason : FALSE;
    if (stream->descriptor >= 0) scheduler_descriptor_closing(vm, stream->descriptor);
    int result = detach(vm, stream, !(stream->mode & STREAM_BORROWED));
    if (failure) vm_unwind(vm, failure);
    if (result < 0 && errno != EINTR) raise_stream_error(vm, stream, "fptr_finalize_flush");
}
