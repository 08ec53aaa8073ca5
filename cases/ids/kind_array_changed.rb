# The id of an Array survives a change of its storage.
# rules: ids.stable
# generator: kinds.py
def make(n)
  [n]
end
object = make(0)
id = object.object_id
object.replace(Array.new(200, 0))
p object.object_id == id
