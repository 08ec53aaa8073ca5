# A throw from a signal handler ends Queue#pop.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Queue Process.kill trap catch sleep
# generator: blocked.py
queue = Queue.new
trap("USR1") { throw :out, :thrown }
result = catch(:out) do
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("USR1", Process.pid)
    sleep
  end
  p queue.pop
end
p result
queue << :later
p queue.num_waiting, queue.pop
