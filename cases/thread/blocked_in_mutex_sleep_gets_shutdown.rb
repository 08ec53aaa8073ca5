# The end of the program ends Mutex#sleep in another thread.
# rules: thread.wait-relocks thread.shutdown-kill
# requires: Thread Mutex
# generator: blocked.py
mutex = Mutex.new
thread = Thread.new do
  mutex.synchronize do
    mutex.sleep(1000)
  ensure
    p mutex.owned?
  end
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
puts "main ends"
