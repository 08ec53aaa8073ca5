// The state of a StringIO, and its methods that move bytes. lib/stringio.rb has the rest.
#include "core/system/line.h"
#include "core/system/output.h"
#include "core/text/character.h"
#include "core/text/encoding.h"

// What a StringIO shares with its copies.
typedef struct {
    Data data;
    Value string; // or nil
    size_t position;
    int64_t line_number;
    int encoding; // an Encoding, or STRINGS_OWN
    bool appends;
} Cursor;

enum { STRINGS_OWN = -1 };

typedef struct {
    Data data;
    Cursor *cursor;
    bool reads, writes;
} StringStream;

static void visit_cursor(Visitor *visitor, void *cursor) { visit_value(visitor, ((Cursor *)cursor)->string); }
static void visit_stream(Visitor *visitor, void *stream) { visit_object(visitor, ((StringStream *)stream)->cursor); }

static const DataType cursor_type = {"StringIO cursor", sizeof(Cursor), visit_cursor, NULL};
static const DataType string_stream_type = {"StringIO", sizeof(StringStream), visit_stream, NULL};

static Value string_io_allocate(VM *vm, Class *klass) {
    StringStream *stream = data_new(vm, klass, &string_stream_type);
    stream->cursor = hide(data_new(vm, vm->classes.basic_object, &cursor_type));
    stream->cursor->string = NIL;
    stream->cursor->encoding = STRINGS_OWN;
    return object_value(stream);
}

static StringStream *stream_of(VM *vm, Value io) {
    return is_data(io, &string_stream_type) ? as_pointer(io) : expect_data(vm, io, &string_stream_type);
}
static Cursor *cursor_of(VM *vm, Value io) { return stream_of(vm, io)->cursor; }

static Cursor *reading(VM *vm, Value io) {
    const StringStream *stream = stream_of(vm, io);
    if (!stream->reads || stream->cursor->string == NIL) vm_raise(vm, vm->errors.io, "not opened for reading");
    return stream->cursor;
}

static Cursor *writing(VM *vm, Value io) {
    const StringStream *stream = stream_of(vm, io);
    if (!stream->writes || is_frozen(stream->cursor->string)) vm_raise(vm, vm->errors.io, "not opened for writing");
    return stream->cursor;
}

static Encoding encoding_of(const Cursor *cursor) {
    if (cursor->encoding != STRINGS_OWN) return cursor->encoding;
    return cursor->string == NIL ? ENCODING_BINARY : as_string(cursor->string)->encoding;
}

static size_t bytes_left(const Cursor *cursor) {
    size_t length = as_string(cursor->string)->length;
    return length - MINIMUM(length, cursor->position);
}

static const char *here(const Cursor *cursor) {
    const String *string = as_string(cursor->string);
    return string->bytes + MINIMUM(string->length, cursor->position);
}

static Value take(VM *vm, Cursor *cursor, size_t length, Encoding encoding) {
    Value bytes = string_encoded(vm, here(cursor), length, encoding);
    cursor->position += length;
    return bytes;
}

// Pads with NULs up to the offset.
static void overwrite(VM *vm, String *string, size_t offset, const String *bytes) {
    size_t count = bytes->length;
    string_reserve(vm, string, offset + count);
    if (count > 0) memmove(string->bytes + offset, bytes->bytes, count);
    if (offset > string->length) memset(string->bytes + string->length, 0, offset - string->length);
    string_set_length(string, MAXIMUM(string->length, offset + count));
}

static bool has_characters(Encoding encoding) { return encoding != ENCODING_BINARY && encoding != ENCODING_US_ASCII; }

static Value string_io_write(VM *vm, Value self, Args args) {
    size_t total = 0;
    for (int i = 0; i < args.count; i++) {
        String *text = as_string(is_string(args.at[i]) ? args.at[i] : vm_to_s(vm, args.at[i]));
        Encoding encoding = encoding_of(writing(vm, self));
        if (text->encoding != encoding && has_characters(encoding) && has_characters(text->encoding) &&
            !string_is_ascii(text))
            text =
                expect_string(vm, vm_call(vm, object_value(text), SYM("encode"), ARGS(encoding_value(vm, encoding))));
        Cursor *cursor = writing(vm, self);
        size_t count = text->length;
        if (count == 0) continue;
        if (cursor->appends) cursor->position = as_string(cursor->string)->length;
        overwrite(vm, as_string(cursor->string), cursor->position, text);
        cursor->position += count;
        total += count;
    }
    return fixnum_value((int64_t)total);
}

