// File names as text: taking them apart, joining them and expanding them.
#include <pwd.h>
#include <unistd.h>

#include "core/program/loader.h"
#include "core/system/path.h"
#include "core/text/encoding.h"

static Value path_text(VM *vm, Value value) {
    if (is_string(value)) return value;
    Value path = vm_try_call(vm, value, SYM("to_path"), NO_ARGS);
    return object_value(expect_string(vm, path == UNDEFINED ? value : vm_keep(vm, path)));
}

String *expect_path(VM *vm, Value value) {
    const String *path = as_string(path_text(vm, value));
    if (memchr(path->bytes, 0, path->length)) vm_raise(vm, vm->errors.argument, "path name contains null byte");
    return keep_hidden(vm, as_string(string_copy(vm, path)));
}

Value system_text(VM *vm, const char *text) {
    return string_encoded(vm, text, strlen(text), default_external_encoding(vm));
}

static Value part_of(VM *vm, const String *path, size_t start, size_t end) {
    return string_encoded(vm, path->bytes + start, end - start, path->encoding);
}

// Both step backward from `end`, no further than `floor`.
static size_t before_slashes(const char *bytes, size_t floor, size_t end) {
    while (end > floor && bytes[end - 1] == '/') end--;
    return end;
}

static size_t before_name(const char *bytes, size_t floor, size_t end) {
    while (end > floor && bytes[end - 1] != '/') end--;
    return end;
}

// Where the extension of a name starts, or `end`. Leading dots start none.
static size_t extension_start(const char *bytes, size_t start, size_t end) {
    while (start < end && bytes[start] == '.') start++;
    const char *dot = memrchr(bytes + start, '.', end - start);
    return dot ? (size_t)(dot - bytes) : end;
}

static Value file_basename(VM *vm, Value self, Args args) {
    const String *path = expect_path(vm, args.at[0]);
    const char *suffix = args.count > 1 ? expect_text(vm, args.at[1]) : "";
    size_t end = before_slashes(path->bytes, 0, path->length);
    if (end == 0) return part_of(vm, path, 0, path->length > 0);
    size_t start = before_name(path->bytes, 0, end);
    size_t length = strlen(suffix);
    if (strcmp(suffix, ".*") == 0) end = extension_start(path->bytes, start, end);
    else if (length < end - start && memcmp(path->bytes + end - length, suffix, length) == 0) end -= length;
    return part_of(vm, path, start, end);
}

static Value file_extname(VM *vm, Value self, Args args) {
    const String *path = expect_path(vm, args.at[0]);
    size_t end = before_slashes(path->bytes, 0, path->length);
    return part_of(vm, path, extension_start(path->bytes, before_name(path->bytes, 0, end), end), end);
}

static Value file_dirname(VM *vm, Value self, Args args) {
    int levels = args.count > 1 ? expect_int(vm, args.at[1]) : 1;
    if (levels < 0) vm_raise(vm, vm->errors.argument, "negative level: %d", levels);
    const String *path = expect_path(vm, args.at[0]);
    const char *bytes = path->bytes;
    size_t root = strspn(bytes, "/");
    size_t end = path->length;
    for (; levels > 0 && end > root; levels--)
        end = before_slashes(bytes, root, before_name(bytes, root, before_slashes(bytes, root, end)));
    return end == 0 ? string_encoded(vm, ".", 1, path->encoding) : part_of(vm, path, root > 0 ? root - 1 : 0, end);
}

static Value join_array(VM *vm, Value array, Value unused) {
    String *joined = NULL;
    for (size_t i = 0; i < as_array(array)->length; i++) {
        Value item = vm_keep(vm, as_array(array)->items[i]);
        item = is_array(item) ? guard_recursion(vm, SYM("join"), item, vm->core, join_array) : path_text(vm, item);
        if (item == UNDEFINED) vm_raise(vm, vm->errors.argument, "recursive array");
        String *part = as_string(item);
        expect_text(vm, item);
        if (!joined) {
            joined = as_string(vm_keep(vm, string_copy(vm, part)));
            continue;
        }
        size_t end = before_slashes(joined->bytes, 0, joined->length);
        if (part->bytes[0] == '/') string_set_length(joined, end);
        else if (end == joined->length) string_append(vm, joined, "/", 1);
        string_concat(vm, joined, part);
    }
    return joined ? object_value(joined) : string_new(vm, "", 0);
}

