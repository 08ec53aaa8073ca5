# A system call's error gives 1, not its errno.
# rules: exit.failure
# requires: Errno
p Errno::ENOENT::Errno
raise Errno::ENOENT
