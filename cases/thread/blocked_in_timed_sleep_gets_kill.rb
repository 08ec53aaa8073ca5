# Thread#kill ends a sleep with a limit.
# rules: thread.interrupts-blocking thread.kill
# requires: Thread sleep
# generator: blocked.py
thread = Thread.new do
  sleep 1000
rescue Exception
  puts "never"
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
p thread.kill.value
