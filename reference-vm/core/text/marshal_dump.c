// Marshal.dump.
#include <math.h>
#include <stdio.h>

#include "core/collection/collection.h"
#include "core/collection/range.h"
#include "core/number/numbers.h"
#include "core/text/marshal.h"
#include "core/text/regexp.h"
#include "scheduler/isolation.h"

typedef struct {
    VM *vm;
    String *bytes;
    Hash *symbols, *objects; // the number of each
    Array *pairs;            // a stack of names and values still to write, which no callback can change
    int64_t depth_left;      // negative for no limit
} Writer;

static void write_value(Writer *writer, Value value);
static void write_symbol(Writer *writer, Symbol symbol);

static void write_byte(Writer *writer, int byte) { string_append_byte(writer->vm, writer->bytes, (char)byte); }

// A small number takes one byte. Any other takes one for its sign and length, and then its own from the lowest.
static void write_number(Writer *writer, int64_t number) {
    if (number > -124 && number < 123) {
        write_byte(writer, (int)(number == 0 ? 0 : number > 0 ? number + 5 : number - 5));
        return;
    }
    int count = 1;
    while (number >> 8 * count != number >> 63) count++;
    write_byte(writer, number < 0 ? -count : count);
    for (int i = 0; i < count; i++) write_byte(writer, (uint8_t)(number >> 8 * i));
}

static void write_tagged(Writer *writer, char letter, int64_t number) {
    write_byte(writer, letter);
    write_number(writer, number);
}

static void write_text(Writer *writer, const char *bytes, size_t length) {
    write_number(writer, (int64_t)length);
    string_append(writer->vm, writer->bytes, bytes, length);
}

// Returns false, having written nothing, if the value has no number yet.
static bool write_link(Writer *writer, char letter, Hash *numbers, Value value) {
    Value number = hash_get(writer->vm, numbers, value);
    if (number != UNDEFINED) write_tagged(writer, letter, as_fixnum(number));
    return number != UNDEFINED;
}

static void give_number(Writer *writer, Hash *numbers, Value value) {
    hash_set(writer->vm, numbers, value, fixnum_value(numbers->count));
}

static void add_pair(Writer *writer, Value name, Value value) {
    array_push(writer->vm, writer->pairs, name);
    array_push(writer->vm, writer->pairs, value);
}

static void add_note(Writer *writer, Symbol name, Value value) { add_pair(writer, symbol_value(name), value); }

static void add_variables(Writer *writer, Value object) {
    if (!fields_of(writer->vm, object)) return;
    const Array *names = as_array(instance_variable_names(writer->vm, object));
    for (size_t i = 0; i < names->length; i++)
        add_pair(writer, names->items[i], instance_variable_get(writer->vm, object, as_symbol(names->items[i])));
}

// The name of an encoding counts as one String, which is filed under the Symbol of that name.
static void write_encoding(Writer *writer, Encoding encoding) {
    if (encoding == ENCODING_UTF_8 || encoding == ENCODING_US_ASCII) {
        write_symbol(writer, SYM("E"));
        write_byte(writer, encoding == ENCODING_UTF_8 ? 'T' : 'F');
        return;
    }
    write_symbol(writer, SYM("encoding"));
    const char *name = encoding_name(encoding);
    if (write_link(writer, '@', writer->objects, symbol_value(symbol_from_text(name)))) return;
    give_number(writer, writer->objects, symbol_value(symbol_from_text(name)));
    write_byte(writer, '"');
    write_text(writer, name, strlen(name));
}

// Pairs to write: one for the encoding unless that is binary, and those on the stack from `first` on.
typedef struct {
    Encoding encoding;
    size_t first;
} Pairs;

static Pairs begin_pairs(const Writer *writer, Encoding encoding) { return (Pairs){encoding, writer->pairs->length}; }

static int64_t count_pairs(const Writer *writer, Pairs pairs) {
    return (int64_t)(writer->pairs->length - pairs.first) / 2 + (pairs.encoding != ENCODING_BINARY);
}

static void write_pairs(Writer *writer, Pairs pairs) {
    write_number(writer, count_pairs(writer, pairs));
    if (pairs.encoding != ENCODING_BINARY) write_encoding(writer, pairs.encoding);
    for (size_t i = pairs.first; i < writer->pairs->length; i++) write_value(writer, writer->pairs->items[i]);
    array_resize(writer->vm, writer->pairs, pairs.first);
}

static void announce_notes(Writer *writer, Pairs notes) {
    if (count_pairs(writer, notes) > 0) write_byte(writer, 'I');
}

static void write_notes(Writer *writer, Pairs notes) {
    if (count_pairs(writer, notes) > 0) write_pairs(writer, notes);
}

