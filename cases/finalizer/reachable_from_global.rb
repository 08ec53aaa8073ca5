# Held by a global.
# rules: finalizer.not-while-reachable
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new, proc { puts "finalizer" })
GC.start
puts "end"
