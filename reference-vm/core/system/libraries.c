// The embedded libraries StringScanner, Marshal and Pathname: how they load, and the little that they cannot
// say in Ruby.
#include "core/program/loader.h"
#include "core/system/system.h"
#include "core/text/regexp.h"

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

// __responds?(object, name), for any object and with private methods
static Value kernel_responds(VM *vm, Value self, Args args) {
    return boolean_value(vm_responds_to(vm, args.at[0], expect_symbol(vm, args.at[1]), true));
}

// __is_bare?(object, class): it is exactly of that class, and has no fields
static Value kernel_is_bare(VM *vm, Value self, Args args) {
    const Instance *fields = fields_of(vm, args.at[0]);
    bool has_fields = fields && shape_of(vm, &fields->object)->count > 0;
    return boolean_value(object_value(class_of(vm, args.at[0])) == args.at[1] && !has_fields);
}

// __character_length(string, offset) -> bytes, or nil at the end
static Value kernel_character_length(VM *vm, Value self, Args args) {
    const String *string = expect_string(vm, args.at[0]);
    size_t offset = expect_int64(vm, args.at[1]);
    return offset < string->length ? fixnum_value(character_at(string, offset).length) : NIL;
}

static Value match_end_offset(VM *vm, Value self, Args args) {
    return fixnum_value(((Match *)as_pointer(self))->groups[0].end);
}

static const Builtin match_builtins[] = {
    {"__end_offset", match_end_offset, ARITY(0, 0), LEAF},
    {0},
};

static const Builtin kernel_builtins[] = {
    {"__character_length", kernel_character_length, ARITY(2, 2)},
    {"__responds?", kernel_responds, ARITY(2, 2)},
    {"__bare?", kernel_is_bare, ARITY(2, 2), LEAF},
    {"__scan_from", kernel_scan_from, ARITY(5, 5)},
    {"__singleton_class_if_any", kernel_singleton_class_if_any, ARITY(1, 1), LEAF},
    {"__plain_object?", kernel_is_plain_object, ARITY(1, 1), LEAF},
    {0},
};

void libraries_init(VM *vm) {
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    define_builtins(vm, vm->classes.match_data, match_builtins);
    autoload_library(vm, vm->classes.object, "Marshal", "marshal.rb");
    autoload_library(vm, vm->classes.object, "Pathname", "pathname_core.rb");
}
