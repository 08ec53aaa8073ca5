// The environment variables. lib/env.rb builds ENV on these methods.
#include <time.h>
#include <unistd.h>

#include "core/program/loader.h"
#include "core/system/system.h"

static Value process_getenv(VM *vm, Value self, Args args) {
    const String *name = expect_string(vm, args.at[0]);
    if (strlen(name->bytes) < name->length)
        vm_raise(vm, vm->errors.argument, "bad environment variable name: contains null byte");
    const char *value = getenv(name->bytes);
    return value ? system_text(vm, value) : NIL;
}

// __setenv(name, value or nil), for Strings
static Value process_setenv(VM *vm, Value self, Args args) {
    const char *name = expect_text(vm, args.at[0]);
    if (args.at[1] == NIL) unsetenv(name);
    else if (setenv(name, expect_text(vm, args.at[1]), true) < 0)
        raise_errno(vm, EINVAL, as_string(string_format(vm, "setenv(%s)", name))->bytes, NULL);
    if (strcmp(name, "TZ") == 0) tzset();
    return NIL;
}

static Value process_environment(VM *vm, Value self, Args args) {
    Hash *variables = hash_new(vm);
    for (char **entry = environ; entry && *entry; entry++) {
        const char *equals = strchr(*entry, '=');
        if (!equals) continue;
        String *name = as_string(system_text(vm, *entry));
        string_set_length(name, equals - *entry);
        hash_set(vm, variables, mark_frozen(object_value(name)), system_text(vm, equals + 1));
    }
    return object_value(variables);
}

static const Builtin environment_builtins[] = {
    {"__getenv", process_getenv, ARITY(1, 1), SINGLETON},
    {"__setenv", process_setenv, ARITY(2, 2), SINGLETON},
    {"__environment", process_environment, ARITY(0, 0), SINGLETON},
    {0},
};

void environment_init(VM *vm) {
    define_builtins(vm, vm->classes.process, environment_builtins);
    autoload_library(vm, vm->classes.object, "ENV", "env.rb");
}
