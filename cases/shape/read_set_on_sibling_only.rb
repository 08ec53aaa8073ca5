# A variable that another instance has is still unset on this one.
# rules: shape.read-back
class Box
  attr_accessor :a, :b
end

full = Box.new
full.a = 1
full.b = 2
part = Box.new
part.b = 3
p part.a, part.instance_variable_defined?(:@a), full.a
