// Streams: the descriptor and the buffers behind an IO.
//
// Whatever may wait lets other threads run, and they can close the stream or use its buffers. So nothing here keeps a
// pointer into a buffer across a wait, and the caller keeps the stream alive.
#pragma once

#include <sys/types.h>

#include "core/system/system.h"
#include "scheduler/scheduler.h"

// Stream.mode
enum {
    STREAM_READABLE = 1 << 0,
    STREAM_WRITABLE = 1 << 1,
    STREAM_BINARY = 1 << 2,
    STREAM_SYNC = 1 << 3,
    STREAM_BORROWED = 1 << 4, // `autoclose` is off
    STREAM_ENCODES = 1 << 5,  // what is written goes through __encode
    STREAM_DECODES = 1 << 6,  // text that is read goes through __decode
    STREAM_INITIALIZED = 1 << 7,
    STREAM_EXAMINED = 1 << 8, // the next two are valid
    STREAM_TERMINAL = 1 << 9,
    STREAM_NEVER_WAITS = 1 << 10,   // a regular file
    STREAM_SIGNALS_EPIPE = 1 << 11, // exit.broken-pipe
};

enum { STREAM_BUFFER_BYTES = 8192, DEFAULT_EXTERNAL = -1 };

typedef struct {
    char *bytes;
    size_t start, end, capacity;
} Buffer;

typedef struct Stream {
    Data data;
    int descriptor; // -1 once closed
    int mode;
    int encoding; // of what is read: an Encoding, or DEFAULT_EXTERNAL
    int64_t line_number;
    Buffer input, output;
    Value path;            // a String or nil
    Value timeout;         // a Numeric or nil
    struct Stream *writer; // the other half of a two-way pipe, or NULL
    Value sender;          // the thread whose text is partly written, or FALSE
    WaitList later_senders;
    bool owes_turn; // they were woken, and a thread that keeps sending must not get in before them
} Stream;

struct Streams {
    Table open; // the set of open Streams; weak
    Stream *stdout_stream;
    Class *stat_class;
    Global *input, *output, *error;                                             // $stdin, $stdout, $stderr
    Global *line_separator, *field_separator, *record_terminator, *line_number; // $/, $, and $\ and $.
};

extern const DataType stream_type;

static inline bool is_stream(Value value) { return is_data(value, &stream_type); }
static inline Stream *as_stream(Value value) { return as_pointer(value); }
static inline size_t buffer_length(const Buffer *buffer) { return buffer->end - buffer->start; }

Value stream_allocate(VM *vm, Class *klass);
void stream_attach(VM *vm, Stream *stream, int descriptor, int mode);

// These raise IOError unless the IO can be used in that way. The last gives the half that writes.
Stream *initialized_stream(VM *vm, Value io);
Stream *open_stream(VM *vm, Value io);
Stream *readable_stream(VM *vm, Value io);
Stream *writable_stream(VM *vm, Value io);

// Raises for `errno`, naming the stream's path.
NORETURN void raise_stream_error(VM *vm, const Stream *stream, const char *where);

// Whether to try again after failing to get a descriptor: a collection closes the files that were forgotten.
bool reclaim_descriptors(VM *vm, int *attempts);

// Takes the descriptor out of blocking mode.
void stream_set_nonblocking(VM *vm, const Stream *stream);

// Waits for poll()'s `events`, as long as IO#timeout allows.
void stream_wait(VM *vm, Stream *stream, short events);

// The same for input, but it fails as read(2) would once a signal's handler has run.
void stream_wait_until_trap(VM *vm, Stream *stream);

// One read(2), without the buffer, into `string` from `offset` on. Returns 0 at the end of the file.
size_t stream_read_directly(VM *vm, Stream *stream, String *string, size_t offset, size_t most);

// Adds to the input buffer. Returns false at the end of the file.
bool stream_fill(VM *vm, Stream *stream);
void stream_push_back(VM *vm, Stream *stream, const char *bytes, size_t length);

// Gives what was read ahead back to the file, if it can seek.
void stream_unread(Stream *stream);

// Call stream_settle() at the end of each `write`, which a terminal shows at once.
void stream_write(VM *vm, Stream *stream, String *string, bool adds_newline);
void stream_settle(VM *vm, Stream *stream);
void stream_flush(VM *vm, Stream *stream);

void stream_close(VM *vm, Stream *stream);
