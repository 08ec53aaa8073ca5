# A masked exception does not end a loop that calls nothing.
# rules: thread.interrupts-blocking thread.mask-never
# requires: Thread
# generator: blocked.py
spinning = false
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :never) do
    spinning = true
    nil while spinning
    puts "wait finished"
  end
rescue => error
  error.message
end
Thread.pass until spinning
thread.raise "deferred"
Thread.pass
Thread.pass until spinning
puts "releasing"
spinning = false
p thread.value