static void write_name(Writer *writer, char letter, Symbol symbol) {
    const SymbolName *name = symbol_name(symbol);
    Pairs notes = begin_pairs(writer, name->encoding == ENCODING_US_ASCII ? ENCODING_BINARY : name->encoding);
    announce_notes(writer, notes);
    write_byte(writer, letter);
    write_text(writer, name->text, name->length);
    write_notes(writer, notes);
}

static void write_symbol(Writer *writer, Symbol symbol) {
    if (write_link(writer, ';', writer->symbols, symbol_value(symbol))) return;
    give_number(writer, writer->symbols, symbol_value(symbol));
    write_name(writer, ':', symbol);
}

static Symbol path_of(VM *vm, Class *module) {
    if (module->kind == KIND_SINGLETON) vm_raise(vm, vm->errors.type, "singleton class can't be dumped");
    if (module->name == NIL || as_string(module->name)->bytes[0] == '#') {
        vm_raise(vm, vm->errors.type, "can't dump anonymous %s %s", module->kind == KIND_CLASS ? "class" : "module",
                 class_text(vm, module));
    }
    Symbol path = string_to_symbol(as_string(module->name));
    if (marshal_constant(vm, path) != object_value(module))
        vm_raise(vm, vm->errors.type, "%s can't be referred to", symbol_text(path));
    return path;
}

static void write_module_symbol(Writer *writer, char letter, Class *module) {
    write_byte(writer, letter);
    write_symbol(writer, path_of(writer->vm, module));
}

static void write_extensions(Writer *writer, Value object) {
    VM *vm = writer->vm;
    Class *singleton = singleton_class_if_any(object);
    if (!singleton) return;
    if (class_methods(vm, singleton)->count > 0 ||
        as_array(instance_variable_names(vm, object_value(singleton)))->length > 0)
        vm_raise(vm, vm->errors.type, "singleton can't be dumped");
    for (size_t i = 0; i < singleton->chain.count; i++) {
        if (singleton->chain.items[i] != singleton) write_module_symbol(writer, 'e', singleton->chain.items[i]);
    }
}

// Writes what comes before the contents of a `plain` object, or of one of a subclass. Its variables join the notes.
static void write_preamble(Writer *writer, Value object, const Class *plain, Pairs notes) {
    add_variables(writer, object);
    announce_notes(writer, notes);
    write_extensions(writer, object);
    Class *klass = real_class_of(writer->vm, object);
    if (klass != plain) write_module_symbol(writer, 'C', klass);
}

static void write_big_integer(Writer *writer, Value integer) {
    String *bytes = writer->bytes;
    size_t words = (bit_count(integer) + 15) / 16;
    write_byte(writer, 'l');
    write_tagged(writer, integer_sign(integer) < 0 ? '-' : '+', (int64_t)words);
    string_append_repeated(writer->vm, bytes, 0, 2 * words);
    mpz_export(bytes->bytes + bytes->length - 2 * words, NULL, -1, 1, 0, 0, VIEW(integer));
}

// The shortest digits, without the zeros that Float#to_s would add.
static char *spell_magnitude(VM *vm, char *at, double magnitude) {
    if (!isfinite(magnitude) || magnitude == 0)
        return stpcpy(at, isnan(magnitude) ? "nan" : magnitude == 0 ? "0" : "inf");
    Digits digits = shortest_digits(vm, magnitude);
    bool has_exponent = digits.point < -3 || digits.point > digits.count;
    int point = has_exponent ? 1 : digits.point;
    if (point <= 0) at = mempcpy(at, "0.000", 2 - point);
    for (int i = 0; i < digits.count; i++) {
        if (i == point && i > 0) *at++ = '.';
        *at++ = digits.text[i];
    }
    return has_exponent ? at + snprintf(at, sizeof "e-324", "e%d", digits.point - 1) : at;
}

static void write_float(Writer *writer, double number) {
    char text[32] = "-";
    const char *end = spell_magnitude(writer->vm, text + (signbit(number) && !isnan(number)), fabs(number));
    write_byte(writer, 'f');
    write_text(writer, text, end - text);
}

static void write_string(Writer *writer, String *string) {
    Pairs notes = begin_pairs(writer, string->encoding);
    write_preamble(writer, object_value(string), writer->vm->classes.string, notes);
    write_byte(writer, '"');
    write_text(writer, string->bytes, string->length);
    write_notes(writer, notes);
}

