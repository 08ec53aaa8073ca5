# A throw from a signal handler ends a loop that calls nothing.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Process.kill trap catch sleep
# generator: blocked.py
spinning = false
trap("USR1") { throw :out, :thrown }
result = catch(:out) do
  Thread.new do
    Thread.pass until spinning
    Process.kill("USR1", Process.pid)
    sleep
  end
  spinning = true
  nil while spinning
end
p result
