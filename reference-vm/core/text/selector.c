// Selectors, and String's count, delete, squeeze, tr and tr_s.
#include "core/text/selector.h"

// A parsed selector is an Array: a head, and then the fields of each range. A code's place is how many codes the
// selector lists before it.
enum { IS_NEGATED, PLACES_BY_CODE, HEAD_SIZE };
enum { FIRST_CODE, LAST_CODE, FIRST_PLACE, RANGE_SIZE };

static size_t field_of(const Array *selector, size_t range, int field) {
    return as_fixnum(selector->items[HEAD_SIZE + range * RANGE_SIZE + field]);
}

static bool is_negated(const Array *selector) { return selector->items[IS_NEGATED] == TRUE; }
static size_t range_count(const Array *selector) { return (selector->length - HEAD_SIZE) / RANGE_SIZE; }
static uint32_t first_of(const Array *selector, size_t range) { return field_of(selector, range, FIRST_CODE); }
static uint32_t last_of(const Array *selector, size_t range) { return field_of(selector, range, LAST_CODE); }
static size_t place_of(const Array *selector, size_t range, uint32_t code) {
    return field_of(selector, range, FIRST_PLACE) + code - first_of(selector, range);
}

static uint32_t take_code(const String *text, size_t *at) {
    Character character = character_at(text, *at);
    *at += character.length;
    return character.code;
}

static Array *parse_selector(VM *vm, String *text, bool may_be_negated) {
    check_valid(vm, text);
    size_t at = may_be_negated && text->length > 1 && text->bytes[0] == '^';
    Array *selector = hide(array_with_capacity(vm, HEAD_SIZE + RANGE_SIZE * text->length));
    array_push(vm, selector, boolean_value(at));
    array_push(vm, selector, NIL);
    for (int64_t place = 0; at < text->length;) {
        char next = text->bytes[at + 1];
        at += text->bytes[at] == '\\' && (next == '\\' || next == '-' || next == '^');
        uint32_t first = take_code(text, &at), last = first;
        if (text->bytes[at] == '-' && at + 1 < text->length) {
            at++;
            last = take_code(text, &at);
        }
        if (last < first && first < 0x80)
            vm_raise(vm, vm->errors.argument, "invalid range \"%c-%c\" in string transliteration", first, last);
        if (last < first) vm_raise(vm, vm->errors.argument, "invalid range in string transliteration");
        array_push(vm, selector, fixnum_value(first));
        array_push(vm, selector, fixnum_value(last));
        array_push(vm, selector, fixnum_value(place));
        place += last - first + 1;
    }
    return selector;
}

// Gives the selector a table, if that is cheaper than going through its ranges for each character of the string.
static const Array *prepare_for(VM *vm, Array *selector, String *string) {
    enum { FEWEST_RANGES = 16 };
    size_t ranges = range_count(selector);
    if (ranges < FEWEST_RANGES || is_single_byte(string)) return selector;
    size_t highest = 0, listed = place_of(selector, ranges - 1, last_of(selector, ranges - 1));
    for (size_t range = 0; range < ranges; range++) highest = MAXIMUM(highest, last_of(selector, range));
    if (string->length * ranges < highest + listed) return selector;
    Array *places = hide(array_with_capacity(vm, highest + 1));
    while (places->length <= highest) places->items[places->length++] = fixnum_value(-1);
    for (size_t range = 0; range < ranges; range++) {
        for (uint32_t code = first_of(selector, range); code <= last_of(selector, range); code++)
            places->items[code] = fixnum_value((int64_t)place_of(selector, range, code));
    }
    array_store(vm, selector, PLACES_BY_CODE, object_value(places));
    return selector;
}

// The last place that the code has among those that the selector lists, or NOT_FOUND.
static size_t place_in(const Array *selector, uint32_t code) {
    if (selector->items[PLACES_BY_CODE] != NIL) {
        const Array *places = as_array(selector->items[PLACES_BY_CODE]);
        return code < places->length ? (size_t)as_fixnum(places->items[code]) : NOT_FOUND;
    }
    for (size_t range = range_count(selector); range-- > 0;) {
        if (code >= first_of(selector, range) && code <= last_of(selector, range))
            return place_of(selector, range, code);
    }
    return NOT_FOUND;
}

