# Later collections do not run a finalizer again.
# rules: finalizer.runs-once
# requires: ObjectSpace.define_finalizer
runs = Array.new(20, 0)
def counting(runs, n)
  proc { runs[n] += 1 }
end
20.times { |n| ObjectSpace.define_finalizer(Object.new, counting(runs, n)) }
3.times { GC.start }
puts "INCONCLUSIVE: nothing was collected" if runs.max == 0
p runs.max
