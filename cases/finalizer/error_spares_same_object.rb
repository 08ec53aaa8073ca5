# The object's next finalizer still runs at exit, and the status stays 0.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new, proc { raise "lost" })
ObjectSpace.define_finalizer($object, proc { puts "next" })
