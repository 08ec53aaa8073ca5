# An error does not reach code that merely allocated.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer error_global
# timing: gc
$VERBOSE = nil
ran = false
finalizer = proc { ran = true; raise "lost" }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
1000.times { 2000.times { Object.new } unless ran }
puts "INCONCLUSIVE: nothing was collected" if !ran
p $!
