# An untrapped signal ends a pop inside a fiber in the main thread.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Fiber Queue Process.kill SignalException sleep
# generator: blocked.py
queue = Queue.new
begin
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("TERM", Process.pid)
    sleep
  end
  Fiber.new do
    p queue.pop
  ensure
    puts "fiber"
  end.resume
rescue SignalException => error
  puts error.message
end
p queue.num_waiting
