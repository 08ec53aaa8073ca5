# Objects made after a collection do not inherit the finalizers of freed ones.
# rules: finalizer.runs-once
# requires: ObjectSpace.define_finalizer
runs = 0
finalizer = proc { runs += 1 }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
3.times do
  GC.start
  100.times { Object.new }
end
puts "INCONCLUSIVE: nothing was collected" if runs == 0
p runs <= 20
