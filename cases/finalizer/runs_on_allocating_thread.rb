# After allocation, the allocating thread runs them.
# rules: finalizer.collecting-thread
# requires: Thread ObjectSpace.define_finalizer
# timing: gc
thread = nil
finalizer = proc { thread ||= Thread.current }
worker = Thread.new do
  Thread.pass until Thread.main.stop?
  20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
  1000.times { 2000.times { Object.new } unless thread }
end
worker.join
p thread == worker
