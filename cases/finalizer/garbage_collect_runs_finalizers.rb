# ObjectSpace.garbage_collect runs them too, even under GC.disable.
# rules: finalizer.start-runs-pending
# requires: ObjectSpace.define_finalizer ObjectSpace.garbage_collect
GC.disable
runs = 0
finalizer = proc { runs += 1 }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
ObjectSpace.garbage_collect
p runs > 10
