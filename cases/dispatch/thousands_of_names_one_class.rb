# Thousands of methods of one class each answer to their own name.
# rules: dispatch.lookup-order
# timing: gc
class Box; end
names = Array.new(5000) { |n| :"method#{n}" }
names.each { |name| Box.define_method(name) { name } }
box = Box.new
p names.count { |name| box.send(name) != name }
