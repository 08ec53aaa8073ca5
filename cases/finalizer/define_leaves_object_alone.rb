# Registering adds no visible state to the object.
# rules: finalizer.define
# requires: ObjectSpace.define_finalizer
object = Object.new
ObjectSpace.define_finalizer(object, proc {})
p object.instance_variables, object.singleton_methods, object.frozen?
