# With warnings off, throw runs the finalizer's ensure clause and goes no further.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer catch
$VERBOSE = nil
log = []
finalizer = proc do
  throw :out
ensure
  log << :ensure
end
catch(:out) do
  20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
  GC.start
  puts "finished"
end
puts "INCONCLUSIVE: nothing was collected" if log.empty?
p log.uniq
