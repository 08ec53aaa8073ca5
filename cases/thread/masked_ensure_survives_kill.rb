# With the mask outside and the work unmasked, clean-up always finishes.
# rules: thread.mask-kill
# requires: Thread Queue
gate = Queue.new
thread = Thread.new do
  Thread.handle_interrupt(Object => :never) do
    Thread.handle_interrupt(Object => :immediate) { :work }
  ensure
    puts gate.pop
  end
end
Thread.pass until thread.stop?
thread.kill
gate << "released"
p thread.value