// Beyond the end of the list it gives the last code.
static uint32_t code_at(const Array *selector, size_t place) {
    size_t range = 0;
    for (size_t beyond = range_count(selector); beyond - range > 1;) {
        size_t middle = (range + beyond) / 2;
        if (field_of(selector, middle, FIRST_PLACE) <= place) range = middle;
        else beyond = middle;
    }
    uint32_t first = first_of(selector, range);
    return first + MINIMUM(place - place_of(selector, range, first), last_of(selector, range) - first);
}

static void mark_low_codes(bool marks[256], const Array *selector) {
    memset(marks, is_negated(selector), 256);
    for (size_t range = 0; range < range_count(selector); range++) {
        for (uint32_t code = first_of(selector, range); code <= MINIMUM(last_of(selector, range), 255); code++)
            marks[code] = !is_negated(selector);
    }
}

void select_characters(VM *vm, Selection *selection, String *string, Args selectors) {
    selection->selectors = keep_hidden(vm, array_new(vm));
    if (selectors.count == 0) memset(selection->low, true, sizeof selection->low);
    for (int i = 0; i < selectors.count; i++) {
        const Array *selector =
            prepare_for(vm, parse_selector(vm, compatible_argument(vm, string, selectors.at[i]), true), string);
        array_push(vm, selection->selectors, object_value(selector));
        bool marks[256];
        mark_low_codes(i == 0 ? selection->low : marks, selector);
        for (size_t code = 0; i > 0 && code < 256; code++) selection->low[code] &= marks[code];
    }
    if (string->encoding == ENCODING_UTF_8) check_valid(vm, string);
}

bool selects_high_code(const Selection *selection, uint32_t code) {
    for (size_t i = 0; i < selection->selectors->length; i++) {
        const Array *selector = as_array(selection->selectors->items[i]);
        if ((place_in(selector, code) == NOT_FOUND) != is_negated(selector)) return false;
    }
    return true;
}

// An ASCII character is never part of another, so its bytes can be counted whatever the string holds.
static size_t count_byte(const String *string, char byte) {
    const uint64_t ones = 0x0101010101010101;
    size_t count = 0, at = 0;
    for (uint64_t word; at + sizeof word <= string->length; at += sizeof word) {
        memcpy(&word, string->bytes + at, sizeof word);
        word ^= ones * (uint8_t)byte;
        count += (~(((word & ones * 0x7f) + ones * 0x7f) | word) >> 7 & ones) * ones >> 56;
    }
    for (; at < string->length; at++) count += string->bytes[at] == byte;
    return count;
}

static Value string_count(VM *vm, Value self, Args args) {
    String *string = as_string(self), *only = args.count == 1 && is_string(args.at[0]) ? as_string(args.at[0]) : NULL;
    if (only && only->length == 1 && string_is_ascii(only)) return size_or_nil(count_byte(string, only->bytes[0]));
    Selection selection;
    select_characters(vm, &selection, string, args);
    size_t count = 0;
    if (is_single_byte(string)) {
        for (size_t i = 0; i < string->length; i++) count += selection.low[(uint8_t)string->bytes[i]];
    } else {
        EACH_CHARACTER (character, at, string) count += is_selected(&selection, character.code);
    }
    return size_or_nil(count);
}

// Drops the selected characters, or with `only_repeats` those of them that follow one that is the same.
ALWAYS_INLINE String *drop_selected(VM *vm, String *string, Args args, bool only_repeats) {
    Selection selection;
    select_characters(vm, &selection, string, args);
    String *kept = string_like(vm, string, string->length);
    char *end = kept->bytes;
    uint32_t previous = UINT32_MAX;
    if (is_single_byte(string)) {
        for (const char *at = string->bytes, *stop = at + string->length; at < stop; at++) {
            uint8_t byte = *end = *at;
            end += (only_repeats && LIKELY(byte != previous)) || !selection.low[byte];
            previous = byte;
        }
    } else {
        EACH_CHARACTER (character, at, string) {
            if (!is_selected(&selection, character.code) || (only_repeats && character.code != previous))
                end = mempcpy(end, string->bytes + at, character.length);
            previous = character.code;
        }
    }
    string_set_length(kept, end - kept->bytes);
    return kept;
}

