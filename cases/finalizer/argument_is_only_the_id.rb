# There is one argument, and no block.
# rules: finalizer.argument
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new, proc { |*arguments, &block| p arguments == [$object.object_id], block })
