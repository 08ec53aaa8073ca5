# An untrapped signal ends Queue#pop in the main thread.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Queue Process.kill SignalException sleep
# generator: blocked.py
queue = Queue.new
begin
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("TERM", Process.pid)
    sleep
  end
  p queue.pop
rescue SignalException => error
  puts error.message
end
queue << :later
p queue.num_waiting, queue.pop
