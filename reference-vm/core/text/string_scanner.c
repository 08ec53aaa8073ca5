// The state of a StringScanner, and its methods that match and move. lib/strscan.rb has the rest.
#include "core/text/regexp.h"

typedef struct {
    Data data;
    String *string; // NULL until it is initialized. It may shrink at any time, leaving these offsets beyond its end.
    Match *groups;  // of the latest match, if its pattern has any
    size_t position;
    size_t previous; // where the latest match was looked for
    Group matched;   // unset if it failed
    bool has_fixed_anchor;
} Scanner;

static void visit_scanner(Visitor *visitor, void *object) {
    visit_object(visitor, ((Scanner *)object)->string);
    visit_object(visitor, ((Scanner *)object)->groups);
}

static const DataType scanner_type = {"StringScanner", sizeof(Scanner), visit_scanner, NULL};

static Value scanner_allocate(VM *vm, Class *klass) { return object_value(data_new(vm, klass, &scanner_type)); }

static inline Scanner *scanner_of(VM *vm, Value value) {
    Scanner *scanner =
        LIKELY(is_data(value, &scanner_type)) ? as_pointer(value) : expect_data(vm, value, &scanner_type);
    if (UNLIKELY(!scanner->string)) vm_raise(vm, vm->errors.argument, "uninitialized StringScanner object");
    return scanner;
}

static bool has_matched(const Scanner *scanner) { return scanner->matched.start != GROUP_UNSET; }
static size_t rest_size(const Scanner *scanner) {
    return scanner->string->length - MINIMUM(scanner->position, scanner->string->length);
}

// Only "all the rest" shares the string's bytes, since that makes the next `<<` copy them all.
static Value text_between(VM *vm, const Scanner *scanner, size_t start, size_t end) {
    size_t length = scanner->string->length;
    start = MINIMUM(start, length);
    if (end == SIZE_MAX) return substring(vm, scanner->string, start, length);
    return substring_copy(vm, scanner->string, start, MINIMUM(end, length));
}

// Returns whether there is a match.
static inline bool set_match(VM *vm, Scanner *scanner, Group matched, Match *groups) {
    if (groups || scanner->groups) write_barrier(vm, scanner);
    scanner->groups = groups;
    scanner->matched = matched;
    scanner->previous = scanner->position;
    return has_matched(scanner);
}

static Value restart_at(VM *vm, Value self, size_t position) {
    scanner_of(vm, self)->position = position;
    set_match(vm, as_pointer(self), NO_GROUP, NULL);
    return self;
}

static Value scanner_set_string(VM *vm, Value self, Args args) {
    String *string = string_argument(vm, args.at[0]);
    Scanner *scanner = expect_data(vm, self, &scanner_type);
    write_barrier(vm, scanner);
    scanner->string = string;
    restart_at(vm, self, 0);
    return object_value(string);
}

// StringScanner.new(string, obsolete = nil, fixed_anchor: false)
static Value scanner_initialize(VM *vm, Value self, Args args) {
    Value is_fixed;
    take_keywords_named(vm, &args, 1, (Symbol[]){SYM("fixed_anchor")}, &is_fixed);
    if (args.count < 1 || args.count > 2) raise_arity_error(vm, args.count, 1, 2);
    scanner_set_string(vm, self, args);
    scanner_of(vm, self)->has_fixed_anchor = is_fixed != UNDEFINED && is_truthy(is_fixed);
    return self;
}

static Value scanner_initialize_copy(VM *vm, Value self, Args args) {
    Scanner *scanner = expect_data(vm, self, &scanner_type);
    Scanner copy = *scanner_of(vm, args.at[0]);
    copy.data = scanner->data;
    write_barrier(vm, scanner);
    *scanner = copy;
    return self;
}

