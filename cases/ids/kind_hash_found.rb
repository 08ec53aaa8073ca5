# The id of a Hash leads back to it after collections.
# rules: ids.id2ref ids.stable
# requires: ObjectSpace._id2ref
# generator: kinds.py
def make(n)
  { key: n }
end
object = make(0)
id = object.object_id
2.times { GC.start }
p object.object_id == id, ObjectSpace._id2ref(id).equal?(object)
