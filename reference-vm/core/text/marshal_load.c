// Marshal.load, and the module itself.
#include <math.h>

#include "core/collection/collection.h"
#include "core/collection/range.h"
#include "core/number/numbers.h"
#include "core/text/marshal.h"
#include "scheduler/isolation.h"

typedef struct {
    VM *vm;
    const String *bytes; // frozen; NULL when they come from `source`
    size_t position;
    Value source;
    Value callback; // or nil
    bool freezes;
    Array *symbols, *objects; // by their numbers
    Hash *finished;           // the objects that have been through finish(); NULL if that has nothing to do
} Reader;

// What the letters before a value have said about it.
typedef struct {
    bool has_notes;
    bool by_identity;
    Class *subclass; // or NULL
} Preamble;

static Value read_value(Reader *reader);
static Hash *read_notes(Reader *reader, Value object);

static NORETURN void refuse(const Reader *reader, const char *why) {
    vm_raise(reader->vm, reader->vm->errors.argument, "%s", why);
}

static uint8_t read_byte(Reader *reader) {
    VM *vm = reader->vm;
    if (reader->bytes) {
        if (reader->position == reader->bytes->length) refuse(reader, "marshal data too short");
        return reader->bytes->bytes[reader->position++];
    }
    Value byte = vm_call(vm, reader->source, SYM("getbyte"), NO_ARGS);
    if (byte == NIL) vm_raise(vm, vm->errors.eof, "end of file reached");
    return expect_int(vm, byte);
}

static int64_t read_number(Reader *reader) {
    int first = (read_byte(reader) ^ 0x80) - 0x80;
    if (abs(first) > 4) return first > 0 ? first - 5 : first + 5;
    int64_t number = first < 0 ? -((int64_t)1 << -8 * first) : 0;
    for (int i = 0; i < abs(first); i++) number += (int64_t)read_byte(reader) << 8 * i;
    return number;
}

// Gives a new binary String, which is kept.
static String *read_bytes(Reader *reader, int64_t count) {
    VM *vm = reader->vm;
    const String *from = reader->bytes;
    size_t start = reader->position;
    if (from) {
        reader->position += count;
    } else if (count > 0) {
        Value text = vm_call(vm, reader->source, SYM("read"), ARGS(fixnum_value(count)));
        if (text != NIL) from = expect_string(vm, text);
    }
    if ((size_t)count > (from ? from->length - start : 0)) refuse(reader, "marshal data too short");
    return as_string(vm_keep(vm, string_encoded(vm, from ? from->bytes + start : "", count, ENCODING_BINARY)));
}

static String *read_text(Reader *reader) { return read_bytes(reader, read_number(reader)); }

static Value give_number(Reader *reader, Value object) {
    array_push(reader->vm, reader->objects, object);
    return object;
}

static Value read_object_link(Reader *reader) {
    size_t number = read_number(reader);
    if (number >= reader->objects->length) refuse(reader, "dump format error (unlinked)");
    return array_at(reader->objects, (int64_t)number);
}

static Value read_symbol_link(Reader *reader) {
    int64_t number = read_number(reader);
    if (number < 0 || array_at(reader->symbols, number) == NIL) refuse(reader, "bad symbol");
    return array_at(reader->symbols, number);
}

static Value read_new_symbol(Reader *reader, bool has_notes) {
    VM *vm = reader->vm;
    size_t number = reader->symbols->length;
    array_push(vm, reader->symbols, NIL);
    String *name = read_text(reader);
    if (has_notes) read_notes(reader, object_value(name));
    Value symbol = string_to_valid_symbol(vm, name);
    array_store(vm, reader->symbols, number, symbol);
    return symbol;
}

static Symbol read_symbol(Reader *reader) {
    uint8_t letter = read_byte(reader);
    bool has_notes = letter == 'I';
    if (has_notes) letter = read_byte(reader);
    if (letter == ';') return as_symbol(read_symbol_link(reader));
    if (letter != ':') vm_raise(reader->vm, reader->vm->errors.argument, "dump format error for symbol(0x%x)", letter);
    return as_symbol(read_new_symbol(reader, has_notes));
}

