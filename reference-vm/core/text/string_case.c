// String: upper and lower case, and Unicode's normal forms.
#include <utf8proc.h>

#include "core/text/text.h"

typedef enum { TO_UPPER, TO_LOWER, TO_TITLE, TO_OTHER, TO_FOLDED } Mapping;

typedef struct {
    Mapping first, rest;
    bool ascii_only, turkic;
} Casing;

enum { LONGEST_FOLDING = 4, DOTTED_CAPITAL_I = 0x130, DOTLESS_I = 0x131, DOT_ABOVE = 0x307 };
enum { IOTA = 0x3b9, IOTA_BELOW = 0x345, FIRST_GEORGIAN_CAPITAL = 0x1c90, LAST_GEORGIAN_CAPITAL = 0x1cbf };

static Casing casing_for(VM *vm, Args args, Mapping first, Mapping rest) {
    Casing casing = {.first = first, .rest = rest};
    if (args.count == 0) return casing;
    if (args.count > 2) vm_raise(vm, vm->errors.argument, "too many options");
    Value option = args.at[0];
    if (!is_symbol(option)) raise_wrong_type(vm, option, "Symbol");
    Value turkic = symbol_value(SYM("turkic")), lithuanian = symbol_value(SYM("lithuanian"));
    if (option == turkic || option == lithuanian) {
        if (args.count == 2 && args.at[1] != (option == turkic ? lithuanian : turkic))
            vm_raise(vm, vm->errors.argument, "invalid second option: %s", inspect_text(vm, args.at[1]));
        casing.turkic = option == turkic || args.count == 2;
    } else if (args.count > 1) {
        vm_raise(vm, vm->errors.argument, "no option after :ascii expected");
    } else if (option == symbol_value(SYM("ascii"))) {
        casing.ascii_only = true;
    } else if (option == symbol_value(SYM("fold"))) {
        if (first != TO_LOWER) vm_raise(vm, vm->errors.argument, "option :fold only allowed for downcasing");
        casing.first = casing.rest = TO_FOLDED;
    } else {
        vm_raise(vm, vm->errors.argument, "invalid option: %s", symbol_text(as_symbol(option)));
    }
    return casing;
}

static inline char map_ascii(char byte, Mapping mapping) {
    bool flips = mapping == TO_OTHER                          ? is_ascii_letter(byte)
                 : mapping == TO_UPPER || mapping == TO_TITLE ? is_ascii_lower(byte)
                                                              : is_ascii_upper(byte);
    return (char)(byte ^ flips << 5);
}

// Flips the case of the bytes from `first` to `first + 25`, eight at a time.
static void flip_letters(char *bytes, size_t length, uint8_t first) {
    const uint64_t ones = 0x0101010101010101;
    size_t at = 0;
    for (uint64_t word; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        uint64_t low = word & ones * 0x7f;
        uint64_t within = (low + ones * (0x80 - first)) & ~(low + ones * (0x80 - first - 26)) & ~word;
        word ^= (within & ones * 0x80) >> 2;
        memcpy(bytes + at, &word, sizeof word);
    }
    for (; at < length; at++) bytes[at] = (char)(bytes[at] ^ ((uint8_t)(bytes[at] - first) < 26) << 5);
}

static String *map_ascii_string(VM *vm, const String *string, Casing casing) {
    String *mapped = as_string(string_copy(vm, string));
    if (casing.rest == TO_OTHER) {
        for (size_t i = 0; i < string->length; i++) mapped->bytes[i] = map_ascii(string->bytes[i], TO_OTHER);
    } else {
        flip_letters(mapped->bytes, mapped->length, casing.rest == TO_UPPER ? 'a' : 'A');
        mapped->bytes[0] = map_ascii(string->bytes[0], casing.first);
    }
    return mapped;
}

// Georgian has capitals, but does not start a word with one.
static int32_t titlecase(int32_t code) {
    return code >= FIRST_GEORGIAN_CAPITAL && code <= LAST_GEORGIAN_CAPITAL ? utf8proc_tolower(code)
                                                                           : utf8proc_totitle(code);
}

