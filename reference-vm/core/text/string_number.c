// Numbers from strings, and the character of a number.
#include "core/number/numbers.h"
#include "core/text/text.h"

static Value string_to_i(VM *vm, Value self, Args args) {
    int base = args.count > 0 ? expect_int(vm, args.at[0]) : 10;
    if (base < 0 || base == 1 || base > 36) vm_raise(vm, vm->errors.argument, "invalid radix %d", base);
    return string_to_integer(vm, as_string(self), base);
}

static Value string_to_f(VM *vm, Value self, Args args) { return float_value(vm, string_to_double(as_string(self))); }
static Value string_hex(VM *vm, Value self, Args args) { return string_to_integer(vm, as_string(self), 16); }

// A prefix such as 0x overrides the base.
static Value string_oct(VM *vm, Value self, Args args) {
    const char *at = as_string(self)->bytes;
    while (is_ascii_space(*at)) at++;
    at += *at == '+' || *at == '-';
    return string_to_integer(vm, as_string(self), *at == '0' ? 0 : 8);
}

static const Builtin string_builtins[] = {
    {"to_i", string_to_i, ARITY(0, 1)},
    {"to_f", string_to_f, ARITY(0, 0)},
    {"hex", string_hex, ARITY(0, 0)},
    {"oct", string_oct, ARITY(0, 0)},
    {0},
};

static Value integer_chr(VM *vm, Value self, Args args) {
    int64_t code = is_fixnum(self) ? as_fixnum(self) : 0;
    Value named = args.count > 0 ? args.at[0] : code > 0xff ? default_internal_encoding(vm) : NIL;
    Encoding encoding = args.count > 0 || named != NIL ? expect_encoding(vm, named)
                        : code < 0x80                  ? ENCODING_US_ASCII
                                                       : ENCODING_BINARY;
    if (encoding == ENCODING_US_ASCII && code >= 0x80 && code <= 0xff)
        vm_raise(vm, vm->errors.range, "invalid codepoint 0x%lX in US-ASCII", code);
    String *character = string_with_capacity(vm, 4);
    character->encoding = encoding;
    character->content = CONTENT_ASCII;
    string_append_code(vm, character, self);
    return object_value(character);
}

static const Builtin integer_builtins[] = {
    {"chr", integer_chr, ARITY(0, 1)},
    {0},
};

void string_number_init(VM *vm) {
    define_builtins(vm, vm->classes.string, string_builtins);
    define_builtins(vm, vm->classes.integer, integer_builtins);
}
