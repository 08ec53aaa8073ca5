# A dup of a frozen object can be written, and a clone cannot.
# rules: shape.copy
class Box
  attr_accessor :size
end

box = Box.new
box.size = 1
box.freeze
copy = box.dup
copy.size += 1
p copy.size
begin
  box.clone.size = 3
rescue FrozenError => e
  p e.class
end
