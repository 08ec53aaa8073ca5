# An exception passing through an ensure clause that collects goes on.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer
ran = false
finalizer = proc { ran = true; raise "lost" }
begin
  begin
    raise "in flight"
  ensure
    20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
    GC.start
  end
rescue => error
  puts "INCONCLUSIVE: nothing was collected" if !ran
  puts error.message
end
