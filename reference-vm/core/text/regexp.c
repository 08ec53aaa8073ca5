// Regexp, and the methods of String that only hand their work to one.
#include "core/text/regexp.h"

enum { INLINE_OPTIONS = REGEXP_IGNORE_CASE | REGEXP_EXTENDED | REGEXP_MULTILINE };
enum { ALL_OPTIONS = INLINE_OPTIONS | REGEXP_FIXED_ENCODING | REGEXP_NO_ENCODING };

static void visit_regexp(Visitor *visitor, void *object) { visit_object(visitor, ((Regexp *)object)->pattern); }

const DataType regexp_type = {"Regexp", sizeof(Regexp), visit_regexp, NULL};

static Value regexp_allocate(VM *vm, Class *klass) { return object_value(data_new(vm, klass, &regexp_type)); }

Value regexp_new(VM *vm, String *source, int options) {
    Value regexp = regexp_allocate(vm, vm->classes.regexp);
    as_regexp(regexp)->pattern = pattern_for(vm, source, options);
    return regexp;
}

Pattern *pattern_of(VM *vm, Value regexp) {
    if (!as_regexp(regexp)->pattern) vm_raise(vm, vm->errors.type, "uninitialized Regexp");
    return as_regexp(regexp)->pattern;
}

Value expect_pattern(VM *vm, Value value) {
    if (is_string(value) || is_regexp(value)) return value;
    Value string = try_string(vm, value);
    if (string == NIL) raise_wrong_type(vm, value, "Regexp");
    return vm_keep(vm, string);
}

Value regexp_quote(VM *vm, String *string) {
    String *quoted = string_like(vm, string, string->length + 4);
    if (string_is_ascii(string)) quoted->encoding = ENCODING_US_ASCII;
    for (size_t at = 0; at < string->length; at++) {
        char byte = string->bytes[at];
        if (!is_ascii_alphanumeric(byte) && byte && strchr("[]{}()|-*.\\?+^$# \t\n\v\f\r", byte))
            string_append_byte(vm, quoted, '\\');
        string_append_byte(vm, quoted, (char)(byte >= '\t' && byte <= '\r' ? "tnvfr"[byte - '\t'] : byte));
    }
    return object_value(quoted);
}

static int option_for(char letter) {
    return letter == 'm' ? REGEXP_MULTILINE : letter == 'i' ? REGEXP_IGNORE_CASE : letter == 'x' ? REGEXP_EXTENDED : 0;
}

static void append_option_letters(VM *vm, String *text, int options) {
    for (const char *letter = "mix"; *letter; letter++) {
        if (options & option_for(*letter)) string_append_byte(vm, text, *letter);
    }
}

// Escapes slashes and what cannot be seen. Characters beyond ASCII stay if `text` has the same encoding.
static void append_source(VM *vm, String *text, const String *source) {
    bool is_escaped = false;
    EACH_CHARACTER (character, at, source) {
        uint32_t code = character.code;
        bool stays = code < 0x80 ? is_escaped || is_ascii_printable(code) || is_ascii_space(code)
                                 : character.is_valid && text->encoding == source->encoding;
        if (code == '/' && !is_escaped) string_append_byte(vm, text, '\\');
        if (stays) string_append(vm, text, source->bytes + at, character.length);
        else if (character.length > 1) string_append_format(vm, text, code > 0xffff ? "\\u{%X}" : "\\u%04X", code);
        else string_append_format(vm, text, "\\x%02X", code);
        is_escaped = code == '\\' && !is_escaped;
    }
}

void append_regexp_literal(VM *vm, String *text, const String *source, int options) {
    string_append_byte(vm, text, '/');
    append_source(vm, text, source);
    string_append_byte(vm, text, '/');
    append_option_letters(vm, text, options);
    if (options & REGEXP_NO_ENCODING) string_append_byte(vm, text, 'n');
}

