# At exit the id that a finalizer gets still leads to the object.
# rules: ids.id2ref finalizer.at-exit
# requires: ObjectSpace.define_finalizer ObjectSpace._id2ref
ObjectSpace.define_finalizer($object = Object.new, proc { |id| p ObjectSpace._id2ref(id).equal?($object) })
