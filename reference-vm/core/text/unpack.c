// String#unpack and unpack1. No Ruby runs while the string is read: a block gets the values afterwards.
#include "core/text/template.h"

typedef struct {
    VM *vm;
    const uint8_t *start, *cursor, *end;
    Array *values;
    size_t most; // values wanted
} Unpacker;

#define REJECT(unpacker, ...) vm_raise((unpacker)->vm, (unpacker)->vm->errors.argument, __VA_ARGS__)

static size_t bytes_left(const Unpacker *unpacker) { return unpacker->end - unpacker->cursor; }
static void produce(Unpacker *unpacker, Value value) { array_push(unpacker->vm, unpacker->values, value); }

static String *produce_string(Unpacker *unpacker, size_t capacity, Encoding encoding) {
    String *string = string_with_capacity(unpacker->vm, capacity);
    string->encoding = encoding;
    produce(unpacker, object_value(string));
    return string;
}

static Value read_number(Unpacker *unpacker, const Directive *directive) {
    size_t size = directive->size, spare = 64 - 8 * size;
    uint64_t bits = 0;
    for (size_t i = 0; i < size; i++) bits = bits << 8 | unpacker->cursor[directive->is_big_endian ? i : size - 1 - i];
    unpacker->cursor += size;
    if (directive->number == SIGNED) return integer_from_int64(unpacker->vm, (int64_t)(bits << spare) >> spare);
    if (directive->number == UNSIGNED)
        return spare ? fixnum_value((int64_t)bits) : integer_from_uint64(unpacker->vm, bits);
    double wide;
    float narrow;
    memcpy(&wide, &bits, sizeof wide);
    memcpy(&narrow, &(uint32_t){bits}, sizeof narrow);
    return float_value(unpacker->vm, size == sizeof wide ? wide : narrow);
}

// It takes the longer forms and the surrogates that UTF-8 once had.
static Value read_code_point(Unpacker *unpacker) {
    uint8_t lead = *unpacker->cursor;
    if (lead < 0x80) return fixnum_value(*unpacker->cursor++);
    if (lead < 0xc0 || lead > 0xfd) REJECT(unpacker, "malformed UTF-8 character");
    size_t length = __builtin_clz(~((uint32_t)lead << 24));
    if (length > bytes_left(unpacker))
        REJECT(unpacker, "malformed UTF-8 character (expected %zu bytes, given %zu bytes)", length,
               bytes_left(unpacker));
    uint32_t code = *unpacker->cursor++ & 0x7f >> length;
    for (size_t i = 1; i < length; i++) {
        if ((*unpacker->cursor & 0xc0) != 0x80) REJECT(unpacker, "malformed UTF-8 character");
        code = code << 6 | (*unpacker->cursor++ & 0x3f);
    }
    if (utf8_encode(code, (char[6]){0}) != length) REJECT(unpacker, "redundant UTF-8 sequence");
    return fixnum_value(code);
}

// UNDEFINED if the number does not end.
static Value read_compressed(Unpacker *unpacker) {
    const uint8_t *start = unpacker->cursor;
    while (unpacker->cursor < unpacker->end && *unpacker->cursor & 0x80) unpacker->cursor++;
    if (unpacker->cursor == unpacker->end) return UNDEFINED;
    mpz_t number;
    mpz_init(number);
    mpz_import(number, ++unpacker->cursor - start, 1, 1, 0, 1, start);
    return integer_adopt(unpacker->vm, number);
}

static void unpack_numbers(Unpacker *unpacker, const Directive *directive, bool pads) {
    size_t left = MINIMUM(directive->is_starred ? SIZE_MAX : (size_t)directive->count, unpacker->most);
    for (; left > 0 && bytes_left(unpacker) >= MAXIMUM(directive->size, 1); left--) {
        Value value = directive->number          ? read_number(unpacker, directive)
                      : directive->letter == 'U' ? read_code_point(unpacker)
                                                 : read_compressed(unpacker);
        if (value != UNDEFINED) produce(unpacker, value);
    }
    if (pads && directive->number && !directive->is_starred)
        array_resize(unpacker->vm, unpacker->values, unpacker->values->length + left);
}

