# The id of a big Integer leads back to it after collections.
# rules: ids.id2ref ids.stable
# requires: ObjectSpace._id2ref big_integer
# generator: kinds.py
def make(n)
  3**70 + n
end
object = make(0)
id = object.object_id
2.times { GC.start }
p object.object_id == id, ObjectSpace._id2ref(id).equal?(object)
