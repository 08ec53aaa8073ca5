// String: sub, gsub and scan. They search a snapshot, so a block cannot disturb them by changing the receiver.
#include "core/text/regexp.h"

// The match after `match`, which steps over one character if that was empty.
static Match *next_match(VM *vm, const Match *match) {
    collect_keeping(vm, match);
    Group whole = match->groups[0];
    String *subject = match->subject;
    if (whole.end > whole.start) return pattern_search(vm, match->pattern, subject, whole.end);
    if (whole.end == subject->length) return NULL;
    return pattern_search(vm, match->pattern, subject, whole.end + character_at(subject, whole.end).length);
}

static void check_unmodified(VM *vm, Value self, const Match *match) {
    if (as_string(self)->length != match->subject->length) vm_raise(vm, vm->errors.runtime, "string modified");
}

// While all parts have one encoding, nothing has to be scanned to settle that of the result.
static void append_part(VM *vm, String *result, String *source, size_t start, size_t end) {
    if (LIKELY(result->encoding == source->encoding) || string_is_ascii(source))
        string_append(vm, result, source->bytes + start, end - start);
    else string_concat(vm, result, as_string(substring(vm, source, start, end)));
}

static void append_group(VM *vm, String *result, const Match *match, int64_t number) {
    if ((size_t)number < match->count && match->groups[number].start != GROUP_UNSET)
        append_part(vm, result, match->subject, match->groups[number].start, match->groups[number].end);
}

// Appends what the escape at `at` stands for, and returns where it ends.
static size_t append_reference(VM *vm, String *result, String *template, size_t at, const Match *match) {
    char letter = template->bytes[at + 1];
    if (letter == 'k' && template->bytes[at + 2] == '<') {
        const char *close = memchr(template->bytes + at, '>', template->length - at);
        if (!close) vm_raise(vm, vm->errors.runtime, "invalid group name reference format");
        size_t end = close - template->bytes;
        append_group(vm, result, match, match_group_number(vm, match, substring(vm, template, at + 3, end)));
        return end + 1;
    }
    if (letter == '0' || letter == '&') {
        append_group(vm, result, match, 0);
    } else if (is_ascii_digit(letter)) {
        if (is_regexp(match->pattern) && !as_regexp(match->pattern)->pattern->names)
            append_group(vm, result, match, letter - '0');
    } else if (letter == '+') {
        int64_t last = (int64_t)match->count - 1;
        while (last > 0 && match->groups[last].start == GROUP_UNSET) last--;
        if (last > 0) append_group(vm, result, match, last);
    } else if (letter == '`') {
        append_part(vm, result, match->subject, 0, match->groups[0].start);
    } else if (letter == '\'') {
        append_part(vm, result, match->subject, match->groups[0].end, match->subject->length);
    } else {
        string_append_byte(vm, result, '\\');
        if (letter != '\\') return at + 1;
    }
    return at + 2;
}

static void append_template(VM *vm, String *result, String *template, const Match *match) {
    size_t at = 0;
    for (const char *escape; (escape = memchr(template->bytes + at, '\\', template->length - at));) {
        append_part(vm, result, template, at, escape - template->bytes);
        at = append_reference(vm, result, template, escape - template->bytes, match);
    }
    append_part(vm, result, template, at, template->length);
}

// A String, a Hash, or nil for the block.
static Value replacement_argument(VM *vm, Args args) {
    if (args.count < 2) return NIL;
    if (is_string(args.at[1])) return args.at[1];
    Value hash = vm_keep(vm, try_hash(vm, args.at[1]));
    return hash != NIL ? hash : object_value(expect_string(vm, args.at[1]));
}

static String *ask_for_replacement(VM *vm, Value hash, Value block, Match *match) {
    Value matched = match_group(vm, remember_match(vm, match), 0);
    if (hash == NIL) return as_string(vm_to_s(vm, vm_yield(vm, block, matched)));
    Value found = hash_get(vm, as_hash(hash), vm_keep(vm, matched));
    return as_string(vm_to_s(vm, found != UNDEFINED ? found : vm_call(vm, hash, SYM("default"), ARGS(matched))));
}