// Applies the instance variables and a String's encoding. Returns the other notes, which are kept, or NULL.
static Hash *read_notes(Reader *reader, Value object) {
    VM *vm = reader->vm;
    Hash *others = NULL;
    check_c_stack(vm);
    for (int64_t left = read_number(reader); left > 0; left--) {
        Symbol name = read_symbol(reader);
        Value value = read_value(reader);
        if (symbol_text(name)[0] == '@') {
            check_frozen(vm, object);
            instance_variable_set(vm, object, name, value);
        } else if (is_string(object) && (name == SYM("E") || name == SYM("encoding"))) {
            Encoding encoding = name != SYM("E")   ? expect_encoding(vm, vm_keep(vm, value))
                                : is_truthy(value) ? ENCODING_UTF_8
                                                   : ENCODING_US_ASCII;
            modifiable(vm, object)->encoding = encoding;
            string_changed(as_string(object));
        } else {
            if (!others) others = keep_hidden(vm, hash_new(vm));
            hash_set(vm, others, symbol_value(name), value);
        }
    }
    return others;
}

static Value note_named(VM *vm, Hash *notes, Symbol name) {
    Value value = notes ? hash_get(vm, notes, symbol_value(name)) : UNDEFINED;
    return value == UNDEFINED ? NIL : value;
}

Value marshal_constant(VM *vm, Symbol path) {
    const SymbolName *whole = symbol_name(path);
    Value found = object_value(vm->classes.object);
    for (const char *name = whole->text, *end = whole->text + whole->length; name <= end;) {
        const char *stop = memmem(name, end - name, "::", 2);
        if (!stop) stop = end;
        Symbol part = symbol_intern_encoded(
            name, stop - name, whole->encoding == ENCODING_BINARY ? ENCODING_UTF_8 : whole->encoding, true);
        const Constant *constant =
            is_module(found) ? constant_find(vm, as_class(found), part, FIND_ONLY_OWN).constant : NULL;
        if (!constant) vm_raise(vm, vm->errors.argument, "undefined class/module %s", whole->text);
        found = vm_keep(vm, constant->value);
        name = stop + strlen("::");
    }
    return found;
}

static Class *module_at(VM *vm, Symbol path, bool wants_class) {
    Value found = marshal_constant(vm, path);
    if (!is_module(found) || is_class(found) != wants_class)
        vm_raise(vm, vm->errors.argument, "%s does not refer to %s", symbol_text(path),
                 wants_class ? "class" : "module");
    return as_class(found);
}

static Class *read_class(Reader *reader) { return module_at(reader->vm, read_symbol(reader), true); }

// The old letter `M` stands for either kind.
static Value read_module(Reader *reader, uint8_t letter, Preamble preamble) {
    VM *vm = reader->vm;
    String *name = read_text(reader);
    if (preamble.has_notes) read_notes(reader, object_value(name));
    Symbol path = string_to_symbol(name);
    return give_number(reader,
                       letter == 'M' ? marshal_constant(vm, path) : object_value(module_at(vm, path, letter == 'c')));
}

// Runs the method as `klass` has it, whatever the receiver's own class says.
static void call_as(VM *vm, Class *klass, Value receiver, Symbol name, Args args) {
    Method *method = method_lookup(vm, klass, name).method;
    if (method) vm_call_method(vm, receiver, method, args);
}

static Value allocate(Reader *reader, Class *plain, Preamble preamble) {
    if (preamble.subclass && !class_inherits(preamble.subclass, plain))
        refuse(reader, "dump format error (user class)");
    return give_number(reader, allocate_instance(reader->vm, preamble.subclass ? preamble.subclass : plain));
}

static Value read_big_integer(Reader *reader) {
    VM *vm = reader->vm;
    bool is_negative = read_byte(reader) == '-';
    const String *bytes = read_bytes(reader, 2 * read_number(reader));
    check_integer_size(vm, bytes->length / sizeof(mp_limb_t));
    mpz_import(RESULT(vm), bytes->length, -1, 1, 0, 0, bytes->bytes);
    if (is_negative) mpz_neg(RESULT(vm), RESULT(vm));
    return give_number(reader, take_result(vm));
}

static Value read_float(Reader *reader) {
    const String *text = read_text(reader);
    double number = strcmp(text->bytes, "nan") == 0    ? NAN
                    : strcmp(text->bytes, "inf") == 0  ? HUGE_VAL
                    : strcmp(text->bytes, "-inf") == 0 ? -HUGE_VAL
                                                       : string_to_double(text);
    return give_number(reader, float_value(reader->vm, number));
}