static String *delete (VM *vm, String *string, Args args) { return drop_selected(vm, string, args, false); }
static String *squeeze(VM *vm, String *string, Args args) { return drop_selected(vm, string, args, true); }

// What a code becomes, or NOT_FOUND if it is not selected.
static size_t translation_of(const Array *from, const Array *to, uint32_t code) {
    size_t place = place_in(from, code);
    if (is_negated(from)) return place == NOT_FOUND ? code_at(to, NOT_FOUND) : NOT_FOUND;
    return place == NOT_FOUND ? NOT_FOUND : code_at(to, place);
}

static String *transliterate(VM *vm, String *string, Args args, bool squeezes) {
    String *listed = string_argument(vm, args.at[0]);
    String *replacements = string_argument(vm, args.at[1]);
    if (replacements->length == 0) return delete (vm, string, ARGS(object_value(listed)));
    common_encoding(vm, string, listed);
    common_encoding(vm, listed, replacements);
    String *result = string_with_capacity(vm, string->length);
    result->encoding = common_encoding(vm, string, replacements);
    if (string->encoding == ENCODING_UTF_8) check_valid(vm, string);
    const Array *from = prepare_for(vm, parse_selector(vm, listed, true), string);
    const Array *to = parse_selector(vm, replacements, false);

    bool is_listed[256];
    uint8_t bytes[256] = {0}; // the translations met so far, unless they are NUL
    mark_low_codes(is_listed, from);
    if (!squeezes && is_single_byte(string) && is_single_byte(replacements)) {
        char *target = result->bytes;
        for (const uint8_t *byte = (uint8_t *)string->bytes, *stop = byte + string->length; byte < stop; byte++) {
            if (UNLIKELY(!bytes[*byte])) bytes[*byte] = is_listed[*byte] ? translation_of(from, to, *byte) : *byte;
            *target++ = (char)bytes[*byte];
        }
        string_set_length(result, string->length);
        return result;
    }
    size_t previous = NOT_FOUND;
    EACH_CHARACTER (character, at, string) {
        size_t code =
            character.code < 256 && !is_listed[character.code] ? NOT_FOUND : translation_of(from, to, character.code);
        if (code == NOT_FOUND) string_append_character(vm, result, character.code);
        else if (!squeezes || code != previous) string_append_character(vm, result, code);
        previous = code;
    }
    return result;
}

// A string takes the encoding of the replacements only if it needs to.
static String *settle(String *result, const String *original) {
    if (result->encoding != original->encoding && bytes_are_ascii(result->bytes, result->length))
        result->encoding = original->encoding;
    return result;
}

static String *tr(VM *vm, String *string, Args args) { return settle(transliterate(vm, string, args, false), string); }
static String *tr_s(VM *vm, String *string, Args args) { return settle(transliterate(vm, string, args, true), string); }

REWRITING_METHODS(delete)
REWRITING_METHODS(squeeze)
REWRITING_METHODS(tr)
REWRITING_METHODS(tr_s)

static const Builtin selector_builtins[] = {
    {"count", string_count, ARITY(1, MANY)},
    {"delete", string_delete, ARITY(1, MANY)},
    {"delete!", string_delete_in_place, ARITY(1, MANY)},
    {"squeeze", string_squeeze, ARITY(0, MANY)},
    {"squeeze!", string_squeeze_in_place, ARITY(0, MANY)},
    {"tr", string_tr, ARITY(2, 2)},
    {"tr!", string_tr_in_place, ARITY(2, 2)},
    {"tr_s", string_tr_s, ARITY(2, 2)},
    {"tr_s!", string_tr_s_in_place, ARITY(2, 2)},
    {0},
};

void selector_init(VM *vm) { define_builtins(vm, vm->classes.string, selector_builtins); }
