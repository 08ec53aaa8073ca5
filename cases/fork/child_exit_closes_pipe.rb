# The reader gets end of file once the child has ended.
# rules: fork.descriptors
# requires: fork Process.wait IO.pipe
reader, writer = IO.pipe
pid = fork { writer.write("from child") }
writer.close
p reader.read
Process.wait(pid)
