# Making a few large Strings starts a collection.
# rules: gc.allocation-collects
# requires: GC.count
# timing: gc
GC.start
before = GC.count
300.times { "x" * 1_000_000 if GC.count == before }
p GC.count > before
