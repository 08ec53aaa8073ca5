# The end of the program ends a loop that calls nothing in another thread.
# rules: thread.interrupts-blocking thread.shutdown-kill
# requires: Thread
# generator: blocked.py
spinning = false
thread = Thread.new do
  spinning = true
  nil while spinning
ensure
  puts "ensure"
end
Thread.pass until spinning
puts "main ends"
