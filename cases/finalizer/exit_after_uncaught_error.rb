# Finalizers run after an uncaught exception.
# rules: finalizer.at-exit
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new, proc { puts "finalizer" })
raise "uncaught"
