# The end of the program ends Thread.stop in another thread.
# rules: thread.interrupts-blocking thread.shutdown-kill
# requires: Thread
# generator: blocked.py
thread = Thread.new do
  Thread.stop
ensure
  puts "ensure"
end
Thread.pass until thread.stop?
puts "main ends"
