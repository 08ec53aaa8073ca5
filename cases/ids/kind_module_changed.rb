# The id of a module survives a change of its storage.
# rules: ids.stable
# generator: kinds.py
def make(n)
  Module.new
end
object = make(0)
id = object.object_id
Object.const_set(:Named, object)
p object.object_id == id
