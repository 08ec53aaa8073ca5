# GC.count and GC.stat(:count) agree.
# rules: gc.count
# requires: GC.count GC.stat
# timing: gc
GC.start
p GC.count == GC.stat(:count)
