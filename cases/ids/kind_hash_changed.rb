# The id of a Hash survives a change of its storage.
# rules: ids.stable
# generator: kinds.py
def make(n)
  { key: n }
end
object = make(0)
id = object.object_id
40.times { |n| object[n] = n }
p object.object_id == id
