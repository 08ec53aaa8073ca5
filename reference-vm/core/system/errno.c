// SystemCallError and its subclasses, which are made when a program first names or raises one.
#include "core/program/loader.h"
#include "core/system/system.h"

static const struct {
    const char *name;
    int number;
} error_numbers[] = {
    {"NOERROR", 0},
#define ERRNO(name) {#name, name},
#include "core/system/errno.def"
#undef ERRNO
};

// The first name of the number, or NULL.
static const char *errno_name(int64_t number) {
    for (size_t i = 0; i < COUNT_OF(error_numbers); i++) {
        if (error_numbers[i].number == number) return error_numbers[i].name;
    }
    return NULL;
}

// Under IO, for each direction: a module, the subclass of EAGAIN that includes it, and that one's other name.
static const char *const would_block_names[][3] = {
    {"WaitReadable", "EAGAINWaitReadable", "EWOULDBLOCKWaitReadable"},
    {"WaitWritable", "EAGAINWaitWritable", "EWOULDBLOCKWaitWritable"},
};

static Class *errno_class(VM *vm, int64_t number);

static void define_subclasses(VM *vm) {
    if (vm->classes.errno_module) return;
    Class *module = vm->classes.errno_module = define_module(vm, vm->classes.object, "Errno");
    int highest = -1;
    for (size_t i = 0; i < COUNT_OF(error_numbers); i++) {
        const char *name = error_numbers[i].name;
        int number = error_numbers[i].number;
        if (number <= highest) define_constant(vm, module, name, object_value(errno_class(vm, number)));
        else define_constant(vm, define_class(vm, module, name, vm->errors.system_call), "Errno", fixnum_value(number));
        highest = MAXIMUM(highest, number);
    }
    for (size_t i = 0; i < COUNT_OF(would_block_names); i++) {
        Class *error = define_class(vm, vm->classes.io, would_block_names[i][1], errno_class(vm, EAGAIN));
        class_include(vm, error, define_module(vm, vm->classes.io, would_block_names[i][0]));
        define_constant(vm, vm->classes.io, would_block_names[i][2], object_value(error));
    }
}

static Class *errno_class(VM *vm, int64_t number) {
    define_subclasses(vm);
    const char *name = errno_name(number);
    const Constant *constant = name ? constant_own(vm->classes.errno_module, symbol_from_text(name)) : NULL;
    bool is_usable =
        constant && is_class(constant->value) && class_inherits(as_class(constant->value), vm->errors.system_call);
    return is_usable ? as_class(constant->value) : vm->errors.system_call;
}

static Value errno_message(VM *vm, const char *description, const char *where, const char *detail) {
    String *message = as_string(string_from_text(vm, description));
    if (where && detail) string_append_format(vm, message, " @ %s", where);
    if (where || detail) string_append_format(vm, message, " - %s", detail ? detail : where);
    if (string_content(message) != CONTENT_BROKEN) return object_value(message);
    return string_encoded(vm, message->bytes, message->length, ENCODING_BINARY);
}

Value errno_error(VM *vm, int number, const char *where, const char *detail) {
    Value error = error_new(vm, errno_class(vm, number), errno_message(vm, strerror(number), where, detail));
    field_set(vm, error, SYM("errno"), fixnum_value(number));
    return error;
}

void raise_errno(VM *vm, int number, const char *where, const char *detail) {
    raise_error(vm, errno_error(vm, number, where, detail));
}

// SystemCallError.new(detail, number = nil, where = nil), or Errno::NAME.new(detail = nil, where = nil)
static Value system_call_error_initialize(VM *vm, Value self, Args args) {
    Value detail = arg_or(args, 0, NIL);
    Value number;
    Value where;
    if (real_class_of(vm, self) == vm->errors.system_call) {
        if (args.count == 0) raise_arity_error(vm, 0, 1, 3);
        number = arg_or(args, 1, NIL);
        where = arg_or(args, 2, NIL);
        if (args.count == 1 && is_fixnum(detail)) {
            number = detail;
            detail = NIL;
        }
        if (number != NIL && !singleton_class_if_any(self)) {
            Class *klass = errno_class(vm, expect_int(vm, number));
            write_barrier(vm, as_object(self));
            as_object(self)->klass = klass;
        }
    } else {
        if (args.count > 2) raise_arity_error(vm, args.count, 0, 2);
        number = vm_keep(vm, constant_get(vm, real_class_of(vm, self), SYM("Errno")));
        where = arg_or(args, 1, NIL);
    }
    int code = number == NIL ? 0 : expect_int(vm, number);
    const String *detail_text = detail == NIL ? NULL : expect_string(vm, detail);
    const char *where_text = where == NIL || !detail_text ? NULL : as_string(vm_to_s(vm, where))->bytes;
    const char *description = number == NIL ? "unknown error" : strerror(code);
    field_set(vm, self, SYM("message"),
              errno_message(vm, description, where_text, detail_text ? detail_text->bytes : NULL));
    field_set(vm, self, SYM("errno"), number);
    return self;
}

static Value system_call_error_errno(VM *vm, Value self, Args args) { return field_get(vm, self, SYM("errno")); }

// An Errno class also matches any other object that has its number.
static Value system_call_error_matches(VM *vm, Value self, Args args) {
    Value error = args.at[0];
    if (is_kind_of(vm, error, as_class(self))) return TRUE;
    if (as_class(self) == vm->errors.system_call) return FALSE;
    Value number = field_get(vm, error, SYM("errno"));
    if (number == NIL) number = vm_try_call(vm, error, SYM("errno"), NO_ARGS);
    if (number == UNDEFINED) return FALSE;
    vm_keep(vm, number);
    return boolean_value(vm_equal(vm, number, constant_get(vm, as_class(self), SYM("Errno"))));
}

static Value system_call_error_define_subclasses(VM *vm, Value self, Args args) {
    define_subclasses(vm);
    return NIL;
}

static const Builtin system_call_error_builtins[] = {
    {"__define_subclasses", system_call_error_define_subclasses, ARITY(0, 0), SINGLETON},
    {"initialize", system_call_error_initialize, ARITY(0, 3), PRIVATE},
    {"errno", system_call_error_errno, ARITY(0, 0), LEAF},
    {"===", system_call_error_matches, ARITY(1, 1), SINGLETON},
    {0},
};

void errno_init(VM *vm) {
    define_builtins(vm, vm->errors.system_call, system_call_error_builtins);
    autoload_library(vm, vm->classes.object, "Errno", "errno.rb");
    for (size_t i = 0; i < COUNT_OF(would_block_names); i++) {
        for (size_t j = 0; j < COUNT_OF(would_block_names[i]); j++)
            autoload_library(vm, vm->classes.io, would_block_names[i][j], "errno.rb");
    }
}
