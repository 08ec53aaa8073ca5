# Thousands of classes that define one name each answer with their own method.
# rules: dispatch.receiver-class
# timing: gc
objects = Array.new(5000) { |n| Class.new { define_method(:number) { n } }.new }
p objects.each_with_index.count { |object, n| object.number != n }
