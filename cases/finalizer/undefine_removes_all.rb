# Every finalizer is removed and none runs.
# rules: finalizer.undefine
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer
$object = Object.new
2.times { |n| ObjectSpace.define_finalizer($object, proc { p n }) }
ObjectSpace.undefine_finalizer($object)
puts "end"
