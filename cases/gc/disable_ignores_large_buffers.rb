# Large buffers start no collection while it is disabled.
# rules: gc.disable
# requires: GC.count
# timing: gc
GC.disable
before = GC.count
40.times { "x" * 1_000_000 }
p GC.count - before