static Value file_join(VM *vm, Value self, Args args) {
    return join_array(vm, vm_keep(vm, array_from(vm, args.at, args.count)), NIL);
}

Value working_directory(VM *vm) {
    char *directory = getcwd(NULL, 0);
    if (!directory) raise_errno(vm, errno, "getcwd", NULL);
    Value path = system_text(vm, directory);
    free(directory);
    return path;
}

const char *home_directory(VM *vm, const char *user) {
    if (!*user && getenv("HOME")) return getenv("HOME");
    const struct passwd *entry = *user ? getpwnam(user) : getpwuid(getuid());
    if (entry) return entry->pw_dir;
    if (*user) vm_raise(vm, vm->errors.argument, "user %s doesn't exist", user);
    vm_raise(vm, vm->errors.argument, "couldn't find HOME for uid '%u'", getuid());
}

// Follows the steps of `relative` from the absolute path.
static void follow_steps(VM *vm, String *path, const char *relative) {
    size_t root = strspn(path->bytes, "/");
    for (size_t length; *relative; relative += length + (relative[length] == '/')) {
        length = strcspn(relative, "/");
        if (length == 2 && strncmp(relative, "..", 2) == 0) {
            string_set_length(path, before_slashes(path->bytes, root, before_name(path->bytes, root, path->length)));
        } else if (length > 1 || (length == 1 && *relative != '.')) {
            if (path->length > root) string_append(vm, path, "/", 1);
            string_append(vm, path, relative, length);
        }
    }
}

Value absolute_path(VM *vm, const char *folder, const char *path) {
    if (*path == '/') folder = "";
    else if (!folder) folder = as_string(working_directory(vm))->bytes;
    String *result = string_with_capacity(vm, strlen(folder) + strlen(path) + 2);
    string_append(vm, result, "/", 1);
    follow_steps(vm, result, folder);
    follow_steps(vm, result, path);
    return object_value(result);
}

static String *expand(VM *vm, Value name, Value base, bool expands_home) {
    String *given = expect_path(vm, name);
    const char *rest = given->bytes;
    String *path;
    if (*rest == '~' && expands_home) {
        size_t length = strcspn(rest, "/");
        const char *home = home_directory(vm, as_string(part_of(vm, given, 1, length))->bytes);
        if (*home != '/') vm_raise(vm, vm->errors.argument, "non-absolute home");
        path = as_string(absolute_path(vm, NULL, home));
        rest += length;
    } else if (*rest == '/') {
        path = as_string(part_of(vm, given, 0, strspn(rest, "/")));
    } else {
        path = base == NIL ? as_string(working_directory(vm)) : expand(vm, base, NIL, expands_home);
    }
    if (string_is_ascii(path) || !string_is_ascii(given)) path->encoding = given->encoding;
    follow_steps(vm, path, rest);
    return path;
}

static Value file_expand_path(VM *vm, Value self, Args args) {
    return object_value(expand(vm, args.at[0], arg_or(args, 1, NIL), true));
}

static Value file_absolute_path(VM *vm, Value self, Args args) {
    return object_value(expand(vm, args.at[0], arg_or(args, 1, NIL), false));
}

static const Builtin file_builtins[] = {
    {"basename", file_basename, ARITY(1, 2), SINGLETON},
    {"extname", file_extname, ARITY(1, 1), SINGLETON},
    {"dirname", file_dirname, ARITY(1, 2), SINGLETON},
    {"join", file_join, ARITY(0, MANY), SINGLETON},
    {"expand_path", file_expand_path, ARITY(1, 2), SINGLETON},
    {"absolute_path", file_absolute_path, ARITY(1, 2), SINGLETON},
    {0},
};

void path_init(VM *vm) {
    define_builtins(vm, vm->classes.file, file_builtins);
    autoload_library(vm, vm->classes.object, "Pathname", "pathname_core.rb");
}
