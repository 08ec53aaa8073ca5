# A site reads and writes objects of 40 layouts.
# rules: shape.many-layouts
class Box
  attr_accessor :size
end

boxes = (0...40).map do |n|
  box = Box.new
  box.instance_variable_set("@only#{n}", n)
  box.size = n
  box
end

boxes.each { |box| box.size += 1 }
GC.start
p boxes.map { |box| box.size } == (1..40).to_a
