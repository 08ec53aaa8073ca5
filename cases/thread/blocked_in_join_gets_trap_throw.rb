# A throw from a signal handler ends Thread#value.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Queue Process.kill trap catch sleep
# generator: blocked.py
gate = Queue.new
other = Thread.new { gate.pop }
trap("USR1") { throw :out, :thrown }
result = catch(:out) do
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("USR1", Process.pid)
    sleep
  end
  p other.value
end
p result
gate << :later
p other.value
