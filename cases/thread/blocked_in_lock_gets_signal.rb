# An untrapped signal ends Mutex#lock in the main thread.
# rules: thread.interrupts-blocking signal.blocked-main
# requires: Thread Mutex Queue Process.kill SignalException sleep
# generator: blocked.py
mutex = Mutex.new
gate = Queue.new
holder = Thread.new { mutex.synchronize { gate.pop } }
Thread.pass until mutex.locked?
begin
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("TERM", Process.pid)
    sleep
  end
  mutex.lock
  p mutex.owned?
rescue SignalException => error
  puts error.message
end
p mutex.locked?
gate << :open
holder.join
p mutex.try_lock
