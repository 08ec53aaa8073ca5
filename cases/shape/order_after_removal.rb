# A variable that is set again after removal goes last.
# rules: shape.order
class Box
  attr_writer :a, :b
end

box = Box.new
box.a = 1
box.b = 2
box.remove_instance_variable(:@a)
box.a = 3
p box.instance_variables
