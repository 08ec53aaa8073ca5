# An object that shrinks from many variables to two keeps those two.
# rules: shape.remove
box = Object.new
20.times { |n| box.instance_variable_set("@v#{n}", n.to_s) }
18.times { |n| box.remove_instance_variable("@v#{n}") }
GC.start
p box.instance_variables.map { |name| box.instance_variable_get(name) }.sort