// __take(most bytes, whether they are text)
static Value string_io_take(VM *vm, Value self, Args args) {
    size_t most = expect_int64(vm, args.at[0]);
    Cursor *cursor = reading(vm, self);
    return take(vm, cursor, MINIMUM(most, bytes_left(cursor)),
                is_truthy(args.at[1]) ? encoding_of(cursor) : ENCODING_BINARY);
}

static Value string_io_is_at_end(VM *vm, Value self, Args args) {
    return boolean_value(bytes_left(reading(vm, self)) == 0);
}

static Value string_io_getbyte(VM *vm, Value self, Args args) {
    Cursor *cursor = reading(vm, self);
    return bytes_left(cursor) > 0 ? fixnum_value((uint8_t)as_string(cursor->string)->bytes[cursor->position++]) : NIL;
}

static Value string_io_getc(VM *vm, Value self, Args args) {
    Cursor *cursor = reading(vm, self);
    if (bytes_left(cursor) == 0) return NIL;
    Encoding encoding = encoding_of(cursor);
    return take(vm, cursor, decode_character(here(cursor), bytes_left(cursor), encoding).length, encoding);
}

static Value read_line(VM *vm, Value io, LineFormat format) {
    Cursor *cursor = reading(vm, io);
    Encoding encoding = encoding_of(cursor);
    if (format.limit == 0) return take(vm, cursor, 0, encoding);
    const String *separator = format.separator == NIL ? NULL : as_string(format.separator);
    bool is_paragraph = separator && separator->length == 0;
    if (is_paragraph) cursor->position += strspn(here(cursor), "\n");
    const char *start = here(cursor);
    size_t length = MINIMUM(bytes_left(cursor), format.limit);
    if (length == 0) return NIL;
    while (encoding == ENCODING_UTF_8 && (start[length] & 0xc0) == 0x80) length++;

    size_t ending = is_paragraph ? 2 : separator ? separator->length : 0;
    const char *found = separator ? memmem(start, length, is_paragraph ? "\n\n" : separator->bytes, ending) : NULL;
    if (found && is_paragraph) ending = MINIMUM(strspn(found, "\n"), length - (found - start));
    String *line = as_string(take(vm, cursor, found ? found - start + ending : length, encoding));
    if (found && format.chomps) chomp_line(line, ending);
    cursor->line_number++;
    return object_value(line);
}

static Value string_io_gets(VM *vm, Value self, Args args) {
    Value line = read_line(vm, self, line_format(vm, args));
    special_set(vm, SPECIAL_LAST_LINE, line);
    return line;
}

static Value string_io_line(VM *vm, Value self, Args args) { return read_line(vm, self, settled_line_format(args)); }

static Value string_io_string(VM *vm, Value self, Args args) { return cursor_of(vm, self)->string; }
static Value string_io_position(VM *vm, Value self, Args args) {
    return integer_from_uint64(vm, cursor_of(vm, self)->position);
}
static Value string_io_lineno(VM *vm, Value self, Args args) {
    return integer_from_int64(vm, cursor_of(vm, self)->line_number);
}
static Value string_io_encoding(VM *vm, Value self, Args args) {
    return encoding_value(vm, encoding_of(cursor_of(vm, self)));
}
static Value string_io_is_read_closed(VM *vm, Value self, Args args) {
    return boolean_value(!stream_of(vm, self)->reads);
}
static Value string_io_is_write_closed(VM *vm, Value self, Args args) {
    return boolean_value(!stream_of(vm, self)->writes);
}
static Value string_io_check_readable(VM *vm, Value self, Args args) { return reading(vm, self)->string; }
static Value string_io_check_writable(VM *vm, Value self, Args args) { return writing(vm, self)->string; }

static Value string_io_set_position(VM *vm, Value self, Args args) {
    int64_t position = expect_int64(vm, args.at[0]);
    if (position < 0) raise_errno(vm, EINVAL, NULL, NULL);
    cursor_of(vm, self)->position = position;
    return args.at[0];
}

