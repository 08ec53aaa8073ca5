// Asking about files: File::Stat, and the same questions as File and FileTest put them.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "core/system/stream.h"
#include "core/system/time.h"

typedef struct {
    Data data;
    struct stat status;
    bool is_initialized;
} Stat;

static const DataType stat_type = {"File::Stat", sizeof(Stat), NULL, NULL};

static Value stat_allocate(VM *vm, Class *klass) { return object_value(data_new(vm, klass, &stat_type)); }

static const struct stat *status_of(VM *vm, Value value) {
    const Stat *stat = expect_data(vm, value, &stat_type);
    if (!stat->is_initialized) vm_raise(vm, vm->errors.type, "uninitialized File::Stat");
    return &stat->status;
}

static Value stat_set(Value value, const struct stat *status) {
    Stat *stat = as_pointer(value);
    stat->status = *status;
    stat->is_initialized = true;
    return value;
}

static Value stat_new(VM *vm, const struct stat *status) {
    return stat_set(stat_allocate(vm, vm->streams->stat_class), status);
}

// Looks at a file given as an IO or by name. With a `where` a failure raises.
static bool examine(VM *vm, Value file, int flags, struct stat *status, const char *where) {
    Value io = is_string(file) ? NIL : convert_with(vm, file, is_stream, "IO", SYM("to_io"), false);
    const char *path = io == NIL ? expect_path(vm, file)->bytes : NULL;
    int result = path ? fstatat(AT_FDCWD, path, status, flags) : fstat(open_stream(vm, io)->descriptor, status);
    if (where) check_system_call(vm, result, where, path);
    return result == 0;
}

static Value stat_of_path(VM *vm, Value path, int flags, const char *where) {
    struct stat status;
    examine(vm, object_value(expect_path(vm, path)), flags, &status, where);
    return stat_new(vm, &status);
}

static Value file_stat(VM *vm, Value self, Args args) { return stat_of_path(vm, args.at[0], 0, "rb_file_s_stat"); }
static Value file_lstat(VM *vm, Value self, Args args) {
    return stat_of_path(vm, args.at[0], AT_SYMLINK_NOFOLLOW, "rb_file_s_lstat");
}

// File.__stat(name or IO, the name of the asking function)
static Value file_stat_for(VM *vm, Value self, Args args) {
    struct stat status;
    examine(vm, args.at[0], 0, &status, as_string(args.at[1])->bytes);
    return stat_new(vm, &status);
}

static Value file_birthtime(VM *vm, Value self, Args args) {
    bool is_open = is_stream(args.at[0]);
    const char *path = is_open ? "" : expect_path(vm, args.at[0])->bytes;
    int base = is_open ? open_stream(vm, args.at[0])->descriptor : AT_FDCWD;
    struct statx status;
    check_system_call(vm, statx(base, path, is_open ? AT_EMPTY_PATH : 0, STATX_BTIME, &status), "rb_file_s_birthtime",
                      path);
    if (!(status.stx_mask & STATX_BTIME)) raise_unsupported(vm, "birthtime on this file system");
    return time_from_timespec(vm, (struct timespec){status.stx_btime.tv_sec, status.stx_btime.tv_nsec});
}

static Value stat_initialize(VM *vm, Value self, Args args) {
    return stat_set(self, status_of(vm, stat_of_path(vm, args.at[0], 0, "rb_stat_init")));
}

static Value stat_initialize_copy(VM *vm, Value self, Args args) { return stat_set(self, status_of(vm, args.at[0])); }

static bool is_in_group(gid_t group) { return group == getegid() || group_member(group); }

// `permission` is R_OK, W_OK or X_OK, which are also the bits of each third of a mode.
static Value permits(const struct stat *status, uid_t user, int permission) {
    if (user == 0) return boolean_value(permission != X_OK || S_ISDIR(status->st_mode) || (status->st_mode & 0111));
    int shift = status->st_uid == user ? 6 : is_in_group(status->st_gid) ? 3 : 0;
    return boolean_value(status->st_mode >> shift & permission);
}

static Value permits_all(const struct stat *status, int permission) {
    return status->st_mode & permission ? fixnum_value(status->st_mode & 0777) : NIL;
}

