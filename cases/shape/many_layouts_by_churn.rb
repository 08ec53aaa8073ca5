# Removing and adding variables over and over keeps their values.
# rules: shape.many-layouts shape.remove
box = Object.new
names = [:@a, :@b, :@c, :@d, :@e]
names.each { |name| box.instance_variable_set(name, 0) }
100.times do |n|
  name = names[n * 3 % 5]
  box.instance_variable_set(name, box.remove_instance_variable(name) + n)
end

p names.map { |name| box.instance_variable_get(name) }