static Value regexp_inspect(VM *vm, Value self, Args args) {
    const Pattern *pattern = as_regexp(self)->pattern;
    if (!pattern) return object_default_to_s(vm, self);
    String *text = string_like(vm, pattern->source, pattern->source->length + 5);
    if (!string_is_ascii(pattern->source)) text->encoding = inspect_encoding(vm);
    append_regexp_literal(vm, text, pattern->source, pattern->options);
    return object_value(text);
}

typedef struct {
    String *source;
    int options;
} Candidate;

static Value try_pattern(VM *vm, void *data) {
    const Candidate *candidate = data;
    return object_value(pattern_for(vm, candidate->source, candidate->options));
}

// Moves what a leading `(?i)`, or a `(?i:...)` around everything, says into the options.
static String *unwrap(VM *vm, String *source, int *options) {
    const char *start = source->bytes, *end = source->bytes + source->length;
    int inner = *options;
    while (end - start >= 4 && strncmp(start, "(?", 2) == 0) {
        const char *at = start + 2;
        for (; option_for(*at); at++) inner |= option_for(*at);
        if (*at == '-') {
            for (at++; option_for(*at); at++) inner &= ~option_for(*at);
        }
        start = at + 1;
        if (*at == ')') continue;
        if (*at != ':' || end[-1] != ')') return source;
        end--;
        Candidate inside = {as_string(substring(vm, source, start - source->bytes, end - source->bytes)), inner};
        if (vm_protect(vm, try_pattern, &inside).reason) return source;
        break;
    }
    *options = inner;
    return as_string(substring(vm, source, start - source->bytes, end - source->bytes));
}

static Value regexp_to_s(VM *vm, Value self, Args args) {
    const Pattern *pattern = pattern_of(vm, self);
    int options = pattern->options & INLINE_OPTIONS;
    const String *source = unwrap(vm, pattern->source, &options);
    String *text = string_like(vm, source, source->length + 8);
    string_append_text(vm, text, "(?");
    append_option_letters(vm, text, options);
    if (options != INLINE_OPTIONS) string_append_byte(vm, text, '-');
    append_option_letters(vm, text, ~options);
    string_append_byte(vm, text, ':');
    append_source(vm, text, source);
    string_append_byte(vm, text, ')');
    return object_value(text);
}

static double expect_timeout(VM *vm, Value value) {
    if (value == NIL || value == UNDEFINED) return 0;
    double seconds = expect_double(vm, value);
    if (!(seconds > 0)) vm_raise(vm, vm->errors.argument, "invalid timeout: %s", as_string(vm_to_s(vm, value))->bytes);
    return MINIMUM(seconds, (double)UINT64_MAX / 1e9);
}

static Value timeout_value(VM *vm, double seconds) { return seconds > 0 ? float_value(vm, seconds) : NIL; }

static int expect_options(VM *vm, Value value) {
    if (is_fixnum(value)) return (int)as_fixnum(value) & ALL_OPTIONS;
    if (!is_string(value)) {
        if (is_truthy(value) && value != TRUE)
            vm_warn_verbose(vm, "expected true or false as ignorecase: %s", inspect_text(vm, value));
        return is_truthy(value) ? REGEXP_IGNORE_CASE : 0;
    }
    const String *letters = as_string(value);
    int options = 0;
    for (size_t i = 0; i < letters->length; i++) {
        if (!option_for(letters->bytes[i]))
            vm_raise(vm, vm->errors.argument, "unknown regexp option: %s", letters->bytes);
        options |= option_for(letters->bytes[i]);
    }
    return options;
}

static Value set_pattern(VM *vm, Value self, Pattern *pattern, double timeout) {
    Regexp *regexp = as_regexp(self);
    check_frozen(vm, self);
    if (regexp->pattern) vm_raise(vm, vm->errors.type, "already initialized regexp");
    write_barrier(vm, regexp);
    regexp->pattern = pattern;
    regexp->timeout = timeout;
    return self;
}

