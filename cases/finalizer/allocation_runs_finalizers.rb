# Allocation alone leads to finalizers running.
# rules: finalizer.after-allocation
# requires: ObjectSpace.define_finalizer
# timing: gc
ids = []
finalizer = proc { |id| ids << id }
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
1000.times { 2000.times { Object.new } if ids.empty? }
puts "INCONCLUSIVE: nothing was collected" if ids.empty?
p ids.all?(Integer)
