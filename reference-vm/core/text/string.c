// String: making, comparing, joining and measuring, and access to its bytes.
#include "core/text/text.h"

Value string_adopt(VM *vm, Value self, String *rewritten) {
    String *string = modifiable(vm, self);
    if (string->length == rewritten->length && memcmp(string->bytes, rewritten->bytes, string->length) == 0) return NIL;
    string_assign(vm, string, rewritten);
    return self;
}

static bool splits_no_character(const String *string, Span span) {
    return is_known_utf8(string) && is_character_boundary(string, span.start) &&
           is_character_boundary(string, span.end);
}

void string_splice(VM *vm, String *string, Span span, String *replacement) {
    if (span.start == 0 && replacement->length == 0) {
        string_drop_first(vm, string, span.end);
        return;
    }
    Encoding encoding = common_encoding(vm, string, replacement);
    if (replacement == string) replacement = as_string(string_copy(vm, string));
    bool stays_ascii = string_is_ascii(replacement) && string->content == CONTENT_ASCII;
    bool stays_whole = is_known_utf8(replacement) && splits_no_character(string, span);
    size_t tail = string->length - span.end;
    size_t new_end = span.start + replacement->length;
    string_reserve(vm, string, new_end + tail);
    if (new_end != span.end) memmove(string->bytes + new_end, string->bytes + span.end, tail);
    memcpy(string->bytes + span.start, replacement->bytes, replacement->length);
    string_set_length(string, new_end + tail);
    string->encoding = encoding;
    if (stays_ascii) string->content = CONTENT_ASCII;
    else if (stays_whole) note_whole_characters(string);
}

void string_keep_span(VM *vm, String *string, Span span) {
    bool is_ascii = string->content == CONTENT_ASCII, stays_whole = splits_no_character(string, span);
    if (span.end < string->length) string_set_length(string, span.end);
    if (span.start > 0) string_drop_first(vm, string, span.start);
    if (is_ascii) string->content = CONTENT_ASCII;
    else if (stays_whole) note_whole_characters(string);
}

// Equal bytes that are different characters go in the order of CRuby's table of encodings.
int string_compare(String *string, String *other) {
    static const int ranks[] = {
        [ENCODING_BINARY] = 0, [ENCODING_UTF_8] = 1, [ENCODING_US_ASCII] = 2, [ENCODING_ISO_8859_1] = 3};
    int order =
        string->bytes == other->bytes ? 0 : memcmp(string->bytes, other->bytes, MINIMUM(string->length, other->length));
    if (order != 0) return order < 0 ? -1 : 1;
    if (string->length != other->length) return string->length < other->length ? -1 : 1;
    if (string->encoding == other->encoding || string_is_ascii(string)) return 0;
    return ranks[string->encoding] < ranks[other->encoding] ? -1 : 1;
}

static Value string_replace(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    String *source = string_argument(vm, args.at[0]);
    string_assign(vm, modifiable(vm, self), source);
    return self;
}

static Value string_force_encoding(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    Encoding encoding = expect_encoding(vm, args.at[0]);
    String *string = modifiable(vm, self);
    if (string->encoding != encoding && string->content != CONTENT_ASCII) string_changed(string);
    string->object.extra &= ~STRING_UNCHANGED;
    string->encoding = encoding;
    return self;
}

// String.new(source = "", encoding: nil, capacity: nil)
static Value string_initialize(VM *vm, Value self, Args args) {
    enum { MOST_RESERVED = 1 << 26 };
    Value options[2];
    take_keywords_named(vm, &args, 2, (Symbol[]){SYM("encoding"), SYM("capacity")}, options);
    if (args.count > 1) raise_arity_error(vm, args.count, 0, 1);
    if (args.count == 1) string_replace(vm, self, args);
    if (options[0] != UNDEFINED && options[0] != NIL) string_force_encoding(vm, self, ARGS(options[0]));
    if (options[1] != UNDEFINED && options[1] != NIL) {
        int64_t capacity = expect_int64(vm, options[1]);
        check_size_hint(MAXIMUM(capacity, 0));
        if (capacity > 0) string_reserve(vm, modifiable(vm, self), MINIMUM(capacity, MOST_RESERVED));
    }
    return self;
}