static Value read_string(Reader *reader, Preamble preamble) {
    String *text = read_text(reader);
    Value string = preamble.subclass ? allocate(reader, reader->vm->classes.string, preamble)
                                     : give_number(reader, object_value(text));
    string_assign(reader->vm, as_string(string), text);
    if (preamble.has_notes) read_notes(reader, string);
    return string;
}

static Value read_regexp(Reader *reader, Preamble preamble) {
    VM *vm = reader->vm;
    Value regexp = allocate(reader, vm->classes.regexp, preamble);
    Value source = object_value(read_text(reader));
    Value options = fixnum_value(read_byte(reader));
    if (preamble.has_notes) read_notes(reader, source);
    fields_copy(vm, regexp, source);
    call_as(vm, vm->classes.regexp, regexp, SYM("initialize"), ARGS(source, options));
    return regexp;
}

static Value read_array(Reader *reader, Preamble preamble) {
    Value array = allocate(reader, reader->vm->classes.array, preamble);
    for (int64_t left = read_number(reader); left > 0; left--)
        array_push(reader->vm, as_array(array), read_value(reader));
    if (preamble.has_notes) read_notes(reader, array);
    return array;
}

static Value read_hash(Reader *reader, bool has_default, Preamble preamble) {
    VM *vm = reader->vm;
    Hash *hash = as_hash(allocate(reader, vm->classes.hash, preamble));
    hash->by_identity = preamble.by_identity;
    size_t kept = vm_kept(vm);
    for (int64_t left = read_number(reader); left > 0; left--) {
        Value key = vm_keep(vm, read_value(reader));
        hash_set(vm, hash, key, vm_keep(vm, read_value(reader)));
        vm_release(vm, kept);
    }
    if (has_default) call_as(vm, vm->classes.hash, object_value(hash), SYM("default="), ARGS(read_value(reader)));
    if (preamble.has_notes)
        hash->is_ruby2_keywords = is_truthy(note_named(vm, read_notes(reader, object_value(hash)), SYM("K")));
    return object_value(hash);
}

static Value read_struct(Reader *reader, Preamble preamble) {
    VM *vm = reader->vm;
    Class *klass = read_class(reader);
    if (!is_record(vm, klass)) vm_raise(vm, vm->errors.type, "class %s not a struct", class_text(vm, klass));
    Value record = give_number(reader, allocate_instance(vm, klass));
    const Array *members = members_of(vm, klass);
    if (read_number(reader) != (int64_t)members->length)
        vm_raise(vm, vm->errors.type, "struct %s not compatible (struct size differs)", class_text(vm, klass));
    for (size_t i = 0; i < members->length; i++) {
        Symbol given = read_symbol(reader), wanted = as_symbol(members->items[i]);
        if (given != wanted) {
            vm_raise(vm, vm->errors.type, "struct %s not compatible (:%s for :%s)", class_text(vm, klass),
                     symbol_text(given), symbol_text(wanted));
        }
        Value value = read_value(reader);
        write_barrier(vm, as_object(record));
        instance_fields(as_instance(record))[i] = value;
    }
    if (preamble.has_notes) read_notes(reader, record);
    return class_inherits(klass, vm->classes.data) ? object_freeze(record) : record;
}

static void restore_set(Reader *reader, Value set) {
    VM *vm = reader->vm;
    Value members = field_remove(vm, set, SYM("@hash"));
    if (!is_hash(members)) refuse(reader, "dump format error");
    Hash *table = set_table(set);
    hash_replace(vm, table, as_hash(members));
    EACH_PAIR (pair, table) pair->value = TRUE;
}

static void restore_exception(VM *vm, Value error, Hash *state) {
    field_set(vm, error, SYM("message"), note_named(vm, state, SYM("mesg")));
    const Symbol details[] = EXCEPTION_DETAILS;
    for (size_t i = 0; i < COUNT_OF(details); i++) {
        Value detail = note_named(vm, state, details[i]);
        bool is_fit = details[i] != SYM("cause")
                          ? detail != NIL
                          : is_kind_of(vm, detail, vm->errors.exception) && !error_is_among_causes(vm, error, detail);
        if (is_fit) field_set(vm, error, details[i], detail);
    }
    call_as(vm, vm->errors.exception, error, SYM("set_backtrace"), ARGS(note_named(vm, state, SYM("bt"))));
}

