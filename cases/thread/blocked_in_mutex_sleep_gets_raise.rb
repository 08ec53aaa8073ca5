# Thread#raise ends Mutex#sleep.
# rules: thread.wait-relocks thread.raise
# requires: Thread Mutex
# generator: blocked.py
mutex = Mutex.new
thread = Thread.new do
  mutex.synchronize do
    mutex.sleep(1000)
  ensure
    p mutex.owned?
  end
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "interrupted"
p thread.value
p mutex.locked?
