# A throw from a signal handler ends SizedQueue#push.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread SizedQueue Process.kill trap catch sleep
# generator: blocked.py
queue = SizedQueue.new(1)
queue << :first
trap("USR1") { throw :out, :thrown }
result = catch(:out) do
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("USR1", Process.pid)
    sleep
  end
  queue.push(:second)
end
p result
p queue.pop, queue.empty?
