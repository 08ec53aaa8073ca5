# A new variable does not bring back a removed one's value.
# rules: shape.remove
class Box
  attr_accessor :a, :b
end

box = Box.new
box.a = :stale
box.remove_instance_variable(:@a)
box.b = :fresh
p box.a, box.b
