# A throw from a signal handler ends sleep.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread sleep Process.kill trap catch
# generator: blocked.py
trap("USR1") { throw :out, :thrown }
result = catch(:out) do
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("USR1", Process.pid)
    sleep
  end
  sleep
end
p result
