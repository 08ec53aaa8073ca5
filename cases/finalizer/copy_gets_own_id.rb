# The copied finalizer is called with the copy's id.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($original = Object.new, proc { |id| puts "copy" if id == $copy.object_id })
$copy = $original.dup
puts "end"
