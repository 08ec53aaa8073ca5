// Directories, open and by name. Globbing is in prelude/dir.rb.
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/system/path.h"
#include "core/system/stream.h"

typedef struct {
    Data data;
    DIR *handle; // NULL once closed
} Directory;

static void release_directory(VM *vm, void *object) {
    Directory *directory = object;
    if (directory->handle) closedir(directory->handle);
    directory->handle = NULL;
}

static const DataType directory_type = {"Dir", sizeof(Directory), NULL, release_directory};

static Value dir_allocate(VM *vm, Class *klass) { return object_value(data_new(vm, klass, &directory_type)); }

static DIR *handle_of(VM *vm, Value self) {
    const Directory *directory = as_pointer(self);
    if (!directory->handle) vm_raise(vm, vm->errors.io, "closed directory");
    return directory->handle;
}

// __open(path or descriptor)
static Value dir_open(VM *vm, Value self, Args args) {
    const char *path = is_fixnum(args.at[0]) ? NULL : expect_path(vm, args.at[0])->bytes;
    Directory *directory = as_pointer(self);
    release_directory(vm, directory);
    for (int attempts = 0; !(directory->handle = path ? opendir(path) : fdopendir(expect_int(vm, args.at[0])));) {
        if (!reclaim_descriptors(vm, &attempts)) raise_errno(vm, errno, path ? "dir_initialize" : "fdopendir", path);
    }
    return self;
}

static Value dir_close(VM *vm, Value self, Args args) {
    Directory *directory = as_pointer(self);
    DIR *handle = directory->handle;
    directory->handle = NULL;
    if (handle) check_system_call(vm, closedir(handle), "closedir", NULL);
    return NIL;
}

static Value dir_read(VM *vm, Value self, Args args) {
    const struct dirent *entry = readdir(handle_of(vm, self));
    return entry ? system_text(vm, entry->d_name) : NIL;
}

static Value dir_fileno(VM *vm, Value self, Args args) { return fixnum_value(dirfd(handle_of(vm, self))); }
static Value dir_tell(VM *vm, Value self, Args args) { return integer_from_int64(vm, telldir(handle_of(vm, self))); }

static Value dir_seek(VM *vm, Value self, Args args) {
    int64_t position = expect_int64(vm, args.at[0]);
    seekdir(handle_of(vm, self), position);
    return self;
}

static Value dir_rewind(VM *vm, Value self, Args args) {
    rewinddir(handle_of(vm, self));
    return self;
}

// Dir.__list(path) -> { name => whether it is a directory and no link }, empty if it cannot be read
static Value dir_list(VM *vm, Value self, Args args) {
    const String *path = expect_path(vm, args.at[0]);
    Directory *directory = as_pointer(dir_allocate(vm, vm->classes.dir));
    Hash *entries = hash_new(vm);
    directory->handle = opendir(path->bytes);
    for (const struct dirent *entry; directory->handle && (entry = readdir(directory->handle));) {
        struct stat status = {.st_mode = DTTOIF(entry->d_type)};
        if (entry->d_type == DT_UNKNOWN) fstatat(dirfd(directory->handle), entry->d_name, &status, AT_SYMLINK_NOFOLLOW);
        Value name = string_encoded(vm, entry->d_name, strlen(entry->d_name), path->encoding);
        hash_set(vm, entries, mark_frozen(name), boolean_value(S_ISDIR(status.st_mode)));
    }
    release_directory(vm, directory);
    return object_value(entries);
}

static Value dir_pwd(VM *vm, Value self, Args args) { return working_directory(vm); }

static Value dir_home(VM *vm, Value self, Args args) {
    return system_text(vm, home_directory(vm, arg_or(args, 0, NIL) == NIL ? "" : expect_text(vm, args.at[0])));
}

// Dir.__enter(path or descriptor)
static Value dir_enter(VM *vm, Value self, Args args) {
    if (is_fixnum(args.at[0]))
        return fixnum_value(check_system_call(vm, fchdir(expect_int(vm, args.at[0])), "fchdir", NULL));
    const char *path = expect_path(vm, args.at[0])->bytes;
    return fixnum_value(check_system_call(vm, chdir(path), "dir_chdir0", path));
}

static Value dir_mkdir(VM *vm, Value self, Args args) {
    const char *path = expect_path(vm, args.at[0])->bytes;
    int mode = args.count > 1 ? expect_int(vm, args.at[1]) : 0777;
    return fixnum_value(check_system_call(vm, mkdir(path, mode), "dir_s_mkdir", path));
}

static Value dir_rmdir(VM *vm, Value self, Args args) {
    const char *path = expect_path(vm, args.at[0])->bytes;
    return fixnum_value(check_system_call(vm, rmdir(path), "dir_s_rmdir", path));
}

static const Builtin dir_builtins[] = {
    {"pwd", dir_pwd, ARITY(0, 0), SINGLETON},
    {"getwd", dir_pwd, ARITY(0, 0), SINGLETON},
    {"home", dir_home, ARITY(0, 1), SINGLETON},
    {"mkdir", dir_mkdir, ARITY(1, 2), SINGLETON},
    {"rmdir", dir_rmdir, ARITY(1, 1), SINGLETON},
    {"delete", dir_rmdir, ARITY(1, 1), SINGLETON},
    {"unlink", dir_rmdir, ARITY(1, 1), SINGLETON},
    {"close", dir_close, ARITY(0, 0)},
    {"fileno", dir_fileno, ARITY(0, 0)},
    {"tell", dir_tell, ARITY(0, 0)},
    {"pos", dir_tell, ARITY(0, 0)},
    {"seek", dir_seek, ARITY(1, 1)},
    {"rewind", dir_rewind, ARITY(0, 0)},
    {"__list", dir_list, ARITY(1, 1), SINGLETON},
    {"__enter", dir_enter, ARITY(1, 1), SINGLETON},
    {"__open", dir_open, ARITY(1, 1)},
    {"__read", dir_read, ARITY(0, 0)},
    {0},
};

void dir_init(VM *vm) {
    vm->classes.dir = define_class(vm, vm->classes.object, "Dir", vm->classes.object);
    vm->classes.dir->allocate = dir_allocate;
    define_builtins(vm, vm->classes.dir, dir_builtins);
}
