# The id of a String survives a change of its storage.
# rules: ids.stable
# generator: kinds.py
def make(n)
  n.to_s
end
object = make(0)
id = object.object_id
object << "x" * 2000
p object.object_id == id
