# Finalizers defined by different threads share one list.
# rules: finalizer.order-on-one-object
# requires: Thread ObjectSpace.define_finalizer
$object = Object.new
ObjectSpace.define_finalizer($object, proc { puts "main" })
Thread.new { ObjectSpace.define_finalizer($object, proc { puts "thread" }) }.join
ObjectSpace.define_finalizer($object, proc { puts "main again" })
