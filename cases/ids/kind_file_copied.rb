# Copies of a File do not inherit its id.
# rules: ids.distinct
# requires: IO#reopen
# generator: kinds.py
def make(n)
  File.open(__FILE__)
end
object = make(0)
id = object.object_id
copies = [object.dup, object.clone]
p [id, copies[0].object_id, copies[1].object_id].uniq.size, object.object_id == id
