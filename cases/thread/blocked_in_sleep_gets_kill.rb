# Thread#kill ends sleep.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread sleep
# generator: blocked.py
thread = Thread.new do
  sleep
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
