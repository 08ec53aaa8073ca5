# A thread that masks interrupts finishes the masked block before it dies.
# rules: termination.waits-for-threads
# requires: Thread Queue sleep
started = Queue.new
Thread.new do
  Thread.handle_interrupt(Object => :never) do
    started << true
    Thread.pass until Thread.pending_interrupt?
    puts "masked block finished"
  end
  sleep
  puts "never"
end
started.pop
