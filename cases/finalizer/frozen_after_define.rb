# Freezing an object does not cancel its finalizer.
# rules: finalizer.frozen
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new, proc { puts "finalizer" })
$object.freeze
