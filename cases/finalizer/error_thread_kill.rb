# A finalizer that kills its thread does not end the thread that collected.
# rules: finalizer.errors-discarded
# requires: Thread ObjectSpace.define_finalizer
$VERBOSE = nil
ran = false
finalizer = proc { ran = true; Thread.current.kill }
result = Thread.new do
  20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
  GC.start
  :survived
end.value
puts "INCONCLUSIVE: nothing was collected" if !ran
p result
