# Two instances list their variables each in its own order.
# rules: shape.order
class Box
  attr_writer :a, :b
end

one = Box.new
two = Box.new
one.a = 1
one.b = 2
two.b = 2
two.a = 1
p one.instance_variables, two.instance_variables