static void write_regexp(Writer *writer, Value regexp) {
    const Pattern *pattern = pattern_of(writer->vm, regexp);
    Pairs notes = begin_pairs(writer, pattern->source->encoding);
    write_preamble(writer, regexp, writer->vm->classes.regexp, notes);
    write_byte(writer, '/');
    write_text(writer, pattern->source->bytes, pattern->source->length);
    write_byte(writer, pattern->options);
    write_notes(writer, notes);
}

static void write_array(Writer *writer, Array *array) {
    VM *vm = writer->vm;
    Pairs notes = begin_pairs(writer, ENCODING_BINARY);
    write_preamble(writer, object_value(array), vm->classes.array, notes);
    size_t length = array->length;
    write_tagged(writer, '[', (int64_t)length);
    for (size_t i = 0; i < length; i++) {
        write_value(writer, array->items[i]);
        if (array->length != length) vm_raise(vm, vm->errors.runtime, "array modified during dump");
    }
    write_notes(writer, notes);
}

static void write_hash(Writer *writer, Hash *hash) {
    VM *vm = writer->vm;
    if (hash->has_default_proc) vm_raise(vm, vm->errors.type, "can't dump hash with default proc");
    Value fallback = vm_keep(vm, hash->fallback);
    Pairs notes = begin_pairs(writer, ENCODING_BINARY);
    if (hash->is_ruby2_keywords) add_note(writer, SYM("K"), TRUE);
    write_preamble(writer, object_value(hash), vm->classes.hash, notes);
    if (hash->by_identity) write_module_symbol(writer, 'C', vm->classes.hash);
    write_byte(writer, fallback == NIL ? '{' : '}');
    Pairs contents = begin_pairs(writer, ENCODING_BINARY);
    EACH_PAIR (pair, hash) add_pair(writer, pair->key, pair->value);
    write_pairs(writer, contents);
    if (fallback != NIL) write_value(writer, fallback);
    write_notes(writer, notes);
}

static void write_struct(Writer *writer, Value record) {
    Class *klass = real_class_of(writer->vm, record);
    Pairs notes = begin_pairs(writer, ENCODING_BINARY);
    write_preamble(writer, record, klass, notes);
    write_module_symbol(writer, 'S', klass);
    Pairs contents = begin_pairs(writer, ENCODING_BINARY);
    const Array *members = members_of(writer->vm, klass);
    for (size_t i = 0; i < members->length; i++)
        add_pair(writer, members->items[i], instance_fields(as_instance(record))[i]);
    write_pairs(writer, contents);
    write_notes(writer, notes);
}

// What an object holds besides its instance variables.
static void add_state(Writer *writer, Value object) {
    VM *vm = writer->vm;
    if (is_range(object)) {
        add_note(writer, SYM("excl"), boolean_value(as_range(object)->excludes_end));
        add_note(writer, SYM("begin"), as_range(object)->begin);
        add_note(writer, SYM("end"), as_range(object)->end);
    } else if (set_table(object)) {
        add_note(writer, SYM("@hash"), object_value(hash_copy(vm, set_table(object))));
    } else if (is_kind_of(vm, object, vm->errors.exception)) {
        add_note(writer, SYM("mesg"), field_get(vm, object, SYM("message")));
        add_note(writer, SYM("bt"), vm_call(vm, object, SYM("backtrace"), NO_ARGS));
        const Symbol details[] = EXCEPTION_DETAILS;
        for (size_t i = 0; i < COUNT_OF(details); i++) {
            if (field_get(vm, object, details[i]) != NIL)
                add_note(writer, details[i], field_get(vm, object, details[i]));
        }
    } else if (is_kind_of(vm, object, vm->classes.io)) {
        vm_raise(vm, vm->errors.type, "instance of IO needed");
    } else if (is_data(object, &match_type)) {
        vm_raise(vm, vm->errors.type, "can't dump MatchData");
    } else if (!has_type(object, TYPE_INSTANCE)) {
        vm_raise(vm, vm->errors.type, "no _dump_data is defined for class %s",
                 class_text(vm, real_class_of(vm, object)));
    }
}

static void write_instance(Writer *writer, Value object) {
    Pairs state = begin_pairs(writer, ENCODING_BINARY);
    add_state(writer, object);
    add_variables(writer, object);
    write_extensions(writer, object);
    write_module_symbol(writer, 'o', real_class_of(writer->vm, object));
    write_pairs(writer, state);
}

static void write_replacement(Writer *writer, Value object) {
    VM *vm = writer->vm;
    Value replacement = vm_keep(vm, vm_call(vm, object, SYM("marshal_dump"), NO_ARGS));
    write_module_symbol(writer, 'U', real_class_of(vm, object));
    write_value(writer, replacement);
}

