#include "lifecycle/source.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

#include "object/instance.h"
#include "object/string.h"

// init.source-is-read-whole
Value read_source(VM *vm, const char *path) {
    enum { FIRST_READ = 4096 };
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (descriptor < 0) return NIL;
    String *text = string_with_capacity(vm, FIRST_READ);
    ssize_t count;
    do {
        if (text->capacity == text->length) string_reserve(vm, text, text->length * 2);
        count = read(descriptor, text->bytes + text->length, text->capacity - text->length);
        if (count > 0) string_set_length(text, text->length + count);
    } while (count == -1 ? errno == EINTR : count != 0);
    int failure = errno;
    if (path) close(descriptor);
    errno = failure;
    return count < 0 ? NIL : object_value(text);
}

// init.real-folder
Value real_path_of(VM *vm, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? mark_frozen(string_from_text(vm, resolved)) : NIL;
}