static Group find_text(VM *vm, const Scanner *scanner, String *text, bool is_anchored) {
    common_encoding(vm, scanner->string, text);
    size_t start = !is_anchored ? string_find(scanner->string, text, scanner->position)
                   : string_has_part_at(scanner->string, text, scanner->position) ? scanner->position
                                                                                  : NOT_FOUND;
    return start == NOT_FOUND ? NO_GROUP : (Group){start, start + text->length};
}

static inline bool find(VM *vm, Scanner *scanner, Value pattern, bool is_anchored) {
    String *text = is_regexp(pattern) ? NULL : string_argument(vm, pattern);
    String *string = scanner->string;
    if (scanner->position > string->length || !is_character_boundary(string, scanner->position))
        return set_match(vm, scanner, NO_GROUP, NULL);
    if (text) return set_match(vm, scanner, find_text(vm, scanner, text, is_anchored), NULL);
    int how = (is_anchored ? SEARCH_ANCHORED : 0) | (scanner->has_fixed_anchor ? 0 : SEARCH_CUT);
    if (pattern_of(vm, pattern)->starts->length == 0)
        return set_match(vm, scanner, regexp_locate(vm, pattern, string, scanner->position, how), NULL);
    Match *match = regexp_search(vm, pattern, string, scanner->position, how | SEARCH_OFFSETS_ONLY);
    return set_match(vm, scanner, match ? match->groups[0] : NO_GROUP, match);
}

enum { ANCHORED = 1, ADVANCES = 2, GIVES_TEXT = 4 };

// Gives what lies between the position and the end of the match, or its length.
static Value search(VM *vm, Value self, Value pattern, int how) {
    Scanner *scanner = scanner_of(vm, self);
    if (!find(vm, scanner, pattern, how & ANCHORED)) return NIL;
    size_t start = scanner->position, end = scanner->matched.end;
    if (how & ADVANCES) scanner->position = end;
    return how & GIVES_TEXT ? substring_copy(vm, scanner->string, start, end) : size_or_nil(end - start);
}

static int chosen_by(Args args) {
    return (is_truthy(args.at[1]) ? ADVANCES : 0) | (is_truthy(args.at[2]) ? GIVES_TEXT : 0);
}

#define SEARCH_METHOD(name, how) \
    static Value scanner_##name(VM *vm, Value self, Args args) { return search(vm, self, args.at[0], how); }

SEARCH_METHOD(scan, ANCHORED | ADVANCES | GIVES_TEXT)
SEARCH_METHOD(skip, ANCHORED | ADVANCES)
SEARCH_METHOD(check, ANCHORED | GIVES_TEXT)
SEARCH_METHOD(match, ANCHORED)
SEARCH_METHOD(scan_full, ANCHORED | chosen_by(args))
SEARCH_METHOD(scan_until, ADVANCES | GIVES_TEXT)
SEARCH_METHOD(skip_until, ADVANCES)
SEARCH_METHOD(check_until, GIVES_TEXT)
SEARCH_METHOD(exist, 0)
SEARCH_METHOD(search_full, chosen_by(args))

// Passes over so many bytes as a match. At the end it fails.
static bool step(VM *vm, Scanner *scanner, size_t length) {
    size_t start = scanner->position;
    if (!set_match(vm, scanner, rest_size(scanner) > 0 ? (Group){start, start + length} : NO_GROUP, NULL)) return false;
    scanner->position += length;
    return true;
}

static Value scanner_matched(VM *vm, Value self, Args args) {
    const Scanner *scanner = scanner_of(vm, self);
    return has_matched(scanner) ? text_between(vm, scanner, scanner->matched.start, scanner->matched.end) : NIL;
}

static Value scanner_getch(VM *vm, Value self, Args args) {
    Scanner *scanner = scanner_of(vm, self);
    step(vm, scanner, rest_size(scanner) > 0 ? character_at(scanner->string, scanner->position).length : 0);
    return scanner_matched(vm, self, args);
}

static Value scanner_get_byte(VM *vm, Value self, Args args) {
    step(vm, scanner_of(vm, self), 1);
    return scanner_matched(vm, self, args);
}

