// The loop under String#encode and String#scrub, which prelude/encoding.rb builds on.
#include "core/text/text.h"

// How many bytes go wrong together: as many as could have begun one character.
static size_t invalid_length(const String *string, size_t at) {
    size_t needed;
    size_t length =
        string->encoding == ENCODING_UTF_8 ? utf8_prefix_length(string->bytes + at, string->length - at, &needed) : 1;
    return MAXIMUM(length, 1);
}

// Beyond ASCII, binary has no character in common with any other encoding.
static bool is_convertible(uint32_t code, Encoding from, Encoding to) {
    return code < 0x80 || from == to ||
           (from != ENCODING_BINARY && to != ENCODING_BINARY && encoding_has_code(to, code));
}

// __transcode(encoding) { |piece, offset| replacement } yields each piece that is invalid or has no equivalent.
static Value string_transcode(VM *vm, Value self, Args args) {
    Encoding target = expect_encoding(vm, args.at[0]);
    const String *string = as_string(vm_keep(vm, object_value(string_snapshot(vm, as_string(self)))));
    String *result = as_string(vm_keep(vm, object_value(string_with_capacity(vm, string->length))));
    result->encoding = target;
    for (size_t at = 0, length; at < string->length; at += length) {
        Character character = character_at(string, at);
        length = character.is_valid ? character.length : invalid_length(string, at);
        if (character.is_valid && is_convertible(character.code, string->encoding, target)) {
            string_append_character(vm, result, character.code);
            continue;
        }
        Value piece = substring(vm, string, at, at + length);
        const String *replacement = expect_string(vm, vm_call_block(vm, args.block, ARGS(piece, size_or_nil(at))));
        string_append(vm, result, replacement->bytes, replacement->length);
    }
    return object_value(result);
}

// Most calls change no byte. The prelude has the others.
static Value string_encode(VM *vm, Value self, Args args) {
    String *string = as_string(self);
    Value target = args.count != 1 ? NIL : is_string(args.at[0]) ? find_encoding(vm, args.at[0]) : args.at[0];
    for (Encoding encoding = ENCODING_UTF_8; encoding <= ENCODING_ISO_8859_1; encoding++) {
        if (target != encoding_value(vm, encoding) || (encoding != string->encoding && !string_is_ascii(string)))
            continue;
        String *copy = as_string(string_share(vm, string, 0));
        copy->encoding = encoding;
        return object_value(copy);
    }
    return vm_call(vm, self, SYM("__encode_as_asked"), args);
}

static const Builtin transcode_builtins[] = {
    {"encode", string_encode, ARITY(0, MANY)},
    {"__transcode", string_transcode, ARITY(1, 1)},
    {0},
};

void transcode_init(VM *vm) { define_builtins(vm, vm->classes.string, transcode_builtins); }
