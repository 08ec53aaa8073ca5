# The order holds for a long list, defined across collections.
# rules: finalizer.order-on-one-object
# requires: ObjectSpace.define_finalizer
$object = Object.new
log = []
30.times do |n|
  ObjectSpace.define_finalizer($object, proc { log << n })
  GC.start if n % 10 == 0
end
ObjectSpace.define_finalizer($object, proc { p log })
