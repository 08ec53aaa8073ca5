# The end of the program ends sleep in another thread.
# rules: thread.interrupts-blocking thread.shutdown-kill
# requires: Thread sleep
# generator: blocked.py
thread = Thread.new do
  sleep
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
puts "main ends"
