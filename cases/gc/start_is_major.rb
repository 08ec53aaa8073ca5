# GC.start counts as a major collection only.
# rules: gc.minor-and-major
# requires: GC.stat
# timing: gc
GC.start
before = GC.stat
GC.start
p GC.stat(:major_gc_count) - before[:major_gc_count], GC.stat(:minor_gc_count) - before[:minor_gc_count]