static Value read_instance(Reader *reader) {
    VM *vm = reader->vm;
    Value object = give_number(reader, allocate_instance(vm, read_class(reader)));
    if (!has_type(object, TYPE_INSTANCE) && !is_range(object) && !set_table(object))
        refuse(reader, "dump format error");
    Hash *state = read_notes(reader, object);
    if (is_range(object)) {
        call_as(vm, vm->classes.range, object, SYM("initialize"),
                ARGS(note_named(vm, state, SYM("begin")), note_named(vm, state, SYM("end")),
                     note_named(vm, state, SYM("excl"))));
    } else if (set_table(object)) {
        restore_set(reader, object);
    } else if (is_kind_of(vm, object, vm->errors.exception)) {
        restore_exception(vm, object, state);
    }
    return object;
}

// Its number comes before those of its parts, though it can only be made after them.
static Value read_two_part_number(Reader *reader, Symbol maker, const char *kind) {
    VM *vm = reader->vm;
    size_t number = reader->objects->length;
    give_number(reader, NIL);
    Value parts = read_value(reader);
    if (!is_array(parts) || as_array(parts)->length != 2)
        vm_raise(vm, vm->errors.argument, "marshaled %s must have an array whose length is 2", kind);
    Value made = vm_call(vm, object_value(vm->classes.kernel), maker,
                         ARGS(as_array(parts)->items[0], as_array(parts)->items[1]));
    array_store(vm, reader->objects, number, made);
    return made;
}

static Value read_replaced(Reader *reader) {
    VM *vm = reader->vm;
    Class *klass = read_class(reader);
    if (klass == vm->numbers->rational) return read_two_part_number(reader, SYM("Rational"), "rational");
    if (klass == vm->numbers->complex) return read_two_part_number(reader, SYM("Complex"), "complex");
    Value object = give_number(reader, allocate_instance(vm, klass));
    if (!vm_responds_to(vm, object, SYM("marshal_load"), true))
        vm_raise(vm, vm->errors.type, "instance of %s needs to have method 'marshal_load'", class_text(vm, klass));
    vm_call(vm, object, SYM("marshal_load"), ARGS(read_value(reader)));
    return object;
}

// A builtin `_load` finds the notes that are no instance variables in the String's field `extras`.
static Value read_custom(Reader *reader, Preamble preamble) {
    VM *vm = reader->vm;
    Class *klass = read_class(reader);
    if (!vm_responds_to(vm, object_value(klass), SYM("_load"), true))
        vm_raise(vm, vm->errors.type, "class %s needs to have method '_load'", class_text(vm, klass));
    Value text = object_value(read_text(reader));
    const Hash *extras = preamble.has_notes ? read_notes(reader, text) : NULL;
    if (extras) field_set(vm, text, SYM("extras"), object_value(extras));
    Symbol loader = klass == vm->classes.encoding ? SYM("find") : SYM("_load");
    return give_number(reader, vm_call(vm, object_value(klass), loader, ARGS(text)));
}

static Value read_contents(Reader *reader, uint8_t letter, Preamble preamble) {
    VM *vm = reader->vm;
    check_c_stack(vm);
    switch (letter) {
    case '0': return NIL;
    case 'T': return TRUE;
    case 'F': return FALSE;
    case 'i': return fixnum_value(read_number(reader));
    case ':': return read_new_symbol(reader, preamble.has_notes);
    case ';': return read_symbol_link(reader);
    case '@': return read_object_link(reader);
    case 'l': return read_big_integer(reader);
    case 'f': return read_float(reader);
    case '"': return read_string(reader, preamble);
    case '/': return read_regexp(reader, preamble);
    case '[': return read_array(reader, preamble);
    case '{':
    case '}': return read_hash(reader, letter == '}', preamble);
    case 'c':
    case 'm':
    case 'M': return read_module(reader, letter, preamble);
    case 'S': return read_struct(reader, preamble);
    case 'o': return read_instance(reader);
    case 'U': return read_replaced(reader);
    case 'u': return read_custom(reader, preamble);
    case 'd': raise_unsupported(vm, "loading the data of a C extension");
    case 'I': preamble.has_notes = true; return read_contents(reader, read_byte(reader), preamble);
    case 'C': {
        Class *klass = read_class(reader);
        preamble.by_identity = klass == vm->classes.hash;
        if (!preamble.subclass) preamble.subclass = klass;
        return read_contents(reader, read_byte(reader), preamble);
    }
    case 'e': {
        Value module = object_value(module_at(vm, read_symbol(reader), false));
        Value object = vm_keep(vm, read_contents(reader, read_byte(reader), preamble));
        call_as(vm, vm->classes.kernel, object, SYM("extend"), ARGS(module));
        return object;
    }
    default: vm_raise(vm, vm->errors.argument, "dump format error(0x%x)", letter);
    }
}

