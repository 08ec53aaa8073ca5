#include "core/text/encoding.h"

#include <strings.h>

#include "core/text/text.h"

enum { WIDE = 1, DUMMY = 2, MOST_NAMES = 4 };

// The first four rows are in the order of the enum.
static const struct {
    const char *names[MOST_NAMES + 1];
    int traits;
} rows[] = {
    {{"UTF-8", "CP65001"}, 0},
    {{"US-ASCII", "ASCII", "ANSI_X3.4-1968", "646"}, 0},
    {{"ASCII-8BIT", "BINARY"}, 0},
    {{"ISO-8859-1", "ISO8859-1"}, 0},
    {{"UTF-16BE", "UCS-2BE"}, WIDE},
    {{"UTF-16LE"}, WIDE},
    {{"UTF-32BE", "UCS-4BE"}, WIDE},
    {{"UTF-32LE", "UCS-4LE"}, WIDE},
    {{"UTF-16"}, WIDE | DUMMY},
    {{"UTF-32"}, WIDE | DUMMY},
    {{"UTF-7"}, WIDE | DUMMY},
    {{"UTF8-MAC", "UTF-8-MAC"}, 0},
    {{"EUC-JP", "eucJP"}, 0},
    {{"EUC-KR"}, 0},
    {{"Shift_JIS"}, 0},
    {{"Windows-31J", "CP932", "SJIS"}, 0},
    {{"ISO-2022-JP"}, WIDE | DUMMY},
    {{"Big5"}, 0},
    {{"GBK"}, 0},
    {{"GB18030"}, 0},
    {{"IBM437", "CP437"}, 0},
    {{"IBM866", "CP866"}, 0},
    {{"KOI8-R"}, 0},
    {{"ISO-8859-2"}, 0},
    {{"ISO-8859-5"}, 0},
    {{"ISO-8859-9"}, 0},
    {{"ISO-8859-15"}, 0},
    {{"Windows-1250", "CP1250"}, 0},
    {{"Windows-1251", "CP1251"}, 0},
    {{"Windows-1252", "CP1252"}, 0},
};

typedef struct {
    Data data;
    size_t row;
} EncodingObject;

static const DataType encoding_type = {.name = "Encoding", .size = sizeof(EncodingObject)};

struct Encodings {
    Value objects[COUNT_OF(rows)];
    Encoding external;
    Value internal;
};

static size_t row_of(Value encoding) { return ((EncodingObject *)as_pointer(encoding))->row; }

Value encoding_value(VM *vm, Encoding encoding) { return vm->text->encodings->objects[encoding]; }
const char *encoding_name(Encoding encoding) { return rows[encoding].names[0]; }
Encoding default_external_encoding(const VM *vm) { return vm->text->encodings->external; }
Value default_internal_encoding(const VM *vm) { return vm->text->encodings->internal; }

const char *encoding_label(const VM *vm, Encoding encoding) {
    return encoding == ENCODING_BINARY && edition_has(vm, BINARY_IS_NAMED_BINARY) ? "BINARY (ASCII-8BIT)"
                                                                                  : encoding_name(encoding);
}

Value find_encoding(VM *vm, Value value) {
    if (is_data(value, &encoding_type)) return value;
    const String *string = expect_string(vm, value);
    const char *wanted = string->bytes;
    if (strlen(wanted) != string->length) vm_raise(vm, vm->errors.argument, "invalid encoding name (NUL byte)");
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        for (const char *const *name = rows[row].names; *name; name++) {
            if (strcasecmp(*name, wanted) == 0) return vm->text->encodings->objects[row];
        }
    }
    if (strcasecmp(wanted, "locale") == 0) return encoding_value(vm, ENCODING_UTF_8);
    if (strcasecmp(wanted, "external") == 0 || strcasecmp(wanted, "filesystem") == 0)
        return encoding_value(vm, default_external_encoding(vm));
    return strcasecmp(wanted, "internal") == 0 ? default_internal_encoding(vm) : NIL;
}

// Returns nil for "internal" while there is no such encoding.
static Value expect_encoding_object(VM *vm, Value value) {
    if (is_data(value, &encoding_type)) return value;
    String *name = expect_string(vm, value);
    Value encoding = find_encoding(vm, object_value(name));
    if (encoding == NIL && strcasecmp(name->bytes, "internal") != 0)
        vm_raise(vm, vm->errors.argument, "unknown encoding name - %s", name->bytes);
    return encoding;
}

Encoding expect_encoding(VM *vm, Value value) {
    Value encoding = expect_encoding_object(vm, value);
    size_t row = encoding == NIL ? ENCODING_BINARY : row_of(encoding);
    if (row > ENCODING_ISO_8859_1)
        raise_unsupported(vm, as_string(string_format(vm, "the encoding %s", rows[row].names[0]))->bytes);
    return row;
}

Class *encoding_error(VM *vm, const char *name) {
    return expect_module(vm, constant_get(vm, vm->classes.encoding, symbol_from_text(name)));
}

void raise_incompatible_encodings(VM *vm, Encoding first, Encoding second) {
    vm_raise(vm, encoding_error(vm, "CompatibilityError"), "incompatible character encodings: %s and %s",
             encoding_label(vm, first), encoding_label(vm, second));
}

void raise_invalid_bytes(VM *vm, Encoding encoding) {
    vm_raise(vm, vm->errors.argument, "invalid byte sequence in %s", encoding_name(encoding));
}

static Value name_value(VM *vm, const char *name) {
    return string_intern(vm, as_string(string_encoded(vm, name, strlen(name), ENCODING_US_ASCII)));
}

static Value encoding_to_s(VM *vm, Value self, Args args) { return name_value(vm, rows[row_of(self)].names[0]); }