// Regexp.new(source, options = 0, timeout: nil)
static Value regexp_initialize(VM *vm, Value self, Args args) {
    Value given_timeout;
    take_keywords_named(vm, &args, 1, (Symbol[]){SYM("timeout")}, &given_timeout);
    if (args.count < 1 || args.count > 2) raise_arity_error(vm, args.count, 1, 2);
    double timeout = expect_timeout(vm, given_timeout);
    if (is_regexp(args.at[0])) {
        if (arg_or(args, 1, NIL) != NIL) vm_warn(vm, "flags ignored");
        return set_pattern(vm, self, pattern_of(vm, args.at[0]), timeout);
    }
    int options = expect_options(vm, arg_or(args, 1, NIL));
    return set_pattern(vm, self, pattern_for(vm, expect_string(vm, args.at[0]), options), timeout);
}

static Value regexp_initialize_copy(VM *vm, Value self, Args args) {
    if (args.at[0] == self) return self;
    const Regexp *original = expect_data(vm, args.at[0], &regexp_type);
    return set_pattern(vm, self, pattern_of(vm, args.at[0]), original->timeout);
}

static Value regexp_source(VM *vm, Value self, Args args) { return object_value(pattern_of(vm, self)->source); }
static Value regexp_options(VM *vm, Value self, Args args) { return fixnum_value(pattern_of(vm, self)->options); }
static Value regexp_timeout(VM *vm, Value self, Args args) { return timeout_value(vm, as_regexp(self)->timeout); }

static Value regexp_encoding(VM *vm, Value self, Args args) {
    const Pattern *pattern = as_regexp(self)->pattern;
    return encoding_value(vm, pattern ? pattern->source->encoding : ENCODING_BINARY);
}

static Value regexp_group_names(VM *vm, Value self, Args args) {
    const Array *names = pattern_of(vm, self)->names;
    return names ? array_from(vm, names->items, names->length) : object_value(array_new(vm));
}

static Value regexp_is_equal(VM *vm, Value self, Args args) {
    if (self == args.at[0] || !is_regexp(args.at[0])) return boolean_value(self == args.at[0]);
    const Pattern *pattern = pattern_of(vm, self), *other = pattern_of(vm, args.at[0]);
    return boolean_value(((pattern->options ^ other->options) & ~REGEXP_NO_ENCODING) == 0 &&
                         pattern->source->encoding == other->source->encoding &&
                         string_equal(pattern->source, other->source));
}

static Value regexp_hash(VM *vm, Value self, Args args) {
    const Pattern *pattern = pattern_of(vm, self);
    return fixnum_value((int64_t)hash_bytes(pattern->source->bytes, pattern->source->length) ^
                        (pattern->options & INLINE_OPTIONS));
}

static String *subject_argument(VM *vm, Value value) {
    return is_symbol(value) ? as_string(string_from_symbol(vm, as_symbol(value))) : string_argument(vm, value);
}

// The arguments are a subject and perhaps an index. Returns NULL if there is nothing to search.
static String *subject_and_offset(VM *vm, Args args, size_t *offset) {
    if (args.at[0] == NIL) return NULL;
    int64_t index = args.count > 1 ? expect_int64(vm, args.at[1]) : 0;
    String *subject = subject_argument(vm, args.at[0]);
    if (index < 0) index += (int64_t)character_count(vm, subject);
    *offset = index == 0 ? 0 : offset_of_index(vm, subject, index);
    return index < 0 ? NULL : subject;
}

static Match *search_arguments(VM *vm, Value regexp, Args args) {
    size_t offset;
    String *subject = subject_and_offset(vm, args, &offset);
    return subject ? regexp_search(vm, regexp, subject, MINIMUM(offset, subject->length), 0) : NULL;
}

static Value regexp_match_quietly(VM *vm, Value self, Args args) {
    return object_or_nil(search_arguments(vm, self, args));
}

