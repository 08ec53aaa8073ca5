# A copy gets all the finalizers, in order.
# rules: finalizer.copies
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer
$original = Object.new
3.times { |n| ObjectSpace.define_finalizer($original, proc { p n }) }
$copy = $original.clone
ObjectSpace.undefine_finalizer($original)
puts "end"
