# Attributes, reflection and instance_eval reach the same variable.
# rules: shape.read-back
class Box
  attr_accessor :size
end

box = Box.new
box.size = 1
p box.instance_variable_get(:@size)
box.instance_variable_set("@size", 2)
p box.instance_eval { @size }
box.instance_eval { @size = 3 }
p box.size
