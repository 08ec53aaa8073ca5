# Freed or not, every object is finalized once by the end.
# rules: finalizer.runs-once
# requires: ObjectSpace.define_finalizer
FINALIZER = proc { puts "finalizer" }
10.times { ObjectSpace.define_finalizer(Object.new, FINALIZER) }
GC.start
