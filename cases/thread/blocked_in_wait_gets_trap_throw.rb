# A throw from a signal handler ends Process.wait.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread IO.pipe fork Process.wait Process.kill trap catch sleep
# generator: blocked.py
reader, writer = IO.pipe
child = fork { writer.close; reader.read; exit!(7) }
trap("USR1") { throw :out, :thrown }
result = catch(:out) do
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("USR1", Process.pid)
    sleep
  end
  p Process.wait2(child)[1].exitstatus
end
p result
writer.close
p Process.wait2(child)[1].exitstatus
