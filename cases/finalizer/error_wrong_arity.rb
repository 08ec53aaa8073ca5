# A lambda without a parameter is accepted, and fails unseen.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new, -> { puts "never" })
ObjectSpace.define_finalizer($object, proc { puts "next" })
