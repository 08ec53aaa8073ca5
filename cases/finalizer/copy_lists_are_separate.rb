# A finalizer added to the copy is not added to the original.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($original = Object.new, proc {})
$copy = $original.dup
ObjectSpace.define_finalizer($copy, proc { |id| puts id == $copy.object_id ? "copy" : "original" })
