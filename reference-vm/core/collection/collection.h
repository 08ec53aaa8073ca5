// What the collections share: comparing, ordering, hashing and describing their elements. All of it can call Ruby.
#pragma once

#include "core/core.h"
#include "core/keep_hidden.h"

static inline Value size_value(size_t size) { return fixnum_value((int64_t)size); }

// structure.c
typedef enum { BY_EQUAL, BY_EQL } Equality; // `==` or `eql?`

// Identical values are equal without being asked.
bool values_match(VM *vm, Value value, Value other, Equality equality);
static inline bool values_equal(VM *vm, Value value, Value other) {
    if (value == other || both_fixnums(value, other) || both_flonums(value, other) || is_symbol(value))
        return value == other;
    if (is_plain_string(vm, value) && is_string(other) && as_string(value)->length != as_string(other)->length)
        return false;
    return values_match(vm, value, other, BY_EQUAL);
}

// The `hash`, `==` and `eql?` of every collection.
Value collection_hash(VM *vm, Value self, Args args);
Value collection_equal(VM *vm, Value self, Args args);
Value collection_eql(VM *vm, Value self, Args args);

// comparable.c
// The sign of `order`, which is what comparing the two values gave. Raises if it is nil.
int order_sign(VM *vm, Value order, Value left, Value right);
int compare_slowly(VM *vm, Value left, Value right);
static inline int compare_values(VM *vm, Value left, Value right) {
    if (both_fixnums(left, right) && !vm->order_is_redefined) return ORDER((int64_t)left, (int64_t)right);
    return compare_slowly(vm, left, right);
}

// What `left <=> right` returns. The second gives UNDEFINED where it would have to call a method.
Value order_of(VM *vm, Value left, Value right);
Value plain_order(VM *vm, Value left, Value right);

// enumerable.c
// The caller keeps `text` alive.
void append_piece(VM *vm, String *text, Value piece);
void append_inspected(VM *vm, String *text, Value value);

// Goes on with `dig` from `value`, by the keys that are left.
Value dig_further(VM *vm, Value value, Args keys);

// struct.c
static inline bool is_record(const VM *vm, Class *klass) {
    return class_inherits(klass, vm->classes.struct_class) || class_inherits(klass, vm->classes.data);
}

// The names of the members of a Struct or a Data, which are its first fields.
const Array *members_of(VM *vm, Class *klass);

// set.c
// The Hash whose keys are the elements of a Set. NULL for any other value.
Hash *set_table(Value value);
