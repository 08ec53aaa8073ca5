# A read is interrupted when another thread closes the IO.
# rules: thread.closing-wakes
# requires: Thread IO.pipe error_global
reader, writer = IO.pipe
thread = Thread.new { reader.read(1) rescue $!.class }
Thread.pass until thread.stop?
reader.close
p thread.value
writer.close
