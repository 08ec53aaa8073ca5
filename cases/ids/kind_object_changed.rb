# The id of a plain object survives a change of its storage.
# rules: ids.stable
# generator: kinds.py
def make(n)
  Object.new
end
object = make(0)
id = object.object_id
90.times { |n| object.instance_variable_set("@field#{n}", n) }
p object.object_id == id
