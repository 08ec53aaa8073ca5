# Registrations on another object in between do not disturb the order.
# rules: finalizer.order-on-one-object
# requires: ObjectSpace.define_finalizer
$one, $other = Object.new, Object.new
3.times do |n|
  ObjectSpace.define_finalizer($one, proc { p n })
  ObjectSpace.define_finalizer($other, proc {})
end
