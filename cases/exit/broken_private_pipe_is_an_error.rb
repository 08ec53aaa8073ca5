# A write to a pipe of the program's own that nobody reads is an ordinary error.
# rules: exit.broken-pipe exit.failure
# requires: IO.pipe
# stderr: Errno::EPIPE
reader, writer = IO.pipe
reader.close
writer.write("lost")
