# The frozen clone of a frozen object has the finalizer too.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($original = Object.new, proc { puts "finalizer" })
$copy = $original.freeze.clone