// A builtin `_dump` can hide a Hash of further notes in the String's field `extras`.
static void write_custom(Writer *writer, Value object) {
    VM *vm = writer->vm;
    Value text = vm_keep(vm, vm_call(vm, object, SYM("_dump"), ARGS(fixnum_value(MAXIMUM(writer->depth_left, -1)))));
    if (!is_string(text)) vm_raise(vm, vm->errors.type, "_dump() must return string");
    Pairs notes = begin_pairs(writer, as_string(text)->encoding);
    add_variables(writer, text);
    Value extras = field_get(vm, text, SYM("extras"));
    if (is_hash(extras)) {
        EACH_PAIR (pair, as_hash(extras)) add_pair(writer, pair->key, pair->value);
    }
    announce_notes(writer, notes);
    write_module_symbol(writer, 'u', real_class_of(vm, object));
    write_text(writer, as_string(text)->bytes, as_string(text)->length);
    write_notes(writer, notes);
}

static void write_object(Writer *writer, Value object) {
    VM *vm = writer->vm;
    bool has_replacement = !is_real(object) && vm_responds_to(vm, object, SYM("marshal_dump"), true);
    if (!has_replacement && !is_real(object) && vm_responds_to(vm, object, SYM("_dump"), true)) {
        write_custom(writer, object);
        give_number(writer, writer->objects, object); // after its notes, since it cannot be made before they are read
        return;
    }
    give_number(writer, writer->objects, object);
    if (has_replacement) write_replacement(writer, object);
    else if (is_string(object)) write_string(writer, as_string(object));
    else if (is_array(object)) write_array(writer, as_array(object));
    else if (is_hash(object)) write_hash(writer, as_hash(object));
    else if (is_float(object)) write_float(writer, as_float(object));
    else if (is_integer(object)) write_big_integer(writer, object);
    else if (is_module(object)) write_name(writer, is_class(object) ? 'c' : 'm', path_of(vm, as_class(object)));
    else if (is_regexp(object)) write_regexp(writer, object);
    else if (is_record(vm, real_class_of(vm, object))) write_struct(writer, object);
    else write_instance(writer, object);
}

static void write_value(Writer *writer, Value value) {
    VM *vm = writer->vm;
    if (writer->depth_left == 0) vm_raise(vm, vm->errors.argument, "exceed depth limit");
    if (is_fixnum(value) && as_fixnum(value) >> 30 == as_fixnum(value) >> 63) {
        write_tagged(writer, 'i', as_fixnum(value));
    } else if (is_symbol(value)) {
        write_symbol(writer, as_symbol(value));
    } else if (value == NIL || value == TRUE || value == FALSE) {
        write_byte(writer, value == NIL ? '0' : value == TRUE ? 'T' : 'F');
    } else if (!write_link(writer, '@', writer->objects, value)) {
        check_c_stack(vm);
        size_t kept = vm_kept(vm);
        writer->depth_left--;
        write_object(writer, vm_keep(vm, value));
        writer->depth_left++;
        vm_release(vm, kept);
    }
}

static Hash *numbering_new(VM *vm) {
    Hash *numbers = keep_hidden(vm, hash_with_capacity(vm, 8));
    numbers->by_identity = true;
    return numbers;
}

// Marshal.dump(object, io = none, depth limit = none), where the limit can also come second
Value marshal_dump(VM *vm, Value self, Args args) {
    bool has_limit = args.count == 3 || (args.count == 2 && is_integer(args.at[1]));
    bool has_output = args.count - has_limit == 2;
    int64_t limit = has_limit && args.at[args.count - 1] != NIL ? expect_int(vm, args.at[args.count - 1]) : -1;
    if (has_output) {
        if (!vm_responds_to(vm, args.at[1], SYM("write"), false))
            vm_raise(vm, vm->errors.type, "instance of IO needed");
        vm_try_call(vm, args.at[1], SYM("binmode"), NO_ARGS);
    }
    Writer writer = {.vm = vm,
                     .bytes = keep_hidden(vm, string_with_capacity(vm, 64)),
                     .symbols = numbering_new(vm),
                     .objects = numbering_new(vm),
                     .pairs = keep_hidden(vm, array_with_capacity(vm, 16)),
                     .depth_left = limit};
    write_byte(&writer, MARSHAL_MAJOR_VERSION);
    write_byte(&writer, MARSHAL_MINOR_VERSION);
    write_value(&writer, args.at[0]);
    writer.bytes->encoding = ENCODING_BINARY;
    Value bytes = string_share(vm, writer.bytes, 0);
    if (has_output) vm_call(vm, args.at[1], SYM("write"), ARGS(bytes));
    return has_output ? args.at[1] : bytes;
}
