#include "interp/convert.h"

#include <limits.h>
#include <math.h>

#include "interp/error.h"
#include "object/edition.h"
#include "object/hidden.h"
#include "object/number.h"

const char *conversion_source_name(VM *vm, Value value) {
    return value == NIL     ? "nil"
           : value == TRUE  ? "true"
           : value == FALSE ? "false"
                            : class_text(vm, real_class_of(vm, value));
}

static bool is_implicit(Symbol conversion) {
    return conversion == SYM("to_ary") || conversion == SYM("to_str") || conversion == SYM("to_int") ||
           conversion == SYM("to_hash") || conversion == SYM("to_sym") || conversion == SYM("to_io") ||
           conversion == SYM("to_proc");
}

Value convert_with(VM *vm, Value value, bool (*test)(Value), const char *type, Symbol conversion, bool required) {
    if (test(value)) return value;
    Value converted = vm_try_call(vm, value, conversion, NO_ARGS);
    if (converted != UNDEFINED && test(converted)) return converted;
    if (!required && (converted == UNDEFINED || converted == NIL)) return NIL;
    if (converted == UNDEFINED) {
        vm_raise(vm, vm->errors.type, "%s %s into %s",
                 is_implicit(conversion) ? "no implicit conversion of" : "can't convert",
                 conversion_source_name(vm, value), type);
    }
    const char *source = class_text(vm, real_class_of(vm, value));
    vm_raise(vm, vm->errors.type, "can't convert %s to %s (%s#%s gives %s)", source, type, source,
             symbol_text(conversion), class_text(vm, real_class_of(vm, converted)));
}

Value try_array(VM *vm, Value value) { return convert_with(vm, value, is_array, "Array", SYM("to_ary"), false); }
Value try_hash(VM *vm, Value value) { return convert_with(vm, value, is_hash, "Hash", SYM("to_hash"), false); }
Value try_string(VM *vm, Value value) { return convert_with(vm, value, is_string, "String", SYM("to_str"), false); }

ALWAYS_INLINE void *expect(VM *vm, Value value, bool (*test)(Value), const char *type, Symbol conversion) {
    return as_pointer(test(value) ? value : vm_keep(vm, convert_with(vm, value, test, type, conversion, true)));
}

Array *expect_array(VM *vm, Value value) { return expect(vm, value, is_array, "Array", SYM("to_ary")); }
Hash *expect_hash(VM *vm, Value value) { return expect(vm, value, is_hash, "Hash", SYM("to_hash")); }
String *expect_string(VM *vm, Value value) { return expect(vm, value, is_string, "String", SYM("to_str")); }

const char *expect_text(VM *vm, Value value) {
    const String *string = expect_string(vm, value);
    if (memchr(string->bytes, '\0', string->length)) vm_raise(vm, vm->errors.argument, "string contains null byte");
    return string->bytes;
}

Symbol expect_symbol(VM *vm, Value value) {
    if (is_symbol(value)) return as_symbol(value);
    Value string = try_string(vm, value);
    if (string == NIL) vm_raise(vm, vm->errors.type, "%s is not a symbol nor a string", inspect_text(vm, value));
    return string_to_symbol(as_string(string));
}

void raise_wrong_type(VM *vm, Value value, const char *expected) {
    vm_raise(vm, vm->errors.type, "wrong argument type %s (expected %s)", conversion_source_name(vm, value), expected);
}

Class *expect_module(VM *vm, Value value) {
    if (!is_module(value)) vm_raise(vm, vm->errors.type, "class or module required");
    return as_class(value);
}

Class *expect_namespace(VM *vm, Value value) {
    if (!is_module(value)) vm_raise(vm, vm->errors.type, "%s is not a class/module", inspect_text(vm, value));
    return as_class(value);
}

void *expect_data(VM *vm, Value value, const DataType *type) {
    if (!is_data(value, type)) raise_wrong_type(vm, value, type->name);
    return as_pointer(value);
}

Value convert_to_integer(VM *vm, Value value) {
    return convert_with(vm, value, is_integer, "Integer", SYM("to_int"), true);
}

