# A block becomes a finalizer.
# rules: finalizer.define
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new) { puts "block" }
