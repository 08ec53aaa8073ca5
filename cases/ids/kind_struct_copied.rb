# Copies of a Struct do not inherit its id.
# rules: ids.distinct
# requires: Struct ivars_on_builtins
# generator: kinds.py
def make(n)
  Struct.new(:slot).new(n)
end
object = make(0)
id = object.object_id
copies = [object.dup, object.clone]
p [id, copies[0].object_id, copies[1].object_id].uniq.size, object.object_id == id