static const char *type_name(mode_t mode) {
    switch (mode & S_IFMT) {
    case S_IFREG: return "file";
    case S_IFDIR: return "directory";
    case S_IFCHR: return "characterSpecial";
    case S_IFBLK: return "blockSpecial";
    case S_IFIFO: return "fifo";
    case S_IFLNK: return "link";
    case S_IFSOCK: return "socket";
    default: return "unknown";
    }
}

// Questions that all three answer from a `status`: the name, the answer, and the answer for a missing file.
#define STATUS_TESTS(TEST)                                                 \
    TEST(file, boolean_value(S_ISREG(status->st_mode)), FALSE)             \
    TEST(directory, boolean_value(S_ISDIR(status->st_mode)), FALSE)        \
    TEST(pipe, boolean_value(S_ISFIFO(status->st_mode)), FALSE)            \
    TEST(socket, boolean_value(S_ISSOCK(status->st_mode)), FALSE)          \
    TEST(blockdev, boolean_value(S_ISBLK(status->st_mode)), FALSE)         \
    TEST(chardev, boolean_value(S_ISCHR(status->st_mode)), FALSE)          \
    TEST(setuid, boolean_value(status->st_mode &S_ISUID), FALSE)           \
    TEST(setgid, boolean_value(status->st_mode &S_ISGID), FALSE)           \
    TEST(sticky, boolean_value(status->st_mode &S_ISVTX), FALSE)           \
    TEST(owned, boolean_value(status->st_uid == geteuid()), FALSE)         \
    TEST(grpowned, boolean_value(is_in_group(status->st_gid)), FALSE)      \
    TEST(zero, boolean_value(status->st_size == 0), FALSE)                 \
    TEST(size, status->st_size ? fixnum_value(status->st_size) : NIL, NIL) \
    TEST(world_readable, permits_all(status, R_OK), NIL)                   \
    TEST(world_writable, permits_all(status, W_OK), NIL)

// Questions that File puts to the system, which also knows of access lists and read-only mounts.
#define ACCESS_TESTS(TEST)           \
    TEST(readable, R_OK, true)       \
    TEST(writable, W_OK, true)       \
    TEST(executable, X_OK, true)     \
    TEST(readable_real, R_OK, false) \
    TEST(writable_real, W_OK, false) \
    TEST(executable_real, X_OK, false)

#define STATUS_READERS(READER)                               \
    READER(dev, integer_from_uint64(vm, status->st_dev))     \
    READER(dev_major, fixnum_value(major(status->st_dev)))   \
    READER(dev_minor, fixnum_value(minor(status->st_dev)))   \
    READER(rdev, integer_from_uint64(vm, status->st_rdev))   \
    READER(rdev_major, fixnum_value(major(status->st_rdev))) \
    READER(rdev_minor, fixnum_value(minor(status->st_rdev))) \
    READER(ino, integer_from_uint64(vm, status->st_ino))     \
    READER(mode, fixnum_value(status->st_mode))              \
    READER(nlink, integer_from_uint64(vm, status->st_nlink)) \
    READER(uid, fixnum_value(status->st_uid))                \
    READER(gid, fixnum_value(status->st_gid))                \
    READER(size, fixnum_value(status->st_size))              \
    READER(blksize, fixnum_value(status->st_blksize))        \
    READER(blocks, fixnum_value(status->st_blocks))          \
    READER(atime, time_from_timespec(vm, status->st_atim))   \
    READER(mtime, time_from_timespec(vm, status->st_mtim))   \
    READER(ctime, time_from_timespec(vm, status->st_ctim))   \
    READER(ftype, string_from_text(vm, type_name(status->st_mode)))

#define DEFINE_READER(name, answer)                           \
    static Value stat_##name(VM *vm, Value self, Args args) { \
        const struct stat *status = status_of(vm, self);      \
        return answer;                                        \
    }

#define DEFINE_STATUS_TEST(name, answer, absent)                               \
    DEFINE_READER(is_##name, answer)                                           \
    static Value file_is_##name(VM *vm, Value self, Args args) {               \
        struct stat status[1];                                                 \
        return examine(vm, args.at[0], 0, status, NULL) ? (answer) : (absent); \
    }

