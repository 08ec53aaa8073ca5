// String: taking it apart into fields, lines, characters and bytes.
#include <utf8proc.h>

#include "core/text/regexp.h"

Value deliver_items(VM *vm, Array *items, Value block, Value result) {
    if (!block) return object_value(items);
    vm_keep(vm, object_value(items));
    for (size_t i = 0; i < items->length; i++) vm_yield(vm, block, items->items[i]);
    return result;
}

typedef struct {
    VM *vm;
    String *string;
    Array *fields;
    size_t start;      // of the field that is not yet finished
    int64_t cuts_left; // negative for no limit
} Splitter;

static inline void cut(Splitter *splitter, size_t end, size_t next_start) {
    array_push(splitter->vm, splitter->fields, substring(splitter->vm, splitter->string, splitter->start, end));
    splitter->start = next_start;
    splitter->cuts_left--;
}

static inline size_t skip_spaces(const String *string, size_t at) {
    while (is_ascii_space(string->bytes[at])) at++;
    return at;
}

static void split_words(Splitter *splitter) {
    const String *string = splitter->string;
    for (splitter->start = skip_spaces(string, 0); splitter->cuts_left != 0;) {
        size_t end = splitter->start;
        while ((uint8_t)string->bytes[end] > ' ' || (end < string->length && !is_ascii_space(string->bytes[end])))
            end++;
        if (end == string->length) return;
        cut(splitter, end, skip_spaces(string, end));
    }
}

static void split_characters(Splitter *splitter) {
    while (splitter->cuts_left != 0 && splitter->start < splitter->string->length) {
        size_t end = splitter->start + character_at(splitter->string, splitter->start).length;
        cut(splitter, end, end);
    }
}

static void split_at_text(Splitter *splitter, const String *separator) {
    for (size_t at;
         splitter->cuts_left != 0 && (at = string_find(splitter->string, separator, splitter->start)) != NOT_FOUND;)
        cut(splitter, at, at + separator->length);
}

// An empty match where a field starts separates nothing, so the search goes on from the next character.
static void split_at_regexp(Splitter *splitter, Value regexp) {
    VM *vm = splitter->vm;
    String *string = splitter->string = string_snapshot(vm, splitter->string);
    vm_keep(vm, object_value(string));
    for (size_t from = 0; splitter->cuts_left != 0;) {
        collect_keeping(vm, splitter->fields);
        const Match *match = regexp_search(vm, regexp, string, from, 0);
        if (!match) return;
        Group whole = match->groups[0];
        if (whole.end == splitter->start) {
            if (from == string->length) return;
            from += character_at(string, from).length;
            continue;
        }
        cut(splitter, MAXIMUM(whole.start, splitter->start), from = whole.end);
        for (int64_t i = 1; (size_t)i < match->count; i++) {
            if (match->groups[i].start != GROUP_UNSET) array_push(vm, splitter->fields, match_group(vm, match, i));
        }
    }
}

static Value separator_argument(VM *vm, Value given) {
    if (given != NIL) return expect_pattern(vm, given);
    Value separator = vm_keep(vm, global_read(vm, global_named(vm, SYM("$;"))));
    if (separator != NIL) vm_warn_deprecated(vm, "$; is set to non-nil value");
    return separator;
}

static Value string_split(VM *vm, Value self, Args args) {
    int limit = args.count > 1 ? expect_int(vm, args.at[1]) : 0;
    Value separator = separator_argument(vm, arg_or(args, 0, NIL));
    String *string = as_string(self);
    Splitter splitter = {vm, string, array_with_capacity(vm, 7), 0, limit > 0 ? limit - 1 : -1};
    if (string->length == 0) return deliver_items(vm, splitter.fields, args.block, self);
    if (limit != 1) {
        String *text = is_string(separator) ? as_string(separator) : NULL;
        check_valid(vm, string);
        if (text) check_valid(vm, compatible_argument(vm, string, separator));
        if (separator == NIL || (text && text->length == 1 && text->bytes[0] == ' ')) split_words(&splitter);
        else if (!text) split_at_regexp(&splitter, separator);
        else if (text->length == 0) split_characters(&splitter);
        else split_at_text(&splitter, text);
    }
    cut(&splitter, string->length, 0);
    Array *fields = splitter.fields;
    while (limit == 0 && fields->length > 0 && as_string(fields->items[fields->length - 1])->length == 0)
        fields->length--;
    return deliver_items(vm, fields, args.block, self);
}

static void set_field_separator(VM *vm, Global *global, Symbol name, Value value) {
    if (value != NIL && !is_regexp(value) && (value = try_string(vm, value)) == NIL)
        vm_raise(vm, vm->errors.type, "value of %s must be String or Regexp", symbol_text(name));
    global->value = value;
    if (value != NIL) vm_warn_deprecated(vm, "non-nil '$;' is deprecated");
}

// A line's text ends at `end` and its separator at `separator_end`; the next line starts at `next`.
typedef struct {
    size_t end, separator_end, next;
} Line;

static size_t newline_length(const String *string, size_t at) {
    return string->bytes[at] == '\n' ? 1 : string->bytes[at] == '\r' && string->bytes[at + 1] == '\n' ? 2 : 0;
}

static Line paragraph_from(const String *string, size_t at) {
    for (; at < string->length; at++) {
        size_t first = newline_length(string, at), second = first ? newline_length(string, at + first) : 0;
        if (!second) continue;
        Line line = {at, at + first + second, at + first + second};
        while (newline_length(string, line.next)) line.next += newline_length(string, line.next);
        return line;
    }
    return (Line){at, at, at};
}

