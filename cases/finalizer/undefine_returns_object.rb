# The result is the object.
# rules: finalizer.undefine
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer
ObjectSpace.define_finalizer(object = Object.new, proc {})
p ObjectSpace.undefine_finalizer(object).equal?(object)
