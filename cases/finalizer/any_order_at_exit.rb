# Two objects are finalized in either order.
# rules: finalizer.order-across-objects
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($first = Object.new, proc { puts "first" })
ObjectSpace.define_finalizer($second = Object.new, proc { puts "second" })