// Freezes the object and shows it to the callback. `number` is the one that it has, if it is new.
static Value finish(Reader *reader, Value object, size_t number) {
    VM *vm = reader->vm;
    if (reader->freezes && !is_module(object)) object_freeze(object);
    if (reader->freezes && is_plain_string(vm, object) && !fields_of(vm, object)) {
        bool is_new = array_at(reader->objects, (int64_t)number) == object;
        object = string_intern(vm, as_string(object));
        if (is_new) array_store(vm, reader->objects, number, object);
    }
    hash_set(vm, reader->finished, object, TRUE);
    return reader->callback == NIL ? object : vm_call(vm, reader->callback, SYM("call"), ARGS(object));
}

static Value read_value(Reader *reader) {
    VM *vm = reader->vm;
    size_t kept = vm_kept(vm), number = reader->objects->length;
    uint8_t letter = read_byte(reader);
    Value object = read_contents(reader, letter, (Preamble){0});
    vm_release(vm, kept);
    if (!reader->finished || letter == ';' || (letter == '@' && !hash_find(vm, reader->finished, object)))
        return object;
    return finish(reader, object, number);
}

// Marshal.load(String or IO, callback = nil, freeze: false)
static Value marshal_load(VM *vm, Value self, Args args) {
    Value freezes;
    take_keywords_named(vm, &args, 1, (Symbol[]){SYM("freeze")}, &freezes);
    if (args.count < 1 || args.count > 2) raise_arity_error(vm, args.count, 1, 2);
    Reader reader = {.vm = vm,
                     .source = args.at[0],
                     .callback = arg_or(args, 1, NIL),
                     .freezes = freezes != UNDEFINED && is_truthy(freezes),
                     .symbols = keep_hidden(vm, array_with_capacity(vm, 8)),
                     .objects = keep_hidden(vm, array_with_capacity(vm, 8))};
    Value text = try_string(vm, reader.source);
    if (text != NIL) {
        reader.bytes = as_string(vm_keep(vm, object_value(string_snapshot(vm, as_string(text)))));
    } else if (vm_responds_to(vm, reader.source, SYM("getbyte"), false) &&
               vm_responds_to(vm, reader.source, SYM("read"), false)) {
        vm_try_call(vm, reader.source, SYM("binmode"), NO_ARGS);
    } else {
        vm_raise(vm, vm->errors.type, "instance of IO needed");
    }
    if (reader.freezes || reader.callback != NIL) {
        reader.finished = keep_hidden(vm, hash_new(vm));
        reader.finished->by_identity = true;
    }
    int major = read_byte(&reader), minor = read_byte(&reader);
    if (major != MARSHAL_MAJOR_VERSION || minor > MARSHAL_MINOR_VERSION) {
        vm_raise(vm, vm->errors.type,
                 "incompatible marshal file format (can't be read)\n\tformat version 4.8 required; %d.%d given", major,
                 minor);
    }
    return read_value(&reader);
}

static const Builtin marshal_builtins[] = {
    {"dump", marshal_dump, ARITY(1, 3), MODULE_FUNCTION},
    {"load", marshal_load, ARITY(0, MANY), SINGLETON},
    {"restore", marshal_load, ARITY(0, MANY), SINGLETON},
    {0},
};

void marshal_init(VM *vm) {
    Class *marshal = define_module(vm, vm->classes.object, "Marshal");
    define_constant(vm, marshal, "MAJOR_VERSION", fixnum_value(MARSHAL_MAJOR_VERSION));
    define_constant(vm, marshal, "MINOR_VERSION", fixnum_value(MARSHAL_MINOR_VERSION));
    define_builtins(vm, marshal, marshal_builtins);
}
