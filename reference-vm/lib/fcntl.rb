# Linux's commands and flags for IO#fcntl.
module Fcntl
  F_DUPFD = 0
  F_GETFD = 1
  F_SETFD = 2
  F_GETFL = 3
  F_SETFL = 4
  F_GETLK = 5
  F_SETLK = 6
  F_SETLKW = 7
  F_DUPFD_CLOEXEC = 1030
  F_SETPIPE_SZ = 1031
  F_GETPIPE_SZ = 1032
  F_RDLCK = 0
  F_WRLCK = 1
  F_UNLCK = 2
  FD_CLOEXEC = 1
  O_ACCMODE = File::WRONLY | File::RDWR
  O_NDELAY = File::NONBLOCK

  %i[RDONLY WRONLY RDWR APPEND CREAT EXCL NOCTTY NONBLOCK TRUNC].each { const_set("O_#{it}", File.const_get(it)) }
end
