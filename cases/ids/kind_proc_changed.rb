# The id of a Proc survives a change of its storage.
# rules: ids.stable
# requires: ivars_on_builtins
# generator: kinds.py
def make(n)
  proc { n }
end
object = make(0)
id = object.object_id
90.times { |n| object.instance_variable_set("@field#{n}", n) }
p object.object_id == id
