# Thread#kill ends Thread.stop.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread
# generator: blocked.py
thread = Thread.new do
  Thread.stop
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
