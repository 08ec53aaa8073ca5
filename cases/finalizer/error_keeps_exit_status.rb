# An error in a finalizer leaves the program's status.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer exit
ObjectSpace.define_finalizer($object = Object.new, proc { puts "finalizer"; raise "lost" })
exit 3
