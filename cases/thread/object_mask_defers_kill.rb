# A mask on Object lets a critical section finish before the kill.
# rules: thread.mask-kill
# requires: Thread Queue
gate = Queue.new
thread = Thread.new do
  Thread.handle_interrupt(Object => :never) { puts gate.pop }
  puts "never"
end
Thread.pass until thread.stop?
thread.kill
gate << "section finished"
p thread.value
