# Held by a constant of a nested module.
# rules: finalizer.not-while-reachable
# requires: ObjectSpace.define_finalizer
module Outer
  HELD = Object.new
end
ObjectSpace.define_finalizer(Outer::HELD, proc { puts "finalizer" })
GC.start
puts "end"
