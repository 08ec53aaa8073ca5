# A throw from a signal handler ends a write to a full pipe.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread IO.pipe Process.kill trap catch sleep
# generator: blocked.py
reader, writer = IO.pipe
trap("USR1") { throw :out, :thrown }
result = catch(:out) do
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("USR1", Process.pid)
    sleep
  end
  writer.write("x" * 300_000)
  writer.close
end
p result
writer.close
p reader.read.size < 300_000
