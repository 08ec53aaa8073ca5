# Thread#kill ends Mutex#sleep.
# rules: thread.wait-relocks thread.kill
# requires: Thread Mutex
# generator: blocked.py
mutex = Mutex.new
thread = Thread.new do
  mutex.synchronize do
    mutex.sleep(1000)
  ensure
    p mutex.owned?
  end
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
p mutex.locked?
