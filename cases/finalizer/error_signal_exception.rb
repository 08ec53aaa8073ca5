# A SignalException from a finalizer does not kill the process.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new, proc { raise SignalException, "TERM" })
ObjectSpace.define_finalizer($object, proc { puts "next" })