static Value scanner_peek_byte(VM *vm, Value self, Args args) {
    const Scanner *scanner = scanner_of(vm, self);
    return rest_size(scanner) > 0 ? fixnum_value((uint8_t)scanner->string->bytes[scanner->position]) : NIL;
}

static Value scanner_scan_byte(VM *vm, Value self, Args args) {
    Value byte = scanner_peek_byte(vm, self, args);
    step(vm, scanner_of(vm, self), 1);
    return byte;
}

static Value scanner_peek(VM *vm, Value self, Args args) {
    int64_t length = expect_int64(vm, args.at[0]);
    if (length < 0) vm_raise(vm, vm->errors.argument, "negative string size (or size too big)");
    const Scanner *scanner = scanner_of(vm, self);
    return text_between(vm, scanner, scanner->position, scanner->position + length);
}

static size_t group_count(const Scanner *scanner) { return scanner->groups ? scanner->groups->count : 1; }

static Value scanner_group(VM *vm, Value self, Args args) {
    const Scanner *scanner = scanner_of(vm, self);
    Value reference = args.at[0];
    if (!has_matched(scanner)) return NIL;
    bool is_name = is_symbol(reference) || is_string(reference);
    if (is_name && !scanner->groups)
        vm_raise(vm, vm->errors.index, "undefined group name reference: %s", symbol_text(expect_symbol(vm, reference)));
    int64_t number = is_name ? match_group_number(vm, scanner->groups, reference) : expect_int64(vm, reference);
    if (number < 0) number += (int64_t)group_count(scanner);
    if (number == 0) return scanner_matched(vm, self, args);
    Group group = (size_t)number < group_count(scanner) ? scanner->groups->groups[number] : NO_GROUP;
    return group.start > scanner->string->length ? NIL : text_between(vm, scanner, group.start, group.end);
}

static Value scanner_set_position(VM *vm, Value self, Args args) {
    int64_t position = expect_int64(vm, args.at[0]);
    Scanner *scanner = scanner_of(vm, self);
    if (position < 0) position += (int64_t)scanner->string->length;
    if ((size_t)position > scanner->string->length) vm_raise(vm, vm->errors.range, "index out of range");
    return size_or_nil(scanner->position = position);
}

static Value scanner_character_position(VM *vm, Value self, Args args) {
    const Scanner *scanner = scanner_of(vm, self);
    return size_or_nil(index_of_offset(vm, scanner->string, scanner->string->length - rest_size(scanner)));
}

static Value scanner_reset(VM *vm, Value self, Args args) { return restart_at(vm, self, 0); }
static Value scanner_terminate(VM *vm, Value self, Args args) {
    return restart_at(vm, self, scanner_of(vm, self)->string->length);
}
static Value scanner_go_back(VM *vm, Value self, Args args) {
    return restart_at(vm, self, scanner_of(vm, self)->previous);
}

#define READER_METHOD(name, result)                              \
    static Value scanner_##name(VM *vm, Value self, Args args) { \
        const Scanner *scanner = scanner_of(vm, self);           \
        return result;                                           \
    }

READER_METHOD(string, object_value(scanner->string))
READER_METHOD(position, size_or_nil(scanner->position))
READER_METHOD(is_at_end, boolean_value(rest_size(scanner) == 0))
READER_METHOD(has_rest, boolean_value(rest_size(scanner) > 0))
READER_METHOD(rest, text_between(vm, scanner, scanner->position, SIZE_MAX))
READER_METHOD(rest_size, size_or_nil(rest_size(scanner)))
READER_METHOD(has_fixed_anchor, boolean_value(scanner->has_fixed_anchor))
READER_METHOD(has_matched, boolean_value(has_matched(scanner)))
READER_METHOD(matched_size, has_matched(scanner) ? size_or_nil(scanner->matched.end - scanner->matched.start) : NIL)
READER_METHOD(pre_match, has_matched(scanner) ? text_between(vm, scanner, 0, scanner->matched.start) : NIL)
READER_METHOD(post_match, has_matched(scanner) ? text_between(vm, scanner, scanner->matched.end, SIZE_MAX) : NIL)
READER_METHOD(size, has_matched(scanner) ? size_or_nil(group_count(scanner)) : NIL)
READER_METHOD(pattern, scanner->groups ? scanner->groups->pattern : NIL)

