# Masking asynchronous interrupts does not hold finalizers back.
# rules: finalizer.start-runs-pending
# requires: Thread ObjectSpace.define_finalizer
runs = 0
finalizer = proc { runs += 1 }
Thread.handle_interrupt(Object => :never) do
  20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
  GC.start
  p runs > 10
end
