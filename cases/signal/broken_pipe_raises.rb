# Writing to a pipe without a reader raises instead of killing the process.
# rules: signal.harmless-default
# requires: IO.pipe Errno::EPIPE
reader, writer = IO.pipe
reader.close
begin
  writer.write("x")
rescue Errno::EPIPE => e
  p e.class
end
