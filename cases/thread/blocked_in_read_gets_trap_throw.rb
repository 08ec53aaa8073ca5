# A throw from a signal handler ends a read from a pipe.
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
  p reader.gets
end
p result
writer.puts "later"
p reader.gets