static Line line_from(const String *string, const String *separator, size_t start) {
    if (separator && separator->length == 0) return paragraph_from(string, start);
    size_t end = separator ? string_find(string, separator, start) : NOT_FOUND;
    if (end == NOT_FOUND) return (Line){string->length, string->length, string->length};
    size_t next = end + separator->length;
    bool is_newline = separator->length == 1 && separator->bytes[0] == '\n';
    return (Line){is_newline ? without_newline(string, start, next) : end, next, next};
}

// lines(separator = $/, chomp: false)
static Value string_lines(VM *vm, Value self, Args args) {
    Value chomp;
    take_keywords_named(vm, &args, 1, (Symbol[]){SYM("chomp")}, &chomp);
    if (args.count > 1) raise_arity_error(vm, args.count, 0, 1);
    Value given = args.count > 0 ? args.at[0] : record_separator(vm);
    String *separator = given == NIL ? NULL : compatible_argument(vm, as_string(self), given);
    String *string = as_string(self);
    string_content(string); // so that the lines know
    if (args.block) {
        vm_keep(vm, object_value(string = string_snapshot(vm, string)));
        if (separator) vm_keep(vm, object_value(separator = string_snapshot(vm, separator)));
    }
    Array *lines = args.block ? NULL : array_new(vm);
    for (size_t start = 0; start < string->length || !separator;) {
        Line line = line_from(string, separator, start);
        Value text =
            substring(vm, string, start, chomp != UNDEFINED && is_truthy(chomp) ? line.end : line.separator_end);
        if (lines) array_push(vm, lines, text);
        else vm_yield(vm, args.block, text);
        if (!separator) break;
        start = line.next;
    }
    return lines ? object_value(lines) : self;
}

static Value string_each_line(VM *vm, Value self, Args args) {
    return args.block ? string_lines(vm, self, args) : enumerator_for_call(vm, self, args, 0);
}

static Value string_chars(VM *vm, Value self, Args args) {
    String *string = as_string(self);
    Array *characters = array_with_capacity(vm, character_count(vm, string));
    EACH_CHARACTER (character, at, string) array_push(vm, characters, substring(vm, string, at, at + character.length));
    return deliver_items(vm, characters, args.block, self);
}

static Value string_bytes(VM *vm, Value self, Args args) {
    const String *string = as_string(self);
    Array *bytes = array_with_capacity(vm, string->length);
    for (size_t i = 0; i < string->length; i++) bytes->items[i] = fixnum_value((uint8_t)string->bytes[i]);
    bytes->length = string->length;
    return deliver_items(vm, bytes, args.block, self);
}

static Value string_codepoints(VM *vm, Value self, Args args) {
    String *string = as_string(self);
    if (is_single_byte(string)) return string_bytes(vm, self, args);
    check_valid(vm, string);
    Array *codes = array_with_capacity(vm, character_count(vm, string));
    EACH_CHARACTER (character, at, string) array_push(vm, codes, fixnum_value(character.code));
    return deliver_items(vm, codes, args.block, self);
}

static Value string_grapheme_clusters(VM *vm, Value self, Args args) {
    String *string = as_string(self);
    if (string->encoding != ENCODING_UTF_8) return string_chars(vm, self, args);
    Splitter splitter = {.vm = vm, .string = string, .fields = array_new(vm)};
    Character previous = {0};
    int32_t state = 0;
    EACH_CHARACTER (character, at, string) {
        bool are_valid = previous.is_valid && character.is_valid;
        if (!are_valid) state = 0;
        if (at > 0 &&
            (!are_valid || utf8proc_grapheme_break_stateful((int32_t)previous.code, (int32_t)character.code, &state)))
            cut(&splitter, at, at);
        previous = character;
    }
    if (string->length > 0) cut(&splitter, string->length, 0);
    return deliver_items(vm, splitter.fields, args.block, self);
}

static Value string_take_snapshot(VM *vm, Value self, Args args) {
    return object_value(string_snapshot(vm, as_string(self)));
}

// The character that starts at an offset, or nil at the end.
static Value string_character_at(VM *vm, Value self, Args args) {
    const String *string = as_string(self);
    size_t offset = as_fixnum(args.at[0]);
    return offset < string->length ? substring(vm, string, offset, offset + character_at(string, offset).length) : NIL;
}

static Value string_byte_at(VM *vm, Value self, Args args) {
    size_t offset = as_fixnum(args.at[0]);
    return offset < as_string(self)->length ? fixnum_value((uint8_t)as_string(self)->bytes[offset]) : NIL;
}

static const Builtin split_builtins[] = {
    {"split", string_split, ARITY(0, 2)},
    {"lines", string_lines, ARITY(0, MANY)},
    {"each_line", string_each_line, ARITY(0, MANY)},
    {"chars", string_chars, ARITY(0, 0)},
    {"bytes", string_bytes, ARITY(0, 0)},
    {"codepoints", string_codepoints, ARITY(0, 0)},
    {"grapheme_clusters", string_grapheme_clusters, ARITY(0, 0)},
    {"__byte_at", string_byte_at, ARITY(1, 1), LEAF},
    {"__snapshot", string_take_snapshot, ARITY(0, 0), LEAF},
    {"__character_at", string_character_at, ARITY(1, 1), LEAF},
    {0},
};

void string_split_init(VM *vm) {
    define_builtins(vm, vm->classes.string, split_builtins);
    define_global(vm, "$;", NIL, NULL, set_field_separator);
    global_alias(vm, SYM("$-F"), SYM("$;"));
}
