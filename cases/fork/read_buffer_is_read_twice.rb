# Both processes get the lines that were read ahead.
# rules: fork.buffers-copied
# requires: fork Process.wait IO.pipe
reader, writer = IO.pipe
writer.write("one\ntwo\n")
writer.close
reader.gets
Process.wait(fork { p reader.gets })
p reader.gets
