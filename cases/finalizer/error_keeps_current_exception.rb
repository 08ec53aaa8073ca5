# The $! of a rescue clause that collects is unchanged.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer error_global
ran = false
finalizer = proc { ran = true; raise "lost" }
begin
  raise "current"
rescue
  20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
  GC.start
  puts "INCONCLUSIVE: nothing was collected" if !ran
  puts $!.message
end
