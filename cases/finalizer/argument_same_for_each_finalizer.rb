# All of an object's finalizers get the same id.
# rules: finalizer.argument
# requires: ObjectSpace.define_finalizer
first = nil
ObjectSpace.define_finalizer($object = Object.new, proc { |id| first = id })
ObjectSpace.define_finalizer($object, proc { |id| p id == first })
