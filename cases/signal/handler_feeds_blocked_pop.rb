# A handler can supply what the blocked main thread waits for.
# rules: signal.blocked-main
# requires: Thread Queue trap Process.kill
queue = Queue.new
trap("USR1") { queue << :from_handler }
Thread.new do
  Thread.pass until Thread.main.stop?
  Process.kill("USR1", Process.pid)
  Thread.pass while true
end
p queue.pop
