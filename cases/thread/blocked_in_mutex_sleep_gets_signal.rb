# An untrapped signal ends Mutex#sleep in the main thread.
# rules: thread.wait-relocks signal.blocked-main
# requires: Thread Mutex Process.kill SignalException sleep
# generator: blocked.py
mutex = Mutex.new
begin
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("TERM", Process.pid)
    sleep
  end
  mutex.synchronize do
    mutex.sleep(1000)
  ensure
    p mutex.owned?
  end
rescue SignalException => error
  puts error.message
end
p mutex.locked?
