# Held by a closure whose method has returned.
# rules: finalizer.not-while-reachable
# requires: ObjectSpace.define_finalizer
FINALIZER = proc { puts "finalizer" }
def make
  ObjectSpace.define_finalizer(object = Object.new, FINALIZER)
  proc { object }
end
$closure = make
GC.start
puts "end"