static void unpack_text(Unpacker *unpacker, const Directive *directive) {
    const char *text = (const char *)unpacker->cursor;
    size_t width = MINIMUM(directive->is_starred ? SIZE_MAX : (size_t)directive->count, bytes_left(unpacker));
    size_t length = directive->letter == 'Z' ? strnlen(text, width) : width;
    while (directive->letter == 'A' && length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\0')) length--;
    unpacker->cursor += directive->letter == 'Z' && directive->is_starred ? MINIMUM(length + 1, width) : width;
    produce(unpacker, string_encoded(unpacker->vm, text, length, ENCODING_BINARY));
}

static void unpack_digits(Unpacker *unpacker, const Directive *directive) {
    size_t bits = (directive->letter | 0x20) == 'b' ? 1 : 4, per_byte = 8 / bits;
    size_t count =
        MINIMUM(directive->is_starred ? SIZE_MAX : (size_t)directive->count, bytes_left(unpacker) * per_byte);
    String *digits = produce_string(unpacker, count, ENCODING_US_ASCII);
    for (size_t place = 0; place < count * bits; place += bits) {
        size_t shift = is_ascii_upper(directive->letter) ? 8 - bits - place % 8 : place % 8;
        digits->bytes[digits->length++] = "0123456789abcdef"[unpacker->cursor[place / 8] >> shift & ((1 << bits) - 1)];
    }
    string_set_length(digits, count);
    unpacker->cursor += (count + per_byte - 1) / per_byte;
}

// `m` skips what is not in the alphabet, and `m0` refuses it.
static void unpack_base64(Unpacker *unpacker, bool is_strict) {
    uint8_t values[256] = {0}; // each plus one
    for (size_t i = 0; i < 64; i++) values[(uint8_t)base64_alphabet[i]] = i + 1;
    String *decoded = produce_string(unpacker, bytes_left(unpacker) * 3 / 4, ENCODING_BINARY);
    if (is_strict && bytes_left(unpacker) % 4 != 0) REJECT(unpacker, "invalid base64");
    char *end = decoded->bytes;
    uint32_t bits = 0, pending = 0;
    const uint8_t *at = unpacker->cursor;
    for (; at < unpacker->end; at++) {
        if (!values[*at]) {
            if (is_strict || (*at == '=' && (pending == 2 || pending == 4))) break;
            continue;
        }
        bits = bits << 6 | (values[*at] - 1);
        if ((pending += 6) >= 8) *end++ = (char)(bits >> (pending -= 8));
    }
    string_set_length(decoded, end - decoded->bytes);
    size_t rest = unpacker->end - at;
    if (is_strict &&
        (rest != pending / 2 || rest > 2 || strspn((const char *)at, "=") != rest || bits & ((1 << pending) - 1)))
        REJECT(unpacker, "invalid base64");
    unpacker->cursor = unpacker->end;
}

static bool is_uu_digit(const Unpacker *unpacker) {
    return bytes_left(unpacker) > 0 && *unpacker->cursor >= ' ' && *unpacker->cursor <= '`';
}
static uint32_t read_uu_digit(Unpacker *unpacker) {
    return is_uu_digit(unpacker) ? (*unpacker->cursor++ - ' ') & 63 : 0;
}

static bool skip_byte(Unpacker *unpacker, uint8_t byte) {
    bool is_next = bytes_left(unpacker) > 0 && *unpacker->cursor == byte;
    unpacker->cursor += is_next;
    return is_next;
}

static void unpack_uu(Unpacker *unpacker) {
    size_t most = bytes_left(unpacker) * 3 / 4; // whatever the lines claim to hold
    String *decoded = produce_string(unpacker, most, ENCODING_BINARY);
    while (is_uu_digit(unpacker) && *unpacker->cursor != ' ') {
        size_t claimed = read_uu_digit(unpacker);
        for (int left = (int)MINIMUM(claimed, most - decoded->length); left > 0 && bytes_left(unpacker) > 0;
             left -= 3) {
            uint32_t bits = 0;
            for (int i = 0; i < 4; i++) bits = bits << 6 | read_uu_digit(unpacker);
            string_append(unpacker->vm, decoded, (char[]){(char)(bits >> 16), (char)(bits >> 8), (char)bits},
                          MINIMUM(left, 3));
        }
        if (bytes_left(unpacker) > 0 && *unpacker->cursor != '\r' && *unpacker->cursor != '\n')
            unpacker->cursor++; // a checksum
        skip_byte(unpacker, '\r');
        skip_byte(unpacker, '\n');
    }
}

// From a malformed escape on, the text is taken as it is.
static void unpack_quoted_printable(Unpacker *unpacker) {
    String *decoded = produce_string(unpacker, bytes_left(unpacker), ENCODING_BINARY);
    const char *at = (const char *)unpacker->cursor, *end = (const char *)unpacker->end;
    while (at < end) {
        if (*at != '=') {
            string_append_byte(unpacker->vm, decoded, *at++);
        } else if (at[1] == '\n' || (at[1] == '\r' && at[2] == '\n')) {
            at += at[1] == '\n' ? 2 : 3;
        } else {
            if (digit_value(at[1]) >= 16 || digit_value(at[2]) >= 16) break;
            at++;
            string_append_byte(unpacker->vm, decoded, (char)read_digits(&at, 16, 2));
        }
    }
    string_append(unpacker->vm, decoded, at, end - at);
    unpacker->cursor = unpacker->end;
}

static void unpack_position(Unpacker *unpacker, const Directive *directive) {
    char letter = directive->letter;
    size_t count = directive->is_starred                    ? bytes_left(unpacker)
                   : letter == '@' && !directive->has_count ? 0
                                                            : (size_t)directive->count;
    const uint8_t *from = letter == '@' ? unpacker->start : unpacker->cursor;
    if (count > (size_t)(letter == 'X' ? from - unpacker->start : unpacker->end - from))
        REJECT(unpacker, "%c outside of string", letter);
    unpacker->cursor = letter == 'X' ? from - count : from + count;
}

// The arguments are (template, offset: 0). With `pads`, numbers for which no bytes are left are nil.
static Array *unpack(VM *vm, Value self, Args args, size_t most, bool pads) {
    Value given_offset;
    take_keywords_named(vm, &args, 1, (Symbol[]){SYM("offset")}, &given_offset);
    if (args.count != 1) raise_arity_error(vm, args.count, 1, 1);
    Template template = template_from(vm, args.at[0], "unpack");
    int64_t offset = given_offset == UNDEFINED ? 0 : expect_int64(vm, given_offset);
    const String *string = as_string(self);
    if (offset < 0) vm_raise(vm, vm->errors.argument, "offset can't be negative");
    if ((size_t)offset > string->length) vm_raise(vm, vm->errors.argument, "offset outside of string");

    const uint8_t *bytes = (const uint8_t *)string->bytes;
    Unpacker unpacker = {vm, bytes, bytes + offset, bytes + string->length, array_new(vm), most};
    for (Directive directive; unpacker.values->length < most && next_directive(vm, &template, &directive);) {
        char letter = directive.letter;
        if (directive.number || letter == 'U' || letter == 'w') unpack_numbers(&unpacker, &directive, pads);
        else if (strchr("aAZ", letter)) unpack_text(&unpacker, &directive);
        else if (strchr("bBhH", letter)) unpack_digits(&unpacker, &directive);
        else if (letter == 'm') unpack_base64(&unpacker, directive.count == 0);
        else if (letter == 'u') unpack_uu(&unpacker);
        else if (letter == 'M') unpack_quoted_printable(&unpacker);
        else unpack_position(&unpacker, &directive);
    }
    return unpacker.values;
}

static Value string_unpack(VM *vm, Value self, Args args) {
    Array *values = unpack(vm, self, args, SIZE_MAX, !args.block);
    return deliver_items(vm, values, args.block, NIL);
}

static Value string_unpack_first(VM *vm, Value self, Args args) {
    return array_at(unpack(vm, self, args, 1, false), 0);
}

static const Builtin unpack_builtins[] = {
    {"unpack", string_unpack, ARITY(1, 2)},
    {"unpack1", string_unpack_first, ARITY(1, 2)},
    {0},
};

void unpack_init(VM *vm) { define_builtins(vm, vm->classes.string, unpack_builtins); }