static bool is_bare(const VM *vm, Value string) {
    return as_object(string)->klass == vm->classes.string && !(as_object(string)->flags & OBJECT_HAS_SIDE_FIELDS);
}

static Value string_dup(VM *vm, Value self, Args args) {
    if (as_string(self)->length >= SHORTEST_SHARED) string_content(as_string(self)); // once for all of its copies
    if (is_bare(vm, self)) return string_share(vm, as_string(self), 0);
    Method *general = method_lookup(vm, vm->classes.object, SYM("dup")).method;
    return general ? vm_call_method(vm, self, general, NO_ARGS) : string_share(vm, as_string(self), 0);
}

static Value copy_with_class(VM *vm, Value string) {
    Value copy = string_share(vm, as_string(string), 0);
    as_object(copy)->klass = real_class_of(vm, string);
    return copy;
}

static Value string_unfrozen(VM *vm, Value self, Args args) {
    return is_frozen(self) ? copy_with_class(vm, self) : self;
}

static Value string_deduplicate(VM *vm, Value self, Args args) {
    if (is_bare(vm, self)) return string_intern(vm, as_string(self));
    return is_frozen(self) ? self : mark_frozen(copy_with_class(vm, self));
}

static Value string_freeze(VM *vm, Value self, Args args) { return object_freeze(self); }

static Value string_to_s(VM *vm, Value self, Args args) {
    return real_class_of(vm, self) == vm->classes.string ? self : string_share(vm, as_string(self), 0);
}

Value string_to_valid_symbol(VM *vm, String *string) {
    if (string->encoding != ENCODING_US_ASCII && string_content(string) == CONTENT_BROKEN) {
        vm_raise(vm, vm->errors.encoding, "invalid symbol in encoding %s :%s", encoding_name(string->encoding),
                 as_string(string_inspect(vm, string))->bytes);
    }
    return collectible_symbol_from(vm, string);
}

static Value string_to_sym(VM *vm, Value self, Args args) { return string_to_valid_symbol(vm, as_string(self)); }

static Value string_is_equal(VM *vm, Value self, Args args) {
    Value other = args.at[0];
    if (is_string(other)) return boolean_value(string_equal(as_string(self), as_string(other)));
    return boolean_value(vm_responds_to(vm, other, SYM("to_str"), false) && vm_equal(vm, other, self));
}

static Value string_is_eql(VM *vm, Value self, Args args) {
    return boolean_value(is_string(args.at[0]) && string_equal(as_string(self), as_string(args.at[0])));
}

static Value string_hash(VM *vm, Value self, Args args) { return hash_method_result(vm, self); }

static Value compare_reversed(VM *vm, Value self, Value other) {
    Value order = vm_try_call(vm, other, SYM("<=>"), ARGS(self));
    if (order == UNDEFINED || order == NIL) return NIL;
    vm_keep(vm, order);
    if (is_truthy(vm_call(vm, order, SYM(">"), ARGS(fixnum_value(0))))) return fixnum_value(-1);
    return fixnum_value(is_truthy(vm_call(vm, order, SYM("<"), ARGS(fixnum_value(0)))));
}

static Value string_order(VM *vm, Value self, Args args) {
    Value other = is_string(args.at[0]) ? args.at[0] : try_string(vm, args.at[0]);
    if (other != NIL) return fixnum_value(string_compare(as_string(self), as_string(other)));
    Value order = guard_recursion(vm, SYM("<=>"), self, args.at[0], compare_reversed);
    return order == UNDEFINED ? NIL : order;
}

static Value string_plus(VM *vm, Value self, Args args) {
    String *other = string_argument(vm, args.at[0]);
    String *string = as_string(self);
    String *sum = string_like(vm, string, string->length + other->length);
    string_append(vm, sum, string->bytes, string->length);
    sum->content = string->content;
    string_concat(vm, sum, other);
    return object_value(sum);
}

