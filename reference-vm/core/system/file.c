// Changing files: their names, links, owners, permissions, sizes and times.
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/system/path.h"
#include "core/system/stream.h"
#include "core/system/time.h"

static Value with_two_paths(VM *vm, Args args, int (*call)(const char *, const char *), const char *where) {
    const char *from = expect_path(vm, args.at[0])->bytes;
    const char *to = expect_path(vm, args.at[1])->bytes;
    int number = call(from, to) < 0 ? errno : 0;
    if (number)
        raise_errno(vm, number, where,
                    number == EEXIST ? to : as_string(string_format(vm, "(%s, %s)", from, to))->bytes);
    return fixnum_value(0);
}

static Value file_rename(VM *vm, Value self, Args args) { return with_two_paths(vm, args, rename, "rb_file_s_rename"); }
static Value file_link(VM *vm, Value self, Args args) { return with_two_paths(vm, args, link, "rb_file_s_link"); }
static Value file_symlink(VM *vm, Value self, Args args) {
    return with_two_paths(vm, args, symlink, "rb_file_s_symlink");
}

// One change to be made to many files.
typedef struct {
    enum { CHANGE_UNLINK, CHANGE_MODE, CHANGE_OWNER, CHANGE_TIMES } kind;
    int flags; // 0 or AT_SYMLINK_NOFOLLOW
    mode_t mode;
    uid_t owner;
    gid_t group;
    struct timespec times[2];
} Change;

static int change_file(const char *path, const Change *change) {
    switch (change->kind) {
    case CHANGE_UNLINK: return unlink(path);
    case CHANGE_MODE: return fchmodat(AT_FDCWD, path, change->mode, change->flags);
    case CHANGE_OWNER: return fchownat(AT_FDCWD, path, change->owner, change->group, change->flags);
    default: return utimensat(AT_FDCWD, path, change->times, change->flags);
    }
}

// No file changes unless all the names are good.
static Value change_files(VM *vm, Args names, Change change) {
    Array *paths = as_array(vm_keep(vm, object_value(array_new(vm))));
    for (int i = 0; i < names.count; i++) array_push(vm, paths, object_value(expect_path(vm, names.at[i])));
    for (size_t i = 0; i < paths->length; i++) {
        const char *path = as_string(paths->items[i])->bytes;
        check_system_call(vm, change_file(path, &change), "apply2files", path);
    }
    return fixnum_value(names.count);
}

static uid_t expect_id(VM *vm, Value value) { return value == NIL ? (uid_t)-1 : (uid_t)expect_int64(vm, value); }

static Value change_modes(VM *vm, Args args, int flags) {
    return change_files(vm, args_from(args, 1), (Change){CHANGE_MODE, flags, .mode = expect_int(vm, args.at[0])});
}

static Value change_owners(VM *vm, Args args, int flags) {
    Change change = {CHANGE_OWNER, flags, .owner = expect_id(vm, args.at[0])};
    change.group = expect_id(vm, args.at[1]);
    return change_files(vm, args_from(args, 2), change);
}

static Value change_times(VM *vm, Args args, int flags) {
    Change change = {.kind = CHANGE_TIMES, .flags = flags};
    for (int i = 0; i < 2; i++)
        change.times[i] = args.at[i] == NIL ? (struct timespec){0, UTIME_NOW} : expect_timespec(vm, args.at[i]);
    return change_files(vm, args_from(args, 2), change);
}

static Value file_unlink(VM *vm, Value self, Args args) {
    return change_files(vm, args, (Change){.kind = CHANGE_UNLINK});
}
static Value file_chmod(VM *vm, Value self, Args args) { return change_modes(vm, args, 0); }
static Value file_lchmod(VM *vm, Value self, Args args) { return change_modes(vm, args, AT_SYMLINK_NOFOLLOW); }
static Value file_chown(VM *vm, Value self, Args args) { return change_owners(vm, args, 0); }
static Value file_lchown(VM *vm, Value self, Args args) { return change_owners(vm, args, AT_SYMLINK_NOFOLLOW); }
static Value file_utime(VM *vm, Value self, Args args) { return change_times(vm, args, 0); }
static Value file_lutime(VM *vm, Value self, Args args) { return change_times(vm, args, AT_SYMLINK_NOFOLLOW); }

static Value file_truncate(VM *vm, Value self, Args args) {
    const char *path = expect_path(vm, args.at[0])->bytes;
    return fixnum_value(
        check_system_call(vm, truncate(path, expect_int64(vm, args.at[1])), "rb_file_s_truncate", path));
}

static Value file_mkfifo(VM *vm, Value self, Args args) {
    const char *path = expect_path(vm, args.at[0])->bytes;
    int mode = args.count > 1 ? expect_int(vm, args.at[1]) : 0666;
    return fixnum_value(check_system_call(vm, mkfifo(path, mode), "rb_file_s_mkfifo", path));
}

static Value file_readlink(VM *vm, Value self, Args args) {
    const char *path = expect_path(vm, args.at[0])->bytes;
    char target[PATH_MAX];
    return string_new(vm, target, check_system_call(vm, readlink(path, target, sizeof target), "rb_readlink", path));
}

