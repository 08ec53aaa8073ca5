// Range: its ends, and what lies between them. Iteration is in prelude/range.rb.
#include "core/collection/range.h"

#include <math.h>

#include "core/collection/collection.h"
#include "core/number/numbers.h"

static void visit_range(Visitor *visitor, void *object) {
    const Range *range = object;
    visit_value(visitor, range->begin);
    visit_value(visitor, range->end);
}

const DataType range_type = {"Range", sizeof(Range), visit_range, NULL};

static Value range_allocate(VM *vm, Class *klass) {
    Range *range = heap_allocate(&vm->heap, TYPE_DATA, klass, sizeof(Range));
    *range = (Range){
        .data = {.instance.object = range->data.instance.object, .type = &range_type}, .begin = NIL, .end = NIL};
    range->data.instance.object.shape = EMPTY_SHAPE;
    return object_value(range);
}

static void check_ends(VM *vm, Value begin, Value end) {
    if (!both_fixnums(begin, end) && begin != NIL && end != NIL && order_of(vm, begin, end) == NIL)
        vm_raise(vm, vm->errors.argument, "bad value for range");
}

static Value set_ends(VM *vm, Value self, Value begin, Value end, bool excludes_end) {
    Range *range = as_range(self);
    write_barrier(vm, range);
    range->begin = begin;
    range->end = end;
    range->excludes_end = excludes_end;
    range->is_initialized = true;
    return self;
}

static Value range_literal(VM *vm, Value self, Args args) {
    check_ends(vm, args.at[0], args.at[1]);
    return mark_frozen(
        set_ends(vm, range_allocate(vm, vm->classes.range), args.at[0], args.at[1], is_truthy(args.at[2])));
}

static void check_uninitialized(VM *vm, Value self) {
    check_frozen(vm, self);
    if (as_range(self)->is_initialized)
        raise_name_error(vm, self, SYM("initialize"), "%sinitialize' called twice", open_quote(vm));
}

static Value range_initialize(VM *vm, Value self, Args args) {
    check_uninitialized(vm, self);
    check_ends(vm, args.at[0], args.at[1]);
    set_ends(vm, self, args.at[0], args.at[1], is_truthy(arg_or(args, 2, FALSE)));
    if (as_object(self)->klass == vm->classes.range) mark_frozen(self);
    return NIL;
}

static Value range_initialize_copy(VM *vm, Value self, Args args) {
    check_uninitialized(vm, self);
    const Range *source = expect_data(vm, args.at[0], &range_type);
    return set_ends(vm, self, source->begin, source->end, source->excludes_end);
}

static bool find_span(VM *vm, const Range *range, int64_t length, int64_t *start, int64_t *count) {
    int64_t first = range->begin == NIL ? 0 : expect_int64(vm, range->begin);
    int64_t end = range->end == NIL ? length : expect_int64(vm, range->end);
    if (first < 0) first += length;
    if (end < 0) end += length;
    if (range->end != NIL && !range->excludes_end && end < INT64_MAX) end++;
    *start = first;
    *count = first >= 0 && end > first ? end - first : 0;
    return first >= 0;
}

bool range_span(VM *vm, const Range *range, int64_t length, int64_t *start, int64_t *count) {
    if (!find_span(vm, range, length, start, count) || *start > length) return false;
    *count = MINIMUM(*count, length - *start);
    return true;
}

void range_span_unclipped(VM *vm, const Range *range, int64_t length, int64_t *start, int64_t *count) {
    if (!find_span(vm, range, length, start, count))
        vm_raise(vm, vm->errors.range, "%s out of range", inspect_text(vm, object_value(range)));
}

static Value range_begin(VM *vm, Value self, Args args) { return as_range(self)->begin; }
static Value range_end(VM *vm, Value self, Args args) { return as_range(self)->end; }
static Value range_excludes_end(VM *vm, Value self, Args args) { return boolean_value(as_range(self)->excludes_end); }

// The first integer beyond a range of Integers. Nil for any other range.
static Value range_integer_stop(VM *vm, Value self, Args args) {
    const Range *range = as_range(self);
    if (!is_integer(range->begin) || !is_integer(range->end)) return NIL;
    return range->excludes_end ? range->end : integer_sum(vm, range->end, fixnum_value(1));
}

// The sign of `<=>`, or UNORDERED, which puts values that do not compare after all others.
static int order_ends(VM *vm, Value left, Value right) {
    if (both_fixnums(left, right)) return compare_values(vm, left, right);
    Value order = order_of(vm, left, right);
    return order == NIL ? UNORDERED : order_sign(vm, order, left, right);
}

static Value range_order(VM *vm, Value self, Args args) { return fixnum_value(order_ends(vm, args.at[0], args.at[1])); }

