# The id of a class survives a change of its storage.
# rules: ids.stable
# generator: kinds.py
def make(n)
  Class.new
end
object = make(0)
id = object.object_id
object.prepend(Module.new)
p object.object_id == id
