# Held by a local of a running method.
# rules: finalizer.not-while-reachable
# requires: ObjectSpace.define_finalizer
FINALIZER = proc { $finalized = true }
def work
  ObjectSpace.define_finalizer(object = Object.new, FINALIZER)
  GC.start
  p $finalized, object.class
end
work
