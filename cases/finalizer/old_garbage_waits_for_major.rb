# Old garbage is finalized by a major collection only.
# rules: finalizer.start-runs-pending gc.minor-and-major
# requires: ObjectSpace.define_finalizer gc_start_options
# timing: gc
runs = 0
finalizer = proc { runs += 1 }
objects = Array.new(20) { Object.new }
objects.each { |object| ObjectSpace.define_finalizer(object, finalizer) }
4.times { GC.start }
objects.clear
GC.start(full_mark: false)
p runs
GC.start
p runs > 10
