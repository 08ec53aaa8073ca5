// Array#pack.
#include "core/number/numbers.h"
#include "core/text/template.h"

typedef struct {
    VM *vm;
    const Array *items;
    size_t taken;
    String *output;
} Packer;

static Value next_item(Packer *packer) {
    if (packer->taken >= packer->items->length) vm_raise(packer->vm, packer->vm->errors.argument, "too few arguments");
    return packer->items->items[packer->taken++];
}

// A conversion may have frozen the caller's buffer.
static Value converted(const Packer *packer, Value item) {
    check_frozen(packer->vm, object_value(packer->output));
    return item;
}

static Value next_integer(Packer *packer) {
    Value item = next_item(packer);
    return is_fixnum(item) ? item : converted(packer, convert_to_integer(packer->vm, item));
}

static const String *next_string(Packer *packer, bool takes_nil) {
    Value item = next_item(packer);
    if (item == NIL && takes_nil) return string_with_capacity(packer->vm, 0);
    return as_string(converted(packer, object_value(string_argument(packer->vm, item))));
}

static uint64_t next_bits(Packer *packer, const Directive *directive) {
    if (directive->number == FLOATING) {
        union {
            double wide;
            float narrow;
            uint64_t wide_bits;
            uint32_t narrow_bits;
        } number = {.wide = expect_double(packer->vm, next_item(packer))};
        converted(packer, NIL);
        if (directive->size == sizeof(double)) return number.wide_bits;
        number.narrow = (float)number.wide;
        return number.narrow_bits;
    }
    Value integer = next_integer(packer);
    if (is_fixnum(integer)) return as_fixnum(integer);
    uint64_t magnitude = mpz_get_ui(as_bigint(integer)->number);
    return integer_sign(integer) < 0 ? -magnitude : magnitude;
}

static void pack_number(Packer *packer, const Directive *directive) {
    uint64_t bits = next_bits(packer, directive);
    char bytes[sizeof bits];
    for (size_t i = 0; i < directive->size; i++, bits >>= 8)
        bytes[directive->is_big_endian ? directive->size - 1 - i : i] = (char)bits;
    string_append(packer->vm, packer->output, bytes, directive->size);
}

static void pack_code_point(Packer *packer) {
    int64_t code = expect_int64(packer->vm, next_integer(packer));
    if (code < 0 || code > INT32_MAX) vm_raise(packer->vm, packer->vm->errors.range, "pack(U): value out of range");
    char bytes[6];
    string_append(packer->vm, packer->output, bytes, utf8_encode(code, bytes));
}

// Seven bits to a byte, the most significant first, with the top bit set in all bytes but the last.
static void pack_compressed(Packer *packer) {
    Value integer = next_integer(packer);
    if (integer_sign(integer) < 0) vm_raise(packer->vm, packer->vm->errors.argument, "can't compress negative numbers");
    String *output = packer->output;
    size_t start = output->length, length = (mpz_sizeinbase(VIEW(integer), 2) + 6) / 7;
    string_append_repeated(packer->vm, output, 0, length);
    mpz_export(output->bytes + start, NULL, 1, 1, 0, 1, VIEW(integer));
    for (size_t i = start; i + 1 < output->length; i++) output->bytes[i] |= (char)0x80;
}

static void pack_text(Packer *packer, const Directive *directive) {
    const String *text = next_string(packer, true);
    size_t width = directive->is_starred ? text->length + (directive->letter == 'Z') : (size_t)directive->count;
    size_t length = MINIMUM(width, text->length);
    string_append(packer->vm, packer->output, text->bytes, length);
    string_append_repeated(packer->vm, packer->output, directive->letter == 'A' ? ' ' : '\0', width - length);
}

// A capital letter puts the first digit in the highest bits of its byte.
static void pack_digits(Packer *packer, const Directive *directive) {
    const String *text = next_string(packer, true);
    size_t bits = (directive->letter | 0x20) == 'b' ? 1 : 4, per_byte = 8 / bits;
    size_t wanted = directive->is_starred ? text->length : (size_t)directive->count;
    size_t count = MINIMUM(wanted, text->length), start = packer->output->length;
    size_t padding = bits == 1 ? (wanted - count + 1) / 2 : (wanted + 1) / 2 - (count + 1) / 2;
    string_append_repeated(packer->vm, packer->output, 0, (count + per_byte - 1) / per_byte + padding);
    for (size_t i = 0; i < count; i++) {
        char digit = text->bytes[i];
        int value = bits == 1 ? digit & 1 : is_ascii_letter(digit) ? (digit + 9) & 15 : digit & 15;
        size_t shift = i % per_byte * bits;
        packer->output->bytes[start + i / per_byte] |=
            (char)(value << (is_ascii_upper(directive->letter) ? 8 - bits - shift : shift));
    }
}

static void append_sextets(VM *vm, String *output, const uint8_t *bytes, size_t length, const char *alphabet,
                           char padding) {
    string_reserve(vm, output, output->length + (length + 2) / 3 * 4);
    char *end = output->bytes + output->length;
    for (size_t i = 0; i < length; i += 3) {
        uint32_t bits = bytes[i] << 16 | (i + 1 < length ? bytes[i + 1] << 8 : 0) | (i + 2 < length ? bytes[i + 2] : 0);
        *end++ = alphabet[bits >> 18];
        *end++ = alphabet[bits >> 12 & 63];
        *end++ = (char)(i + 1 < length ? alphabet[bits >> 6 & 63] : padding);
        *end++ = (char)(i + 2 < length ? alphabet[bits & 63] : padding);
    }
    string_set_length(output, end - output->bytes);
}

