# A minor collection finalizes young garbage.
# rules: finalizer.start-runs-pending gc.minor-and-major
# requires: ObjectSpace.define_finalizer gc_start_options
# timing: gc
runs = 0
finalizer = proc { runs += 1 }
4.times { GC.start }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
GC.start(full_mark: false)
p runs > 10
