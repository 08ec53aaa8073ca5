# Gaining and losing a finalizer does not change the id.
# rules: ids.stable
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer
object = Object.new
id = object.object_id
ObjectSpace.define_finalizer(object, proc {})
ObjectSpace.undefine_finalizer(object)
p object.object_id == id
