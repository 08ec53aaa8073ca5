# An id works on any thread.
# rules: ids.id2ref
# requires: Thread ObjectSpace._id2ref
object = Object.new
id = object.object_id
p Thread.new { ObjectSpace._id2ref(id) }.value.equal?(object)