static Value regexp_match(VM *vm, Value self, Args args) {
    pattern_of(vm, self);
    const Match *match = remember_match(vm, search_arguments(vm, self, args));
    return match && args.block ? vm_yield(vm, args.block, object_value(match)) : object_or_nil(match);
}

static Value regexp_is_match(VM *vm, Value self, Args args) {
    size_t offset;
    String *subject = subject_and_offset(vm, args, &offset);
    return boolean_value(subject && offset != NOT_FOUND &&
                         regexp_locate(vm, self, subject, offset, 0).start != GROUP_UNSET);
}

static Value regexp_index(VM *vm, Value self, Args args) {
    const Match *match = remember_match(vm, search_arguments(vm, self, args));
    return match ? size_or_nil(index_of_offset(vm, match->subject, match->groups[0].start)) : NIL;
}

static Value case_subject(VM *vm, Value value) {
    return is_string(value) || is_symbol(value) ? value : try_string(vm, value);
}

static Value regexp_case_equal(VM *vm, Value self, Args args) {
    return boolean_value(remember_match(vm, search_arguments(vm, self, ARGS(case_subject(vm, args.at[0])))));
}

static Value regexp_case_equal_quietly(VM *vm, Value self, Args args) {
    return regexp_is_match(vm, self, ARGS(case_subject(vm, args.at[0])));
}

static Value regexp_index_in_last_line(VM *vm, Value self, Args args) {
    Value line = special_get(vm, SPECIAL_LAST_LINE);
    return regexp_index(vm, self, ARGS(is_string(line) ? line : NIL));
}

static Value regexp_escape(VM *vm, Value self, Args args) { return regexp_quote(vm, subject_argument(vm, args.at[0])); }

static Value regexp_try_convert(VM *vm, Value self, Args args) {
    return convert_with(vm, args.at[0], is_regexp, "Regexp", SYM("to_regexp"), false);
}

static Value regexp_last_match(VM *vm, Value self, Args args) {
    return args.count == 0 ? special_get(vm, SPECIAL_LAST_MATCH) : last_match_group(vm, args.at[0]);
}

static Value regexp_default_timeout(VM *vm, Value self, Args args) {
    return timeout_value(vm, *default_regexp_timeout(vm));
}

static Value regexp_set_default_timeout(VM *vm, Value self, Args args) {
    *default_regexp_timeout(vm) = expect_timeout(vm, args.at[0]);
    return args.at[0];
}

static Value regexp_is_linear(VM *vm, Value self, Args args) { raise_unsupported(vm, "Regexp.linear_time?"); }

static const Builtin regexp_builtins[] = {
    {"escape", regexp_escape, ARITY(1, 1), SINGLETON},
    {"quote", regexp_escape, ARITY(1, 1), SINGLETON},
    {"try_convert", regexp_try_convert, ARITY(1, 1), SINGLETON},
    {"last_match", regexp_last_match, ARITY(0, 1), SINGLETON},
    {"timeout", regexp_default_timeout, ARITY(0, 0), SINGLETON},
    {"timeout=", regexp_set_default_timeout, ARITY(1, 1), SINGLETON},
    {"linear_time?", regexp_is_linear, ARITY(1, MANY), SINGLETON},
    {"initialize", regexp_initialize, ARITY(0, MANY), PRIVATE},
    {"initialize_copy", regexp_initialize_copy, ARITY(1, 1), PRIVATE},
    {"source", regexp_source, ARITY(0, 0)},
    {"options", regexp_options, ARITY(0, 0)},
    {"encoding", regexp_encoding, ARITY(0, 0), LEAF},
    {"timeout", regexp_timeout, ARITY(0, 0), LEAF},
    {"__group_names", regexp_group_names, ARITY(0, 0)},
    {"inspect", regexp_inspect, ARITY(0, 0)},
    {"to_s", regexp_to_s, ARITY(0, 0)},
    {"==", regexp_is_equal, ARITY(1, 1)},
    {"eql?", regexp_is_equal, ARITY(1, 1)},
    {"hash", regexp_hash, ARITY(0, 0)},
    {"match", regexp_match, ARITY(1, 2)},
    {"__match", regexp_match_quietly, ARITY(1, 2)}, // leaves the program's `$~` alone
    {"match?", regexp_is_match, ARITY(1, 2)},
    {"=~", regexp_index, ARITY(1, 1)},
    {"===", regexp_case_equal, ARITY(1, 1)},
    {"__matches?", regexp_case_equal_quietly, ARITY(1, 1)}, // `===` that leaves `$~` alone
    {"~", regexp_index_in_last_line, ARITY(0, 0)},
    {0},
};

