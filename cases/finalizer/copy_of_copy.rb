# Finalizers pass down a chain of copies.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($original = Object.new, proc { puts "finalizer" })
$copy = $original.dup
$second = $copy.clone
