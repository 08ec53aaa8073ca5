# GC.start runs finalizers inside an exit handler.
# rules: finalizer.start-runs-pending
# requires: ObjectSpace.define_finalizer at_exit
runs = 0
finalizer = proc { runs += 1 }
at_exit do
  20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
  GC.start
  p runs > 10
end
