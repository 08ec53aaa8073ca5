// The embedded libraries StringIO, StringScanner, Marshal and Pathname: how they load, and the little that they cannot
// say in Ruby.
#include "core/program/loader.h"
#include "core/system/system.h"
#include "core/text/regexp.h"

// IO.__overwrite(string, offset, bytes), which pads with NULs up to the offset
static Value io_overwrite(VM *vm, Value self, Args args) {
    String *string = expect_string(vm, args.at[0]);
    size_t offset = expect_int64(vm, args.at[1]);
    const String *bytes = expect_string(vm, args.at[2]);
    check_frozen(vm, object_value(string));
    size_t count = bytes->length;
    string_reserve(vm, string, offset + count);
    if (count > 0) memmove(string->bytes + offset, bytes->bytes, count);
    if (offset > string->length) memset(string->bytes + string->length, 0, offset - string->length);
    string_set_length(string, MAXIMUM(string->length, offset + count));
    return fixnum_value((int64_t)count);
}

// IO.__find(string, bytes, from, to) -> the offset just past the first occurrence, or nil
static Value io_find(VM *vm, Value self, Args args) {
    const String *string = expect_string(vm, args.at[0]);
    const String *bytes = expect_string(vm, args.at[1]);
    size_t from = expect_int64(vm, args.at[2]);
    size_t to = expect_int64(vm, args.at[3]);
    to = MINIMUM(to, string->length);
    const char *found = from < to ? memmem(string->bytes + from, to - from, bytes->bytes, bytes->length) : NULL;
    return found ? fixnum_value(found + bytes->length - string->bytes) : NIL;
}

static const Builtin io_builtins[] = {
    {"__overwrite", io_overwrite, ARITY(3, 3), SINGLETON},
    {"__find", io_find, ARITY(4, 4), SINGLETON},
    {0},
};

static Value kernel_singleton_class_if_any(VM *vm, Value self, Args args) {
    return object_or_nil(singleton_class_if_any(args.at[0]));
}

// Whether its fields are all the state that it has.
static Value kernel_is_plain_object(VM *vm, Value self, Args args) {
    return boolean_value(has_type(args.at[0], TYPE_INSTANCE));
}

// __scan_from(string, offset, Regexp or String, is anchored, `\A` is the string's own start) -> MatchData or nil
static Value kernel_scan_from(VM *vm, Value self, Args args) {
    Value pattern = is_regexp(args.at[2]) ? args.at[2] : object_value(expect_string(vm, args.at[2]));
    String *subject = expect_string(vm, args.at[0]);
    size_t offset = expect_int64(vm, args.at[1]);
    bool is_anchored = is_truthy(args.at[3]);
    if (offset > subject->length || !is_character_boundary(subject, offset)) return NIL;
    if (is_regexp(pattern)) {
        int how = (is_anchored ? SEARCH_ANCHORED : 0) | (is_truthy(args.at[4]) ? 0 : SEARCH_CUT);
        return object_or_nil(regexp_search(vm, pattern, subject, offset, how));
    }
    if (is_anchored && !string_has_part_at(subject, as_string(pattern), offset)) return NIL;
    return object_or_nil(pattern_search(vm, pattern, subject, offset));
}

static const Builtin kernel_builtins[] = {
    {"__scan_from", kernel_scan_from, ARITY(5, 5)},
    {"__singleton_class_if_any", kernel_singleton_class_if_any, ARITY(1, 1), LEAF},
    {"__plain_object?", kernel_is_plain_object, ARITY(1, 1), LEAF},
    {0},
};

void libraries_init(VM *vm) {
    define_builtins(vm, vm->classes.io, io_builtins);
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    autoload_library(vm, vm->classes.object, "Marshal", "marshal.rb");
    autoload_library(vm, vm->classes.object, "Pathname", "pathname_core.rb");
}