static Value regexp_argument(VM *vm, Value value) {
    Value pattern = expect_pattern(vm, value);
    return is_string(pattern) ? vm_keep(vm, regexp_new(vm, as_string(pattern), 0)) : pattern;
}

static Value string_match(VM *vm, Value self, Args args) {
    Value regexp = regexp_argument(vm, args.at[0]);
    Args inner = {.at = (Value[]){self, arg_or(args, 1, NIL)}, .count = args.count};
    Value match = has_builtin_method(vm, regexp, SYM("match")) ? regexp_match(vm, regexp, inner)
                                                               : vm_call(vm, regexp, SYM("match"), inner);
    return match != NIL && args.block ? vm_yield(vm, args.block, match) : match;
}

static Value string_is_match(VM *vm, Value self, Args args) {
    Args inner = {.at = (Value[]){self, arg_or(args, 1, NIL)}, .count = args.count};
    return regexp_is_match(vm, regexp_argument(vm, args.at[0]), inner);
}

static Value string_match_index(VM *vm, Value self, Args args) {
    if (is_regexp(args.at[0])) return regexp_index(vm, args.at[0], ARGS(self));
    if (is_string(args.at[0])) vm_raise(vm, vm->errors.type, "type mismatch: String given");
    return vm_call(vm, args.at[0], SYM("=~"), ARGS(self));
}

static const Builtin string_builtins[] = {
    {"match", string_match, ARITY(1, 2)},
    {"match?", string_is_match, ARITY(1, 2)},
    {"=~", string_match_index, ARITY(1, 1)},
    {0},
};

static Value syntax_regexp(VM *vm, Value self, Args args) {
    int options = (int)as_fixnum(args.at[1]);
    String *source = as_string(args.at[0]);
    if ((options & REGEXP_FIXED_ENCODING) && source->encoding != ENCODING_UTF_8) // the `u` flag
        source = as_string(string_new(vm, source->bytes, source->length));
    return mark_frozen(regexp_new(vm, source, options));
}

static const Builtin syntax_builtins[] = {
    {"__regexp", syntax_regexp, ARITY(2, 2)},
    {0},
};

void regexp_init(VM *vm) {
    Class *regexp = vm->classes.regexp = define_class(vm, vm->classes.object, "Regexp", vm->classes.object);
    regexp->allocate = regexp_allocate;
    define_class(vm, regexp, "TimeoutError", vm->errors.regexp);
    define_constant(vm, regexp, "IGNORECASE", fixnum_value(REGEXP_IGNORE_CASE));
    define_constant(vm, regexp, "EXTENDED", fixnum_value(REGEXP_EXTENDED));
    define_constant(vm, regexp, "MULTILINE", fixnum_value(REGEXP_MULTILINE));
    define_constant(vm, regexp, "FIXEDENCODING", fixnum_value(REGEXP_FIXED_ENCODING));
    define_constant(vm, regexp, "NOENCODING", fixnum_value(REGEXP_NO_ENCODING));
    define_builtins(vm, regexp, regexp_builtins);
    define_builtins(vm, vm->classes.string, string_builtins);
    define_builtins(vm, class_of(vm, vm->core), syntax_builtins);
}