static const Builtin scanner_builtins[] = {
    {"initialize", scanner_initialize, ARITY(0, MANY), PRIVATE},
    {"initialize_copy", scanner_initialize_copy, ARITY(1, 1), PRIVATE},
    {"string", scanner_string, ARITY(0, 0)},
    {"string=", scanner_set_string, ARITY(1, 1)},
    {"fixed_anchor?", scanner_has_fixed_anchor, ARITY(0, 0)},
    {"pos", scanner_position, ARITY(0, 0)},
    {"pointer", scanner_position, ARITY(0, 0)},
    {"pos=", scanner_set_position, ARITY(1, 1)},
    {"pointer=", scanner_set_position, ARITY(1, 1)},
    {"charpos", scanner_character_position, ARITY(0, 0)},
    {"reset", scanner_reset, ARITY(0, 0)},
    {"terminate", scanner_terminate, ARITY(0, 0)},
    {"eos?", scanner_is_at_end, ARITY(0, 0)},
    {"rest?", scanner_has_rest, ARITY(0, 0)},
    {"rest", scanner_rest, ARITY(0, 0)},
    {"rest_size", scanner_rest_size, ARITY(0, 0)},
    {"peek", scanner_peek, ARITY(1, 1)},
    {"peek_byte", scanner_peek_byte, ARITY(0, 0)},
    {"scan", scanner_scan, ARITY(1, 1)},
    {"skip", scanner_skip, ARITY(1, 1)},
    {"check", scanner_check, ARITY(1, 1)},
    {"match?", scanner_match, ARITY(1, 1)},
    {"scan_full", scanner_scan_full, ARITY(3, 3)},
    {"scan_until", scanner_scan_until, ARITY(1, 1)},
    {"skip_until", scanner_skip_until, ARITY(1, 1)},
    {"check_until", scanner_check_until, ARITY(1, 1)},
    {"exist?", scanner_exist, ARITY(1, 1)},
    {"search_full", scanner_search_full, ARITY(3, 3)},
    {"getch", scanner_getch, ARITY(0, 0)},
    {"get_byte", scanner_get_byte, ARITY(0, 0)},
    {"scan_byte", scanner_scan_byte, ARITY(0, 0)},
    {"matched?", scanner_has_matched, ARITY(0, 0)},
    {"matched", scanner_matched, ARITY(0, 0)},
    {"matched_size", scanner_matched_size, ARITY(0, 0)},
    {"pre_match", scanner_pre_match, ARITY(0, 0)},
    {"post_match", scanner_post_match, ARITY(0, 0)},
    {"[]", scanner_group, ARITY(1, 1)},
    {"size", scanner_size, ARITY(0, 0)},
    {"__size", scanner_size, ARITY(0, 0)},
    {"__group", scanner_group, ARITY(1, 1)},
    {"__pattern", scanner_pattern, ARITY(0, 0)},
    {"__go_back", scanner_go_back, ARITY(0, 0)},
    {0},
};

// String.__define_scanner(class)
static Value string_define_scanner(VM *vm, Value self, Args args) {
    return complete_library_class(vm, args.at[0], scanner_allocate, scanner_builtins);
}

static const Builtin string_builtins[] = {{"__define_scanner", string_define_scanner, ARITY(1, 1), SINGLETON}, {0}};

void string_scanner_init(VM *vm) { define_builtins(vm, vm->classes.string, string_builtins); }
