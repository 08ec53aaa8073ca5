# Freed objects are counted, and never outnumber the allocated ones.
# rules: gc.stat-totals
# requires: GC.stat
GC.start
before = GC.stat(:total_freed_objects)
100.times { Object.new }
GC.start
p GC.stat(:total_freed_objects) - before > 50
p GC.stat(:total_freed_objects) < GC.stat(:total_allocated_objects)
