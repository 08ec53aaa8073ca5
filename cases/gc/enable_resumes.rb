# Allocation collects again after GC.enable.
# rules: gc.disable
# requires: GC.count
# timing: gc
GC.disable
before = GC.count
GC.enable
1000.times { 2000.times { Object.new } if GC.count == before }
p GC.count > before
