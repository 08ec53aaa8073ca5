# A few allocations under stress make several collections.
# rules: gc.stress
# requires: GC.count GC.stress
# timing: gc
before = GC.count
GC.stress = true
4.times { Object.new }
GC.stress = false
p GC.count - before >= 3
