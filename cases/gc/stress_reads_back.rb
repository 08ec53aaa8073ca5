# GC.stress returns what was assigned.
# rules: gc.stress
# requires: GC.stress
# timing: gc
p GC.stress
GC.stress = true
during = GC.stress
GC.stress = false
p during, GC.stress
