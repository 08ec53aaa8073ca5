# An untrapped signal ends SizedQueue#push in the main thread.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread SizedQueue Process.kill SignalException sleep
# generator: blocked.py
queue = SizedQueue.new(1)
queue << :first
begin
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("TERM", Process.pid)
    sleep
  end
  queue.push(:second)
rescue SignalException => error
  puts error.message
end
p queue.pop, queue.empty?