// A titlecase letter (ǅ, ᾈ) is a capital and a small letter in one.
static size_t swap_titlecase(int32_t code, int32_t codes[LONGEST_FOLDING]) {
    if (utf8proc_decompose_char(code, codes, LONGEST_FOLDING, UTF8PROC_CASEFOLD, NULL) == 1) {
        int options = UTF8PROC_COMPOSE | UTF8PROC_COMPAT;
        utf8proc_normalize_utf32(codes, utf8proc_decompose_char(codes[0], codes, LONGEST_FOLDING, options, NULL),
                                 options);
    }
    codes[1] = utf8proc_toupper(codes[1]);
    return 2;
}

// Fills `codes` and returns how many there are. utf8proc has only the one-to-one mappings and full folding, but a
// letter whose capital is several letters (ß, ﬁ, ŉ) folds to their lower case.
static size_t map_unicode(int32_t code, Mapping mapping, int32_t codes[LONGEST_FOLDING]) {
    int32_t lower = utf8proc_tolower(code);
    if (mapping == TO_OTHER && utf8proc_category(code) == UTF8PROC_CATEGORY_LT) return swap_titlecase(code, codes);
    if (mapping == TO_OTHER) mapping = lower != code ? TO_LOWER : TO_UPPER;
    if (mapping == TO_LOWER) {
        codes[0] = lower;
        codes[1] = DOT_ABOVE;
        return code == DOTTED_CAPITAL_I ? 2 : 1;
    }
    size_t count = utf8proc_decompose_char(code, codes, LONGEST_FOLDING, UTF8PROC_CASEFOLD, NULL);
    if (mapping == TO_FOLDED) return count;
    int32_t single = mapping == TO_TITLE ? titlecase(code) : utf8proc_toupper(code);
    if (count == 1 || utf8proc_category(code) == UTF8PROC_CATEGORY_LU ||
        (mapping == TO_TITLE && utf8proc_category(single) == UTF8PROC_CATEGORY_LT)) {
        codes[0] = single;
        return 1;
    }
    size_t capitals = mapping == TO_UPPER ? count : utf8proc_islower(codes[0]) ? 1 : 2;
    for (size_t i = 0; i < capitals; i++) codes[i] = utf8proc_toupper(codes[i]);
    if (capitals < count && codes[count - 1] == IOTA) codes[count - 1] = IOTA_BELOW;
    return count;
}

// The dotted and the dotless i are different letters, each with both cases. Returns 0 for any other.
static int32_t map_turkic(int32_t code, Mapping mapping) {
    bool lowers = mapping != TO_UPPER && mapping != TO_TITLE, raises = mapping != TO_LOWER && mapping != TO_FOLDED;
    if (code == 'I' && lowers) return DOTLESS_I;
    if (code == DOTTED_CAPITAL_I && lowers) return 'i';
    return code == 'i' && raises ? DOTTED_CAPITAL_I : 0;
}

static String *map_case(VM *vm, String *string, Casing casing) {
    bool is_unicode = string->encoding == ENCODING_UTF_8;
    casing.turkic &= is_unicode;
    if (casing.ascii_only || (string_is_ascii(string) && !casing.turkic) ||
        (!is_unicode && string->encoding != ENCODING_ISO_8859_1))
        return map_ascii_string(vm, string, casing);
    if (string_content(string) == CONTENT_BROKEN) vm_raise(vm, vm->errors.argument, "input string invalid");

    String *mapped = string_like(vm, string, string->length);
    EACH_CHARACTER (character, at, string) {
        int32_t code = (int32_t)character.code;
        Mapping mapping = at == 0 ? casing.first : casing.rest;
        int32_t turkic = casing.turkic ? map_turkic(code, mapping) : 0;
        if (code < 0x80 && !turkic) {
            string_append_byte(vm, mapped, map_ascii((char)code, mapping));
            continue;
        }
        int32_t codes[LONGEST_FOLDING] = {turkic};
        size_t count = turkic ? 1 : map_unicode(code, mapping, codes);
        for (size_t i = 0; i < count; i++)
            string_append_character(vm, mapped, is_unicode || codes[i] <= 0xff ? codes[i] : code);
    }
    return mapped;
}

static String *upcase(VM *vm, String *string, Args args) {
    return map_case(vm, string, casing_for(vm, args, TO_UPPER, TO_UPPER));
}

static String *downcase(VM *vm, String *string, Args args) {
    return map_case(vm, string, casing_for(vm, args, TO_LOWER, TO_LOWER));
}

