# A copy made earlier gets nothing.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer
$original = Object.new
$copy = $original.dup
ObjectSpace.define_finalizer($original, proc { |id| p id == $original.object_id })
