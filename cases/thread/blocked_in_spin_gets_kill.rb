# Thread#kill ends a loop that calls nothing.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread
# generator: blocked.py
spinning = false
thread = Thread.new do
  spinning = true
  nil while spinning
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until spinning
p thread.kill.value
