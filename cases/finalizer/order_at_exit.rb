# One object's finalizers run oldest first at exit.
# rules: finalizer.order-on-one-object
# requires: ObjectSpace.define_finalizer
$object = Object.new
ObjectSpace.define_finalizer($object, proc { puts "first" })
ObjectSpace.define_finalizer($object) { puts "second" }
ObjectSpace.define_finalizer($object, ->(_) { puts "third" })