#define DEFINE_ACCESS_TEST(name, permission, is_effective)                                                 \
    DEFINE_READER(is_##name, permits(status, (is_effective) ? geteuid() : getuid(), permission))           \
    static Value file_is_##name(VM *vm, Value self, Args args) {                                           \
        const char *path = expect_path(vm, args.at[0])->bytes;                                             \
        return boolean_value(faccessat(AT_FDCWD, path, permission, (is_effective) ? AT_EACCESS : 0) == 0); \
    }

STATUS_READERS(DEFINE_READER)
STATUS_TESTS(DEFINE_STATUS_TEST)
ACCESS_TESTS(DEFINE_ACCESS_TEST)
DEFINE_READER(is_symlink, boolean_value(S_ISLNK(status->st_mode)))

static Value file_exists(VM *vm, Value self, Args args) {
    struct stat status;
    return boolean_value(examine(vm, args.at[0], 0, &status, NULL));
}

static Value file_is_symlink(VM *vm, Value self, Args args) {
    struct stat status;
    return boolean_value(lstat(expect_path(vm, args.at[0])->bytes, &status) == 0 && S_ISLNK(status.st_mode));
}

static Value file_size(VM *vm, Value self, Args args) {
    struct stat status;
    examine(vm, args.at[0], 0, &status, "rb_file_s_size");
    return fixnum_value(status.st_size);
}

static Value file_is_identical(VM *vm, Value self, Args args) {
    struct stat one;
    struct stat other;
    if (!examine(vm, args.at[0], 0, &one, NULL) || !examine(vm, args.at[1], 0, &other, NULL)) return FALSE;
    return boolean_value(one.st_dev == other.st_dev && one.st_ino == other.st_ino);
}

// clang-format off
#define READER_ROW(name, ...) {#name, stat_##name, ARITY(0, 0)},
#define STAT_TEST_ROW(name, ...) {#name "?", stat_is_##name, ARITY(0, 0)},
#define FILE_TEST_ROW(name, ...) {#name "?", file_is_##name, ARITY(1, 1), MODULE_FUNCTION},

static const Builtin stat_builtins[] = {
    STATUS_READERS(READER_ROW)
    STATUS_TESTS(STAT_TEST_ROW)
    ACCESS_TESTS(STAT_TEST_ROW)
    {"symlink?", stat_is_symlink, ARITY(0, 0)},
    {"initialize", stat_initialize, ARITY(1, 1), PRIVATE},
    {"initialize_copy", stat_initialize_copy, ARITY(1, 1), PRIVATE},
    {0},
};

static const Builtin file_test_builtins[] = {
    STATUS_TESTS(FILE_TEST_ROW)
    ACCESS_TESTS(FILE_TEST_ROW)
    {"exist?", file_exists, ARITY(1, 1), MODULE_FUNCTION},
    {"empty?", file_is_zero, ARITY(1, 1), MODULE_FUNCTION},
    {"symlink?", file_is_symlink, ARITY(1, 1), MODULE_FUNCTION},
    {"size", file_size, ARITY(1, 1), MODULE_FUNCTION},
    {"identical?", file_is_identical, ARITY(2, 2), MODULE_FUNCTION},
    {0},
};
// clang-format on

static const Builtin file_builtins[] = {
    {"stat", file_stat, ARITY(1, 1), SINGLETON},
    {"lstat", file_lstat, ARITY(1, 1), SINGLETON},
    {"birthtime", file_birthtime, ARITY(1, 1), SINGLETON},
    {"__stat", file_stat_for, ARITY(2, 2), SINGLETON},
    {0},
};

void stat_init(VM *vm) {
    Class *file = vm->classes.file;
    Class *stat_class = vm->streams->stat_class = define_class(vm, file, "Stat", vm->classes.object);
    stat_class->allocate = stat_allocate;
    define_builtins(vm, stat_class, stat_builtins);
    define_builtins(vm, file, file_builtins);
    define_builtins(vm, define_module(vm, vm->classes.object, "FileTest"), file_test_builtins);

    // File has only the singleton half of each of FileTest's functions.
    VECTOR_PUSH(class_of(vm, object_value(file))->pending, (PendingBuiltins){file_test_builtins, true});
}
