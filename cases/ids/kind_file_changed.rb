# The id of a File survives a change of its storage.
# rules: ids.stable
# requires: IO#reopen
# generator: kinds.py
def make(n)
  File.open(__FILE__)
end
object = make(0)
id = object.object_id
object.reopen(__FILE__)
p object.object_id == id
