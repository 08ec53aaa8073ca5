// The constants and globals that tell a program which Ruby runs it, and how it was called.
#include "core/program/identity.h"

#include <sys/prctl.h>

#include "core/core.h"
#include "lifecycle/source.h"

#if defined(__x86_64__)
#define PLATFORM "x86_64-linux"
#elif defined(__aarch64__)
#define PLATFORM "aarch64-linux"
#else
#define PLATFORM "unknown-linux"
#endif

// That of ENGINE_VERSION.
#define RELEASE_DATE "2027-01-02"

Value engine_description(VM *vm) {
    return string_format(vm, ENGINE_NAME " " ENGINE_VERSION " (ruby %s, edition %s) [" PLATFORM "]",
                         edition_ruby_version(vm), edition_name(vm));
}

static Value frozen_ascii(VM *vm, const char *text) { return mark_frozen(string_from_ascii(vm, text)); }

static void define_version_constants(VM *vm) {
    const struct {
        const char *name;
        Value value;
    } rows[] = {
        {"RUBY_ENGINE", frozen_ascii(vm, ENGINE_NAME)},
        {"RUBY_ENGINE_VERSION", frozen_ascii(vm, ENGINE_VERSION)},
        {"RUBY_VERSION", frozen_ascii(vm, edition_ruby_version(vm))},
        {"RUBY_PATCHLEVEL", fixnum_value(0)},
        {"RUBY_PLATFORM", frozen_ascii(vm, PLATFORM)},
        {"RUBY_RELEASE_DATE", frozen_ascii(vm, RELEASE_DATE)},
        {"RUBY_REVISION", frozen_ascii(vm, ENGINE_VERSION)},
        {"RUBY_COPYRIGHT", frozen_ascii(vm, ENGINE_NAME " - Copyright (C) the Rubric project")},
        {"RUBY_DESCRIPTION", mark_frozen(engine_description(vm))},
    };
    Class *ruby = edition_has(vm, RUBY_MODULE) ? define_module(vm, vm->classes.object, "Ruby") : NULL;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        define_constant(vm, vm->classes.object, rows[i].name, rows[i].value);
        if (ruby) define_constant(vm, ruby, rows[i].name + strlen("RUBY_"), rows[i].value);
    }
}

// Linux shows the first 15 bytes as the command's name.
static Value process_setproctitle(VM *vm, Value self, Args args) {
    prctl(PR_SET_NAME, expect_text(vm, args.at[0]));
    return args.at[0];
}

static void set_program_name(VM *vm, Global *global, Symbol name, Value value) {
    global->value = mark_frozen(string_copy(vm, expect_string(vm, value)));
    process_setproctitle(vm, NIL, ARGS(global->value));
}

static Value process_argv0(VM *vm, Value self, Args args) {
    return field_get(vm, object_value(vm->classes.process), SYM("argv0"));
}

static Value process_executable(VM *vm, Value self, Args args) { return real_path_of(vm, "/proc/self/exe"); }

static const Builtin process_builtins[] = {
    {"argv0", process_argv0, ARITY(0, 0), MODULE_FUNCTION, LEAF},
    {"setproctitle", process_setproctitle, ARITY(1, 1), MODULE_FUNCTION},
    {"__executable", process_executable, ARITY(0, 0), SINGLETON},
    {0},
};

void identity_init(VM *vm) {
    define_version_constants(vm);
    vm->classes.process = define_module(vm, vm->classes.object, "Process");
    define_builtins(vm, vm->classes.process, process_builtins);

    Value arguments = object_value(array_new(vm));
    define_constant(vm, vm->classes.object, "ARGV", arguments);
    define_global(vm, "$*", arguments, NULL, global_refuse_write);
    define_global(vm, "$0", NIL, NULL, set_program_name);
    global_alias(vm, SYM("$PROGRAM_NAME"), SYM("$0"));

    // The options that would set these are not built.
    define_global(vm, "$-a", FALSE, NULL, global_refuse_write);
    define_global(vm, "$-l", FALSE, NULL, global_refuse_write);
    define_global(vm, "$-p", FALSE, NULL, global_refuse_write);
    define_global(vm, "$-i", NIL, NULL, NULL);
}
