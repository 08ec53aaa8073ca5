# Copies of a String do not inherit its id.
# rules: ids.distinct
# generator: kinds.py
def make(n)
  n.to_s
end
object = make(0)
id = object.object_id
copies = [object.dup, object.clone]
p [id, copies[0].object_id, copies[1].object_id].uniq.size, object.object_id == id
