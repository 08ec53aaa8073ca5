# A finalizer may remove a live object's finalizers.
# rules: finalizer.ordinary-code
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "kept" })
ran = false
finalizer = proc do
  ObjectSpace.undefine_finalizer($kept)
  ran = true
end
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
GC.start
puts "INCONCLUSIVE: nothing was collected" if !ran
puts "end"