static Value encoding_inspect(VM *vm, Value self, Args args) {
    size_t row = row_of(self);
    Value text =
        string_format(vm, "#<Encoding:%s%s>", encoding_label(vm, row), rows[row].traits & DUMMY ? " (dummy)" : "");
    as_string(text)->encoding = ENCODING_US_ASCII;
    return text;
}

static Value encoding_names(VM *vm, Value self, Args args) {
    static const char *const roles[] = {"locale", "external", "filesystem", "internal"};
    Array *names = array_new(vm);
    for (const char *const *name = rows[row_of(self)].names; *name; name++)
        array_push(vm, names, name_value(vm, *name));
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        Value role = name_value(vm, roles[i]);
        if (find_encoding(vm, role) == self) array_push(vm, names, role);
    }
    return object_value(names);
}

static Value encoding_is_dummy(VM *vm, Value self, Args args) {
    return boolean_value(rows[row_of(self)].traits & DUMMY);
}

static Value encoding_is_ascii_compatible(VM *vm, Value self, Args args) {
    return boolean_value(!(rows[row_of(self)].traits & WIDE));
}

static Value encoding_list(VM *vm, Value self, Args args) {
    return array_from(vm, vm->text->encodings->objects, COUNT_OF(rows));
}

static Value encoding_find(VM *vm, Value self, Args args) { return expect_encoding_object(vm, args.at[0]); }

static Value encoding_default_external(VM *vm, Value self, Args args) {
    return encoding_value(vm, default_external_encoding(vm));
}

static Value encoding_set_default_external(VM *vm, Value self, Args args) {
    vm_warn_verbose(vm, "setting Encoding.default_external");
    if (args.at[0] == NIL) vm_raise(vm, vm->errors.argument, "default external can not be nil");
    vm->text->encodings->external = expect_encoding(vm, args.at[0]);
    return args.at[0];
}

static Value encoding_default_internal(VM *vm, Value self, Args args) { return default_internal_encoding(vm); }

static Value encoding_set_default_internal(VM *vm, Value self, Args args) {
    vm_warn_verbose(vm, "setting Encoding.default_internal");
    vm->text->encodings->internal = args.at[0] == NIL ? NIL : encoding_value(vm, expect_encoding(vm, args.at[0]));
    return args.at[0];
}

static const Builtin encoding_builtins[] = {
    {"name", encoding_to_s, ARITY(0, 0), LEAF},
    {"to_s", encoding_to_s, ARITY(0, 0), LEAF},
    {"inspect", encoding_inspect, ARITY(0, 0), LEAF},
    {"names", encoding_names, ARITY(0, 0)},
    {"dummy?", encoding_is_dummy, ARITY(0, 0), LEAF},
    {"ascii_compatible?", encoding_is_ascii_compatible, ARITY(0, 0), LEAF},
    {"clone", UNDEFINE},
    {"new", SINGLETON, UNDEFINE},
    {"list", encoding_list, ARITY(0, 0), SINGLETON, LEAF},
    {"find", encoding_find, ARITY(1, 1), SINGLETON},
    {"default_external", encoding_default_external, ARITY(0, 0), SINGLETON, LEAF},
    {"default_external=", encoding_set_default_external, ARITY(1, 1), SINGLETON},
    {"default_internal", encoding_default_internal, ARITY(0, 0), SINGLETON, LEAF},
    {"default_internal=", encoding_set_default_internal, ARITY(1, 1), SINGLETON},
    {0},
};

static Value syntax_encoding(VM *vm, Value self, Args args) { return encoding_value(vm, as_fixnum(args.at[0])); }

static const Builtin syntax_builtins[] = {
    {"__encoding", syntax_encoding, ARITY(1, 1), LEAF},
    {0},
};

// "Shift_JIS" gives Shift_JIS and SHIFT_JIS, and "eucJP" gives EucJP and EUCJP.
static void define_constants(VM *vm, const char *name, Value encoding) {
    char mixed[24] = {0}, capitals[24] = {0};
    if (is_ascii_digit(name[0])) return;
    for (size_t i = 0; name[i]; i++) {
        capitals[i] = (char)(is_ascii_lower(name[i]) ? name[i] ^ 0x20 : is_ascii_alphanumeric(name[i]) ? name[i] : '_');
        mixed[i] = (char)(i > 0 && is_ascii_lower(name[i]) ? name[i] : capitals[i]);
    }
    define_constant(vm, vm->classes.encoding, capitals, encoding);
    if (strcmp(mixed, capitals) != 0) define_constant(vm, vm->classes.encoding, mixed, encoding);
}

static void visit_encodings(VM *vm, Visitor *visitor) {
    visit_values(visitor, vm->text->encodings->objects, COUNT_OF(rows));
}

static void free_encodings(VM *vm) { free(vm->text->encodings); }

void encoding_init(VM *vm) {
    struct Encodings *encodings = vm->text->encodings = memory_zeroed(1, sizeof(struct Encodings));
    encodings->internal = NIL;
    vm_add_subsystem(vm, (Subsystem){.visit_roots = visit_encodings, .destroy = free_encodings});

    Class *klass = vm->classes.encoding = define_class(vm, vm->classes.object, "Encoding", vm->classes.object);
    klass->allocate = NULL;
    define_builtins(vm, klass, encoding_builtins);
    define_builtins(vm, class_of(vm, vm->core), syntax_builtins);
    define_class(vm, klass, "CompatibilityError", vm->errors.encoding);
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        EncodingObject *object = data_new(vm, klass, &encoding_type);
        object->row = row;
        object->data.instance.object.flags |= OBJECT_FROZEN | OBJECT_SHAREABLE;
        encodings->objects[row] = object_value(object);
        for (const char *const *name = rows[row].names; *name; name++)
            define_constants(vm, *name, object_value(object));
    }
}
