# Garbage that no collection reached is finalized.
# rules: finalizer.at-exit
# requires: ObjectSpace.define_finalizer
GC.disable
FINALIZER = proc { puts "finalizer" }
3.times { ObjectSpace.define_finalizer(Object.new, FINALIZER) }
