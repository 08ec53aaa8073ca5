# An object of a class with many layouts is copied, trimmed and frozen like any other.
# rules: shape.many-layouts
class Box
  attr_accessor :a, :b
end

40.times { |n| Box.new.instance_variable_set("@only#{n}", n) }
box = Box.new
box.a = 1
box.b = 2
copy = box.dup
box.remove_instance_variable(:@a)
box.freeze
copy.b = 3
begin
  box.b = 4
rescue FrozenError => e
  p e.class
end

p box.a, box.b, copy.a, copy.b
