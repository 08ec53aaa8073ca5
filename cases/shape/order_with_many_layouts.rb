# The order holds in a class with many wide layouts.
# rules: shape.order shape.many-layouts
# editions: 3.3+
class Box
end

names = (0...60).map { |n| "@v#{n}".to_sym }
kept = (0...20).all? do |n|
  box = Box.new
  names.rotate(n).each { |name| box.instance_variable_set(name, n) }
  box.instance_variables == names.rotate(n)
end

p kept
