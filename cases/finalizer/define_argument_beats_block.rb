# The argument is used and the block ignored.
# rules: finalizer.define
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new, proc { puts "argument" }) { puts "block" }
