# A throw from a signal handler ends Thread.stop.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Process.kill trap catch sleep
# generator: blocked.py
trap("USR1") { throw :out, :thrown }
result = catch(:out) do
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("USR1", Process.pid)
    sleep
  end
  Thread.stop
end
p result
