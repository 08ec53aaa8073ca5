# Both members of a dead cycle are finalized, once each.
# rules: finalizer.runs-once
# requires: ObjectSpace.define_finalizer
runs = Array.new(40, 0)
def counting(runs, n)
  proc { runs[n] += 1 }
end
20.times do |n|
  left = []
  left << (right = [left])
  ObjectSpace.define_finalizer(left, counting(runs, 2 * n))
  ObjectSpace.define_finalizer(right, counting(runs, 2 * n + 1))
end
2.times { GC.start }
puts "INCONCLUSIVE: nothing was collected" if runs.max == 0
p runs.max
