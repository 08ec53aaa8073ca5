# Every yielded object has a real class.
# rules: objectspace.skips-hidden
# requires: ObjectSpace.each_object Kernel#method
# timing: gc
class_of = Kernel.instance_method(:class)
odd = 0
ObjectSpace.each_object { |object| odd += 1 unless Class === class_of.bind(object).call }
p odd
