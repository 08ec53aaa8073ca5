# A copy keeps the order, and inspect shows it.
# rules: shape.order
class Box
  attr_writer :a, :b
end

Box.new.a = 0
box = Box.new
box.b = 2
box.a = 1
puts box.dup.inspect.split(" ", 2).last
