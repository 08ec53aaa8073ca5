# throw cannot leave a finalizer.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer catch
ran = false
finalizer = proc { ran = true; throw :out, :thrown }
result = catch(:out) do
  20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
  GC.start
  :finished
end
puts "INCONCLUSIVE: nothing was collected" if !ran
p result
