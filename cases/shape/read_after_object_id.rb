# Asking for an id between assignments disturbs neither the id nor the variables.
# rules: shape.read-back
class Box
  attr_accessor :a, :b
end

box = Box.new
box.a = 1
id = box.object_id
box.b = 2
box.remove_instance_variable(:@a)
p box.a, box.b, box.instance_variables, box.object_id == id