static Value string_times(VM *vm, Value self, Args args) {
    int64_t count = expect_int64(vm, args.at[0]);
    const String *string = as_string(self);
    int64_t length;
    if (count < 0) vm_raise(vm, vm->errors.argument, "negative argument");
    if (__builtin_mul_overflow(count, string->length, &length)) vm_raise(vm, vm->errors.argument, "argument too big");
    String *product = string_like(vm, string, length);
    if (length > 0) string_append(vm, product, string->bytes, string->length);
    while (product->length < (size_t)length)
        string_append(vm, product, product->bytes, MINIMUM(product->length, length - product->length));
    if (count > 0 && string->content != CONTENT_BROKEN) product->content = string->content;
    return object_value(product);
}

void string_append_code(VM *vm, String *string, Value number) {
    if (!is_fixnum(number)) vm_raise(vm, vm->errors.range, "bignum out of char range");
    int64_t code = as_fixnum(number);
    if (string->encoding == ENCODING_US_ASCII && code >= 0x80 && code <= 0xff) {
        string->encoding = ENCODING_BINARY;
        string_changed(string);
    }
    if (!encoding_has_code(string->encoding, code)) {
        if (string->encoding != ENCODING_UTF_8 || code < 0 || code > INT32_MAX)
            vm_raise(vm, vm->errors.range, "%ld out of char range", code);
        vm_raise(vm, vm->errors.range, "invalid codepoint 0x%lX in UTF-8", code);
    }
    Content content = string->content;
    string_append_character(vm, string, code);
    if (content == CONTENT_ASCII || content == CONTENT_VALID) string->content = code < 0x80 ? content : CONTENT_VALID;
}

static Value string_push(VM *vm, Value self, Args args) {
    if (UNLIKELY(!is_string(args.at[0])) && is_integer(args.at[0])) {
        string_append_code(vm, modifiable(vm, self), args.at[0]);
    } else {
        String *other = string_argument(vm, args.at[0]);
        string_concat(vm, modifiable(vm, self), other);
    }
    return self;
}

// The arguments are joined first, because the receiver may be one of them.
static Value string_concat_all(VM *vm, Value self, Args args) {
    if (args.count == 1) return string_push(vm, self, args);
    Value joined = vm_keep(vm, object_value(string_like(vm, modifiable(vm, self), 0)));
    for (int i = 0; i < args.count; i++) string_push(vm, joined, args_from(args, i));
    return string_push(vm, self, ARGS(joined));
}

static Value string_prepend(VM *vm, Value self, Args args) {
    String *joined = as_string(vm_keep(vm, object_value(string_like(vm, modifiable(vm, self), 0))));
    for (int i = 0; i < args.count; i++) string_concat(vm, joined, string_argument(vm, args.at[i]));
    string_splice(vm, modifiable(vm, self), (Span){0, 0}, joined);
    return self;
}

static char low_byte(Value integer) {
    return (char)(is_fixnum(integer) ? (uint64_t)as_fixnum(integer) : mpz_fdiv_ui(as_bigint(integer)->number, 256));
}

static Value string_append_as_bytes(VM *vm, Value self, Args args) {
    String *string = modifiable(vm, self);
    size_t own_length = string->length;
    for (int i = 0; i < args.count; i++) {
        if (is_string(args.at[i]) || is_integer(args.at[i])) continue;
        vm_raise(vm, vm->errors.type, "wrong argument type %s (expected String or Integer)",
                 class_text(vm, real_class_of(vm, args.at[i])));
    }
    for (int i = 0; i < args.count; i++) {
        Value part = args.at[i];
        if (is_integer(part)) string_append_byte(vm, string, low_byte(part));
        else string_append(vm, string, as_string(part)->bytes, part == self ? own_length : as_string(part)->length);
    }
    return self;
}

