# full_mark: false counts as a minor collection only.
# rules: gc.minor-and-major
# requires: GC.stat gc_start_options
# timing: gc
4.times { GC.start }
before = GC.stat
GC.start(full_mark: false)
p GC.stat(:major_gc_count) - before[:major_gc_count], GC.stat(:minor_gc_count) - before[:minor_gc_count]
