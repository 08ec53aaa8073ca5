# A write to a STDOUT that was reopened on a pipe that nobody reads is an ordinary error.
# rules: exit.broken-pipe exit.failure
# requires: IO.pipe
# stderr: Errno::EPIPE
reader, writer = IO.pipe
reader.close
STDOUT.reopen(writer)
STDOUT.print :lost
STDOUT.flush
