// What the collections share: comparing, ordering, hashing and describing their elements. All of it can call Ruby.
#pragma once

#include "core/core.h"

static inline Value size_value(size_t size) { return fixnum_value((int64_t)size); }
static inline bool is_plain_string(const VM *vm, Value value) {
    return is_object(value) && as_object(value)->klass == vm->classes.string;
}

// structure.c
typedef enum { BY_EQUAL, BY_EQL } Equality; // `==` or `eql?`

// Identical values are equal without being asked.
bool values_match(VM *vm, Value value, Value other, Equality equality);
static inline bool values_equal(VM *vm, Value value, Value other) {
    return value == other || (!both_fixnums(value, other) && values_match(vm, value, other, BY_EQUAL));
}

// For two Arrays, two Hashes, two Ranges, or two Structs of one class. Either may contain itself.
bool contents_match(VM *vm, Value value, Value other, Equality equality);

// The `hash`, `==` and `eql?` of every collection.
Value collection_hash(VM *vm, Value self, Args args);
Value collection_equal(VM *vm, Value self, Args args);
Value collection_eql(VM *vm, Value self, Args args);

// comparable.c
// The sign of `order`, which is what comparing the two values gave. Raises if it is nil.
int order_sign(VM *vm, Value order, Value left, Value right);
int compare_slowly(VM *vm, Value left, Value right);
static inline int compare_values(VM *vm, Value left, Value right) {
    if (both_fixnums(left, right) && !vm->order_is_redefined)
        return ((int64_t)left > (int64_t)right) - ((int64_t)left < (int64_t)right);
    return compare_slowly(vm, left, right);
}

// The sign of comparing the bytes alone. A call to memcmp() costs more than the few bytes that usually decide.
static inline int byte_order(const String *left, const String *right) {
    size_t shared = MINIMUM(left->length, right->length);
    size_t same = 0;
    while (same < shared && same < 8 && left->bytes[same] == right->bytes[same]) same++;
    int order = same < shared && same < 8 ? (uint8_t)left->bytes[same] - (uint8_t)right->bytes[same]
                                          : memcmp(left->bytes, right->bytes, shared);
    if (order == 0) return (left->length > right->length) - (left->length < right->length);
    return order < 0 ? -1 : 1;
}

// What `left <=> right` returns.
Value order_of(VM *vm, Value left, Value right);

// array.c
Value array_order(VM *vm, Value self, Args args); // <=>

// enumerable.c
// The caller keeps `text` alive.
void append_piece(VM *vm, String *text, Value piece);
void append_inspected(VM *vm, String *text, Value value);

// Goes on with `dig` from `value`, by the keys that are left.
Value dig_further(VM *vm, Value value, Args keys);

// struct.c
// The names of the members of a Struct or a Data, which are its first fields.
const Array *members_of(VM *vm, Class *klass);

// set.c
// The Hash whose keys are the elements of a Set. NULL for any other value.
Hash *set_table(Value value);
