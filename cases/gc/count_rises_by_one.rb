# Each GC.start adds one.
# rules: gc.count
# requires: GC.count
# timing: gc
GC.disable
before = GC.count
3.times { GC.start }
p GC.count - before