static bool covers_value(VM *vm, const Range *range, Value value) {
    return (range->begin == NIL || order_ends(vm, range->begin, value) <= 0) &&
           (range->end == NIL || order_ends(vm, value, range->end) <= -range->excludes_end);
}

static Value range_case_equal(VM *vm, Value self, Args args) {
    return boolean_value(covers_value(vm, as_range(self), args.at[0]));
}

static Value range_cover(VM *vm, Value self, Args args) {
    if (is_range(args.at[0])) return vm_call(vm, self, SYM("__cover_range?"), ARGS(args.at[0]));
    return range_case_equal(vm, self, args);
}

static bool is_continuous(VM *vm, Value end) {
    return is_kind_of(vm, end, vm->classes.numeric) || (vm->classes.time && is_kind_of(vm, end, vm->classes.time));
}

static bool passes_for_integer(VM *vm, Value end) {
    Value integer = vm_try_call(vm, end, SYM("to_int"), NO_ARGS);
    return integer != UNDEFINED && is_integer(integer);
}

static Value range_includes(VM *vm, Value self, Args args) {
    const Range *range = as_range(self);
    if (range->begin == NIL && range->end == NIL && is_continuous(vm, args.at[0])) return TRUE;
    if (is_fixnum(range->begin) || is_continuous(vm, range->begin) || is_continuous(vm, range->end) ||
        passes_for_integer(vm, range->begin) || passes_for_integer(vm, range->end))
        return range_case_equal(vm, self, args);
    return vm_call(vm, self, SYM("__reaches?"), ARGS(args.at[0]));
}

static Value range_integers(VM *vm, Value self, Args args) {
    const Range *range = as_range(self);
    if (!both_fixnums(range->begin, range->end)) return NIL;
    int64_t first = as_fixnum(range->begin);
    int64_t last = as_fixnum(range->end) - range->excludes_end;
    if (last >= first && (uint64_t)last - (uint64_t)first >= ARRAY_LONGEST)
        vm_raise(vm, vm->errors.range, "integer overflow");
    Array *all = array_with_capacity(vm, last >= first ? last - first + 1 : 0);
    for (int64_t number = first; number <= last; number++) all->items[all->length++] = fixnum_value(number);
    return object_value(all);
}

// For binary search: an Integer for each Float, in the same order, and the way back.
static Value range_float_rank(VM *vm, Value self, Args args) {
    double magnitude = fabs(as_float(args.at[0]));
    int64_t bits;
    memcpy(&bits, &magnitude, sizeof bits);
    return integer_from_int64(vm, as_float(args.at[0]) < 0 ? -bits : bits);
}

static Value range_ranked_float(VM *vm, Value self, Args args) {
    int64_t rank = expect_int64(vm, args.at[0]);
    int64_t bits = labs(rank);
    double magnitude;
    memcpy(&magnitude, &bits, sizeof magnitude);
    return float_value(vm, rank < 0 ? -magnitude : magnitude);
}

static const Builtin range_builtins[] = {
    {"initialize", range_initialize, ARITY(2, 3), PRIVATE},
    {"initialize_copy", range_initialize_copy, ARITY(1, 1), PRIVATE},
    {"begin", range_begin, ARITY(0, 0), LEAF},
    {"end", range_end, ARITY(0, 0), LEAF},
    {"exclude_end?", range_excludes_end, ARITY(0, 0), LEAF},
    {"===", range_case_equal, ARITY(1, 1)},
    {"cover?", range_cover, ARITY(1, 1)},
    {"include?", range_includes, ARITY(1, 1)},
    {"member?", range_includes, ARITY(1, 1)},
    {"==", collection_equal, ARITY(1, 1)},
    {"eql?", collection_eql, ARITY(1, 1)},
    {"hash", collection_hash, ARITY(0, 0)},
    {"__begin", range_begin, ARITY(0, 0), LEAF},
    {"__end", range_end, ARITY(0, 0), LEAF},
    {"__exclusive?", range_excludes_end, ARITY(0, 0), LEAF},
    {"__integer_stop", range_integer_stop, ARITY(0, 0), LEAF},
    {"__integers", range_integers, ARITY(0, 0)},
    {"__float_rank", range_float_rank, ARITY(1, 1), LEAF},
    {"__ranked_float", range_ranked_float, ARITY(1, 1)},
    {"__order", range_order, ARITY(2, 2)},
    {"__cover?", range_case_equal, ARITY(1, 1)},
    {0},
};

static const Builtin literal_builtins[] = {{"__range", range_literal, ARITY(3, 3)}, {0}};

void range_init(VM *vm) {
    Class *range = vm->classes.range = define_class(vm, vm->classes.object, "Range", vm->classes.object);
    range->allocate = range_allocate;
    class_include(vm, range, vm->classes.enumerable);
    define_builtins(vm, range, range_builtins);
    define_builtins(vm, class_of(vm, vm->core), literal_builtins);
}
