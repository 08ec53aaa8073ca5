# A finalizer defined afterwards runs, even one that had been removed.
# rules: finalizer.undefine
# requires: ObjectSpace.define_finalizer ObjectSpace.undefine_finalizer
again = proc { puts "again" }
ObjectSpace.define_finalizer($object = Object.new, proc { puts "removed" })
ObjectSpace.define_finalizer($object, again)
ObjectSpace.undefine_finalizer($object)
ObjectSpace.define_finalizer($object, again)