static String *capitalize(VM *vm, String *string, Args args) {
    return map_case(vm, string, casing_for(vm, args, TO_TITLE, TO_LOWER));
}

static String *swapcase(VM *vm, String *string, Args args) {
    return map_case(vm, string, casing_for(vm, args, TO_OTHER, TO_OTHER));
}

REWRITING_METHODS(upcase)
REWRITING_METHODS(downcase)
REWRITING_METHODS(capitalize)
REWRITING_METHODS(swapcase)

// NULL if the argument is no string, or one that cannot be compared with this one.
static String *comparable_argument(VM *vm, String *string, Value value) {
    if (!is_string(value) && (value = try_string(vm, value)) == NIL) return NULL;
    String *other = as_string(value);
    return string->encoding == other->encoding || string_is_ascii(string) || string_is_ascii(other) ? other : NULL;
}

static int compare_ascii_folded(const String *string, const String *other) {
    for (size_t i = 0; i < MINIMUM(string->length, other->length); i++) {
        uint8_t left = map_ascii(string->bytes[i], TO_LOWER), right = map_ascii(other->bytes[i], TO_LOWER);
        if (left != right) return left < right ? -1 : 1;
    }
    return ORDER(string->length, other->length);
}

static Value string_casecmp(VM *vm, Value self, Args args) {
    const String *other = comparable_argument(vm, as_string(self), args.at[0]);
    return other ? fixnum_value(compare_ascii_folded(as_string(self), other)) : NIL;
}

static Value string_is_equal_folded(VM *vm, Value self, Args args) {
    String *string = as_string(self);
    String *other = comparable_argument(vm, string, args.at[0]);
    if (!other) return NIL;
    if (string_is_ascii(string) && string_is_ascii(other))
        return boolean_value(compare_ascii_folded(string, other) == 0);
    Casing folding = {.first = TO_FOLDED, .rest = TO_FOLDED};
    return boolean_value(string_equal(map_case(vm, string, folding), map_case(vm, other, folding)));
}

static Value string_unicode_normalize(VM *vm, Value self, Args args) {
    Value form = arg_or(args, 0, symbol_value(SYM("nfc")));
    bool composes = form == symbol_value(SYM("nfc")) || form == symbol_value(SYM("nfkc"));
    bool is_loose = form == symbol_value(SYM("nfkd")) || form == symbol_value(SYM("nfkc"));
    if (!composes && !is_loose && form != symbol_value(SYM("nfd")))
        vm_raise(vm, vm->errors.argument, "Invalid normalization form %s.", as_string(vm_to_s(vm, form))->bytes);
    String *string = as_string(self);
    if (string->encoding != ENCODING_UTF_8 && string->encoding != ENCODING_US_ASCII) {
        vm_raise(vm, encoding_error(vm, "CompatibilityError"), "Unicode Normalization not appropriate for %s",
                 encoding_name(string->encoding));
    }
    check_valid(vm, string);
    if (string_is_ascii(string)) return string_copy(vm, string);

    uint8_t *bytes;
    int options =
        UTF8PROC_STABLE | (composes ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE) | (is_loose ? UTF8PROC_COMPAT : 0);
    ssize_t length = utf8proc_map((const uint8_t *)string->bytes, (ssize_t)string->length, &bytes, options);
    if (length < 0) memory_exhausted();
    Value normalized = string_new(vm, (const char *)bytes, length);
    free(bytes);
    return normalized;
}

static const Builtin case_builtins[] = {
    {"upcase", string_upcase, ARITY(0, MANY)},
    {"upcase!", string_upcase_in_place, ARITY(0, MANY)},
    {"downcase", string_downcase, ARITY(0, MANY)},
    {"downcase!", string_downcase_in_place, ARITY(0, MANY)},
    {"capitalize", string_capitalize, ARITY(0, MANY)},
    {"capitalize!", string_capitalize_in_place, ARITY(0, MANY)},
    {"swapcase", string_swapcase, ARITY(0, MANY)},
    {"swapcase!", string_swapcase_in_place, ARITY(0, MANY)},
    {"casecmp", string_casecmp, ARITY(1, 1)},
    {"casecmp?", string_is_equal_folded, ARITY(1, 1)},
    {"unicode_normalize", string_unicode_normalize, ARITY(0, 1)},
    {0},
};

void string_case_init(VM *vm) { define_builtins(vm, vm->classes.string, case_builtins); }
