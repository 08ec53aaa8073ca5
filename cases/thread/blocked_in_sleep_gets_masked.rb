# A masked exception does not end sleep.
# rules: thread.interrupts-blocking thread.mask-never
# requires: Thread sleep
# generator: blocked.py
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :never) do
    sleep
    puts "wait finished"
  end
rescue => error
  error.message
end
Thread.pass until thread.stop?
thread.raise "deferred"
Thread.pass
Thread.pass until thread.stop?
puts "releasing"
thread.wakeup
p thread.value