static Value string_clear(VM *vm, Value self, Args args) {
    string_set_length(modifiable(vm, self), 0);
    string_trim(vm, as_string(self));
    return self;
}

static Value string_length(VM *vm, Value self, Args args) { return size_or_nil(character_count(vm, as_string(self))); }
static Value string_bytesize(VM *vm, Value self, Args args) { return size_or_nil(as_string(self)->length); }
static Value string_is_empty(VM *vm, Value self, Args args) { return boolean_value(as_string(self)->length == 0); }
static Value string_encoding(VM *vm, Value self, Args args) { return encoding_value(vm, as_string(self)->encoding); }
static Value string_is_ascii_only(VM *vm, Value self, Args args) {
    return boolean_value(string_is_ascii(as_string(self)));
}

static Value string_is_valid(VM *vm, Value self, Args args) {
    return boolean_value(string_content(as_string(self)) != CONTENT_BROKEN);
}

static Value string_binary(VM *vm, Value self, Args args) {
    String *copy = as_string(string_share(vm, as_string(self), 0));
    copy->encoding = ENCODING_BINARY;
    if (copy->content != CONTENT_ASCII) string_changed(copy);
    return object_value(copy);
}

static Value string_getbyte(VM *vm, Value self, Args args) {
    int64_t offset = expect_int64(vm, args.at[0]);
    const String *string = as_string(self);
    if (offset < 0) offset += (int64_t)string->length;
    return (size_t)offset < string->length ? fixnum_value((uint8_t)string->bytes[offset]) : NIL;
}

static Value string_setbyte(VM *vm, Value self, Args args) {
    int64_t given = expect_int64(vm, args.at[0]);
    char byte = low_byte(is_fixnum(args.at[1]) ? args.at[1] : convert_to_integer(vm, args.at[1]));
    String *string = as_string(self);
    size_t offset = given < 0 ? given + string->length : (size_t)given;
    if (offset >= string->length) vm_raise(vm, vm->errors.index, "index %ld out of string", given);
    bool stays_ascii = modifiable(vm, self)->content == CONTENT_ASCII && !(byte & 0x80);
    if (UNLIKELY(string->capacity == 0)) string_reserve(vm, string, string->length);
    string->bytes[offset] = byte;
    string_changed(string);
    if (stays_ascii) string->content = CONTENT_ASCII;
    return args.at[1];
}

static Value string_ord(VM *vm, Value self, Args args) {
    const String *string = as_string(self);
    if (string->length == 0) vm_raise(vm, vm->errors.argument, "empty string");
    Character first = character_at(string, 0);
    if (!first.is_valid) raise_invalid_bytes(vm, string->encoding);
    return fixnum_value(first.code);
}

static Value string_chr(VM *vm, Value self, Args args) {
    return substring(vm, as_string(self), 0, skip_characters(as_string(self), 0, 1));
}

static Value string_reverse(VM *vm, Value self, Args args) {
    String *string = as_string(self);
    size_t length = string->length;
    String *reversed = string_like(vm, string, length);
    char *end = reversed->bytes + length;
    if (is_single_byte(string)) {
        const char *byte = string->bytes;
        for (uint64_t word; end - reversed->bytes >= 8; byte += 8) {
            memcpy(&word, byte, 8);
            word = __builtin_bswap64(word);
            memcpy(end -= 8, &word, 8);
        }
        while (end > reversed->bytes) *--end = *byte++;
    } else {
        EACH_CHARACTER (character, at, string) memcpy(end -= character.length, string->bytes + at, character.length);
    }
    string_set_length(reversed, length);
    if (string->content != CONTENT_BROKEN) reversed->content = string->content;
    return object_value(reversed);
}

static Value string_reverse_in_place(VM *vm, Value self, Args args) {
    string_assign(vm, modifiable(vm, self), as_string(string_reverse(vm, self, args)));
    return self;
}

