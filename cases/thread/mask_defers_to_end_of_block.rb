# A masked exception arrives when the block ends, not in its blocking call.
# rules: thread.mask-never
# requires: Thread Queue
gate = Queue.new
thread = Thread.new do
  Thread.handle_interrupt(RuntimeError => :never) { puts gate.pop }
  puts "never"
rescue => e
  puts e.message
end
Thread.pass until thread.stop?
thread.raise "delivered"
p thread.pending_interrupt?
gate << "block finished"
thread.join
