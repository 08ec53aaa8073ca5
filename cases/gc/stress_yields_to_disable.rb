# GC.disable wins over stress.
# rules: gc.stress
# requires: GC.count GC.stress
# timing: gc
GC.disable
before = GC.count
GC.stress = true
4.times { Object.new }
GC.stress = false
p GC.count - before
