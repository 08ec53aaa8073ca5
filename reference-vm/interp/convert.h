// Ruby's implicit conversions, and the checks that builtins make on their arguments. All of them can call Ruby.
// What an `expect_` function had to convert is kept until the running builtin returns.
#pragma once

#include "interp/call.h"
#include "object/array.h"
#include "object/hash.h"
#include "object/string.h"

// Calls `conversion` unless the value already passes `test`. If it has no such method, or that gives nil, the result is
// nil or with `required` a TypeError.
Value convert_with(VM *vm, Value value, bool (*test)(Value), const char *type, Symbol conversion, bool required);

// These give nil for a value that does not convert.
Value try_array(VM *vm, Value value);
Value try_hash(VM *vm, Value value);
Value try_string(VM *vm, Value value);

Array *expect_array(VM *vm, Value value);
Hash *expect_hash(VM *vm, Value value);
String *expect_string(VM *vm, Value value);
const char *expect_text(VM *vm, Value value); // a String with no NUL in it
Symbol expect_symbol(VM *vm, Value value);    // or a String
Class *expect_module(VM *vm, Value value);
Class *expect_namespace(VM *vm, Value value); // the same with the message of `value::Name`
void *expect_data(VM *vm, Value value, const DataType *type);

Value convert_to_integer(VM *vm, Value value); // by to_int
int64_t convert_to_int64(VM *vm, Value value);
static inline int64_t expect_int64(VM *vm, Value value) {
    return is_fixnum(value) ? as_fixnum(value) : convert_to_int64(vm, value);
}
int expect_int(VM *vm, Value value);
double expect_double(VM *vm, Value value); // of a Numeric

Value splat_to_array(VM *vm, Value value);   // the operand of `*`; may be the value itself
Value convert_to_block(VM *vm, Value value); // the operand of `&`

// Both return a String.
Value vm_to_s(VM *vm, Value value);
Value vm_inspect(VM *vm, Value value);
const char *inspect_text(VM *vm, Value value); // kept

// `==`, taking identical values to be equal.
bool vm_equal(VM *vm, Value value, Value other);

// "nil", "true", "false" or the name of the class, for messages.
const char *conversion_source_name(VM *vm, Value value);

// "wrong argument type nil (expected String)"
NORETURN void raise_wrong_type(VM *vm, Value value, const char *expected);

// Takes the keywords off a builtin's arguments. `values` gets the value of each of the `count` names, or UNDEFINED; any
// other keyword is an ArgumentError.
void take_keywords_named(VM *vm, Args *args, int count, const Symbol *names, Value *values);

// "unknown keywords: :a, :b". It calls `inspect`.
Value keywords_message(VM *vm, const char *problem, Array *names);