static Value string_io_set_lineno(VM *vm, Value self, Args args) {
    int64_t number = expect_int64(vm, args.at[0]);
    cursor_of(vm, self)->line_number = number;
    return args.at[0];
}

// __use_encoding(an Encoding, or nil for the string's own)
static Value string_io_use_encoding(VM *vm, Value self, Args args) {
    int encoding = args.at[0] == NIL ? STRINGS_OWN : (int)expect_encoding(vm, args.at[0]);
    check_frozen(vm, self);
    cursor_of(vm, self)->encoding = encoding;
    return args.at[0];
}

// __use_string(a String or nil, whether it appends)
static Value string_io_use_string(VM *vm, Value self, Args args) {
    Cursor *cursor = cursor_of(vm, self);
    write_barrier(vm, cursor);
    cursor->string = is_string(args.at[0]) ? args.at[0] : NIL;
    cursor->appends = is_truthy(args.at[1]);
    cursor->position = cursor->line_number = 0;
    return self;
}

// __allow(reading, writing)
static Value string_io_allow(VM *vm, Value self, Args args) {
    stream_of(vm, self)->reads = is_truthy(args.at[0]);
    stream_of(vm, self)->writes = is_truthy(args.at[1]);
    return NIL;
}

static Value string_io_share(VM *vm, Value self, Args args) {
    write_barrier(vm, stream_of(vm, self));
    stream_of(vm, self)->cursor = cursor_of(vm, args.at[0]);
    return self;
}

static const Builtin string_io_builtins[] = {
    {"write", string_io_write, ARITY(0, MANY)},
    {"<<", output_append, ARITY(1, 1)},
    {"puts", output_puts, ARITY(0, MANY)},
    {"print", output_print, ARITY(0, MANY)},
    {"eof?", string_io_is_at_end, ARITY(0, 0)},
    {"eof", string_io_is_at_end, ARITY(0, 0)},
    {"getbyte", string_io_getbyte, ARITY(0, 0)},
    {"getc", string_io_getc, ARITY(0, 0)},
    {"gets", string_io_gets, ARITY(0, MANY)},
    {"string", string_io_string, ARITY(0, 0)},
    {"pos", string_io_position, ARITY(0, 0)},
    {"tell", string_io_position, ARITY(0, 0)},
    {"pos=", string_io_set_position, ARITY(1, 1)},
    {"lineno", string_io_lineno, ARITY(0, 0)},
    {"lineno=", string_io_set_lineno, ARITY(1, 1)},
    {"external_encoding", string_io_encoding, ARITY(0, 0)},
    {"closed_read?", string_io_is_read_closed, ARITY(0, 0)},
    {"closed_write?", string_io_is_write_closed, ARITY(0, 0)},
    {"__write", string_io_write, ARITY(1, 1)},
    {"__take", string_io_take, ARITY(2, 2)},
    {"__line", string_io_line, ARITY(3, 3)},
    {"__check_readable", string_io_check_readable, ARITY(0, 0)},
    {"__check_writable", string_io_check_writable, ARITY(0, 0)},
    {"__use_encoding", string_io_use_encoding, ARITY(1, 1)},
    {"__use_string", string_io_use_string, ARITY(2, 2)},
    {"__allow", string_io_allow, ARITY(2, 2)},
    {"__share", string_io_share, ARITY(1, 1)},
    {0},
};

// IO.__define_string_io(class)
static Value io_define_string_io(VM *vm, Value self, Args args) {
    return complete_library_class(vm, args.at[0], string_io_allocate, string_io_builtins);
}

// IO.__overwrite(string, offset, bytes)
static Value io_overwrite(VM *vm, Value self, Args args) {
    String *string = expect_string(vm, args.at[0]);
    int64_t offset = expect_int64(vm, args.at[1]);
    if (offset < 0) raise_errno(vm, EINVAL, NULL, NULL);
    const String *bytes = expect_string(vm, args.at[2]);
    check_frozen(vm, object_value(string));
    overwrite(vm, string, offset, bytes);
    return NIL;
}

static const Builtin io_builtins[] = {
    {"__define_string_io", io_define_string_io, ARITY(1, 1), SINGLETON},
    {"__overwrite", io_overwrite, ARITY(3, 3), SINGLETON},
    {0},
};

void string_io_init(VM *vm) { define_builtins(vm, vm->classes.io, io_builtins); }
