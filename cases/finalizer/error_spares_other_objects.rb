# Other objects' finalizers still run.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer
$objects = Array.new(3) { Object.new }
$objects.each { |object| ObjectSpace.define_finalizer(object, proc { puts "finalizer"; raise Exception }) }
