# An object made early can take variables that later instances introduced.
# rules: shape.read-back
class Box
  attr_accessor :last
end

early = Box.new
wide = Box.new
30.times { |n| wide.instance_variable_set("@v#{n}", n) }
wide.last = :wide
p early.last
early.last = :early
p early.last, wide.last
