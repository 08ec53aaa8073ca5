# The end of the program ends a sleep with a limit in another thread.
# rules: thread.interrupts-blocking thread.shutdown-kill
# requires: Thread sleep
# generator: blocked.py
thread = Thread.new do
  sleep 1000
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
puts "main ends"
