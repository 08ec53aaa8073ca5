# The callable itself may be frozen.
# rules: finalizer.frozen
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new, proc { puts "finalizer" }.freeze)
