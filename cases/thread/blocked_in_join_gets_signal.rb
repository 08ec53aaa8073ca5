# An untrapped signal ends Thread#value in the main thread.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Queue Process.kill SignalException sleep
# generator: blocked.py
gate = Queue.new
other = Thread.new { gate.pop }
begin
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("TERM", Process.pid)
    sleep
  end
  p other.value
rescue SignalException => error
  puts error.message
end
gate << :later
p other.value