static Value string_sum(VM *vm, Value self, Args args) {
    int bits = args.count > 0 ? expect_int(vm, args.at[0]) : 16;
    const String *string = as_string(self);
    int64_t sum = 0;
    for (size_t i = 0; i < string->length; i++) sum += (uint8_t)string->bytes[i];
    return fixnum_value(bits > 0 && bits < 63 ? sum & (((int64_t)1 << bits) - 1) : sum);
}

static Value string_crypt(VM *vm, Value self, Args args) { raise_unsupported(vm, "String#crypt"); }
static Value string_try_convert(VM *vm, Value self, Args args) { return try_string(vm, args.at[0]); }

static const Builtin string_builtins[] = {
    {"try_convert", string_try_convert, ARITY(1, 1), SINGLETON},
    {"initialize", string_initialize, ARITY(0, MANY), PRIVATE},
    {"initialize_copy", string_replace, ARITY(1, 1), PRIVATE},
    {"replace", string_replace, ARITY(1, 1)},
    {"dup", string_dup, ARITY(0, 0), ONLY_WITH(STRING_DUP_DROPS_FINALIZERS)},
    {"+@", string_unfrozen, ARITY(0, 0), LEAF},
    {"-@", string_deduplicate, ARITY(0, 0), LEAF},
    {"dedup", string_deduplicate, ARITY(0, 0), LEAF},
    {"freeze", string_freeze, ARITY(0, 0), LEAF},
    {"to_s", string_to_s, ARITY(0, 0), LEAF},
    {"to_str", string_to_s, ARITY(0, 0), LEAF},
    {"to_sym", string_to_sym, ARITY(0, 0)},
    {"intern", string_to_sym, ARITY(0, 0)},
    {"==", string_is_equal, ARITY(1, 1)},
    {"===", string_is_equal, ARITY(1, 1)},
    {"eql?", string_is_eql, ARITY(1, 1), LEAF},
    {"hash", string_hash, ARITY(0, 0), LEAF},
    {"<=>", string_order, ARITY(1, 1)},
    {"+", string_plus, ARITY(1, 1)},
    {"*", string_times, ARITY(1, 1)},
    {"<<", string_push, ARITY(1, 1)},
    {"concat", string_concat_all, ARITY(0, MANY)},
    {"prepend", string_prepend, ARITY(0, MANY)},
    {"append_as_bytes", string_append_as_bytes, ARITY(0, MANY)},
    {"clear", string_clear, ARITY(0, 0)},
    {"length", string_length, ARITY(0, 0), LEAF},
    {"size", string_length, ARITY(0, 0), LEAF},
    {"bytesize", string_bytesize, ARITY(0, 0), LEAF},
    {"empty?", string_is_empty, ARITY(0, 0), LEAF},
    {"encoding", string_encoding, ARITY(0, 0), LEAF},
    {"force_encoding", string_force_encoding, ARITY(1, 1)},
    {"ascii_only?", string_is_ascii_only, ARITY(0, 0), LEAF},
    {"valid_encoding?", string_is_valid, ARITY(0, 0), LEAF},
    {"b", string_binary, ARITY(0, 0), LEAF},
    {"getbyte", string_getbyte, ARITY(1, 1)},
    {"setbyte", string_setbyte, ARITY(2, 2)},
    {"ord", string_ord, ARITY(0, 0)},
    {"chr", string_chr, ARITY(0, 0), LEAF},
    {"reverse", string_reverse, ARITY(0, 0)},
    {"reverse!", string_reverse_in_place, ARITY(0, 0)},
    {"sum", string_sum, ARITY(0, 1)},
    {"crypt", string_crypt, ARITY(1, 1)},
    {0},
};

static Value kernel_string(VM *vm, Value self, Args args) {
    Value string = try_string(vm, args.at[0]);
    return string != NIL ? string : convert_with(vm, args.at[0], is_string, "String", SYM("to_s"), true);
}

static const Builtin kernel_builtins[] = {
    {"String", kernel_string, ARITY(1, 1), MODULE_FUNCTION},
    {0},
};

void string_init(VM *vm) {
    define_builtins(vm, vm->classes.string, string_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
}