// Returns NULL if nothing matched.
static String *substitute(VM *vm, Value self, Args args, bool is_global) {
    if (args.count == 1 && !args.block) raise_arity_error(vm, 1, 1, 2);
    Value replacement = replacement_argument(vm, args);
    Value pattern = expect_pattern(vm, args.at[0]);
    Match *match = pattern_search(vm, pattern, as_string(self), 0);
    if (!remember_match(vm, match)) return NULL;

    String *subject = match->subject;
    String *result = as_string(vm_keep(vm, object_value(string_like(vm, subject, subject->length + 16))));
    size_t kept = vm_kept(vm), copied = 0;
    bool is_whole = subject->length >= SHORTEST_SHARED && is_regexp(pattern) && is_known_utf8(subject) &&
                    is_string(replacement) && string_is_ascii(as_string(replacement));
    for (Match *next = match; next; next = is_global ? next_match(vm, match) : NULL) {
        match = next;
        append_part(vm, result, subject, copied, MAXIMUM(copied, match->groups[0].start));
        copied = match->groups[0].end;
        if (is_string(replacement)) {
            append_template(vm, result, as_string(replacement), match);
            continue;
        }
        vm_keep(vm, object_value(match));
        String *text = ask_for_replacement(vm, replacement, args.block, match);
        vm_release(vm, kept);
        check_unmodified(vm, self, match);
        append_part(vm, result, text, 0, text->length);
    }
    append_part(vm, result, subject, copied, subject->length);
    if (is_whole) note_whole_characters(result);
    remember_match(vm, match);
    return result;
}

static Value substituted_copy(VM *vm, Value self, Args args, bool is_global) {
    const String *result = substitute(vm, self, args, is_global);
    return result ? object_value(result) : string_share(vm, as_string(self), 0);
}

static Value substitute_in_place(VM *vm, Value self, Args args, bool is_global) {
    check_frozen(vm, self);
    String *result = substitute(vm, self, args, is_global);
    if (result) string_assign(vm, modifiable(vm, self), result);
    return result ? self : NIL;
}

static Value string_sub(VM *vm, Value self, Args args) { return substituted_copy(vm, self, args, false); }
static Value string_sub_in_place(VM *vm, Value self, Args args) { return substitute_in_place(vm, self, args, false); }

static Value string_gsub(VM *vm, Value self, Args args) {
    if (args.count == 1 && !args.block) return enumerator_for_call(vm, self, args, 0);
    return substituted_copy(vm, self, args, true);
}

static Value string_gsub_in_place(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    if (args.count == 1 && !args.block) return enumerator_for_call(vm, self, args, 0);
    return substitute_in_place(vm, self, args, true);
}

static Value string_scan_pattern(VM *vm, Value self, Args args) {
    Value pattern = expect_pattern(vm, args.at[0]);
    check_valid(vm, as_string(self));
    Array *found = args.block ? NULL : as_array(vm_keep(vm, object_value(array_new(vm))));
    size_t kept = vm_kept(vm);
    Match *last = NULL;
    for (Match *match = pattern_search(vm, pattern, as_string(self), 0); match; match = next_match(vm, match)) {
        Value item = match->count > 1 ? match_captures(vm, match, 1) : match_group(vm, match, 0);
        last = match;
        if (found) {
            array_push(vm, found, item);
            continue;
        }
        vm_keep(vm, object_value(remember_match(vm, match)));
        vm_yield(vm, args.block, item);
        vm_release(vm, kept);
        check_unmodified(vm, self, match);
    }
    remember_match(vm, last);
    return found ? object_value(found) : self;
}

static const Builtin substitute_builtins[] = {
    {"sub", string_sub, ARITY(1, 2)},           {"sub!", string_sub_in_place, ARITY(1, 2)},
    {"gsub", string_gsub, ARITY(1, 2)},         {"gsub!", string_gsub_in_place, ARITY(1, 2)},
    {"scan", string_scan_pattern, ARITY(1, 1)}, {0},
};

void string_substitute_init(VM *vm) { define_builtins(vm, vm->classes.string, substitute_builtins); }
