# The finalizers have run when GC.start returns.
# rules: finalizer.start-runs-pending
# requires: ObjectSpace.define_finalizer
runs = 0
finalizer = proc { runs += 1 }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
GC.start
p runs > 10
