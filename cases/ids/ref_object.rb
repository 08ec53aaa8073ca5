# An object's id leads back to it.
# rules: ids.id2ref
# requires: ObjectSpace._id2ref
object = Object.new
p ObjectSpace._id2ref(object.object_id).equal?(object)
