# A lambda of one argument is a finalizer.
# rules: finalizer.callable
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new, ->(id) { p id.class })