int64_t convert_to_int64(VM *vm, Value value) {
    if (value == NIL) vm_raise(vm, vm->errors.type, "no implicit conversion from nil to integer");
    if (is_float(value)) {
        double number = as_float(value);
        if (number >= -0x1p63 && number < 0x1p63) return (int64_t)number;
        if (!isfinite(number)) {
            vm_raise(vm, vm->errors.range, "float %s out of range of integer",
                     isnan(number) ? "NaN"
                     : number < 0  ? "-Inf"
                                   : "Inf");
        }
        vm_raise(vm, vm->errors.range, "float %.10g out of range of integer", number);
    }
    Value integer = convert_to_integer(vm, value);
    if (is_fixnum(integer)) return as_fixnum(integer);
    if (!mpz_fits_slong_p(as_bigint(integer)->number))
        vm_raise(vm, vm->errors.range, "bignum too big to convert into %slong'", open_quote(vm));
    return mpz_get_si(as_bigint(integer)->number);
}

int expect_int(VM *vm, Value value) {
    int64_t number = expect_int64(vm, value);
    if (number >= INT_MIN && number <= INT_MAX) return (int)number;
    vm_raise(vm, vm->errors.range, "integer %ld too %s to convert to %sint'", number, number < 0 ? "small" : "big",
             open_quote(vm));
}

double expect_double(VM *vm, Value value) {
    if (is_fixnum(value)) return (double)as_fixnum(value);
    if (is_float(value)) return as_float(value);
    if (!is_kind_of(vm, value, vm->classes.numeric))
        vm_raise(vm, vm->errors.type, "can't convert %s into Float", conversion_source_name(vm, value));
    return as_float(convert_with(vm, value, is_float, "Float", SYM("to_f"), true));
}

Value splat_to_array(VM *vm, Value value) {
    if (value == NIL && !edition_has(vm, SPLAT_ASKS_NIL_FOR_TO_A)) return object_value(array_new(vm));
    Value array = convert_with(vm, value, is_array, "Array", SYM("to_a"), false);
    return array == NIL ? ARRAY_OF(vm, value) : array;
}

Value convert_to_block(VM *vm, Value value) {
    if (value == NIL) return FALSE;
    if (is_frame_block(value) || (is_symbol(value) && has_builtin_method(vm, value, SYM("to_proc")))) return value;
    Value proc =
        convert_with(vm, value, is_proc, "Proc", SYM("to_proc"), edition_has(vm, BLOCK_ARGUMENT_ERRORS_AS_CONVERSIONS));
    if (proc == NIL) raise_wrong_type(vm, value, "Proc");
    return proc;
}

Value vm_to_s(VM *vm, Value value) {
    Value string = is_string(value) ? value : vm_call(vm, value, SYM("to_s"), NO_ARGS);
    return is_string(string) ? string : object_default_to_s(vm, value);
}

Value vm_inspect(VM *vm, Value value) { return vm_to_s(vm, vm_call(vm, value, SYM("inspect"), NO_ARGS)); }

// Of a copy, because the program could change the String that it has returned.
const char *inspect_text(VM *vm, Value value) {
    return as_string(vm_keep(vm, mark_frozen(string_copy(vm, as_string(vm_inspect(vm, value))))))->bytes;
}

bool vm_equal(VM *vm, Value value, Value other) {
    if (value == other) return true;
    if (both_fixnums(value, other) || (is_symbol(value) && is_symbol(other))) return false;
    return is_truthy(vm_call(vm, value, SYM("=="), ARGS(other)));
}

void take_keywords_named(VM *vm, Args *args, int count, const Symbol *names, Value *values) {
    for (int i = 0; i < count; i++) values[i] = UNDEFINED;
    if (!args->keywords) return;
    args->keywords = false;
    const Hash *keywords = as_hash(args->at[--args->count]);
    Array *unknown = NULL;
    EACH_PAIR (pair, keywords) {
        int i = 0;
        while (i < count && pair->key != symbol_value(names[i])) i++;
        if (i < count) values[i] = pair->value;
        else array_push(vm, unknown ? unknown : (unknown = array_new(vm)), pair->key);
    }
    if (unknown) raise_error(vm, error_new(vm, vm->errors.argument, keywords_message(vm, "unknown", unknown)));
}

Value keywords_message(VM *vm, const char *problem, Array *names) {
    vm_keep(vm, object_value(hide(names)));
    Value message = vm_keep(vm, string_format(vm, "%s keyword%s: ", problem, names->length > 1 ? "s" : ""));
    for (size_t i = 0; i < names->length; i++)
        string_append_format(vm, as_string(message), "%s%s", i > 0 ? ", " : "", inspect_text(vm, names->items[i]));
    return message;
}