static Value file_realpath(VM *vm, Value self, Args args) {
    const String *path = expect_path(vm, args.at[0]);
    Encoding encoding = path->encoding;
    if (arg_or(args, 1, NIL) != NIL && path->bytes[0] != '/')
        path = as_string(string_format(vm, "%s/%s", expect_path(vm, args.at[1])->bytes, path->bytes));
    char resolved[PATH_MAX];
    if (!realpath(path->bytes, resolved)) raise_errno(vm, errno, "rb_realpath_internal", path->bytes);
    return string_encoded(vm, resolved, strlen(resolved), encoding);
}

static Value file_umask(VM *vm, Value self, Args args) {
    mode_t previous = umask(args.count > 0 ? expect_int(vm, args.at[0]) : 0);
    if (args.count == 0) umask(previous);
    return fixnum_value(previous);
}

static Value succeeded(VM *vm, Value file, int result, const char *where) {
    if (result < 0) raise_stream_error(vm, as_stream(file), where);
    return fixnum_value(0);
}

static Value open_file_chmod(VM *vm, Value self, Args args) {
    int mode = expect_int(vm, args.at[0]);
    return succeeded(vm, self, fchmod(open_stream(vm, self)->descriptor, mode), "rb_file_chmod");
}

static Value open_file_chown(VM *vm, Value self, Args args) {
    uid_t owner = expect_id(vm, args.at[0]);
    gid_t group = expect_id(vm, args.at[1]);
    return succeeded(vm, self, fchown(open_stream(vm, self)->descriptor, owner, group), "rb_file_chown");
}

static Value open_file_truncate(VM *vm, Value self, Args args) {
    int64_t size = expect_int64(vm, args.at[0]);
    Stream *stream = writable_stream(vm, self);
    stream_flush(vm, stream);
    return succeeded(vm, self, ftruncate(stream->descriptor, size), "rb_file_truncate");
}

static const Builtin file_builtins[] = {
    {"rename", file_rename, ARITY(2, 2), SINGLETON},
    {"link", file_link, ARITY(2, 2), SINGLETON},
    {"symlink", file_symlink, ARITY(2, 2), SINGLETON},
    {"unlink", file_unlink, ARITY(0, MANY), SINGLETON},
    {"delete", file_unlink, ARITY(0, MANY), SINGLETON},
    {"chmod", file_chmod, ARITY(1, MANY), SINGLETON},
    {"lchmod", file_lchmod, ARITY(1, MANY), SINGLETON},
    {"chown", file_chown, ARITY(2, MANY), SINGLETON},
    {"lchown", file_lchown, ARITY(2, MANY), SINGLETON},
    {"utime", file_utime, ARITY(2, MANY), SINGLETON},
    {"lutime", file_lutime, ARITY(2, MANY), SINGLETON},
    {"truncate", file_truncate, ARITY(2, 2), SINGLETON},
    {"mkfifo", file_mkfifo, ARITY(1, 2), SINGLETON},
    {"readlink", file_readlink, ARITY(1, 1), SINGLETON},
    {"realpath", file_realpath, ARITY(1, 2), SINGLETON},
    {"umask", file_umask, ARITY(0, 1), SINGLETON},
    {"chmod", open_file_chmod, ARITY(1, 1)},
    {"chown", open_file_chown, ARITY(2, 2)},
    {"truncate", open_file_truncate, ARITY(1, 1)},
    {0},
};

static const NamedNumber file_constants[] = {
    {"RDONLY", O_RDONLY},
    {"WRONLY", O_WRONLY},
    {"RDWR", O_RDWR},
    {"APPEND", O_APPEND},
    {"CREAT", O_CREAT},
    {"EXCL", O_EXCL},
    {"NONBLOCK", O_NONBLOCK},
    {"TRUNC", O_TRUNC},
    {"NOCTTY", O_NOCTTY},
    {"BINARY", 0},
    {"SHARE_DELETE", 0},
    {"SYNC", O_SYNC},
    {"DSYNC", O_DSYNC},
    {"RSYNC", O_RSYNC},
    {"NOFOLLOW", O_NOFOLLOW},
    {"DIRECT", O_DIRECT},
    {"TMPFILE", O_TMPFILE},
    {"NOATIME", O_NOATIME},
    NAMED(LOCK_SH),
    NAMED(LOCK_EX),
    NAMED(LOCK_UN),
    NAMED(LOCK_NB),
    {"FNM_NOESCAPE", MATCH_NOESCAPE},
    {"FNM_PATHNAME", MATCH_PATHNAME},
    {"FNM_DOTMATCH", MATCH_DOTMATCH},
    {"FNM_CASEFOLD", MATCH_CASEFOLD},
    {"FNM_EXTGLOB", MATCH_EXTGLOB},
    {"FNM_SYSCASE", 0},
    {"FNM_SHORTNAME", 0},
    {0},
};

void file_init(VM *vm) {
    Class *file = vm->classes.file;
    define_builtins(vm, file, file_builtins);
    Class *constants = define_module(vm, file, "Constants");
    define_numbers(vm, constants, file_constants);
    define_constant(vm, constants, "NULL", mark_frozen(string_from_text(vm, "/dev/null")));
    class_include(vm, vm->classes.io, constants);

    Value separator = mark_frozen(string_from_text(vm, "/"));
    define_constant(vm, file, "SEPARATOR", separator);
    define_constant(vm, file, "Separator", separator);
    define_constant(vm, file, "ALT_SEPARATOR", NIL);
    define_constant(vm, file, "PATH_SEPARATOR", mark_frozen(string_from_text(vm, ":")));
}
