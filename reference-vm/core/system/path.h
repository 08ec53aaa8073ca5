// What File, Dir and `require` share about file names.
#pragma once

#include "core/system/system.h"

// File::FNM_NOESCAPE and its kin.
enum { MATCH_NOESCAPE = 1, MATCH_PATHNAME = 2, MATCH_DOTMATCH = 4, MATCH_CASEFOLD = 8, MATCH_EXTGLOB = 16 };

Value working_directory(VM *vm);

// The absolute form of a path, without `.` and `..`. A relative one starts from `folder`, or if that is NULL from the
// current one. Links are not followed.
Value absolute_path(VM *vm, const char *folder, const char *path);

// The current user's if `user` is empty. The text is valid until the next call into Ruby.
const char *home_directory(VM *vm, const char *user);
