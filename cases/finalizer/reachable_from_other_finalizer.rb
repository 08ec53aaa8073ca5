# Held only by the finalizer of a live object.
# rules: finalizer.not-while-reachable
# requires: ObjectSpace.define_finalizer
FINALIZER = proc { $finalized = true }
def holding(object)
  proc { object }
end
def attach
  ObjectSpace.define_finalizer(object = Object.new, FINALIZER)
  ObjectSpace.define_finalizer($owner = Object.new, holding(object))
end
attach
2.times { GC.start }
p $finalized