// `m` and `u`. The count is the bytes to a line; `m0` has no lines.
static void pack_base64(Packer *packer, const Directive *directive) {
    static const char uu_alphabet[] = "`!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_";
    VM *vm = packer->vm;
    const String *text = next_string(packer, false);
    if (text == packer->output) text = as_string(string_copy(vm, text));
    bool is_uu = directive->letter == 'u', has_lines = is_uu || directive->count > 0;
    size_t per_line = directive->count <= 2 ? 45 : directive->count / 3 * 3;
    per_line = is_uu ? MINIMUM(per_line, 63) : has_lines ? per_line : text->length;
    for (size_t at = 0; at < text->length; at += per_line) {
        size_t length = MINIMUM(per_line, text->length - at);
        if (is_uu) string_append_byte(vm, packer->output, uu_alphabet[length]);
        append_sextets(vm, packer->output, (const uint8_t *)text->bytes + at, length,
                       is_uu ? uu_alphabet : base64_alphabet, is_uu ? '`' : '=');
        if (has_lines) string_append_byte(vm, packer->output, '\n');
    }
}

static void pack_quoted_printable(Packer *packer, const Directive *directive) {
    VM *vm = packer->vm;
    const String *text = as_string(converted(packer, vm_to_s(vm, next_item(packer))));
    int64_t longest = directive->count <= 1 ? 72 : directive->count, column = 0;
    for (size_t at = 0, length = text->length; at < length; at++) {
        uint8_t byte = text->bytes[at];
        bool is_plain = byte == '\t' || byte == '\n' || (is_ascii_printable(byte) && byte != '=');
        if (byte == '\n' && column > 0 && (text->bytes[at - 1] == ' ' || text->bytes[at - 1] == '\t'))
            string_append_text(vm, packer->output, "=\n");
        if (is_plain) string_append_byte(vm, packer->output, (char)byte);
        else string_append_format(vm, packer->output, "=%02X", byte);
        column = byte == '\n' ? 0 : column + (is_plain ? 1 : 3);
        if (column > longest || (column > 0 && at + 1 == length)) {
            string_append_text(vm, packer->output, "=\n");
            column = 0;
        }
    }
}

static void pack_position(Packer *packer, const Directive *directive) {
    String *output = packer->output;
    size_t count = directive->is_starred ? 0 : directive->count;
    if (directive->letter == 'X' && count > output->length)
        vm_raise(packer->vm, packer->vm->errors.argument, "X outside of string");
    size_t length = directive->letter == '@'   ? count
                    : directive->letter == 'x' ? output->length + count
                                               : output->length - count;
    if (length > output->length) string_append_repeated(packer->vm, output, 0, length - output->length);
    else string_set_length(output, length);
}

static void pack_directive(Packer *packer, const Directive *directive) {
    switch (directive->letter) {
    case 'a':
    case 'A':
    case 'Z': pack_text(packer, directive); return;
    case 'b':
    case 'B':
    case 'h':
    case 'H': pack_digits(packer, directive); return;
    case 'm':
    case 'u': pack_base64(packer, directive); return;
    case 'M': pack_quoted_printable(packer, directive); return;
    case 'x':
    case 'X':
    case '@': pack_position(packer, directive); return;
    default:
        for (int64_t left = directive->is_starred ? (int64_t)(packer->items->length - packer->taken) : directive->count;
             left > 0; left--) {
            if (directive->number) pack_number(packer, directive);
            else if (directive->letter == 'U') pack_code_point(packer);
            else pack_compressed(packer);
        }
    }
}

// pack(template, buffer: nil)
static Value array_pack(VM *vm, Value self, Args args) {
    Value buffer;
    take_keywords_named(vm, &args, 1, (Symbol[]){SYM("buffer")}, &buffer);
    if (args.count != 1) raise_arity_error(vm, args.count, 1, 1);
    Template template = template_from(vm, args.at[0], "pack");
    bool has_buffer = buffer != UNDEFINED && buffer != NIL;
    if (has_buffer && !is_string(buffer))
        vm_raise(vm, vm->errors.type, "buffer must be String, not %s", class_text(vm, real_class_of(vm, buffer)));
    Packer packer = {vm, as_array(self), 0, has_buffer ? modifiable(vm, buffer) : string_with_capacity(vm, 24)};
    vm_keep(vm, object_value(packer.output));

    // The result is text only if it is all code points and printable armour.
    Encoding encoding = ENCODING_US_ASCII;
    for (Directive directive; next_directive(vm, &template, &directive);) {
        if (encoding != ENCODING_BINARY && !strchr("mMu", directive.letter))
            encoding = directive.letter == 'U' ? ENCODING_UTF_8 : ENCODING_BINARY;
        pack_directive(&packer, &directive);
    }
    if (!has_buffer || encoding == ENCODING_UTF_8) packer.output->encoding = encoding;
    string_changed(packer.output);
    return object_value(packer.output);
}

static const Builtin pack_builtins[] = {
    {"pack", array_pack, ARITY(1, 2)},
    {0},
};

void pack_init(VM *vm) { define_builtins(vm, vm->classes.array, pack_builtins); }
