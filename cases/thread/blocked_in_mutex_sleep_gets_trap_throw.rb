# A throw from a signal handler ends Mutex#sleep.
# rules: thread.wait-relocks signal.blocked-main
# requires: Thread Mutex Process.kill trap catch sleep
# generator: blocked.py
mutex = Mutex.new
trap("USR1") { throw :out, :thrown }
result = catch(:out) do
  Thread.new do
    Thread.pass until Thread.main.stop?
    Process.kill("USR1", Process.pid)
    sleep
  end
  mutex.synchronize do
    mutex.sleep(1000)
  ensure
    p mutex.owned?
  end
end
p result
p mutex.locked?
