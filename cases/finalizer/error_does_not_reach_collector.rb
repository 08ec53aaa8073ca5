# GC.start returns normally.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer error_global
ran = false
finalizer = proc { ran = true; raise "lost" }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
result = GC.start
puts "INCONCLUSIVE: nothing was collected" if !ran
p result, $!
